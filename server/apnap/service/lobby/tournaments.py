"""Requests about tournaments, which any node checks and prepares before they go to the owner."""

import time
from dataclasses import dataclass

from msgspec.structs import replace

from apnap.cards.formats import FORMATS, LIMITED
from apnap.service.accounts.circles import Circles
from apnap.service.accounts.tokens import is_id, new_id, new_token
from apnap.service.cluster.commands import SPECTATOR, Person
from apnap.service.config import SERVER_BOTS
from apnap.service.edge.session import Session
from apnap.service.lobby.drafts import DraftDesk
from apnap.service.lobby.quotas import SEAT_BYTES, Quotas
from apnap.service.lobby.shelf import Shelf, check_format
from apnap.service.lobby.tables import check_best_of
from apnap.service.refusals import Refused, one_line
from apnap.service.storage.hosted import Newcomer
from apnap.service.storage.versions import VERSION
from apnap.service.tournaments.entries import MAX_BOTS
from apnap.service.tournaments.orders import check_asker
from apnap.service.tournaments.records import KIND, Record
from apnap.service.tournaments.store import MAX_LISTED, TournamentStore
from apnap.tournament.schedule import TournamentError, checked
from apnap_protocol import tournaments as wire
from apnap_protocol.codec import encode
from apnap_protocol.messages import Code, Message
from apnap_protocol.people import Someone
from apnap_protocol.tournaments import Stage, Structure, TournamentSettings

MAX_UNFINISHED, MAX_ORGANISED = 20, 5
"""For one player."""
USUAL_ROUNDS = 8
"""How many matches an entry is charged for, where the settings do not say."""


@dataclass(frozen=True)
class TournamentDesk:
    store: TournamentStore
    shelf: Shelf
    drafts: DraftDesk
    quotas: Quotas
    circles: Circles

    async def serve(
        self, session: Session, person: Person, request: wire.TournamentRequest
    ) -> Message | None:
        """None if the reply will come from the tournament's owner."""
        if isinstance(request, wire.ListTournaments):
            own = await self.store.own(person.player)
            return wire.Tournaments(await self.store.public(), own[:MAX_LISTED])
        if isinstance(request, wire.CreateTournament):
            await self._create(session, person, request)
        else:
            await self._pass_on(session, person, request)
        return None

    async def _check_player(self, player: str, *, organising: bool) -> None:
        unfinished = [each for each in await self.store.own(player) if not each.stage.is_over]
        if len(unfinished) >= MAX_UNFINISHED:
            raise Refused(Code.LIMIT, f"you are in {MAX_UNFINISHED} unfinished tournaments")
        if organising and sum(e.organiser.player == player for e in unfinished) >= MAX_ORGANISED:
            raise Refused(Code.LIMIT, f"you organise {MAX_ORGANISED} tournaments: end one first")

    async def _create(
        self, session: Session, person: Person, request: wire.CreateTournament
    ) -> None:
        settings, origin = _settings(session, person, request), session.origin
        self.quotas.check_node()
        await self._check_player(person.player, organising=True)
        organiser = Someone(person.player, person.name, person.account, person.bot)
        record = Record(VERSION, new_id(), settings, organiser, int(time.time()))
        record.invite, fields = new_token() if settings.private else "", {}
        if request.source:
            record.source, fields["stock"] = await self.drafts.stock_for_event(
                session, request.source, sealed=settings.sealed
            )
        fields[KIND] = encode(record)
        self.quotas.check_address(origin)
        await self.quotas.store(origin, sum(map(len, fields.values())) + SEAT_BYTES)
        await self.store.add(Newcomer(record.tournament, KIND, fields, origin.id))
        session.attend(record.tournament, SPECTATOR)
        session.command(wire.OpenTournament(record.tournament, id=request.id))

    async def _pass_on(self, session: Session, person: Person, request: wire.OwnerRequest) -> None:
        name, deck = request.tournament, b""
        record = await self.store.record(name) if is_id(name) else None
        if record is None:
            if is_id(name):
                await self.store.unlist(name)
            raise Refused(Code.NOT_FOUND, "there is no such tournament; it may have expired")
        check_asker(record, person, request)
        if isinstance(request, wire.OpenTournament) and session.attending != name:
            session.attend(name, SPECTATOR)
        elif isinstance(request, wire.EnterTournament):
            new = record.stage is Stage.OPEN and person.player not in record.people()
            if new:
                await self._check_player(person.player, organising=False)
                if await self.circles.has_blocked(record.organiser.player, person.player):
                    raise Refused(Code.FORBIDDEN, "this organiser does not play with you")
            entering = record.stage is Stage.OPEN and record.number_of(person.player) is None
            deck = await self._deck(session, record, request.deck, entering)
            request = replace(request, deck="")
        elif isinstance(request, wire.EnterBots):
            if request.bot not in SERVER_BOTS:
                raise Refused(Code.NOT_FOUND, f"the bots are {', '.join(SERVER_BOTS)}")
            more = min(request.count, MAX_BOTS) - len(record.pilots)
            deck = await self._deck(session, record, request.deck, more)
            request = replace(request, deck="")
        session.ask(name, request, deck)

    async def _deck(self, session: Session, record: Record, text: str, entries: int) -> bytes:
        """A checked list, if the event takes one. The entries' matches are charged for now."""
        own, deck = record.settings, b""
        if text and not record.source:
            deck = await self.shelf.packed(session, text, own.format)
        if entries > 0:
            each = (len(deck) or SEAT_BYTES) + SEAT_BYTES
            await self.quotas.store(session.origin, entries * each * (own.rounds or USUAL_ROUNDS))
        return deck


def _settings(
    session: Session, person: Person, request: wire.CreateTournament
) -> TournamentSettings:
    try:
        settings = checked(request.settings)
    except TournamentError as error:
        raise Refused(Code.MALFORMED, str(error)) from None
    check_best_of(settings.best_of)
    title = "" if session.muted else one_line(settings.title)
    settings = replace(settings, title=title, bots=settings.bots or person.bot)
    if request.source:
        return replace(settings, format=LIMITED.name)
    if settings.sealed or settings.format == LIMITED.name:
        raise Refused(Code.MALFORMED, "a limited event needs a set or a cube")
    check_format(settings.format)
    if (rules := FORMATS[settings.format]).two_players and settings.structure is Structure.PODS:
        raise Refused(Code.MALFORMED, f"{rules.title} is for two players")
    return settings
