"""A draft as the cluster hosts it: who attends, what they are sent, and what is stored first."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from apnap.service.cluster.commands import SPECTATOR, Address, Command, Delivery, End, Order, Person
from apnap.service.cluster.hosted import Chore, Hosted, Outbox
from apnap.service.drafts import orders, progress
from apnap.service.drafts.draft import OVER, Draft
from apnap.service.drafts.store import DraftStore
from apnap.service.refusals import Refused, filled
from apnap.service.storage.hosted import EVENT_SECONDS, Contents, Newcomer, Write
from apnap_protocol import requests
from apnap_protocol.codec import encode
from apnap_protocol.community import DeleteAccount
from apnap_protocol.drafts import AboutDraft, DraftChanged, DraftPhase, DraftTable
from apnap_protocol.messages import Chat, Code, Message, Ok
from apnap_protocol.requests import AnyRequest
from apnap_protocol.views import NOBODY

MAX_CONNECTIONS = 8
"""For one player."""
MAX_ONLOOKERS = 100
RECENT_CHAT = 50
SAVE_TIMERS_MS, SAVE_IDLE_MS = 10_000, 600_000
"""How often the time is stored, and so the most that a failover gives back."""


@dataclass(frozen=True)
class DraftKind:
    """Opens drafts. `tell` reaches a player on any node."""

    store: DraftStore
    tell: Callable[[str, Message], None]

    def __call__(self, contents: Contents, now: int, *, ending: bool) -> Hosted:
        return HostedDraft(self, contents, now)


class HostedDraft(Hosted):
    def __init__(self, kind: DraftKind, contents: Contents, now: int) -> None:
        self._kind, self._fields = kind, dict(contents.fields)  # as they are in Redis
        self.draft = Draft(self._fields)
        self._since = self._saved = now
        self._outbox: Outbox = []
        self._shown: dict[Address, tuple[tuple[object, ...], DraftTable]] = {}

    def obey(self, order: Order, now: int) -> None:
        draft = self.draft
        progress.charge(draft, now - self._since)
        self._since = now
        if isinstance(order, Command) and order.request is not None:
            self._answer(order, order.request)
        else:
            if isinstance(order, Command):
                self._dismiss(order.sender)
            progress.advance(draft, ending=isinstance(order, End))
        self._show_changes()
        every = SAVE_TIMERS_MS if progress.has_timers(draft) else SAVE_IDLE_MS
        if draft.changed or (now - self._saved >= every and not self.is_over()):
            draft.changed, self._saved = True, now

    def _answer(self, command: Command, request: AnyRequest) -> None:
        draft, person = self.draft, command.person
        try:
            if person is None:
                raise Refused(Code.CONFLICT, "you are attending a draft, not a match")
            if command.key is not None and not isinstance(request, requests.Leave):
                self._admit(command.sender, person.player)
            draft.away[person.player] = 0
            reply = self._serve(command, person, request)
        except Refused as refusal:
            return self._send(command.sender, refusal.reply_to(request))
        progress.advance(draft)
        if reply is None:
            self._show_state(command.sender, person.player, request.id)
        else:
            self._show_changes()  # so that an `ok` follows what it brought about
            reply.re = request.id
            if request.id or not isinstance(reply, Ok):
                self._send(command.sender, reply)

    def _serve(self, command: Command, person: Person, request: AnyRequest) -> Message | None:
        if isinstance(request, AboutDraft):
            return orders.serve(self.draft, person, request)
        if isinstance(request, requests.Resync):
            self._shown.pop(command.sender, None)
        elif isinstance(request, requests.Leave):
            self._dismiss(command.sender)
        elif isinstance(request, DeleteAccount):
            orders.erase(self.draft, person.player)
        elif isinstance(request, requests.Say):
            self._say(person, request.text)
        else:
            raise Refused(Code.CONFLICT, "you are attending a draft, not a match")
        return Ok()

    def _admit(self, address: Address, player: str) -> None:
        """Its own node has checked the invite."""
        record, present = self.draft.record, self.draft.present
        if address not in present:
            if sum(other == player for other in present.values()) >= MAX_CONNECTIONS:
                raise Refused(Code.LIMIT, f"a player has at most {MAX_CONNECTIONS} connections")
            onlookers = sum(record.seat_of(other) == NOBODY for other in present.values())
            if record.seat_of(player) == NOBODY and onlookers >= MAX_ONLOOKERS:
                raise Refused(Code.LIMIT, f"a draft has at most {MAX_ONLOOKERS} onlookers")
        present[address] = player

    def _dismiss(self, address: Address) -> None:
        self.draft.present.pop(address, None)
        self._shown.pop(address, None)

    def _say(self, person: Person, text: str) -> None:
        draft, seat = self.draft, self.draft.record.seat_of(person.player)
        if seat == NOBODY and draft.record.phase is not DraftPhase.OPEN:
            raise Refused(Code.FORBIDDEN, "only its players may speak once a draft has begun")
        if person.player in draft.record.removed:
            raise Refused(Code.FORBIDDEN, "the host has removed you from this draft")
        line = person.says(filled(text, "a line of chat"))
        draft.chat = [*draft.chat[1 - RECENT_CHAT :], line]
        draft.unsaved["chat"] = encode(draft.chat)
        for address in draft.present:
            self._send(address, Chat(line))

    def _send(self, address: Address, message: Message) -> None:
        (node, connection), draft = address, self.draft
        key = SPECTATOR if address in draft.present else None
        delivery = Delivery(draft.record.draft, connection, encode(message), message.re, key)
        if node:
            self._outbox.append((node, delivery))

    def _show_state(self, address: Address, player: str, request: int = 0) -> None:
        state = self.draft.state(player)
        state.re = request
        self._send(address, state)
        if address in self.draft.present:
            self._shown[address] = self.draft.own_progress(player), state.table

    def _show_changes(self) -> None:
        draft = self.draft
        tables = {insider: draft.table(insider=insider) for insider in (False, True)}
        for address, player in draft.present.items():
            own, table = draft.own_progress(player), tables[draft.record.seat_of(player) != NOBODY]
            if address not in self._shown or self._shown[address][0] != own:
                self._show_state(address, player)
            elif self._shown[address][1] != table:
                self._shown[address] = own, table
                self._send(address, DraftChanged(table))

    def break_down(self, report: str) -> None:
        """It closes as it was last stored, with the report beside it."""
        present = self.draft.present
        self.draft, self._outbox = Draft(self._fields), []
        self.draft.present, self.draft.unsaved["crash"] = present, report.encode()
        if not self.is_over():
            self.draft.enter(DraftPhase.CLOSED)
            self._show_changes()

    def take_write(self) -> Write | None:
        draft = self.draft
        fields, draft.unsaved = draft.unsaved, {}
        if draft.changed:
            fields["draft"], draft.changed = encode(draft.record), False
        self._fields |= fields
        return Write(fields) if fields else None

    def take_newcomers(self) -> list[Newcomer]:
        newcomers, self.draft.newcomers = self.draft.newcomers, []
        return newcomers

    def stored(self, now: int) -> None:
        self._since = now  # the wait for the disk is on nobody's timer

    def take_outbox(self) -> Outbox:
        outbox, self._outbox = self._outbox, []
        return outbox

    def shown(self) -> None:
        notices, self.draft.notices = self.draft.notices, []
        for player, notice in notices:
            self._kind.tell(player, notice)

    def attendees(self) -> Collection[Address]:
        return self.draft.present

    def is_due(self, now: int) -> bool:
        draft, here = self.draft, set(self.draft.present.values())
        if self.is_over():
            return False
        missing = bool(here) and any(who.player not in here for _, who in draft.record.clients())
        return missing or progress.has_timers(draft) or now - self._since >= SAVE_TIMERS_MS

    def is_over(self) -> bool:
        return self.draft.record.phase in OVER

    def leaves_nothing(self) -> bool:
        return self.draft.record.phase is DraftPhase.CLOSED and "crash" not in self._fields

    def excuse(self, now: int, silent: Collection[str]) -> None:
        heard = {player for (node, _), player in self.draft.present.items() if node not in silent}
        if any(who.player not in heard for _, who in self.draft.record.clients()):
            self._since = now

    def checkpoint(self) -> None:
        self.draft.changed = progress.has_timers(self.draft)

    def take_chore(self) -> Chore | None:
        draft = self.draft
        if not draft.relisted:
            return None
        draft.relisted = False
        return partial(self._relist, draft.table(), draft.record.former, list(draft.erased))

    async def _relist(self, table: DraftTable, former: list[str], erased: list[str]) -> None:
        store = self._kind.store
        for player in erased:
            await store.unlist(table.draft, player)
        await store.post(table, former)
        if table.phase in OVER:
            least = EVENT_SECONDS if table.event else 0
            await store.expire(table.draft, max(least, store.keep_seconds))
