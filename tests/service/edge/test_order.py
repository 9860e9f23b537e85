"""An answer takes a short cut to its match, but never past an earlier request or a limit."""

import msgspec
import pytest

from apnap.service.config import Limits
from tests.support.venue import SHORT

UNASKED = {"number": 999, "picks": [0]}


async def seated(venue):
    wire = await venue.wire()
    assert "code" not in await wire.ask("create", deck=SHORT)
    return wire


@pytest.mark.parametrize("fragments", [1, 2])
async def test_an_answer_waits_for_the_request_before_it(venue, fragments):
    wire = await seated(venue)
    slow = msgspec.msgpack.encode({"t": "save_deck", "id": 101, "title": "a", "text": SHORT})
    for _ in range(3):
        await wire.socket.send(slow if fragments == 1 else [slow[:5], slow[5:]])
        await wire.send("answer", id=102, **UNASKED)
        first, second = [await wire.read(lambda message: "re" in message) for _ in range(2)]
        assert (first["t"], second["code"]) == ("decks", "illegal")


async def test_answers_count_against_the_rate(venue):
    await venue.node(limits=Limits(rate=0.001, burst=30))
    wire = await seated(venue)
    codes = [(await wire.ask("answer", **UNASKED))["code"] for _ in range(20)]
    assert (codes[0], codes[-1]) == ("illegal", "rate")
