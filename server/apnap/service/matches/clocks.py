"""Chess clocks, the grace period for a lost connection, and giving up on a match."""

from apnap.service.matches import games, seating
from apnap.service.matches.match import SIDEBOARDING_SECONDS, Match
from apnap_protocol.tables import Phase

SAVE_EVERY_MS = 10_000
"""A running clock is stored this often, so a failover gives back no more than this."""
IDLE_MS = 24 * 3600 * 1000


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


def can_wait(match: Match, now: int) -> bool:
    """Whether `enforce` would find nothing to do, so that the time can be charged later."""
    decision, clocks = match.decision, match.progress.clocks
    if decision is None or now - match.saved >= SAVE_EVERY_MS:
        return False
    if clocks and clocks[decision.seat] <= now - match.since:
        return False
    return all(match.audience.attending[:-1])


def enforce(match: Match) -> None:
    record, progress, decision = match.record, match.progress, match.decision
    if record.phase is Phase.FINISHED:
        return
    grace = record.settings.grace * 1000
    away = {seat: progress.away[seat] for seat, _ in record.clients()}
    longest = max(away, key=away.__getitem__, default=None)
    if progress.idle >= IDLE_MS:
        games.call_off(match, "nobody moved for a day")
    elif longest is not None and away[longest] >= grace:
        if record.phase is Phase.OPEN:
            seating.vacate(match, longest)
        elif len(away) > 1 and min(away.values()) >= grace // 2:
            games.call_off(match, "all the players lost their connections")
        else:
            games.forfeit(match, longest, "did not come back in time")
    elif decision is not None and progress.clocks and not progress.clocks[decision.seat]:
        games.forfeit(match, decision.seat, "ran out of time")
    elif record.phase is Phase.SIDEBOARDING and progress.idle >= SIDEBOARDING_SECONDS * 1000:
        for _, who in record.occupants():
            who.deciding = False
        games.begin_if_ready(match)
    elif match.now - match.saved >= SAVE_EVERY_MS:
        if progress.clocks or any(away.values()) or record.phase is Phase.SIDEBOARDING:
            match.pending()
