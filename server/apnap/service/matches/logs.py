"""A game's whole log, which is in its replay: partly stored, and partly in its owner's memory.

The asker's node reads the stored part, and the owner adds the rest if nothing was stored between.
"""

from msgspec import Struct
from msgspec.msgpack import decode

from apnap.service.matches.match import Match
from apnap.service.matches.playing import splice
from apnap.service.refusals import Refused
from apnap_protocol.codec import encode
from apnap_protocol.messages import Code, Log
from apnap_protocol.views import LogEvent

MAX_LINES = 20_000


class _Frame(Struct):
    """What is needed of a replay's frame."""

    game: int = 0
    log: list[LogEvent] = []


class _StoredPart(Struct, array_like=True):
    checkpoint: str  # its SHA-1, which changes whenever frames are stored
    seat: int
    game: int
    lines: list[LogEvent]


def _lines(chunks: list[bytes], seat: int, game: int) -> list[LogEvent]:
    frames = decode(splice(chunks, seat), type=list[_Frame])
    return [line for frame in frames if frame.game == game for line in frame.log]


def stored_part(checkpoint: str, chunks: list[bytes], seat: int, game: int) -> bytes:
    return encode(_StoredPart(checkpoint, seat, game, _lines(chunks, seat, game)[-MAX_LINES:]))


def whole(match: Match, seat: int, stored: bytes) -> Log:
    part, game = decode(stored, type=_StoredPart), len(match.record.games) - 1
    if match.playing is None:  # it has not begun, or it met an error
        return Log(part.lines)
    if (part.checkpoint, part.seat, part.game) != (match.checkpoint_digest, seat, game):
        raise Refused(Code.UNAVAILABLE, "the match moved on while its log was read; try again")
    return Log((part.lines + _lines([match.reel.chunk()], seat, game))[-MAX_LINES:])
