"""Taking, finding and giving up seats."""

import time

from msgspec.structs import replace

from apnap.service.accounts.tokens import hashed, new_id, new_token, same
from apnap.service.cluster.commands import SPECTATOR, Command, Person, Summons
from apnap.service.matches import decks, games
from apnap.service.matches.match import Match
from apnap.service.matches.records import Occupant, Record, Stored
from apnap.service.matches.results import call_off
from apnap.service.refusals import Refused
from apnap.service.storage.versions import VERSION
from apnap_protocol.messages import Code, Seated, TableChanged
from apnap_protocol.requests import AddBot, Join, Rejoin, Watch
from apnap_protocol.tables import Phase, Settings
from apnap_protocol.views import NOBODY

MAX_SPECTATORS = 500
MAX_CONNECTIONS_A_SEAT = 8
_FLAGS = dict.fromkeys(("left", "rematch", "lost", "absent"), False)
_AFRESH = {"main": None, "draft": None, "wins": 0, **_FLAGS}


def new_match(
    settings: Settings, life: int, players: list[tuple[Occupant, bytes]], rated: bool = False
) -> Stored:
    """A table with its first seats taken. Its first owner starts it if it is full."""
    empty = settings.seats - len(players)
    seats: list[Occupant | None] = [who for who, _ in players]
    invite = new_token() if settings.private else ""
    record = Record(
        VERSION, new_id(), settings, int(time.time()), seats + [None] * empty, life, invite, rated
    )
    return Stored(record, [deck for _, deck in players] + [b""] * empty)


def admit(match: Match, command: Command, seat: int, reply: Seated | None = None) -> None:
    """Let a connection attend, and show it everything."""
    audience, address = match.audience, command.sender
    attending = audience.attending[seat]
    if address not in attending:
        if seat == NOBODY and len(attending) >= MAX_SPECTATORS:
            raise Refused(Code.LIMIT, f"a match has at most {MAX_SPECTATORS} spectators")
        if seat != NOBODY and len(attending) >= MAX_CONNECTIONS_A_SEAT:
            raise Refused(Code.LIMIT, f"a seat has at most {MAX_CONNECTIONS_A_SEAT} connections")
    arriving = seat != NOBODY and not attending
    audience.remove(address)
    if arriving:
        match.progress.away[seat] = 0
    others = list(audience.seat_of.items()) if arriving else []
    audience.add(address, seat)
    key = SPECTATOR if seat == NOBODY else match.record.at(seat).key
    if reply is not None:
        audience.send(address, reply, key)
    audience.send(address, match.snapshot(seat))
    for other, at in others:
        audience.send(other, TableChanged(match.table(at)))


def dismiss(match: Match, command: Command) -> None:
    seat = match.audience.seat_of.get(command.sender, NOBODY)
    match.audience.remove(command.sender)
    if seat != NOBODY and not match.audience.attending[seat]:
        match.show_table()


def check_invite(record: Record, invite: str) -> None:
    if record.invite and not same(invite, record.invite):
        raise Refused(Code.FORBIDDEN, "this match is private: it needs its invite")


def check_welcome(record: Record, person: Person) -> None:
    if person.player in record.removed:
        raise Refused(Code.FORBIDDEN, "the host has removed you from this table")


def check_host(record: Record, asker: int, doing: str) -> None:
    """The host is the player in the lowest seat."""
    if [seat for seat, _ in record.clients()][:1] != [asker]:
        raise Refused(Code.FORBIDDEN, f"only the table's host may {doing}")


def watch(match: Match, command: Command, request: Watch) -> None:
    check_invite(match.record, request.invite)
    admit(match, command, NOBODY, Seated(request.match, NOBODY, re=request.id))


def rejoin(match: Match, command: Command, request: Rejoin) -> None:
    key = command.key or (hashed(request.token) if request.token else "")
    seat = match.record.seat_of(key, command.person.player if command.person else "")
    if seat == NOBODY:
        raise Refused(Code.FORBIDDEN, "no seat in this match has that token or identity")
    admit(match, command, seat, Seated(request.match, seat, request.token, re=request.id))


