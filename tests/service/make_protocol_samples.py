"""Writes docs/protocol-samples.jsonl from a match that is played with the `msgpack` package."""

import asyncio
import base64
import contextlib
import json
import tempfile
from pathlib import Path

from msgpack import packb, unpackb
from websockets.asyncio.client import connect

from apnap.service.storage.embedded import embedded_redis
from apnap_sdk.connection import socket_url
from tests.support.paths import ROOT
from tests.support.venue import SHORT, Venue

SAMPLES = ROOT / "docs" / "protocol-samples.jsonl"


def as_json(frame):
    """Integer keys become text, and bin becomes base64, as the schema says."""
    message = unpackb(frame, strict_map_key=False)
    return json.loads(json.dumps(message, default=lambda data: base64.b64encode(data).decode()))


def eager(decision):
    """Plays a card or attacks if it can, so that the match has several kinds of decision."""
    for place, (_, _, action, *_) in enumerate(decision["options"]):
        if action in ("land", "cast"):
            return [place]
    return decision["default"]


async def match_frames(url):
    """Every frame of a match against the server's bot, and who sent it."""
    frames = []
    async with connect(socket_url(url), max_size=None) as socket:

        async def send(kind, **fields):
            frames.append(("client", packb({"t": kind, **fields})))
            await socket.send(frames[-1][1])

        await send("hello", version=1, name="Example", bot=True)
        await send("join", id=1, match="nowhere", deck=SHORT)
        await send("create", id=2, deck=SHORT, settings={"seed": 1, "fast_passing": True})
        async for frame in socket:
            frames.append(("server", frame))
            message = unpackb(frame, strict_map_key=False)
            if message["t"] == "seated":
                await send("say", text="Good luck")
                await send("add_bot", id=3, bot="heuristic", deck=SHORT)
            elif "decision" in message:
                await send("answer", number=message["number"], picks=eager(message["decision"]))
            elif "result" in message.get("table", {}):
                return frames
    raise ConnectionError("the server hung up before the match ended")


async def write(redis_url):
    async with contextlib.AsyncExitStack() as stack:
        frames = await match_frames((await Venue(redis_url, stack).node()).url)
    firsts = {}
    for sender, frame in frames:
        secret = as_json(frame).get("token", "").encode()
        frame = frame.replace(secret, b"x" * len(secret))
        message = as_json(frame)
        phase = message.get("table", {}).get("phase")
        kind = message["t"], phase, message.get("decision", {}).get("kind")
        firsts.setdefault(kind, {"from": sender, "json": message, "msgpack": frame.hex()})
    SAMPLES.write_text("".join(json.dumps(line) + "\n" for line in firsts.values()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as url:
        asyncio.run(write(url))
