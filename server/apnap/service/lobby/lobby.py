"""Which part serves each request that does not go straight to an owner."""

from dataclasses import dataclass

from apnap.service.cluster.commands import Person
from apnap.service.edge.session import Session
from apnap.service.lobby.community import Community
from apnap.service.lobby.drafts import DraftDesk
from apnap.service.lobby.listing import Listing
from apnap.service.lobby.players import Players
from apnap.service.lobby.queue import Queue
from apnap.service.lobby.shelf import Shelf
from apnap.service.lobby.stocking import Stocking
from apnap.service.lobby.tables import Tables
from apnap.service.lobby.tournaments import TournamentDesk
from apnap.service.lobby.workshop import Workshop
from apnap.service.refusals import Refused, filled
from apnap_protocol import messages, requests
from apnap_protocol.building import BuildingRequest, PoolRequest
from apnap_protocol.community import CommunityRequest
from apnap_protocol.drafts import DraftRequest
from apnap_protocol.messages import Code, Message, Ok
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tournaments import TournamentRequest


@dataclass(frozen=True)
class Lobby:
    """A node's `Desk`."""

    players: Players
    tables: Tables
    queue: Queue
    listing: Listing
    shelf: Shelf
    drafts: DraftDesk
    tournaments: TournamentDesk
    community: Community
    workshop: Workshop
    stocking: Stocking

    async def welcome(self, session: Session, hello: requests.Hello) -> messages.Welcome:
        return await self.players.welcome(session, hello)

    async def serve(self, session: Session, person: Person, request: AnyRequest) -> Message | None:
        if isinstance(request, DraftRequest):
            return await self.drafts.serve(session, person, request)
        if isinstance(request, TournamentRequest):
            return await self.tournaments.serve(session, person, request)
        if isinstance(request, CommunityRequest):
            return await self.community.serve(session, person, request)
        if isinstance(request, BuildingRequest):
            return await self.workshop.serve(session, person, request)
        if isinstance(request, PoolRequest):
            return await self.stocking.serve(session, request)
        match request:
            case requests.Say() if session.muted:
                raise Refused(Code.FORBIDDEN, "a moderator has muted you")
            case requests.Hello():
                raise Refused(Code.CONFLICT, "you have said hello already")
            case requests.Rename():
                return await self.players.rename(session, person, request.name)
            case requests.GetProfile():
                return await self.players.profile(person)
            case requests.ListDecks():
                return await self.players.decks(person)
            case requests.SaveDeck():
                await self.players.save_deck(session, person, request)
                return await self.players.decks(person)
            case requests.DeleteDeck():
                await self.players.delete_deck(session, person, request.title)
                return await self.players.decks(person)
            case requests.CheckDeck():
                return await self.shelf.report(session, request.deck, request.format)
            case requests.FindNames():
                return await self.shelf.names(session, request.text, request.limits)
            case requests.ListTables():
                return await self.listing.show(session, follow=request.follow)
            case requests.Say(lobby=True):
                self.listing.say(person.says(filled(request.text, "a line of chat")))
            case requests.Enqueue():
                await self.queue.enter(session, person, request)
            case requests.Dequeue():
                await self.queue.leave(session)
            case requests.GetReplay():
                return await self.tables.replay(person, request)
            case _:
                await self._send_to_owner(session, person, request)
                return None
        return Ok()

    async def _send_to_owner(self, session: Session, person: Person, request: AnyRequest) -> None:
        match request:
            case requests.Create():
                await self.tables.create(session, person, request)
            case requests.Join():
                await self.tables.join(session, person, request)
            case requests.Rejoin() | requests.Watch():
                await self.tables.attend(session, request)
            case requests.AddBot():
                await self.tables.add_bot(session, request)
            case requests.GetLog():
                await self.tables.get_log(session, request)
            case requests.Rematch():
                await self.tables.rematch(session, request)
            case requests.Say():
                session.check_attending()
                await self.community.data.note_chat(person, session.attending)
                session.command(request)
            case requests.Leave():
                session.command(request)
                session.attend("")
            case _:
                session.command(request)

    def seated(self, session: Session) -> None:
        self.queue.forget(session)

    def forget(self, session: Session) -> None:
        self.community.presence.forget(session)
        self.listing.forget(session)
        self.queue.forget(session)
