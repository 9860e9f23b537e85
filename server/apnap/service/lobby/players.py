"""Requests about oneself: saying hello, one's name and profile, and saved decks."""

from apnap.cards.formats import FORMATS
from apnap.service.accounts.identities import Identities, new_player, player_of
from apnap.service.accounts.tokens import hashed, same
from apnap.service.cluster.commands import Person
from apnap.service.config import SERVER_BOTS
from apnap.service.edge.session import Session
from apnap.service.lobby.presence import Presence
from apnap.service.lobby.quotas import IDENTITY_BYTES, Quotas
from apnap.service.lobby.shelf import Shelf
from apnap.service.refusals import Refused, filled, one_line
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.players import DeckStore, stored_size
from apnap_protocol import messages, requests
from apnap_protocol.envelope import VERSION
from apnap_protocol.messages import Code


class Players:
    """`password` is the server's, if it has one."""

    def __init__(
        self,
        password: str,
        identities: Identities,
        decks: DeckStore,
        lobby: LobbyStore,
        shelf: Shelf,
        quotas: Quotas,
        presence: Presence,
    ) -> None:
        self._password, self._identities, self._decks = password, identities, decks
        self._lobby, self._shelf, self._quotas = lobby, shelf, quotas
        self._presence = presence

    async def welcome(self, session: Session, hello: requests.Hello) -> messages.Welcome:
        if hello.version != VERSION:
            raise Refused(Code.VERSION, f"this server speaks version {VERSION} of the protocol")
        if self._password and not same(hashed(hello.password), hashed(self._password)):
            raise Refused(Code.PASSWORD, "this server needs its password")
        name, token = one_line(hello.name), hello.token
        if not token:
            await self._quotas.store(session.origin, IDENTITY_BYTES)
            player = new_player()
            name = name or f"{'Bot' if hello.bot else 'Guest'} {player[:4]}"
            token = await self._identities.create(Person(player, name, hello.bot))
        person = await self._presence.admit(session, player_of(token), hashed(token), name)
        offer = (list(FORMATS), list(SERVER_BOTS), self._shelf.size, self._shelf.builtin_only)
        return messages.Welcome(VERSION, person.player, token, person.name, *offer, person.account)

    async def rename(self, session: Session, person: Person, name: str) -> messages.Profile:
        return await self.profile(
            await self._presence.rename(session, person, filled(name, "a name"))
        )

    async def profile(self, person: Person) -> messages.Profile:
        lobby, player = self._lobby, person.player
        ratings, playing = await lobby.ratings(player), await lobby.playing(player)
        return messages.Profile(player, person.name, ratings, playing, await lobby.history(player))

    async def decks(self, person: Person) -> messages.Decks:
        return messages.Decks(self._shelf.builtin_decks, await self._decks.decks(person.player))

    async def save_deck(self, session: Session, person: Person, request: requests.SaveDeck) -> None:
        title = filled(request.title, "a deck's title")
        growth = stored_size(title, request.text) - await self._decks.size(person.player, title)
        await self._quotas.resize_decks(session.origin, growth)
        try:
            await self._decks.save(person.player, title, request.text)
        except Refused:
            await self._quotas.resize_decks(session.origin, -max(0, growth))
            raise

    async def delete_deck(self, session: Session, person: Person, title: str) -> None:
        size = await self._decks.size(person.player, one_line(title))
        if await self._decks.delete(person.player, one_line(title)):
            await self._quotas.resize_decks(session.origin, -size)
