"""Requests about other players: who is here, profiles, leaders, friends, blocks and moderation."""

from apnap.service.accounts import moderation
from apnap.service.accounts.circles import SETS, Circles
from apnap.service.accounts.directory import Directory, public
from apnap.service.accounts.names import folded
from apnap.service.accounts.online import Online
from apnap.service.accounts.registry import Registry
from apnap.service.cluster.commands import Person
from apnap.service.cluster.mesh import Mesh
from apnap.service.edge.session import Session
from apnap.service.lobby.challenges import Challenges
from apnap.service.lobby.presence import Presence
from apnap.service.lobby.shelf import check_format
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.ratings import ESTABLISHED, RatingStore
from apnap.service.tasks import log
from apnap_protocol import community
from apnap_protocol.messages import Code, Notice
from apnap_protocol.people import Leader, Someone, Tie
from apnap_protocol.tables import Table

MAX_ONLINE = 100
MAX_LEADERS = 50


def _by_name(people: list[Someone]) -> list[Someone]:
    return sorted(map(public, people), key=lambda who: (not who.online, folded(who.name)))


def _not_private(tables: list[Table]) -> list[Table]:
    return [table for table in tables if not table.settings.private]


class People:
    def __init__(
        self, link: Link, lobby: LobbyStore, mesh: Mesh, presence: Presence, challenges: Challenges
    ) -> None:
        self._link, self._lobby, self._mesh = link, lobby, mesh
        self._presence, self._challenges = presence, challenges
        self._directory, self._registry = Directory(link), Registry(link)
        self._circles, self._ratings = Circles(link), RatingStore(link)

    async def online(self) -> community.People:
        await self._presence.publish()
        players, count = await Online(self._link).first(MAX_ONLINE)
        found = _by_name(await self._directory.describe(players))
        return community.People(sorted(found, key=lambda who: (who.bot, not who.account)), count)

    async def find(self, person: Person, text: str) -> community.People:
        """Only a moderator finds the guests who have left, and the banned."""
        await self._presence.publish()
        found = await self._directory.search(text)
        if not await self._moderates(person):
            found = [public(w) for w in found if (w.account or w.online) and not w.banned]
        return community.People(found, len(found))

    async def page(self, person: Person, name: str) -> community.PlayerPage:
        who, lobby = await self._directory.resolve(name), self._lobby
        player, ratings = who.player, await lobby.ratings(who.player)
        history, playing = await lobby.history(player), await lobby.playing(player)
        page = community.PlayerPage(
            who if await self._moderates(person) else public(who),
            ratings,
            {name: await self._ratings.graph(player, name) for name in ratings},
            history if player == person.player else _not_private(history),
            _not_private(playing),
            _by_name(await self._directory.describe(await self._registry.bots_of(player))),
        )
        if (account := await self._registry.get(player)) is not None:
            owners = _by_name(await self._directory.describe(filter(None, [account.owner])))
            page.registered, page.owner = account.created, next(iter(owners), None)
        return page

    async def leaders(self, format_name: str) -> community.Leaders:
        check_format(format_name)
        boards = []
        for bots in (False, True):  # twice as many are read, since some may have been banned
            best = await self._ratings.leaders(format_name, 2 * MAX_LEADERS, bots=bots)
            found = [who for who in await self._directory.describe(best) if not who.banned]
            rated = [(public(who), best[who.player]) for who in found[:MAX_LEADERS]]
            boards.append([Leader(who, round(r.rating), r.matches) for who, r in rated])
        return community.Leaders(boards[0], boards[1], ESTABLISHED)

    async def circle(self, player: str) -> community.Circle:
        sets = await self._circles.read(player, *SETS)
        everyone = await self._directory.describe([player, *(p for some in sets for p in some)])
        known = {who.player: who for who in everyone}
        if player not in known:
            raise Refused(Code.BAD_TOKEN, "this identity has been deleted")
        for kind, others in zip(SETS, sets, strict=True):
            for gone in set(others) - known.keys():  # or the list would fill with those who left
                await self._circles.heed(player, gone, kind)
        friends, sent, received, muted, blocked = (
            _by_name([known[other] for other in some if other in known]) for some in sets
        )
        challenges = await self._challenges.waiting_for(player)
        return community.Circle(known[player], friends, sent, received, muted, blocked, challenges)

    async def show_circle(self, sessions: list[Session]) -> None:
        """To the connections of one player."""
        assert sessions[0].person is not None
        try:
            circle = await self.circle(sessions[0].person.player)
        except Refused:  # deleted a moment ago, so another review is on its way
            return
        for session in sessions:
            session.send(circle)

    async def relate(self, person: Person, request: community.Relate) -> community.Circle:
        other, circles = await self._directory.resolve(request.who), self._circles
        pair = (person.player, other.player)
        if other.player == person.player:
            raise Refused(Code.CONFLICT, "that is you")
        match request.action:
            case Tie.FRIEND:
                if not (person.account and other.account):
                    raise Refused(Code.FORBIDDEN, "only accounts can be friends")
                if await circles.befriend(*pair):
                    self._mesh.tell(other.player, Notice(f"You and {person.name} are now friends."))
            case Tie.UNFRIEND:
                await circles.part(*pair)
            case Tie.MUTE | Tie.BLOCK:
                await circles.ignore(*pair, "muted" if request.action is Tie.MUTE else "blocked")
            case Tie.UNMUTE | Tie.UNBLOCK:
                await circles.heed(*pair, "muted" if request.action is Tie.UNMUTE else "blocked")
        await self._presence.changed(*pair)
        return await self.circle(person.player)

    async def moderate(self, person: Person, request: community.Moderate) -> None:
        if not await self._moderates(person):
            raise Refused(Code.FORBIDDEN, "only a moderator may do that")
        await self._presence.publish()
        who = await self._directory.resolve(request.who)
        if who.moderator:
            raise Refused(Code.FORBIDDEN, "only the server's operator can sanction a moderator")
        await moderation.impose(self._link, who.player, request.action)
        what = {"moderator": person.player, "player": who.player, "action": str(request.action)}
        log.info("a moderator acted", extra=what)
        await self._presence.catch_up()

    async def _moderates(self, person: Person) -> bool:
        found = await self._directory.describe([person.player] if person.account else [])
        return any(who.moderator and not who.banned for who in found)
