"""What a host decides about a table that has not begun, and turning down a challenge."""

from apnap.service.cluster.commands import Person
from apnap.service.matches import seating
from apnap.service.matches.match import Match
from apnap.service.matches.results import call_off
from apnap.service.refusals import Refused
from apnap_protocol.messages import Code, Notice
from apnap_protocol.tables import Phase

MAX_REMOVED = 100
"""The players who are kept from coming back. The earliest is forgotten first."""


def _check(match: Match, asker: int, doing: str) -> None:
    seating.check_host(match.record, asker, doing)
    if match.record.phase is not Phase.OPEN:
        raise Refused(Code.CONFLICT, "this table is no longer open")


def remove(match: Match, asker: int, seat: int) -> None:
    record = match.record
    _check(match, asker, "remove a player")
    if seat == asker or seat not in dict(record.occupants()):
        raise Refused(Code.CONFLICT, f"nobody else has seat {seat}")
    if player := record.at(seat).player:
        record.removed = [*record.removed[1 - MAX_REMOVED :], player]
        match.audience.tell(seat, Notice("The host has removed you from the table."))
    seating.vacate(match, seat)


def allow_bots(match: Match, asker: int, *, allowed: bool) -> None:
    _check(match, asker, "let bots in")
    match.record.bots = allowed
    match.enter(Phase.OPEN)
    match.show_table()


def decline(match: Match, person: Person) -> None:
    challenged = match.record.challenged
    if challenged is None or challenged.player != person.player:
        raise Refused(Code.NOT_FOUND, "that challenge no longer stands")
    call_off(match, "the challenge was declined")
