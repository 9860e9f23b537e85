"""A match as a hosted thing is stored: its journal has the answers, and its archive the replay."""

from msgspec.msgpack import decode

from apnap.service.matches.records import Entry, Incident, Progress, Record, Stored
from apnap.service.storage.hosted import Contents, HostedStore, Newcomer, keys_of
from apnap.service.storage.versions import VERSION, check_version
from apnap_protocol.codec import encode

KIND = "match"

_ARCHIVE = """
local checkpoint = redis.call('HGET', KEYS[1], 'checkpoint') or ''
return {redis.sha1hex(checkpoint), redis.call('LRANGE', KEYS[3], 0, -1)}
"""


def newcomer(stored: Stored, origin: str = "", crowd: int = 0) -> Newcomer:
    """`crowd` is how far down the list of tables its maker's other tables push it."""
    fields = {"record": encode(stored.record), "crowd": b"%d" % crowd}
    for seat, deck in enumerate(stored.decks):
        fields[f"deck{seat}"] = deck
    return Newcomer(stored.record.match, KIND, fields, origin)


def stored_in(contents: Contents) -> Stored:
    fields = contents.fields
    record = decode(fields["record"], type=Record)
    decks = [fields[f"deck{seat}"] for seat in range(len(record.seats))]
    progress = decode(fields["progress"], type=Progress) if "progress" in fields else None
    checkpoint = b"" if "crash" in fields else fields.get("checkpoint", b"")
    return Stored(record, decks, progress, checkpoint, _tail(contents))


def _tail(contents: Contents) -> list[Entry]:
    return [decode(entry, type=Entry) for entry in contents.entries]


class MatchStore(HostedStore):
    async def create(self, stored: Stored, origin: str = "", crowd: int = 0) -> None:
        await self.add(newcomer(stored, origin, crowd))

    async def record(self, match: str) -> Record | None:
        """None if there is no such match. So no other kind may have a field named `record`."""
        data = await self.field(match, "record")
        return None if data is None else decode(data, type=Record)

    async def archive(self, match: str) -> tuple[str, list[bytes]]:
        """The SHA-1 of the checkpoint, and the replay's chunks up to it."""
        digest, chunks = await self._link.run(_ARCHIVE, keys_of(match))
        return digest.decode(), chunks

    async def erase_player(self, match: str, player: str) -> None:
        def erased(data: bytes) -> bytes:
            record = decode(data, type=Record)
            check_version(record.version)
            record.erase(player)
            return encode(record)

        await self.amend(match, "record", erased)

    async def incident(self, match: str) -> Incident | None:
        """The record of the exception that ended the match, or else of its last divergence."""
        contents = await self.read(match)
        fields = contents.fields
        if "crash" in fields:
            report, inputs = decode(fields["crash"], type=tuple[str, list[list[int]]])
            checkpoint = fields.get("checkpoint", b"")
            return Incident(VERSION, report, checkpoint, [*_tail(contents), Entry(inputs, 0)])
        return decode(fields["diverged"], type=Incident) if "diverged" in fields else None
