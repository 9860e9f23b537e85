"""Carrying out each request that reaches a tournament. One that is refused has changed nothing."""

from apnap.service.cluster.commands import Person
from apnap.service.refusals import Refused
from apnap.service.tournaments import entries, progress
from apnap.service.tournaments.event import Event
from apnap.service.tournaments.matches import open_match
from apnap.service.tournaments.records import Record
from apnap.service.tournaments.sheet import standings_csv
from apnap.tournament.schedule import TournamentError
from apnap_protocol import tournaments as wire
from apnap_protocol.messages import Code, Message, Ok
from apnap_protocol.tournaments import Dropped, Stage


def check_asker(record: Record, person: Person, request: wire.OwnerRequest) -> None:
    if isinstance(request, wire.Organising):
        if person.player != record.organiser.player:
            raise Refused(Code.FORBIDDEN, "only the organiser may do that")
    elif not isinstance(request, wire.LeaveTournament):
        entries.check_invite(record, person, request.invite)


def serve(event: Event, person: Person, request: wire.OwnerRequest, deck: bytes) -> Message | None:
    """The reply, or None where that is the state."""
    record = event.record
    check_asker(record, person, request)
    match request:
        case wire.OpenTournament():
            return None
        case wire.GetList():
            return entries.show_list(event, person, request.entrant)
        case wire.GetStandingsCsv():
            return wire.StandingsCsv(standings_csv(record.entrants, event.standings()))
        case wire.EnterTournament():
            entries.enter(event, person, deck)
        case wire.LeaveTournament():
            if (number := record.number_of(person.player)) is not None:
                entries.drop(event, number, Dropped.LEFT)
        case wire.EnterBots():
            entries.enter_bots(event, request, deck)
        case wire.DropEntrant():
            _drop(event, request)
        case wire.StartTournament():
            _start(event)
        case wire.BeginRound():
            _begin_round(event, request.round)
        case wire.ExtendRound():
            _extend(event, request)
        case wire.SetScore():
            _set_score(event, request)
        case wire.OpenLists():
            if record.stage in (Stage.OPEN, Stage.DRAFTING) or record.schedule is None:
                raise Refused(Code.CONFLICT, "the lists can be opened once they are locked")
            record.lists_open = event.changed = True
        case wire.EndTournament():
            progress.end(event)
    return Ok()


def _drop(event: Event, request: wire.DropEntrant) -> None:
    if not request.dropped:
        entries.check_number(event.record, request.entrant)
        entries.take_back(event, request.entrant)
    elif request.entrant in event.record.entrants or event.record.stage is not Stage.OPEN:
        entries.check_number(event.record, request.entrant)
        entries.drop(event, request.entrant, Dropped.REMOVED)


def _start(event: Event) -> None:
    if event.record.stage is Stage.CANCELLED:
        raise Refused(Code.CONFLICT, "this tournament has been cancelled")
    if event.record.stage is Stage.OPEN:
        if len(event.record.entrants) < 2:
            raise Refused(Code.CONFLICT, "a tournament needs two players")
        progress.start(event)


def _begin_round(event: Event, number: int) -> None:
    record = event.record
    if 0 < number <= record.round:
        return
    if number != record.round + 1 or record.stage not in (Stage.BREAK, Stage.DRAFTING):
        raise Refused(Code.CONFLICT, f"round {number} cannot begin now")
    if record.stage is Stage.DRAFTING:
        record.hurried = event.changed = True
    else:
        progress.begin_round(event)


def _extend(event: Event, request: wire.ExtendRound) -> None:
    record = event.record
    if record.stage is not Stage.PLAYING or request.round != record.round:
        raise Refused(Code.STALE, f"round {request.round} is not being played")
    record.extension, event.changed = max(record.extension, request.seconds), True


def _set_score(event: Event, request: wire.SetScore) -> None:
    record, schedule = event.record, event.record.schedule
    if schedule is None or record.stage is Stage.CANCELLED:
        raise Refused(Code.CONFLICT, "this tournament has no results")
    before = schedule.pairings
    try:
        schedule.correct(
            request.pairing, request.score, record.active(), live=record.stage is Stage.PLAYING
        )
    except TournamentError as error:
        raise Refused(Code.ILLEGAL, str(error)) from None
    for index, (old, new) in enumerate(zip(before, schedule.pairings, strict=True)):
        if old == new:
            continue
        event.changed = True
        if old.score is None and record.stage is Stage.PLAYING:
            record.strays.append(old.match)
        if new.score is None:
            open_match(event, index)
        else:
            for number in new.players:
                event.notify(number, f"{record.title}: the organiser has set a result of yours.")
