"""What moves a tournament on: its start, decks and results as they come, each round, its end."""

from msgspec.structs import replace

from apnap.engine.model.limits import pause
from apnap.service.cluster.commands import Person
from apnap.service.drafts.opening import CHANCE, event_drafts
from apnap.service.matches.records import Record as MatchRecord
from apnap.service.tournaments.event import Event
from apnap.service.tournaments.matches import open_match, score_of
from apnap.service.tournaments.watching import Findings
from apnap.tournament.schedule import Schedule
from apnap_protocol.drafts import DraftSettings
from apnap_protocol.tournaments import Dropped, Score, Stage

IDLE_DAYS = 14
"""So long after it was opened, or after a round, it no longer waits for its organiser."""
DRAFT_SECONDS = 86_400
"""The longest that drafts with no timers take."""


def start(event: Event) -> None:
    record = event.record
    record.schedule = Schedule.drawn(record.settings, list(record.entrants), CHANCE)
    if record.source:
        _open_drafts(event)
    else:
        begin_round(event)


def _open_drafts(event: Event) -> None:
    record, own = event.record, event.record.settings
    settings = DraftSettings(
        own.title,
        own.sealed,
        pick_seconds=own.pick_seconds,
        build_seconds=own.build_seconds,
        grace=own.grace,
        best_of=own.best_of,
        private=own.private,
    )
    numbers = {Person(e.player, e.name, e.bot, e.account): n for n, e in record.entrants.items()}
    stock, people = event.field("stock"), list(numbers)
    tables = event_drafts(stock, settings, people, record.tournament, DRAFT_SECONDS, record.invite)
    for draft, pod in tables:
        event.newcomers.append(draft)
        record.drafts.append(draft.hosted)
        for number in map(numbers.__getitem__, pod):
            record.entrants[number] = replace(record.entrants[number], draft=draft.hosted)
    event.enter(Stage.DRAFTING)


def begin_round(event: Event) -> None:
    record, schedule = event.record, event.record.schedule
    assert schedule is not None
    if not schedule.has_next(record.active()):
        return end(event)
    drafts = {number: who.draft for number, who in record.entrants.items()}
    schedule.pair(record.active(), drafts, CHANCE)
    for seed, number in enumerate(schedule.seeds, 1):
        record.entrants[number] = replace(record.entrants[number], seed=seed)
    record.extension = 0
    event.enter(Stage.PLAYING)
    for index in schedule.indexes(schedule.round):
        pause()
        if len(players := schedule.pairings[index].players) > 1:
            open_match(event, index)
        elif players:
            event.notify(players[0], f"{record.title}, round {schedule.round}: you have a bye.")


def end(event: Event) -> None:
    """Whatever is still under way is called off, and the results so far stand."""
    record = event.record
    if record.stage.is_over:
        return
    record.strays += [pairing.match for pairing in record.pairings if pairing.score is None]
    record.hurried = True
    played = any(pairing.score and len(pairing.players) > 1 for pairing in record.pairings)
    event.enter(Stage.FINISHED if played else Stage.CANCELLED)
    for place, row in enumerate(event.standings(), 1):
        event.notify(row.entrant, f"{record.title} is over: you are number {place}.")
    for number in () if played else record.entrants:
        event.notify(number, f"{record.title} has been cancelled.")


def take(event: Event, found: Findings) -> None:
    """What has been counted already, or is no longer wanted, is passed over."""
    record = event.record
    for draft, decks in found.decks.items():
        if draft in record.drafts:
            _take_decks(event, draft, decks)
    for stray in found.matches.keys() & record.strays:
        record.strays.remove(stray)
        event.changed = True
    if record.schedule is not None and record.stage is Stage.PLAYING:
        for index in record.schedule.unfinished():
            if (match := record.pairings[index].match) in found.matches:
                _take_result(event, record.schedule, index, found.matches[match])


def _take_decks(event: Event, draft: str, decks: dict[str, bytes]) -> None:
    record = event.record
    record.drafts.remove(draft)
    event.changed = True
    for number, who in record.entrants.items():
        if who.draft == draft and (who.player or number in record.pilots):
            event.set_deck(number, decks.get(who.player or who.name, b""))
            if not event.deck(number):
                record.set_dropped(number, Dropped.REMOVED)
                event.notify(number, f"{record.title}: your draft was lost, so you have no deck.")


def _take_result(event: Event, schedule: Schedule, index: int, match: MatchRecord | None) -> None:
    record, pairing = event.record, schedule.pairings[index]
    event.changed = True
    if match is None and all(map(event.deck, pairing.players)):
        return open_match(event, index)  # Redis has lost it, so it is played again
    score = _without_play(event, pairing.players) if match is None else score_of(match)
    schedule.amend(index, replace(pairing, score=score))
    for seat, number in enumerate(pairing.players):
        if match and match.at(seat).absent and number in record.active():
            record.set_dropped(number, Dropped.ABSENT)
            event.notify(number, f"{record.title}: you were away, and have been dropped.")


def _without_play(event: Event, players: tuple[int, ...]) -> Score:
    """For a match that cannot be played again, since one of its players has been deleted."""
    lost = [seat for seat, number in enumerate(players) if not event.deck(number)]
    return Score((0,) * len(players), lost=tuple(lost))


def advance(event: Event) -> None:
    """Do all that waits for nobody."""
    record, before = event.record, None
    while before != (record.stage, record.round):
        before = record.stage, record.round
        _step(event)


def _step(event: Event) -> None:
    record, schedule = event.record, event.record.schedule
    forsaken = record.waited >= IDLE_DAYS * 86_400_000
    if schedule is None:
        full = len(record.entrants) == record.settings.players
        if record.stage is Stage.OPEN and full and not record.settings.manual:
            start(event)
        elif forsaken:
            end(event)
    elif record.stage is Stage.DRAFTING and not record.drafts:
        event.enter(Stage.BREAK)
    elif record.stage is Stage.PLAYING and not schedule.unfinished():
        if schedule.has_next(record.entrants):  # those who dropped may come back in the break
            event.enter(Stage.BREAK)
        else:
            end(event)
    elif record.stage is Stage.BREAK and event.break_left() == 0:
        begin_round(event)
    elif record.stage is Stage.BREAK and forsaken:
        end(event)