def join(match: Match, command: Command, request: Join) -> None:
    person = command.person
    assert person is not None
    check_invite(match.record, request.invite)
    seat = match.record.seat_of(player=person.player)
    if seat != NOBODY:  # most likely a repeat, after a lost reply
        return admit(match, command, seat, Seated(request.match, seat, re=request.id))
    check_welcome(match.record, person)
    if person.bot and match.record.phase is Phase.OPEN and not match.record.takes_bots():
        raise Refused(Code.FORBIDDEN, "this table takes no bots")
    who = Occupant.of(person, hashed(command.token))
    seat = _sit(match, request.seat, who, command.deck)
    admit(match, command, seat, Seated(request.match, seat, command.token, re=request.id))
    games.begin_if_ready(match)


def add_bot(match: Match, asker: int, command: Command, request: AddBot) -> None:
    check_host(match.record, asker, "add a bot")
    name = f"{request.bot.capitalize()} bot"
    taken = {who.name for _, who in match.record.occupants() if who.stock_bot}
    name = next(n for n in (name, *(f"{name} {k}" for k in range(2, 8))) if n not in taken)
    who = Occupant(hashed(new_token()), name, bot=True, stock_bot=request.bot)
    _sit(match, request.seat, who, command.deck)
    if not games.begin_if_ready(match):
        match.show_table()


def _sit(match: Match, seat: int, who: Occupant, deck: bytes) -> int:
    record = match.record
    empty = [index for index, taken in enumerate(record.seats) if taken is None]
    if record.phase is not Phase.OPEN or not empty:
        raise Refused(Code.CONFLICT, "this table is no longer open")
    if seat != NOBODY and seat not in empty:
        raise Refused(Code.CONFLICT, f"seat {seat} is not free")
    seat = empty[0] if seat == NOBODY else seat
    match.decks[seat] = decks.unpack(deck)
    record.seats[seat], match.progress.away[seat] = who, 0
    match.pending().fields[f"deck{seat}"] = deck
    match.enter(Phase.OPEN)
    return seat


def vacate(match: Match, seat: int) -> None:
    """Give up a seat at an open table, which closes when only bots are left."""
    record = match.record
    if record.at(seat).player:
        record.former = [*record.former[-20:], record.at(seat).player]
    record.seats[seat] = match.decks[seat] = None
    for address in list(match.audience.attending[seat]):
        match.audience.add(address, NOBODY)
        match.audience.send(address, match.snapshot(NOBODY), SPECTATOR)
    match.enter(Phase.OPEN)
    if record.clients():
        match.show_table()
    else:
        call_off(match, "the table was closed")


def rematch(match: Match, seat: int) -> None:
    record = match.record
    if record.phase is not Phase.FINISHED or not record.games:
        raise Refused(Code.CONFLICT, "a rematch comes after a match has been played")
    if record.event:
        raise Refused(Code.FORBIDDEN, "a tournament's match has no rematch")
    if record.rematch:
        return
    if not all(who.player or who.stock_bot for _, who in record.occupants()):
        raise Refused(Code.CONFLICT, "a player of this match has deleted their account")
    record.at(seat).rematch = True
    match.save_record()
    if all(who.rematch or who.stock_bot for _, who in record.occupants()):
        players = [
            (replace(who, **_AFRESH), decks.pack(deck))
            for (_, who), deck in zip(record.occupants(), match.decks, strict=True)
            if deck is not None
        ]
        match.sequel = new_match(record.settings, record.life, players)
        match.sequel.record.invite = record.invite  # so that those who watched can follow
        record.rematch = match.sequel.record.match
    match.show_table()


def decline_rematch(match: Match, seat: int) -> None:
    if match.record.at(seat).rematch and not match.record.rematch:
        match.record.at(seat).rematch = False
        match.save_record()
        match.show_table()


def summon_to_rematch(match: Match) -> None:
    for (node, connection), seat in match.audience.seat_of.items():
        if seat != NOBODY:
            summons = Summons(match.record.rematch, connection, match.record.at(seat).key)
            match.audience.outbox.append((node, summons))
