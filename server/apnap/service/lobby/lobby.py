"""The requests that any node serves by itself, and those that it prepares for a match's owner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from apnap.cards.formats import FORMATS
from apnap.cards.library import Library
from apnap.service.accounts.tokens import hashed, is_id, new_token, same
from apnap.service.cluster.commands import Person
from apnap.service.cluster.mesh import Shout
from apnap.service.lobby import replays
from apnap.service.lobby.queue import Queue
from apnap.service.lobby.shelf import Shelf
from apnap.service.matches.records import Occupant, Record
from apnap.service.matches.seating import check_invite, new_match
from apnap.service.refusals import Refused, filled, one_line
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.players import PlayerStore, player_id
from apnap_protocol import messages, requests
from apnap_protocol.codec import encode
from apnap_protocol.envelope import VERSION
from apnap_protocol.messages import Code, Message, Ok
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tables import ChatLine
from apnap_protocol.views import NOBODY
from apnap_sdk.bots import STOCK

if TYPE_CHECKING:
    from apnap.service.edge.session import Session
    from apnap.service.node import Node


class Lobby:
    def __init__(self, node: Node, library: Library) -> None:
        self._node = node
        self.store = LobbyStore(node.link, node.keep_seconds)
        self.queue = Queue(node)
        self._players = PlayerStore(node.link)
        self._shelf = Shelf(library)
        self._followers: dict[Session, messages.Lobby] = {}  # with what each was last shown

    async def welcome(self, session: Session, hello: requests.Hello) -> messages.Welcome:
        password, shelf = self._node.config.password, self._shelf
        if hello.version != VERSION:
            raise Refused(Code.VERSION, f"this server speaks version {VERSION} of the protocol")
        if password and not same(hashed(hello.password), hashed(password)):
            raise Refused(Code.PASSWORD, "this server needs its password")
        token = hello.token or new_token()
        if hello.token:
            person = await self._players.find(token)
        else:
            player = player_id(token)
            person = Person(player, f"{'Bot' if hello.bot else 'Guest'} {player[:4]}", hello.bot)
        person = replace(person, name=one_line(hello.name) or person.name)
        await self._players.save(token, person)
        session.person = person
        offer = (list(FORMATS), list(STOCK), shelf.size, shelf.builtin_only)
        return messages.Welcome(VERSION, person.player, token, person.name, *offer)

    async def serve(self, session: Session, person: Person, request: AnyRequest) -> Message | None:
        """None if the reply will come from a match's owner."""
        match request:
            case requests.Rename():
                person = session.person = replace(person, name=filled(request.name, "a name"))
                await self._players.rename(person)
                return await self._profile(person)
            case requests.GetProfile():
                return await self._profile(person)
            case requests.ListTables():
                listing = await self.listing()
                self._followers.pop(session, listing)
                if request.follow:
                    self._followers[session] = listing
                return replace(listing)
            case requests.Say():
                line = ChatLine(person.name, filled(request.text, "a line of chat"))
                self._node.mesh.broadcast(Shout(line))
                self.hear(line)
            case requests.ListDecks() | requests.SaveDeck() | requests.DeleteDeck():
                return await self._decks(person, request)
            case requests.CheckDeck():
                return await self._shelf.report(request.deck, request.format)
            case requests.Enqueue():
                self._check_new_match(request.best_of)
                await self._check_room(person)
                deck = await self._shelf.packed(request.deck, request.format)
                await self.queue.enter(session, person, request, deck)
            case requests.Dequeue():
                await self.queue.leave(session)
            case requests.GetReplay():
                return await self._replay(person, request)
            case requests.Hello():
                raise Refused(Code.CONFLICT, "you have said hello already")
            case _:
                await self._go_to_table(session, person, request)
                return None
        return Ok()

    async def _go_to_table(self, session: Session, person: Person, request: AnyRequest) -> None:
        match request:
            case requests.Create():
                await self._create(session, person, request)
            case requests.Join():
                record = await self._record(request.match)
                check_invite(record, request.invite)
                if record.seat_of(player=person.player) == NOBODY:
                    await self._check_room(person)
                deck = await self._shelf.packed(request.deck, record.settings.format)
                session.enter(replace(request, deck=""), deck, new_token())
            case requests.Rejoin() | requests.Watch():
                await self._record(request.match)
                session.enter(request)
            case requests.AddBot():
                if request.bot not in STOCK:
                    raise Refused(Code.NOT_FOUND, f"the bots are {', '.join(STOCK)}")
                session.check_attending()
                record = await self._record(session.match)
                deck = await self._shelf.packed(request.deck, record.settings.format)
                session.command(replace(request, deck=""), deck)

    async def _create(self, session: Session, person: Person, request: requests.Create) -> None:
        settings = replace(request.settings, title=one_line(request.settings.title))
        self._check_new_match(settings.best_of)
        await self._check_room(person)
        deck, token = await self._shelf.packed(request.deck, settings.format), new_token()
        who = Occupant(hashed(token), person.name, person.player, person.bot)
        stored = new_match(settings, FORMATS[settings.format].life, [(who, deck)])
        await self._node.matches.create(stored)
        session.take_seat(stored.record.match, who.key, token, request.id)

    def _check_new_match(self, best_of: int) -> None:
        if best_of % 2 == 0:
            raise Refused(Code.MALFORMED, "a match is the best of one or of three")
        if len(self._node.host.slots) >= self._node.config.limits.matches:
            raise Refused(Code.LIMIT, "this node cannot take on another match")

    async def _check_room(self, person: Person) -> None:
        most = self._node.config.limits.matches_per_player
        if await self.store.count_playing(person.player) >= most:
            raise Refused(Code.LIMIT, f"you have {most} unfinished matches: leave one first")

    async def _record(self, match: str) -> Record:
        record = await self._node.matches.record(match) if is_id(match) else None
        if record is None:
            raise Refused(Code.NOT_FOUND, "there is no such match; it may have expired")
        return record

    async def _replay(self, person: Person, request: requests.GetReplay) -> messages.ReplayData:
        record = await self._record(request.match)
        seat = record.seat_of(hashed(request.token) if request.token else "", person.player)
        if seat == NOBODY:
            check_invite(record, request.invite)
        return messages.ReplayData(await replays.replay_file(self._node.matches, record, seat))

    async def _profile(self, person: Person) -> messages.Profile:
        store, player = self.store, person.player
        ratings, playing = await store.ratings(player), await store.playing(player)
        return messages.Profile(player, person.name, ratings, playing, await store.history(player))

    async def _decks(self, person: Person, request: AnyRequest) -> messages.Decks:
        if isinstance(request, requests.SaveDeck):
            title = filled(request.title, "a deck's title")
            await self._players.save_deck(person.player, title, request.text)
        elif isinstance(request, requests.DeleteDeck):
            await self._players.delete_deck(person.player, one_line(request.title))
        return messages.Decks(self._shelf.builtin_decks, await self._players.decks(person.player))

    async def listing(self) -> messages.Lobby:
        return messages.Lobby(await self.store.listed(), await self.queue.lengths())

    async def refresh(self) -> None:
        await self.queue.pair_off()
        if self._followers:
            listing = await self.listing()
            data = encode(listing)
            changed: dict[int, bool] = {}  # most followers were shown the very same listing
            for session, shown in list(self._followers.items()):
                if id(shown) not in changed:
                    changed[id(shown)] = shown != listing
                if changed[id(shown)]:
                    session.write(data)
            self._followers = dict.fromkeys(self._followers, listing)

    def hear(self, line: ChatLine) -> None:
        data = encode(messages.Chat(line, lobby=True))
        for session in list(self._followers):
            session.write(data)

    def forget(self, session: Session) -> None:
        self._followers.pop(session, None)
        self.queue.forget(session)

    def close(self) -> None:
        self._shelf.close()
