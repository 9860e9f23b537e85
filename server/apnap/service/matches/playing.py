"""A game under way: the referee, what each viewer has seen of it, and its replay so far."""

from __future__ import annotations

import zlib
from collections import deque
from typing import Any

from msgspec import Raw
from msgspec.msgpack import decode

from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.limits import pause
from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import dump_game, fingerprint, has_fingerprint, load_game
from apnap.service.matches.curtain import Curtain, Lines
from apnap.service.matches.records import Checkpoint, Entry
from apnap.service.matches.upgrading import STOPS, Version1
from apnap.service.storage.versions import check_version, stamp, unstamp
from apnap_protocol.codec import encode
from apnap_protocol.decisions import CANCEL
from apnap_protocol.diffs import Diff
from apnap_protocol.tables import Frame
from apnap_protocol.views import NOBODY, GameView, LogEvent

RECENT_LOG = 100
SPAN = 24
"""Inputs between the referee's own copies of the game."""
PASS = [0]
_NO_CHANGE = Diff()


def _encoded(value: object) -> Any:
    """It takes the value's place in a message."""
    return Raw(encode(value))


class Sight:
    """What a viewer sees of one step, as msgpack: it goes both to the replay and to sockets."""

    def __init__(self, game: int, change: Diff, lines: list[LogEvent]) -> None:
        self.lines = lines
        self.change: Any = None if change == _NO_CHANGE else _encoded(change)
        self.log: Any = _encoded(lines) if lines else lines
        self.frame = b""  # empty if there is nothing to see
        if self.change is not None or lines:
            self.frame = encode(Frame(game, None, self.change, self.log))


class Reel:
    """Replay frames not yet stored. A chunk has each viewer's count, and its frames end to end."""

    def __init__(self, viewers: int) -> None:
        self._frames: list[list[bytes]] = [[] for _ in range(viewers)]

    def add(self, viewer: int, frame: bytes) -> None:
        self._frames[viewer].append(frame)

    def chunk(self) -> bytes:
        return zlib.compress(stamp([(len(own), b"".join(own)) for own in self._frames]), 1)

    def cut(self) -> bytes:
        chunk = self.chunk()
        self._frames = [[] for _ in self._frames]
        return chunk


def splice(chunks: list[bytes], seat: int) -> Raw:
    """One viewer's frames from stored chunks, as a msgpack array."""
    parts = [unstamp(zlib.decompress(chunk), list[tuple[int, bytes]])[seat] for chunk in chunks]
    array32 = b"\xdd" + sum(count for count, _ in parts).to_bytes(4, "big")
    return Raw(array32 + b"".join(frames for _, frames in parts))


def _readable(lines: Lines, seat: int) -> list[LogEvent]:
    if seat == NOBODY:
        return [line for mask, line in lines if mask < 0]
    return [line for mask, line in lines if mask >> seat & 1]


class Playing:
    """Lists by viewer have the seats in order and then spectators, so `NOBODY` indexes those."""

    def __init__(self, referee: Referee, index: int) -> None:
        self.referee = referee
        referee.span = SPAN
        self.index = index
        self.entries = 0  # since the last checkpoint
        self.outdated = False  # restored from answers to an earlier version's stops
        self._seats = [*range(len(referee.game.players)), NOBODY]
        self._reel = Reel(len(self._seats))
        self._curtain = Curtain(referee, self._seats)
        self._log: deque[tuple[int, LogEvent]] = deque(maxlen=RECENT_LOG)

    @classmethod
    def begin(cls, game: Game, index: int, reel: Reel) -> Playing:
        playing = cls(Referee(game, log=True), index)
        lines = playing.referee.take_log()
        playing._record_on(reel, lines, lines)
        return playing

    def _record_on(self, reel: Reel, log: Lines, unrecorded: Lines) -> None:
        self._reel, self._log, self.entries = reel, deque(log, RECENT_LOG), 0
        for seat in self._seats:
            first = Frame(self.index, self.view(seat), None, _readable(unrecorded, seat))
            reel.add(seat, encode(first))

    @classmethod
    def restore(
        cls, checkpoint: bytes, tail: list[Entry], index: int, reel: Reel
    ) -> tuple[Playing, bool]:
        """Resume at the last entry that still leads where it did, and say if that is the last."""
        saved = decode(checkpoint, type=Checkpoint)
        entries = [saved.entry, *tail]
        check_version(max(saved.version, *[entry.version for entry in entries]))
        good = len(entries)
        while True:
            reached = cls._replay(saved, entries[:good], index, reel)
            if isinstance(reached, Playing):
                return reached, good == len(entries)
            good = reached
            reel.cut()  # the frames that led astray

    @classmethod
    def _replay(
        cls, saved: Checkpoint, entries: list[Entry], index: int, reel: Reel
    ) -> Playing | int:
        """The game after these entries, or else how many of them replay as they did."""
        playing = cls(resume(load_game(saved.game), [], log=True), index)
        playing.outdated = saved.stops < STOPS
        old = Version1(playing.referee) if playing.outdated else None
        for count, entry in enumerate(entries):
            if not playing._replays(entry, old, stepwise=count == 0):
                return count
            if count == 0:  # the stored log and frames have all that the checkpoint led to
                playing._record_on(reel, saved.log, [])
        if not entries:
            playing._record_on(reel, saved.log, [])
        return playing

    def _replays(self, entry: Entry, old: Version1 | None, *, stepwise: bool) -> bool:
        """A checkpoint's inputs were each shown in turn, and those of a later entry together."""
        try:
            for picks in entry.inputs:
                (old or self.referee).apply(picks)
                if stepwise:
                    self.advance()
                pause()
        except Exception:  # after a rules fix, an old answer may be illegal or lead anywhere
            return False
        if not stepwise:
            self.advance(passed=entry.inputs[1:][-1:] == [PASS])
        mid_deal = old is not None and old.dealing > 0
        return mid_deal or has_fingerprint(self.referee.game, entry.fingerprint)

    def view(self, seat: int) -> GameView:
        return self._curtain.view(seat)

    def referee_for(self, seat: int) -> Referee:
        """One whose game is at the point that the seat has been shown."""
        if self._curtain.proposer in (NOBODY, seat):
            return self.referee
        before = self.referee.clone()
        before.answer([CANCEL])
        return before

    def log(self, seat: int) -> list[LogEvent]:
        return _readable(list(self._log), seat)

    def has_earlier_log(self) -> bool:
        """Whether lines may have fallen out of `log`."""
        return len(self._log) == RECENT_LOG

    def advance(self, *, passed: bool = False) -> list[Sight]:
        """What each viewer sees of all that the referee has done since the last call."""
        diffs, lines = self._curtain.advance(self.referee, passed=passed)
        self._log.extend(lines)
        self.entries += 1
        sights: list[Sight] = []
        public = all(mask == EVERYONE for mask, _ in lines)
        for place, seat in enumerate(self._seats):
            alike = 0
            while diffs[alike] is not diffs[place]:
                alike += 1
            if public and alike < place:
                sight = sights[alike]
            else:
                sight = Sight(self.index, diffs[place], _readable(lines, seat))
            if sight.frame:
                self._reel.add(seat, sight.frame)
            sights.append(sight)
        return sights

    def checkpoint(self) -> bytes:
        game, inputs = self.referee.checkpoint()
        self.entries = 0
        entry = Entry(inputs, fingerprint(self.referee.game))
        return encode(Checkpoint(dump_game(game), entry, list(self._log), stops=STOPS))
