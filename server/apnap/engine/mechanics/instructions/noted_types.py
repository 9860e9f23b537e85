"""Noting a creature type that has not been noted for the source before (607.2e)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen, Note, each_noted
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.phrases.qualities import has_subtype
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class NoteNewType(Effect):
    """It is then the chosen type."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        source = game.objects[ctx.source]
        noted = [name for name in sorted(CREATURE_TYPES) if (Note.NOTED_TYPE, name) in source.notes]
        yield from ChooseWord(WordSort.CREATURE_TYPE, barred=tuple(noted)).run(game, ctx)
        if not source.gone:
            source.note((Note.NOTED_TYPE, ctx.words[Chosen.TYPE]))

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        return "choose a creature type that hasn't been noted for ~, and note it"


@dataclass(frozen=True)
class NoteTypeOf(Effect):
    """One of an object's creature types, if it has any that the source has not had noted."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for source in game.lookup([ctx.source]):
            for obj in self.what.known(game, ctx):
                own = [name for name in sorted(CREATURE_TYPES) if has_subtype(obj, name)]
                fresh = tuple([name for name in own if (Note.NOTED_TYPE, name) not in source.notes])
                if fresh:
                    yield from ChooseWord(WordSort.CREATURE_TYPE, fresh).run(game, ctx)
                    source.note((Note.NOTED_TYPE, ctx.words[Chosen.TYPE]))

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        return f"note a creature type of {self.what.text()} that hasn't been noted for ~"


@dataclass(frozen=True)
class TypesNoted(Amount):
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        objects = self.what.known(game, ctx)
        return sum([len(each_noted(obj.notes, Note.NOTED_TYPE)) for obj in objects])

    def text(self) -> str:
        return f"(the number of creature types noted for {self.what.text()})"
