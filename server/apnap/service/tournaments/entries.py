"""Who is in a tournament: entering, lists, dropping, coming back, and being erased."""

from itertools import count

from msgspec.structs import replace

from apnap.service.accounts.tokens import same
from apnap.service.cluster.commands import Person
from apnap.service.matches import decks
from apnap.service.refusals import Refused
from apnap.service.storage.players import ERASED
from apnap.service.tournaments import progress
from apnap.service.tournaments.event import Event
from apnap.service.tournaments.records import Record
from apnap_protocol.messages import Code
from apnap_protocol.people import Someone
from apnap_protocol.tournaments import Dropped, EnterBots, Entrant, RegisteredList, Stage

MAX_BOTS = 31
"""Of the server's own, in one tournament."""
MAX_BARRED = 500
NUMBERS = 1024
"""Entrants' numbers go round within this, so that a freed one is not soon another's."""


def check_invite(record: Record, person: Person, invite: str) -> None:
    inside = person.player == record.organiser.player or record.number_of(person.player) is not None
    if record.invite and not inside and not same(invite, record.invite):
        raise Refused(Code.FORBIDDEN, "this tournament is private: it needs its invite")


def check_number(record: Record, number: int) -> None:
    if number not in record.entrants:
        raise Refused(Code.NOT_FOUND, "there is no such entrant")


def _check_room(record: Record, more: int) -> None:
    if record.stage is not Stage.OPEN:
        raise Refused(Code.CONFLICT, "this tournament takes no more entries")
    if len(record.entrants) + more > record.settings.players:
        raise Refused(Code.LIMIT, f"this tournament has room for {record.settings.players}")


def _check_list(record: Record, deck: bytes) -> None:
    if not (deck or record.source):
        raise Refused(Code.BAD_DECK, "this tournament needs a deck")


def _add(event: Event, who: Entrant, deck: bytes) -> int:
    record = event.record
    number = next(
        n for at in count(record.next_number) if (n := at % NUMBERS) not in record.entrants
    )
    record.entrants[number], record.next_number, event.changed = who, number + 1, True
    event.set_deck(number, deck)
    return number


def enter(event: Event, person: Person, deck: bytes) -> None:
    """`deck` has been checked for the format."""
    record, number = event.record, event.record.number_of(person.player)
    who = Entrant(person.name, person.player, person.bot, person.account)
    if number is None:
        if person.player in record.barred:
            raise Refused(Code.FORBIDDEN, "the organiser has removed you from this tournament")
        if person.bot and not record.settings.bots:
            raise Refused(Code.FORBIDDEN, "this tournament is for people only")
        _check_room(record, 1)
        _check_list(record, deck)
        _add(event, who, deck)
    elif record.stage is Stage.OPEN:
        record.entrants[number], event.changed = who, True
        event.set_deck(number, deck or event.deck(number))
    elif deck and cards_in(deck) != cards_in(event.deck(number)):
        raise Refused(Code.CONFLICT, "the lists are locked")
    elif record.entrants[number].dropped is Dropped.REMOVED:
        raise Refused(Code.FORBIDDEN, "the organiser has dropped you")
    else:
        take_back(event, number)


def enter_bots(event: Event, request: EnterBots, deck: bytes) -> None:
    record, more = event.record, request.count - len(event.record.pilots)
    if more <= 0:
        return
    if request.count > MAX_BOTS:
        raise Refused(Code.LIMIT, f"a tournament has at most {MAX_BOTS} of the server's bots")
    _check_room(record, more)
    _check_list(record, deck)
    taken = {who.name for who in record.entrants.values()}
    names = (name for n in count(1) if (name := f"Bot {n}") not in taken)
    for _ in range(more):
        record.pilots[_add(event, Entrant(next(names), bot=True), deck)] = request.bot


def drop(event: Event, number: int, why: Dropped) -> None:
    """Before the start, nothing is left of the entry."""
    record, who = event.record, event.record.entrants[number]
    if record.stage.is_over:
        raise Refused(Code.CONFLICT, "this tournament is over")
    if who.dropped in (why, Dropped.REMOVED):
        return
    event.changed = True
    if why is Dropped.REMOVED:
        event.notify(number, f"{record.title}: the organiser has dropped you.")
    if record.stage is not Stage.OPEN:
        return record.set_dropped(number, why)
    del record.entrants[number]
    record.pilots.pop(number, None)
    event.set_deck(number, b"")
    if why is Dropped.REMOVED and who.player not in ("", record.organiser.player):
        record.barred = [*record.barred[1 - MAX_BARRED :], who.player]


def take_back(event: Event, number: int) -> None:
    """They are paired again from the next round."""
    record, who = event.record, event.record.entrants[number]
    if who.dropped is None:
        return
    if record.stage.is_over or (record.schedule and record.schedule.seeds):
        raise Refused(Code.CONFLICT, "it is too late to come back to this tournament")
    if not (event.deck(number) or (who.player and who.draft in record.drafts)):
        raise Refused(Code.CONFLICT, f"{who.name} has no deck")
    record.set_dropped(number, None)
    event.changed = True


def erase(event: Event, player: str) -> None:
    """Leave nothing of a player but their results. With no organiser, the rounds run themselves."""
    record, number = event.record, event.record.number_of(player)
    record.barred, event.changed = [other for other in record.barred if other != player], True
    if number is not None and not record.stage.is_over:
        drop(event, number, Dropped.LEFT)
    if number is not None and number in record.entrants:
        nobody = replace(record.entrants[number], name=ERASED, player="", account=False)
        record.entrants[number] = nobody
        event.set_deck(number, b"")
    if player == record.organiser.player:
        record.organiser = Someone("", ERASED)
        if record.stage is Stage.OPEN:
            progress.end(event)


def cards_in(packed: bytes) -> tuple[dict[str, int], dict[str, int], list[str]]:
    """The main deck, the sideboard and the commanders."""
    deck = decks.unpack(packed)
    commanders = [card.name for card in deck.commanders]
    return decks.counts(deck.main), decks.counts(deck.sideboard), commanders


def _listed(packed: bytes) -> RegisteredList:
    deck = decks.unpack(packed)
    cards = {card.name: card for card in deck.main + deck.sideboard + deck.commanders}
    return RegisteredList(
        *cards_in(packed), {name: decks.face(card) for name, card in cards.items()}
    )


def show_list(event: Event, person: Person, number: int) -> RegisteredList:
    """Until they are open, not even the organiser sees the lists, since they may be playing."""
    record = event.record
    check_number(record, number)
    if not (record.lists_open or record.entrants[number].player == person.player):
        raise Refused(Code.FORBIDDEN, "the organiser has not opened the lists")
    if not event.deck(number):
        raise Refused(Code.NOT_FOUND, f"{record.entrants[number].name} has no list")
    return _listed(event.deck(number))
