"""The parts that serve accounts and people, put together, and which serves each request."""

from collections.abc import Callable

from apnap.service.cluster.commands import Command, Person
from apnap.service.cluster.mesh import Mesh
from apnap.service.edge.session import Session
from apnap.service.lobby.challenges import Challenges
from apnap.service.lobby.people import People
from apnap.service.lobby.personal_data import PersonalData
from apnap.service.lobby.presence import Presence
from apnap.service.lobby.queue import Queue
from apnap.service.lobby.quotas import Quotas
from apnap.service.lobby.signing import Signing
from apnap.service.lobby.tables import Tables
from apnap.service.storage.link import Link
from apnap.service.storage.lobby import LobbyStore
from apnap_protocol import community
from apnap_protocol.messages import Message, Ok


class Community:
    def __init__(
        self,
        node: str,
        lease: float,
        link: Link,
        lobby: LobbyStore,
        mesh: Mesh,
        route: Callable[[Command], None],
        tables: Tables,
        queue: Queue,
        quotas: Quotas,
    ) -> None:
        self._queue = queue
        self.presence = Presence(node, lease, link, self._reviewed)
        self.data = PersonalData(link, lobby, route)
        self._signing = Signing(link, self.presence, self.data, quotas)
        self._challenges = Challenges(link, tables, self.presence)
        self._people = People(link, lobby, mesh, self.presence, self._challenges)

    def close(self) -> None:
        self._signing.hasher.close()

    async def _reviewed(self, sessions: list[Session]) -> None:
        for session in sessions:
            await self._queue.amend(session)
        await self._people.show_circle(sessions)

    async def serve(
        self, session: Session, person: Person, request: community.CommunityRequest
    ) -> Message | None:
        """None if the reply will come from a table's owner."""
        signing, people = self._signing, self._people
        match request:
            case community.Register():
                return await signing.register(session, person, request)
            case community.SignIn():
                return await signing.sign_in(session, request)
            case community.Recover():
                return await signing.recover(session, request)
            case community.ChangePassword(password=password, new_password=new):
                return await signing.change_password(session, person, password, new)
            case community.RenewRecoveryCode():
                return await signing.change_password(session, person, request.password, None)
            case community.GetAccount():
                return await signing.show(session, person)
            case community.EndSession():
                await signing.end_session(session, person, request)
            case community.MakeBot():
                return await signing.make_bot(session, person, request.name)
            case community.DeleteBot():
                await signing.delete_bot(session, person, request.name)
            case community.ExportData():
                return community.Export(await self.data.export(person, session.credential))
            case community.DeleteAccount():
                await signing.delete(session, person, request)
            case community.ListOnline():
                return await people.online()
            case community.FindPlayers():
                return await people.find(person, request.text)
            case community.GetPlayer():
                return await people.page(person, request.who)
            case community.GetLeaders():
                return await people.leaders(request.format)
            case community.GetCircle():
                return await people.circle(person.player)
            case community.Relate():
                return await people.relate(person, request)
            case community.Moderate():
                await people.moderate(person, request)
            case community.Challenge():
                await self._challenges.issue(session, person, request)
                return None
            case community.DeclineChallenge():
                await self._challenges.decline(session, person, request)
                return None
        return Ok()
