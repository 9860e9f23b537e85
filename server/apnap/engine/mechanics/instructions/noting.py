"""Numbers and players that one ability of a permanent notes for another (607.2e)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import chosen
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Filter, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import alike
from apnap.engine.model.notes import Chosen, Note, each_noted
from apnap.engine.model.objects import Obj
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class NoteNumber(Effect):
    """It takes the place of any number noted for the source before."""

    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        source = game.objects.get(ctx.source)
        if source is not None and (not source.gone or source.id in ctx.recall(Memory.ENTERING)):
            source.set_word(Chosen.NOTED, str(self.amount.value(game, ctx)))
            game.cache.invalidate()

    def gist_verb(self) -> GistVerb:
        return GistVerb.MARK

    def text(self) -> str:
        return f"note {bare(self.amount.text())}"


@dataclass(frozen=True)
class NotedNumber(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        source = game.objects.get(ctx.source)
        return int(source.words.get(Chosen.NOTED, "0")) if source is not None else 0

    def text(self) -> str:
        return "(the number last noted for ~)"


@dataclass(frozen=True)
class ChosenNumber(Amount):
    """What `ChooseNumber` chose in this ability, or else for its source (607.2d)."""

    def value(self, game: Game, ctx: Ctx) -> int:
        return int(chosen(game, ctx, Chosen.NUMBER) or "0")

    def text(self) -> str:
        return "(the chosen number)"


@dataclass(frozen=True)
class TriggeredBy(Filter):
    """A triggered ability on the stack that has this trigger condition."""

    pattern: Trigger

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return isinstance(obj.ability, Triggered) and alike(obj.ability.trigger, self.pattern)

    def text(self) -> str:
        return f"that triggers when {self.pattern.text()}"


@dataclass(frozen=True)
class NoteTarget(Effect):
    """In an ability that triggers as a player becomes a target. A new target replaces the old."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        source = game.permanent(ctx.source)
        if source is not None:
            key = (Note.TARGETED, ctx.recall(Memory.SOURCE)[0])
            source.note(key, ctx.recall(Memory.SUBJECT)[0])

    def gist_verb(self) -> GistVerb:
        return GistVerb.MARK

    def text(self) -> str:
        return "note that player"


@dataclass(frozen=True)
class NotedPlayers(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys(each_noted(game.objects[ctx.source].notes, Note.TARGETED)))

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the noted player"
