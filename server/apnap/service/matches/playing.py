"""A game under way: the referee, what each viewer has seen of it, and its replay so far."""

from __future__ import annotations

import zlib
from collections import deque

import msgspec
from msgspec.msgpack import decode

from apnap.engine.model.game import Game
from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import dump_game, fingerprint, load_game
from apnap.engine.views.visibility import Viewers
from apnap.service.matches.records import Checkpoint, Entry
from apnap.service.storage.versions import check_version, stamp, unstamp
from apnap_protocol.codec import encode
from apnap_protocol.diffs import Diff
from apnap_protocol.tables import Frame
from apnap_protocol.views import NOBODY, GameView, LogEvent

RECENT_LOG = 100
SPAN = 12
"""Inputs between the referee's own copies of the game."""
_NO_CHANGE = Diff()

Sight = tuple[Diff | None, list[LogEvent]]
"""What one viewer sees of one step."""


class Reel:
    """Replay frames not yet stored: for each viewer, how many and their msgpack end to end."""

    def __init__(self, viewers: int) -> None:
        self._counts = [0] * viewers
        self._frames = [bytearray() for _ in range(viewers)]

    def add(self, viewer: int, frame: Frame) -> None:
        self._counts[viewer] += 1
        self._frames[viewer] += encode(frame)

    def cut(self) -> bytes:
        chunk = zlib.compress(stamp(list(zip(self._counts, self._frames, strict=True))), 1)
        self._counts = [0] * len(self._counts)
        self._frames = [bytearray() for _ in self._counts]
        return chunk


def splice(chunks: list[bytes], seat: int) -> msgspec.Raw:
    """One viewer's frames from stored chunks, as a msgpack array."""
    parts = [unstamp(zlib.decompress(chunk), list[tuple[int, bytes]])[seat] for chunk in chunks]
    array32 = b"\xdd" + sum(count for count, _ in parts).to_bytes(4, "big")
    return msgspec.Raw(array32 + b"".join(frames for _, frames in parts))


def _readable(lines: list[tuple[int, LogEvent]], seat: int) -> list[LogEvent]:
    if seat == NOBODY:
        return [line for mask, line in lines if mask < 0]
    return [line for mask, line in lines if mask >> seat & 1]


class Playing:
    """Lists by viewer have the seats in order and then spectators, so `NOBODY` indexes those."""

    def __init__(self, referee: Referee, index: int, reel: Reel) -> None:
        self.referee = referee
        referee.span = SPAN
        self.index = index
        self.entries = 0  # since the last checkpoint
        self._reel = reel
        self._seats = [*range(len(referee.game.players)), NOBODY]
        self._viewers = Viewers(referee.game, referee.decision)
        lines = referee.take_log()
        self._log = deque(lines, RECENT_LOG)
        for seat in self._seats:
            reel.add(seat, Frame(index, self.view(seat), None, _readable(lines, seat)))

    @classmethod
    def begin(cls, game: Game, index: int, reel: Reel) -> Playing:
        return cls(Referee(game, log=True), index, reel)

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
        referee = resume(load_game(saved.game), [], log=True)
        if entries and not _replays(referee, entries[0]):
            return 0
        referee.take_log()  # the stored log and frames have these lines already
        playing = cls(referee, index, reel)
        playing._log.extend(saved.log)
        for count, entry in enumerate(entries[1:], 1):
            if not _replays(referee, entry):
                return count
            playing.advance()
        return playing

    def view(self, seat: int) -> GameView:
        return self._viewers.view(seat)

    def log(self, seat: int) -> list[LogEvent]:
        return _readable(list(self._log), seat)

    def advance(self) -> list[Sight]:
        """What each viewer sees of all that the referee has done since the last call."""
        referee = self.referee
        diffs = self._viewers.advance(referee.game, referee.decision)
        lines = referee.take_log()
        self._log.extend(lines)
        self.entries += 1
        sights: list[Sight] = []
        for seat in self._seats:
            change = None if diffs[seat] == _NO_CHANGE else diffs[seat]
            log = _readable(lines, seat) if lines else []
            if change is not None or log:
                self._reel.add(seat, Frame(self.index, None, change, log))
            sights.append((change, log))
        return sights

    def checkpoint(self) -> bytes:
        game, inputs = self.referee.checkpoint()
        self.entries = 0
        entry = Entry(inputs, fingerprint(self.referee.game))
        return encode(Checkpoint(dump_game(game), entry, list(self._log)))


def _replays(referee: Referee, entry: Entry) -> bool:
    try:
        for picks in entry.inputs:
            referee.apply(picks)
    except Exception:  # after a rules fix, an old answer may be illegal or lead anywhere
        return False
    return fingerprint(referee.game) == entry.fingerprint
