"""What is on offer at a priority, kept for as long as players only pass and steps go by."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.offers import Offer, Offers
from apnap.engine.model.game import Game
from apnap.engine.model.node import Memo
from apnap.engine.model.terms import DECLARE_BLOCKERS, UNTAP
from apnap_protocol.decisions import Option

_PASS: Final = Option("Pass", action="pass")
_ANY_STEP: Final = -1


class Listing(Memo):
    """An `idle` player has nothing to do but pass or make mana.

    The game keeps it, so it must not keep the game: a server seldom collects cycles.
    """

    def __init__(self, game: Game, seat: int) -> None:
        offers = Offers(game, seat)
        self.idle = not (offers.collect() or offers.has_mana_trick())
        self._seat, self._found, self._supply = seat, offers.found, offers.sources
        self._options: list[Option] = []
        self._turn, self._step = game.turn.number, _step_of(game)
        self._next_id, self._proposals = game.next_id, game.proposals
        self._events, self._stack = len(game.history), len(game.stack)
        self._effects, self._steps = len(game.effects), game.turn.steps
        self._players = _players_of(game)

    def is_current(self, game: Game) -> bool:
        """Not after anything that could change an offer, bar the seat's sorcery timing.

        Whatever a player does begins a proposal or makes an object, and whatever resolves leaves
        the stack. The rest is what the rules do by themselves from one step to the next.
        """
        return (
            self._events == len(game.history)
            and self._next_id == game.next_id
            and self._proposals == game.proposals
            and self._stack == len(game.stack)
            and self._turn == game.turn.number
            and self._effects == len(game.effects)
            and self._step == _step_of(game)
            and self._players == _players_of(game)
            and _untaps(self._steps) == _untaps(game.turn.steps)  # untapping leaves no history
        )

    def options(self, game: Game) -> list[Option]:
        """Passing, and then each offer. Nobody needs them for a player who is not asked."""
        if not self._options:
            offers = Offers(game, self._seat)
            offers.found, offers.sources = self._found, self._supply
            offers.add_mana_abilities()
            self._options = [_PASS, *[offer.option() for offer in self._found]]
        return self._options.copy()

    def offer(self, pick: int) -> Offer:
        return self._found[pick - 1]


def listing_for(game: Game, seat: int) -> Listing:
    key = 2 * seat + int(game.sorcery_timing(seat))
    kept = game.listings.get(key)
    if isinstance(kept, Listing) and kept.is_current(game):
        return kept
    made = game.listings[key] = Listing(game, seat)
    return made


def _step_of(game: Game) -> int:
    turn = game.turn
    if game.step_read_in == turn.number:
        return turn.step
    if game.combat.defenders:  # an attacker becomes unblocked without any event (509.1h)
        return _ANY_STEP - 1 - int(turn.step >= DECLARE_BLOCKERS)
    return _ANY_STEP


def _players_of(game: Game) -> int:
    mark = 0
    for player in game.players:
        mark += len(player.pool) + (player.lands_played << 20) + (int(player.lost) << 40)
    return mark


def _untaps(steps: tuple[int, ...]) -> int:
    count = 0
    for step in steps:
        if step == UNTAP:
            count += 1
    return count
