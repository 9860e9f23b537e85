"""Noting the types of mana that paid for an ability, for another to produce (607.2e)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.mana.adding import AddMana, Palette
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import ANY_TYPE, bits_in
from apnap.engine.phrases.how_cast import ManaSpent
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class NoteManaTypes(Effect):
    """Those of the `types` of mana of which some was spent."""

    types: tuple[ManaSpent, ...]

    def apply(self, game: Game, ctx: Ctx) -> None:
        source = game.permanent(ctx.source)
        if source is not None:
            source.note(Note.NOTED_MANA, sum([m.color for m in self.types if m.value(game, ctx)]))

    def gist_verb(self) -> GistVerb:
        return GistVerb.MARK

    def text(self) -> str:
        return "note the type of mana spent to pay this activation cost"


@dataclass(frozen=True)
class NotedMana(Palette):
    def mask(self, game: Game, ctx: Ctx) -> int:
        return game.objects[ctx.source].notes.get(Note.NOTED_MANA, 0)

    def text(self) -> str:
        return "~'s last noted type"


@dataclass(frozen=True)
class NoteManaAmounts(NoteManaTypes):
    """How much of each of the `types` was spent."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        source = game.permanent(ctx.source)
        if source is not None:
            for spent in self.types:
                source.note((Note.NOTED_MANA, spent.color), spent.value(game, ctx))
            game.cache.invalidate()

    def text(self) -> str:
        return "note the type and amount of mana spent to pay this activation cost"


@dataclass(frozen=True)
class AddNotedMana(AddMana):
    """What `NoteManaAmounts` last noted."""

    def options(self, game: Game, ctx: Ctx) -> list[tuple[int, ...]]:
        notes, types = game.objects[ctx.source].notes, list[int]()
        for bit in bits_in(ANY_TYPE):
            types += [bit] * notes.get((Note.NOTED_MANA, bit), 0)
        return [tuple(types)]

    def text(self) -> str:
        riders = "".join([f" ({rider.text()})" for rider in self.riders])
        return f"add ~'s last noted type and amount of mana{riders}"
