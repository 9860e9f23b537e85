"""The players connected to this node. Whatever changes about one, on any node, is applied here."""

import asyncio
from collections.abc import Awaitable, Callable

from apnap.service.accounts.circles import Circles
from apnap.service.accounts.directory import Directory, today
from apnap.service.accounts.guesses import Guesses
from apnap.service.accounts.identities import Identities
from apnap.service.accounts.names import as_guest, is_player_id, looks
from apnap.service.accounts.online import Online, Rank
from apnap.service.accounts.registry import Registry, name_taken
from apnap.service.accounts.reviews import Reviews
from apnap.service.cluster.commands import Person
from apnap.service.edge.session import Session
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap_protocol.messages import Code

LEASES_LISTED = 2
"""How long a dead node's players still show as online."""


class Presence:
    """`reviewed` gets a player's connections once they are up to date."""

    def __init__(
        self,
        node: str,
        lease: float,
        link: Link,
        reviewed: Callable[[list[Session]], Awaitable[None]],
    ) -> None:
        self._node, self._lease, self._link, self._reviewed = node, lease, link, reviewed
        self._identities, self._registry = Identities(link), Registry(link)
        self._online, self._reviews = Online(link), Reviews(link)
        self._sessions: dict[str, set[Session]] = {}
        self._players: dict[Session, str] = {}
        self._looks: dict[str, list[str]] = {}  # of the guests' names
        self._unpublished: set[str] = set()
        self._listed: set[str] = set()
        self._publishing = asyncio.Lock()
        self._day, self._last_review = today(), b""

    async def start(self) -> None:
        self._last_review = await self._reviews.latest()

    async def admit(self, session: Session, player: str, credential: str, name: str = "") -> Person:
        """Make the connection that player's, or raise `Refused`. A guest takes any `name` given."""
        session.credential, self._players[session] = credential, player
        self._sessions.setdefault(player, set()).add(session)  # first, so as to miss no review
        try:
            person = await self._update(session, player, name)
            await self._identities.visit(person, credential)
            if person.account:
                await Guesses(self._link).note_address(player, session.origin.id)
        except BaseException:
            session.person = None
            raise
        return person

    async def rename(self, session: Session, person: Person, name: str) -> Person:
        if person.account:
            raise Refused(Code.CONFLICT, "an account keeps its name")
        if await self._registry.is_taken(name):
            raise name_taken(name)
        return await self._update(session, person.player, name)

    def forget(self, session: Session) -> None:
        if (player := self._players.pop(session, None)) is not None:
            self._sessions[player].discard(session)
            if not self._sessions[player]:
                del self._sessions[player]
                self._looks.pop(player, None)
                self._unpublished.add(player)

    def tell(self, player: str, data: bytes) -> None:
        for session in self._greeted(player):
            session.write(data)

    def _greeted(self, player: str) -> list[Session]:
        return [each for each in self._sessions.get(player, ()) if each.person and not each.closing]

    # Changes

    async def changed(self, *subjects: str) -> None:
        """Have these players' connections reviewed: here at once, and soon on the other nodes."""
        await self._reviews.ask(*subjects)
        await self._review(set(subjects))

    async def catch_up(self) -> None:
        """One round of reviews. This node's own come again, in case they broke off."""
        subjects, last = await self._reviews.since(self._last_review)
        await self._review(subjects)
        self._last_review = last

    async def _review(self, subjects: set[str]) -> None:
        players = subjects & self._sessions.keys()
        if not all(map(is_player_id, subjects)):
            players.update(p for p, own in self._looks.items() if not subjects.isdisjoint(own))
        for player in players:
            for session in list(self._sessions.get(player, ())):
                try:
                    if not session.closing:
                        await self._update(session, player)
                except Refused as refusal:
                    session.expel(refusal)
            if sessions := self._greeted(player):
                await self._reviewed(sessions)

    async def _update(self, session: Session, player: str, wish: str = "") -> Person:
        identity = await self._identities.check(player, session.credential)
        account, name, muted = (
            await self._registry.get(player),
            wish or identity.name,
            identity.muted,
        )
        if account is None:
            name = as_guest(name) if await self._registry.is_taken(name) else name
        else:
            name = account.name
            for owner in await Directory(self._link).describe(filter(None, [account.owner])):
                if owner.banned:
                    raise Refused(Code.BANNED, "this bot's owner has been banned")
                muted |= owner.muted
        unheard, blocked = await Circles(self._link).read(player, "muted", "blocked")
        if name != identity.name:
            await self._identities.rename(player, name)
        person = Person(player, name, identity.bot, account is not None)
        if person != session.person and player in self._sessions:
            self._unpublished.add(player)
            self._looks[player] = [] if account else looks(name)
        session.person, session.muted = person, muted
        session.ignored, session.blocked = frozenset(unheard + blocked), frozenset(blocked)
        return person

    # The list of who is online

    async def publish(self) -> None:
        """One round. Redis is told what has changed, and everything if it turns out to differ."""
        async with self._publishing:
            if self._day != today():
                self._day = today()
                self._unpublished.update(self._sessions)
            changes, self._unpublished = self._unpublished, set()
            try:
                if changes or self._sessions:
                    await self._publish(changes)
            except BaseException:
                self._unpublished |= changes
                raise

    async def _publish(self, changes: set[str]) -> None:
        here = [session.person for player in changes for session in self._greeted(player)[:1]]
        people = [person for person in here if person is not None]
        ranks = {person.player: _rank(person) for person in people}
        self._listed -= changes
        self._listed.update(ranks)
        gone, keep = list(changes - ranks.keys()), LEASES_LISTED * self._lease
        if await self._online.publish(self._node, ranks, gone, keep) < len(self._listed):
            self._unpublished.update(self._listed)
        guests = {person.player: person.name for person in people if not person.account}
        await Directory(self._link).note_guests(guests)


def _rank(person: Person) -> Rank:
    return Rank.BOT if person.bot else Rank.ACCOUNT if person.account else Rank.GUEST
