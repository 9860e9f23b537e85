"""A client's copy of the match that it attends, kept up to date from the server's messages."""

from collections import deque

from apnap_protocol.decisions import Decision
from apnap_protocol.diffs import apply
from apnap_protocol.messages import (
    Chat,
    Log,
    Message,
    Seated,
    Sideboarding,
    Snapshot,
    TableChanged,
    Update,
)
from apnap_protocol.tables import ChatLine, Flow, Phase, Table
from apnap_protocol.views import NOBODY, GameView, LogEvent

KEPT_CHAT = 200


class Mirror:
    """`decision` is the one pending for this seat, and `number` names it.

    `log` is the latest game's. While `earlier` is true, it lacks some lines from the start.
    """

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.match = ""
        self.seat = NOBODY
        self.token = ""  # the seat's secret
        self.table: Table | None = None
        self.view: GameView | None = None
        self.decision: Decision | None = None
        self.number = 0
        self.waiting = NOBODY
        self.clocks: list[int] = []
        self.flow = Flow()
        self.sideboarding: Sideboarding | None = None
        self.log: deque[LogEvent] = deque()
        self.earlier = False
        self.chat: deque[ChatLine] = deque(maxlen=KEPT_CHAT)
        self._seq: int | None = None  # None while a snapshot is awaited

    @property
    def finished(self) -> bool:
        return self.table is not None and self.table.phase is Phase.FINISHED

    def take(self, message: Message) -> bool:
        """False if an update was missed, so that a snapshot is needed."""
        if isinstance(message, Update):
            if self._seq is None or self.view is None:
                return True
            if message.seq != self._seq + 1:
                self._seq = None
                return False
            if message.diff is not None:
                apply(self.view, message.diff)
            self._advance(message)
        elif isinstance(message, Snapshot):
            if message.log is not None:
                self._rewind_log(message, message.log)
            self.table, self.seat, self.view = message.table, message.seat, message.view
            self.flow, self.sideboarding = message.flow, message.sideboarding
            self.chat = deque(message.chat, KEPT_CHAT)
            self._advance(message)
        elif isinstance(message, Log):
            self.log, self.earlier = deque(message.log), False
        elif isinstance(message, Seated):
            self._sit(message)
        elif isinstance(message, TableChanged):
            self.table = message.table
        elif isinstance(message, Chat) and not message.lobby:
            self.chat.append(message.line)
        return True

    def _rewind_log(self, snapshot: Snapshot, recent: list[LogEvent]) -> None:
        """Keep what came before the snapshot's lines, if a turn's start shows where that is."""
        same_game = self.table is not None and len(self.table.games) == len(snapshot.table.games)
        own = list(self.log) if snapshot.earlier and same_game else []
        anchor = next((line for line in recent if line.text.startswith("Turn ")), None)
        start = -1
        if anchor is not None and own.count(anchor) == 1:
            start = own.index(anchor) - recent.index(anchor)
        if start >= 0 and own[start:] == recent[: len(own) - start]:
            self.log = deque(own[:start])
        else:
            self.log, self.earlier = deque(), snapshot.earlier

    def _sit(self, seated: Seated) -> None:
        """The seat's token holds for the same seat, and for that seat in a rematch."""
        rematch = self.table.rematch if self.table is not None else ""
        same = seated.seat == self.seat and seated.match in (self.match, rematch)
        token = seated.token or (self.token if same else "")
        if seated.match != self.match:
            self.clear()
        self.match, self.seat, self.token = seated.match, seated.seat, token

    def _advance(self, message: Update | Snapshot) -> None:
        self._seq, self.decision, self.number = message.seq, message.decision, message.number
        self.waiting, self.clocks = message.waiting, message.clocks
        self.log += message.log or ()
