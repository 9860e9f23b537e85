"""Which of the sources that a player has just tapped by hand may be untapped again.

The referee does it by replaying the inputs from before the tap, as it takes back a cast (733.1).
"""

from __future__ import annotations

from apnap.engine.model.game import Game
from apnap_protocol.decisions import REVERSIBLY, Decision, Kind


class Tap:
    """`mark` is how many of the referee's inputs came before the answer to `asked`."""

    __slots__ = ("asked", "mark", "source")

    def __init__(self, asked: Decision, source: int, mark: int) -> None:
        self.asked = asked
        self.source = source
        self.mark = mark


def with_answer(
    game: Game, taps: list[Tap], asked: Decision, picks: list[int], mark: int
) -> list[Tap]:
    """The run of taps once this answer is given. Any other action ends it."""
    if asked.kind is not Kind.PRIORITY and asked.kind is not Kind.PAY:
        return taps  # a choice within a mana ability, such as of a colour
    option = asked.options[picks[0]]
    by_hand = asked.kind is Kind.PAY or picks[1:] == [REVERSIBLY]
    if by_hand and option.action == "mana" and not game.objects[option.ref].tapped:
        return [*taps, Tap(asked, option.ref, mark)]
    return []


def offer_last(game: Game, taps: list[Tap], decision: Decision | None) -> list[Tap]:
    """Put the last tap on offer, unless it has shown something or another player has had a say."""
    last = taps[-1]
    if decision is None or decision.seat != last.asked.seat or game.revealed:
        return []
    if decision.kind is last.asked.kind:
        if not (game.exists(last.source) and game.objects[last.source].tapped):
            return []
        decision.untaps = last.source
    return taps
