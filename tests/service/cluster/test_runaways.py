"""A very long answer holds up no other match."""

import asyncio

from apnap_protocol.tables import Phase
from tests.support.stack import eventually
from tests.support.venue import in_phase, log_of

FLURRY = "Flurry | {0} | Instant | Flip 900,000 coins. You win the game."


async def test_another_match_plays_on_during_a_runaway_answer(venue):
    runaway = await venue.board("A: {hand: [Flurry, Forest]}", FLURRY)
    other = await venue.match()
    slot = venue.nodes[0].host.slots[runaway[0].mirror.table.match]
    casting = asyncio.create_task(cast_and_resolve(runaway))
    await eventually(lambda: slot.midway)
    await other.choose("Forest")
    assert slot.midway
    await casting
    await in_phase(Phase.FINISHED, *runaway)
    assert any("10,000 repetitions" in line for line in log_of(runaway[0]))


async def cast_and_resolve(players):
    await players.choose("Flurry")
    while not players[0].mirror.finished:
        client = await players.asked()
        await client.answer([0])
