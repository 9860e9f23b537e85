"""Pauses that say nothing about a person's hidden cards.

At a covered table the engine asks at every point where hidden cards could matter. A program just
answers. For a person who has nothing to decide, or has passed the turn, the server answers after
as long as they lately took over a real decision; and a real answer that comes sooner than any such
pause is held back.
"""

from random import SystemRandom

from apnap.service.matches.match import Match
from apnap.service.matches.passing import is_passing_turn
from apnap_protocol.decisions import IDLE, Decision, Kind
from apnap_protocol.tables import Passing

SHORTEST_MS = 800, 1200
"""No pause is shorter than a time drawn from this range."""
LONGEST_MS = 8000
"""The server imitates no longer thought than this."""
USUAL_MS: tuple[int, ...] = 1000, 1400, 1900, 2600
"""What is imitated until a person has made decisions of their own."""
REMEMBERED = 8
CLOCK_SHARE = 100
"""A pause takes at most this part of what is left on a clock, so it cannot lose a match."""
_chance = SystemRandom()


def begin(match: Match) -> None:
    """Time the decision that has just come up."""
    decision, progress = match.decision, match.progress
    progress.pause, progress.held, progress.skipping = 0, None, False
    if decision is None or not is_paced(match, decision):
        return
    assert match.playing is not None
    if decision.kind is Kind.PRIORITY and decision.topic != IDLE:
        progress.skipping = is_passing_turn(match.playing.referee.game, decision.seat, progress)
    pause = _chance.randint(*SHORTEST_MS)
    if decision.topic == IDLE or progress.skipping:
        like = _chance.choice(match.paces.get(decision.seat, USUAL_MS))
        pause, progress.held = max(pause, int(like * _chance.uniform(0.8, 1.2))), decision.default
    if progress.clocks:
        pause = min(pause, progress.clocks[decision.seat] // CLOCK_SHARE)
    progress.pause = pause


def is_paced(match: Match, decision: Decision) -> bool:
    """Whether the time that this decision takes must say nothing of what it offers."""
    who = match.record.at(decision.seat)
    if who.bot or decision.cancellable or not match.record.is_covered():
        return False
    if decision.kind is Kind.PRIORITY:
        return who.flow.passing is Passing.AUTO
    return decision.kind in (Kind.CONFIRM, Kind.CHOOSE, Kind.ORDER)


def hold(match: Match, decision: Decision, picks: list[int]) -> bool:
    """Whether a person's answer must wait for the end of its pause. Taking an action never does."""
    progress = match.progress
    acts = decision.kind is Kind.PRIORITY and picks[0]
    if acts or not (progress.pause and is_paced(match, decision)):
        return False
    assert match.playing is not None
    if not match.playing.referee.game.sorcery_timing(decision.seat):  # that is planning a turn
        earlier = match.paces.get(decision.seat, USUAL_MS)
        match.paces[decision.seat] = (*earlier[1 - REMEMBERED :], min(progress.idle, LONGEST_MS))
    if progress.idle >= progress.pause:
        return False
    progress.held = picks
    match.pending()
    return True


def give_back(match: Match, seat: int) -> bool:
    """Whether a pass that the server was about to make is the player's own to make again."""
    decision, progress = match.decision, match.progress
    if decision is None or decision.seat != seat or progress.held is None:
        return False
    if not progress.skipping and (decision.topic != IDLE or is_paced(match, decision)):
        return False
    progress.pause, progress.held, progress.skipping = 0, None, False
    return True


def due_in(match: Match) -> int | None:
    """Milliseconds until the answer that is being held is to be given, if there is one."""
    progress = match.progress
    if progress.held is None or match.decision is None:
        return None
    return max(0, progress.pause - progress.idle)
