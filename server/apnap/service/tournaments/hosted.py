"""A tournament as the cluster hosts it: who attends, what they are sent, and its chores."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from msgspec import json

from apnap.service.cluster.commands import (
    SPECTATOR,
    Address,
    Command,
    Delivery,
    End,
    Order,
    Person,
    Tick,
)
from apnap.service.cluster.hosted import Chore, Hosted, Outbox
from apnap.service.refusals import Refused
from apnap.service.storage.bulletins import Bulletins
from apnap.service.storage.hosted import Contents, Newcomer, Write
from apnap.service.tournaments import entries, orders, progress
from apnap.service.tournaments.event import Event
from apnap.service.tournaments.records import KIND
from apnap.service.tournaments.store import TournamentStore
from apnap.service.tournaments.watching import Errand, Findings, Watcher
from apnap_protocol import requests, topics
from apnap_protocol.codec import encode
from apnap_protocol.community import DeleteAccount
from apnap_protocol.messages import Code, Message, Ok
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tournaments import OpenTournament, OwnerRequest, Stage, TournamentState, changes

MAX_CONNECTIONS = 8
"""For one player."""
MAX_ONLOOKERS = 500
SAVE_TIMER_MS, SAVE_IDLE_MS = 10_000, 600_000
"""How often the time is stored, and so the most that a failover gives back."""


@dataclass(frozen=True)
class TournamentKind:
    """Opens tournaments. `tell` reaches a player on any node, and `submit` is the host's."""

    store: TournamentStore
    watcher: Watcher
    bulletins: Bulletins | None
    tell: Callable[[str, Message], None]
    submit: Callable[[Order], None]

    def __call__(self, contents: Contents, now: int, *, ending: bool) -> Hosted:
        return HostedTournament(self, contents, now)


