"""Requests that any node checks and prepares before they go to a match's owner, and replays."""

import asyncio

from msgspec.structs import replace

from apnap.cards.formats import FORMATS
from apnap.service.accounts.circles import Circles
from apnap.service.accounts.tokens import hashed, is_id, new_token
from apnap.service.cluster.commands import Person
from apnap.service.config import SERVER_BOTS
from apnap.service.edge.session import Session
from apnap.service.lobby.quotas import SEAT_BYTES, Quotas
from apnap.service.lobby.replays import replay_file
from apnap.service.lobby.shelf import Shelf
from apnap.service.matches import logs
from apnap.service.matches.records import Occupant, Record
from apnap.service.matches.seating import check_invite, new_match
from apnap.service.matches.store import MatchStore
from apnap.service.refusals import Refused, one_line
from apnap_protocol import messages, requests
from apnap_protocol.messages import Code
from apnap_protocol.people import Someone
from apnap_protocol.views import NOBODY


def check_best_of(games: int) -> None:
    if games % 2 == 0:
        raise Refused(Code.MALFORMED, "a match is the best of one or of three")


class Tables:
    """The reply to each request but `replay` comes from the match's owner."""

    def __init__(self, matches: MatchStore, shelf: Shelf, quotas: Quotas, circles: Circles) -> None:
        self._matches, self._shelf, self._quotas, self._circles = matches, shelf, quotas, circles

    async def create(
        self,
        session: Session,
        person: Person,
        request: requests.Create,
        challenged: Someone | None = None,
    ) -> str:
        """Returns the match's id."""
        title = "" if session.muted else one_line(request.settings.title)
        settings = replace(request.settings, title=title)
        quotas, origin = self._quotas, session.origin
        check_best_of(settings.best_of)
        quotas.check_node()
        playing = await quotas.check_player(person.player)
        deck = await self._shelf.packed(session, request.deck, settings.format)
        if (rules := FORMATS[settings.format]).two_players and settings.seats != 2:
            raise Refused(Code.MALFORMED, f"{rules.title} is for two players")
        quotas.check_address(origin)
        await quotas.store(origin, len(deck) + SEAT_BYTES)
        token = new_token()
        who = Occupant.of(person, hashed(token))
        stored = new_match(settings, rules.life, [(who, deck)])
        stored.record.bots, stored.record.challenged = request.bots, challenged
        await self._matches.create(stored, origin.id, quotas.crowd(origin, playing))
        session.take_seat(stored.record.match, who.key, token, request.id)
        return stored.record.match

    async def join(self, session: Session, person: Person, request: requests.Join) -> None:
        record = await self._record(request.match)
        check_invite(record, request.invite)
        deck = await self._shelf.packed(session, request.deck, record.settings.format)
        if record.seat_of(player=person.player) == NOBODY:
            for _, host in record.clients()[:1]:
                if await self._circles.has_blocked(host.player, person.player):
                    raise Refused(Code.FORBIDDEN, "this table's host does not play with you")
            await self._quotas.check_player(person.player)
            await self._quotas.store(session.origin, len(deck) + SEAT_BYTES)
        session.enter(replace(request, deck=""), deck, new_token())

    async def attend(self, session: Session, request: requests.Rejoin | requests.Watch) -> None:
        await self._record(request.match)
        session.enter(request)

    async def add_bot(self, session: Session, request: requests.AddBot) -> None:
        if request.bot not in SERVER_BOTS:
            raise Refused(Code.NOT_FOUND, f"the bots are {', '.join(SERVER_BOTS)}")
        session.check_attending()
        record = await self._record(session.attending)
        text = request.deck or await self._shelf.any_deck(session, record.settings.format)
        deck = await self._shelf.packed(session, text, record.settings.format)
        await self._quotas.store(session.origin, len(deck) + SEAT_BYTES)
        session.command(replace(request, deck=""), deck)

    async def rematch(self, session: Session, request: requests.Rematch) -> None:
        session.check_attending()
        await self._quotas.store(session.origin, await self._matches.size(session.attending))
        session.command(request)

    async def get_log(self, session: Session, request: requests.GetLog) -> None:
        session.check_attending()
        record = await self._record(session.attending)
        seat, game = record.seat_of(session.key or ""), len(record.games) - 1
        checkpoint, chunks = await self._matches.archive(record.match)
        part = await asyncio.to_thread(logs.stored_part, checkpoint, chunks, seat, game)
        session.command(request, part)

    async def replay(self, person: Person, request: requests.GetReplay) -> messages.ReplayData:
        record = await self._record(request.match)
        seat = record.seat_of(hashed(request.token) if request.token else "", person.player)
        if seat == NOBODY:
            check_invite(record, request.invite)
        return messages.ReplayData(await replay_file(self._matches, record, seat))

    async def _record(self, match: str) -> Record:
        record = await self._matches.record(match) if is_id(match) else None
        if record is None:
            raise Refused(Code.NOT_FOUND, "there is no such match; it may have expired")
        return record
