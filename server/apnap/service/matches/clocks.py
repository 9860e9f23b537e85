"""Chess clocks, the grace period for a lost connection, and giving up on a match."""

from msgspec.structs import replace

from apnap.engine.rules.leaving import Quit
from apnap.service.matches import games, pacing, seating, sideboarding
from apnap.service.matches.match import SIDEBOARDING_SECONDS, Match
from apnap.service.matches.results import call_off
from apnap_protocol.tables import Phase

SAVE_EVERY_MS = 10_000
"""A running clock is stored this often, so a failover gives back no more than this."""
IDLE_MS = 24 * 3600 * 1000
OPEN_GRACE_SECONDS = 300
"""The most that a table which has not begun waits for a player."""


def charge(match: Match, now: int) -> None:
    """Count the time since the last order."""
    spent, progress = now - match.since, match.progress
    match.now = match.since = now
    progress.idle += spent
    decision = match.decision
    if progress.clocks and decision is not None:
        progress.clocks[decision.seat] = max(0, progress.clocks[decision.seat] - spent)
    for seat, attending in enumerate(match.audience.attending[:-1]):
        if not attending:
            progress.away[seat] += spent


def extend(match: Match, seconds: int) -> None:
    """Give each player so much more in all, on the clock and to arrive. A repeat adds nothing."""
    record, settings = match.record, match.record.settings
    if (more := seconds - record.extension) <= 0 or record.phase is Phase.FINISHED:
        return
    record.extension = seconds
    record.settings = replace(settings, grace=min(settings.grace + more, IDLE_MS // 1000))
    match.progress.clocks = [left + 1000 * more for left in match.progress.clocks]
    match.notice(f"The organiser has added {more // 60}:{more % 60:02} to each player's time.")
    match.show_snapshots()


def can_wait(match: Match, now: int) -> bool:
    """Whether `enforce` would find nothing to do, so that the time can be charged later."""
    decision, clocks = match.decision, match.progress.clocks
    if decision is None or match.progress.held is not None or now - match.saved >= SAVE_EVERY_MS:
        return False
    if clocks and clocks[decision.seat] <= now - match.since:
        return False
    return all(match.audience.attending[:-1])


def enforce(match: Match) -> None:
    record, progress, decision = match.record, match.progress, match.decision
    if record.phase is Phase.FINISHED:
        return
    done = match.out() if match.is_one_game() else []  # they have lost, and are free to go
    away = {seat: progress.away[seat] for seat, _ in record.clients() if seat not in done}
    if progress.idle >= IDLE_MS:
        call_off(match, "nobody moved for a day")
    elif _ends_absence(match, away):
        return
    elif decision is not None and progress.clocks and not progress.clocks[decision.seat]:
        games.forfeit(match, decision.seat, Quit.OUT_OF_TIME)
    elif progress.held is not None and pacing.due_in(match) == 0:
        games.answer(match, progress.held)
    elif record.phase is Phase.SIDEBOARDING and progress.idle >= SIDEBOARDING_SECONDS * 1000:
        sideboarding.time_up(match)
    elif match.now - match.saved >= SAVE_EVERY_MS:
        if progress.clocks or any(away.values()) or record.phase is Phase.SIDEBOARDING:
            match.pending()


def _ends_absence(match: Match, away: dict[int, int]) -> bool:
    """Deal with a seat whose grace is used up. False if there is none to deal with yet."""
    record = match.record
    grace = record.settings.grace * 1000
    if record.phase is Phase.OPEN:
        grace = min(grace, OPEN_GRACE_SECONDS * 1000)
    overdue = [seat for seat, time in away.items() if time >= grace]
    if not overdue:
        return False
    if record.phase is Phase.OPEN:
        seating.vacate(match, overdue[0])
        return True
    out = match.out()
    overdue.sort(key=lambda seat: (seat not in out, -away[seat]))
    live = [time for seat, time in away.items() if seat not in out]
    if overdue[0] in out or len(live) < 2 or min(live) < grace // 2:
        games.forfeit(match, overdue[0], Quit.ABSENT)
    elif min(live) >= grace:
        for seat in away:
            record.at(seat).absent = True
        call_off(match, "all the players lost their connections")
    else:
        return False  # all were cut off at about the same time, and one may yet come back
    return True
