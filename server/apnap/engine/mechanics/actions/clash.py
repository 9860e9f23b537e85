"""Clashing (701.30)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.one_shot.zone_changes import put_in_library
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.players import choose_opponent, in_turn_order
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import announce
from apnap.engine.rules.zones import BOTTOM
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Clash(PlayerEffect):
    """Rule 701.30. The event's amount, and the number "clash won", is 1 for a winner."""

    rival: Selector | None = None

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        if self.rival is not None:
            rivals = self.rival.seats(game, ctx)[:1]
        else:
            rivals = [(yield from choose_opponent(game, ctx, seat))]
        seats = in_turn_order(game, [seat, *rivals])
        cards = [card for one in seats for card in game.players[one].library[-1:]]
        actions.reveal(game, cards)
        values = {card.owner: card.mana_value() for card in cards}
        sunk: list[Obj] = []
        for card in cards:
            prompt = f"Put {card.card.name} on the bottom of your library? If not, it stays on top."
            if (yield from ask.confirm(game, card.owner, prompt, ctx.source)):
                sunk.append(card)
        yield from put_in_library(game, ctx, sunk, BOTTOM, seat)
        for one in seats:
            others = [value for owner, value in values.items() if owner != one]
            won = int(values.get(one, -1) > max(others, default=-1))
            announce(game, Event(EventKind.CLASH, one, one, ctx.source, won))
            if one == seat:
                ctx.set_number(Memory.CLASH_WON, won)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CLASH

    def text(self) -> str:
        return self.says(f"clash with {self.rival.text() if self.rival else 'an opponent'}")
