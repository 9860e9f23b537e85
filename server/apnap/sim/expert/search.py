"""Trying answers out: each is played on for two turns by the heuristic, in the same few deals."""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt
from typing import Final

from apnap.engine.referee import IllegalAnswer, Referee
from apnap.engine.views.glancing import glance_at
from apnap.sim.expert.lines import Line
from apnap.sim.expert.standing import LOST, standing
from apnap_sdk.bots.heuristic import pilot
from apnap_sdk.bots.heuristic.board import Board
from apnap_sdk.bots.heuristic.memory import Memory

WORK: Final = 60_000
"""A unit is about what it takes to look at one permanent."""
_A_DECISION: Final = 8
_A_DEAL: Final = 150
_TURNS: Final = 2
_MOST_DECISIONS: Final = 300  # in one playout
_MOST_DEALS: Final = 10
_SPAN: Final = 32
_HABIT: Final = 0.015
"""By how much an answer must beat the heuristic's, on the scale of `standing`."""


class _Search:
    def __init__(self, work: int, is_late: Callable[[], bool] | None) -> None:
        self.left = work
        self._is_late = is_late

    def is_spent(self) -> bool:
        return self.left <= 0 or (self._is_late is not None and self._is_late())

    def play_on(self, referee: Referee, line: Line) -> float | None:
        """How the deciding seat stands after it. None if the work has run out."""
        question = referee.decision
        assert question is not None
        seat: int = question.seat
        end = referee.game.turn.number + _TURNS
        memories = [Memory() for _ in referee.game.players]
        memories[seat] = line.memory.copy()
        referee.span = _SPAN
        try:
            referee.answer(line.picks)
        except IllegalAnswer:
            return 2 * LOST
        for _ in range(_MOST_DECISIONS):
            game = referee.game
            if referee.decision is None or (game.turn.number >= end and not game.stack):
                break
            if self.is_spent():
                return None
            if game.turn.number == end - 1 and not game.players[seat].full_control:
                referee.set_full_control(seat, True)  # so that every playout stops at one step
            self._step(referee, memories)
        result = referee.result
        if result is not None:
            return 0.0 if result.winner is None else -LOST if result.winner == seat else LOST
        return standing(Board(referee.view(seat)))

    def _step(self, referee: Referee, memories: list[Memory]) -> None:
        question, game = referee.decision, referee.game
        assert question is not None
        seat: int = question.seat
        picks: list[int] = question.default
        step, my_turn, top = glance_at(game, seat)
        self.left -= _A_DECISION + len(game.battlefield) // 8
        if pilot.must_look(memories[seat], question, step, my_turn, top):
            size = len(game.battlefield)
            self.left -= _A_DECISION + size + size * min(len(question.options), 16) // 8
            picks = pilot.answer(memories[seat], referee.view(seat), question)
        try:
            referee.answer(picks)
        except IllegalAnswer:
            referee.answer(question.default)


def best_line(
    lines: list[Line],
    deal: Callable[[], Referee],
    work: int,
    is_late: Callable[[], bool] | None = None,
) -> int:
    """Its place. Each is measured against the first, and dropped once it looks no better."""
    search, rivals = _Search(work, is_late), list(range(1, len(lines)))
    gains: list[list[float]] = [[] for _ in lines]
    for deals in range(1, _MOST_DEALS + 1):
        if not rivals or search.is_spent():
            break
        dealt = deal()
        search.left -= _A_DEAL
        usual = search.play_on(dealt.clone(), lines[0])
        for place in rivals:
            score = search.play_on(dealt.clone(), lines[place])
            if usual is not None and score is not None:
                gains[place].append(score - usual - lines[place].doubt)
        rivals = [place for place in rivals if _has_hope(gains[place])]
        if deals >= 3 and len(rivals) == 1 and _bound(gains[rivals[0]], -2.5) > _HABIT:
            break
    best, most = 0, _HABIT
    for place in rivals:
        if gains[place] and _bound(gains[place], -0.6) > most:
            best, most = place, _bound(gains[place], -0.6)
    return best


def _has_hope(gains: list[float]) -> bool:
    if len(gains) < 2:
        return bool(gains) and gains[0] > -0.35
    return _bound(gains, 1.0) > _HABIT


def _bound(gains: list[float], errors: float) -> float:
    """The mean, and so many standard errors."""
    count = len(gains)
    mean = sum(gains) / count
    if count < 2:
        return mean + errors * 0.3
    spread = sum([(gain - mean) ** 2 for gain in gains]) / (count - 1)
    return mean + errors * sqrt(spread / count)
