"""A match in its owner's memory: what it is, what it has yet to store, and what it shows."""

import hashlib

from apnap.cards.decks.sideboarding import sideboarded
from apnap.cards.library import Library
from apnap.engine.turn.opening import Deck
from apnap.service.config import GameMaker
from apnap.service.matches import decks
from apnap.service.matches.audience import Audience
from apnap.service.matches.playing import Playing, Reel
from apnap.service.matches.records import Progress, Record, Stored
from apnap.service.storage.hosted import Write
from apnap_protocol.codec import encode
from apnap_protocol.decisions import Decision
from apnap_protocol.messages import Chat, Sideboarding, Snapshot, TableChanged
from apnap_protocol.tables import ChatLine, Phase, Table
from apnap_protocol.views import NOBODY, LogEvent

RECENT_CHAT = 50
SIDEBOARDING_SECONDS = 180
_PLAYING = Phase.PLAYING  # looking up an enum's member is a call in Python 3.11


def _digest(checkpoint: bytes) -> str:
    """As a script in Redis makes it."""
    return hashlib.sha1(checkpoint, usedforsecurity=False).hexdigest()


class Match:
    """After each order the owner takes the write, and sends the outbox once that is stored."""

    def __init__(self, stored: Stored, now: int, new_game: GameMaker | None = None) -> None:
        self.record: Record = stored.record
        seats = len(self.record.seats)
        self.decks: list[Deck | None] = [decks.unpack(d) if d else None for d in stored.decks]
        self.progress = stored.progress or Progress(
            [0] * seats, [], [0] * seats, [0] * seats, [0] * seats
        )
        self.new_game = new_game
        self.library: Library | None = None  # the owner's, to check the card names that are chosen
        self.playing: Playing | None = None
        self.reel = Reel(seats + 1)
        self.audience = Audience(self.record.match, seats)
        self.now = now  # milliseconds, on a clock that stops while the service is down
        self.since = now  # time up to here has been charged
        self.saved = self.checkpointed = now
        self.checkpoint_digest = _digest(stored.checkpoint)
        self.write: Write | None = None
        self.inputs: list[list[int]] = []  # given to the referee, and not yet in a write
        self.relisted = True  # the lobby's copy of the table is out of date
        self.news: list[Table | list[LogEvent]] = []  # for MQTT: the start, and public events
        self.paces: dict[int, tuple[int, ...]] = {}  # by seat: how long its last answers took
        self.sequel: Stored | None = None  # a rematch, to be stored before this write

    # What to store

    def pending(self) -> Write:
        if self.write is None:
            self.write = Write({})
        return self.write

    def save_record(self) -> None:
        self.pending().fields["record"] = b""

    def save_checkpoint(self) -> None:
        if self.playing is not None:
            write = self.pending()
            write.fields["checkpoint"] = self.playing.checkpoint()
            write.entry, self.checkpointed = b"", self.now

    def take_write(self) -> Write | None:
        write, self.write = self.write, None
        if write is not None:
            if "record" in write.fields:
                write.fields["record"] = encode(self.record)
            if "checkpoint" in write.fields:
                write.frames = self.reel.cut()
                self.checkpoint_digest = _digest(write.fields["checkpoint"])
            write.fields["progress"] = encode(self.progress)
            self.saved = self.now
        return write

    # What to show

    @property
    def decision(self) -> Decision | None:
        if self.playing is None or self.record.phase is not _PLAYING:
            return None
        return self.playing.referee.decision

    def is_one_game(self) -> bool:
        return self.record.settings.best_of == 1

    def out(self) -> list[int]:
        """The seats that have lost the game that the others are still playing."""
        if self.playing is None or self.decision is None:
            return []
        return [player.seat for player in self.playing.referee.game.players if player.lost]

    def deck(self, seat: int) -> Deck:
        """As it will be played in the next game."""
        deck = self.decks[seat]
        assert deck is not None
        return sideboarded(deck, self.record.at(seat).main)

    def table(self, seat: int) -> Table:
        return self.record.table(seat != NOBODY, self.audience.connected())

    def snapshot(self, seat: int, log: bool = True) -> Snapshot:
        record, decision = self.record, self.decision
        shot = Snapshot(self.table(seat), seat, self.audience.seq[seat])
        shot.chat, shot.clocks = record.chat, self.progress.clocks
        if self.playing is not None:
            shot.view = self.playing.view(seat)
            shot.log = self.playing.log(seat) if log else None
            shot.earlier = log and self.playing.has_earlier_log()
        if decision is not None:
            shot.waiting = decision.seat
            if decision.seat == seat and self.progress.held is None:
                shot.decision, shot.number = decision, self.progress.asked[seat]
        if seat != NOBODY:
            shot.flow = record.at(seat).flow
            if record.at(seat).deciding:
                shot.sideboarding = self._sideboarding(seat)
        return shot

    def _sideboarding(self, seat: int) -> Sideboarding:
        deck = sideboarded(self.deck(seat), self.record.at(seat).draft)
        return Sideboarding(
            decks.counts(deck.main),
            decks.counts(deck.sideboard),
            {card.name: decks.face(card) for card in deck.main + deck.sideboard},
            self.record.chooser == seat,
            max(0, SIDEBOARDING_SECONDS - self.progress.idle // 1000),
        )

    def enter(self, phase: Phase) -> None:
        self.record.phase, self.progress.idle, self.relisted = phase, 0, True
        if phase is not Phase.OPEN:
            self.record.challenged = None
        self.save_record()

    def show_snapshots(self, log: bool = False) -> None:
        """Whoever attends has the log already, unless a new game has begun."""
        for seat in self.audience.viewers():
            self.audience.tell(seat, self.snapshot(seat, log))

    def show_table(self, but: int | None = None) -> None:
        for seat in self.audience.viewers():
            if seat != but:
                self.audience.tell(seat, TableChanged(self.table(seat)))

    def say(self, line: ChatLine) -> None:
        self.record.chat = [*self.record.chat[1 - RECENT_CHAT :], line]
        self.save_record()
        for seat in self.audience.viewers():
            self.audience.tell(seat, Chat(line))

    def notice(self, text: str) -> None:
        self.say(ChatLine("", text))