class HostedTournament(Hosted):
    def __init__(self, kind: TournamentKind, contents: Contents, now: int) -> None:
        self._kind, self._fields = kind, dict(contents.fields)  # as they are in Redis
        self.event = Event(self._fields)
        self._since = self._saved = now
        self._present: dict[Address, str] = {}  # the player at each connection that attends
        self._outbox: Outbox = []
        self._shown = self.event.state()
        self._findings: list[Findings] = []
        self._look_due = False
        self._post_due = True
        self._posted: tuple[TournamentState | None, set[str]] = None, set()  # and to whose lists

    def obey(self, order: Order, now: int) -> None:
        event, record = self.event, self.event.record
        record.waited += now - self._since
        self._since, begun = now, record.round
        if isinstance(order, Command) and order.request is not None:
            self._answer(order, order.request)
        elif isinstance(order, Command):
            self._present.pop(order.sender, None)
        else:
            while self._findings:
                progress.take(event, self._findings.pop(0))
            if isinstance(order, End):
                progress.end(event)
            self._advance()
            # A look gives new matches to this node. Their players' nodes get a heartbeat's start.
            self._look_due = record.round == begun
        every = SAVE_IDLE_MS if event.break_left() is None else SAVE_TIMER_MS
        if event.changed or (now - self._saved >= every and not record.stage.is_over):
            event.changed, self._saved = True, now

    def _answer(self, command: Command, request: AnyRequest) -> None:
        try:
            if command.person is None:
                raise Refused(Code.CONFLICT, "you are attending a tournament, not a match")
            reply = self._serve(command, command.person, request)
        except Refused as refusal:
            return self._send(command.sender, refusal.reply_to(request))
        self._advance()  # so that an `ok` follows what it brought about
        reply = reply or self.event.state()
        reply.re = request.id
        if request.id or not isinstance(reply, Ok):
            self._send(command.sender, reply)

    def _serve(self, command: Command, person: Person, request: AnyRequest) -> Message | None:
        if isinstance(request, requests.Leave):
            self._present.pop(command.sender, None)
            return Ok()
        stranger = command.key is not None and command.sender not in self._present
        opening = isinstance(request, OpenTournament)  # whose reply is the state
        if stranger:
            self._admit(command.sender, person.player)
        if isinstance(request, requests.Resync) or (stranger and not opening):
            self._send(command.sender, self.event.state())
        if isinstance(request, OwnerRequest):
            return orders.serve(self.event, person, request, command.deck)
        if isinstance(request, DeleteAccount):
            entries.erase(self.event, person.player)
        elif not isinstance(request, requests.Resync):
            raise Refused(Code.CONFLICT, "you are attending a tournament, not a match")
        return Ok()

    def _admit(self, address: Address, player: str) -> None:
        """Its own node has checked the invite."""
        here, inside = list(self._present.values()), self.event.record.people()
        if here.count(player) >= MAX_CONNECTIONS:
            raise Refused(Code.LIMIT, f"a player has at most {MAX_CONNECTIONS} connections")
        if player not in inside and sum(other not in inside for other in here) >= MAX_ONLOOKERS:
            raise Refused(Code.LIMIT, f"a tournament has at most {MAX_ONLOOKERS} onlookers")
        self._present[address] = player

    def _advance(self) -> None:
        progress.advance(self.event)
        if self.event.changed:
            old, self._shown, self._post_due = self._shown, self.event.state(), True
            if old != self._shown:
                data = encode(changes(old, self._shown))
                for address in self._present:
                    self._deliver(address, data)

    def _send(self, address: Address, message: Message) -> None:
        self._deliver(address, encode(message), message.re)

    def _deliver(self, address: Address, data: bytes, request: int = 0) -> None:
        (node, connection), hosted = address, self.event.record.tournament
        key = SPECTATOR if address in self._present else None
        if node:
            self._outbox.append((node, Delivery(hosted, connection, data, request, key)))

    def break_down(self, report: str) -> None:
        """It goes on as it was last stored, with the report beside it: too many play to end it."""
        self.event, self._outbox = Event(self._fields), []
        self.event.unsaved["crash"], self._shown = report.encode(), self.event.state()

    def take_write(self) -> Write | None:
        event = self.event
        fields, event.unsaved = event.unsaved, {}
        if event.changed:
            fields[KIND], event.changed = encode(event.record), False
        self._fields |= fields
        return Write(fields) if fields else None

    def take_newcomers(self) -> list[Newcomer]:
        newcomers, self.event.newcomers = self.event.newcomers, []
        return newcomers

    def take_outbox(self) -> Outbox:
        outbox, self._outbox = self._outbox, []
        return outbox

    def shown(self) -> None:
        notices, self.event.notices = self.event.notices, []
        for player, notice in notices:
            self._kind.tell(player, notice)

    def attendees(self) -> Collection[Address]:
        return self._present

    def _is_watching(self) -> bool:
        record = self.event.record
        return record.stage is Stage.PLAYING or bool(record.drafts or record.strays)

    def is_due(self, now: int) -> bool:
        idle = now - self._saved >= SAVE_IDLE_MS and not self.is_over()
        return idle or self._is_watching() or self.event.break_left() is not None

    def is_over(self) -> bool:
        return self.event.record.stage.is_over and not self._is_watching()

    def checkpoint(self) -> None:
        self.event.changed = not self.is_over()

    def take_chore(self) -> Chore | None:
        record = self.event.record
        if self._post_due:
            self._post_due = False
            return partial(self._post, self._shown, record.people(), over=self.is_over())
        if self._look_due and self._is_watching():
            self._look_due = False
            return partial(self._look, Errand.of(record))
        return None

    async def _look(self, errand: Errand) -> None:
        found = await self._kind.watcher.look(errand)
        if found.matches or found.decks:
            self._findings.append(found)
            self._kind.submit(Tick(errand.extension.tournament))

    async def _post(self, state: TournamentState, people: set[str], *, over: bool) -> None:
        kind, info, (before, known) = self._kind, state.info, self._posted
        if before is None or before.info != info or people != known:
            await kind.store.post(info, people - known, known - people)
        if kind.bulletins is not None and info.round and not info.settings.private:
            known_news = _news(before) if before else {}
            news = {t: e for t, e in _news(state).items() if e != known_news.get(t)}
            await kind.bulletins.post({topic: json.encode(e) for topic, e in news.items()})
        if over:
            await kind.store.expire(info.tournament, kind.store.keep_seconds)
        self._posted = state, people


def _news(state: TournamentState) -> dict[str, topics.Event]:
    """For MQTT, by topic."""
    info, entrants = state.info, state.entrants
    latest = [pairing for pairing in state.pairings if pairing.round == info.round]
    topic = partial(topics.tournament_topic, info.tournament)
    return {
        topic("pairings"): topics.Paired(info, entrants, latest),
        topic("standings"): topics.Ranked(info, entrants, state.standings),
    }
