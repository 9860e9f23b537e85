"""Noting a creature type that has not been noted for the source before (607.2e)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen, Note
from apnap.engine.model.subtypes import CREATURE_TYPES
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
