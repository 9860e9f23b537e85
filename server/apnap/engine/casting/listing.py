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

Stamp = tuple[int, int, int, int, int, int, int, int, int]


class Listing(Memo):
    """An `idle` player has nothing to do but pass or make mana.

    The game keeps it, so it must not keep the game: a server seldom collects cycles.
    """

    def __init__(self, game: Game, seat: int) -> None:
        offers = Offers(game, seat)
        self.idle = not (offers.collect() or offers.has_mana_trick())
        self._seat, self._found, self._supply = seat, offers.found, offers.sources
        self._options: list[Option] = []
        self.stamp = _stamp(game)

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
    if isinstance(kept, Listing) and kept.stamp == _stamp(game):
        return kept
    made = game.listings[key] = Listing(game, seat)
    return made


def _stamp(game: Game) -> Stamp:
    """It differs after anything that could change an offer, bar the seat's sorcery timing.

    Whatever a player does begins a proposal or makes an object, and whatever resolves leaves the
    stack. The rest is what the rules do by themselves from one step to the next.
    """
    turn, players = game.turn, 0
    for player in game.players:
        players += len(player.pool) + (player.lands_played << 20) + (int(player.lost) << 40)
    step = _ANY_STEP
    if game.step_read_in == turn.number:
        step = turn.step
    elif game.combat.defenders:  # an attacker becomes unblocked without any event (509.1h)
        step = _ANY_STEP - 1 - int(turn.step >= DECLARE_BLOCKERS)
    return (
        turn.number,
        step,
        turn.steps.count(UNTAP),  # untapping leaves no history
        game.next_id,
        game.proposals,
        len(game.history),
        len(game.stack),
        len(game.effects),
        players,
    )
