"""Putting a finished match's replay together."""

import asyncio

from apnap.service.matches.playing import splice
from apnap.service.matches.records import Record
from apnap.service.matches.store import MatchStore
from apnap.service.refusals import Refused
from apnap_protocol.codec import encode
from apnap_protocol.messages import Code
from apnap_protocol.tables import REPLAY_VERSION, Phase
from apnap_protocol.views import NOBODY


async def replay_file(store: MatchStore, record: Record, seat: int) -> bytes:
    """A `Replay` as msgpack. The stored frames go in as they are, without being decoded."""
    if record.phase is not Phase.FINISHED:
        raise Refused(Code.CONFLICT, "the match is not over yet")
    frames = await asyncio.to_thread(splice, await store.frames(record.match), seat)
    table = record.table(insider=seat != NOBODY)
    table.invite = ""  # files get passed around
    return encode({"version": REPLAY_VERSION, "table": table, "seat": seat, "frames": frames})
