"""Paradigm (702.192), and counting the spells of one name over a whole game."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import EXILE
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.layers import refresh


@dataclass(frozen=True)
class CountNamed(Effect):
    """Counts the source among the spells of its name that its controller has cast, or resolved."""

    verb: Verb

    def apply(self, game: Game, ctx: Ctx) -> None:
        key = (Note.NAMED_SPELLS, self.verb.value, game.name_of(ctx.source))
        player = game.players[ctx.controller]
        player.note(key, player.notes.get(key, 0) + 1)

    def text(self) -> str:
        return f"count it as {self.verb} this game"


@dataclass(frozen=True)
class TimesNamed(Amount):
    """What `CountNamed` has counted."""

    verb: Verb

    def value(self, game: Game, ctx: Ctx) -> int:
        key = (Note.NAMED_SPELLS, self.verb.value, game.name_of(ctx.source))
        return game.players[ctx.controller].notes.get(key, 0)

    def text(self) -> str:
        return f"(the number of your spells with ~'s name {self.verb} this game)"


@dataclass(frozen=True)
class CastCopyFromExile(Effect):
    """Rule 702.192a. It does not matter where the card is by now."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        copy = game.new_object(game.objects[ctx.source].card, ctx.controller, EXILE)
        copy.token = True
        game.place(copy)
        game.note(Note.STRAY_TOKENS)
        game.unsettled = True
        refresh(game)
        yield from Attempt(CastNow(Fixed((copy.id,)), FREE_CAST)).run(game, ctx)

    def text(self) -> str:
        return "create a copy of ~ in exile, which you may cast without paying its mana cost"
