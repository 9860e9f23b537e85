"""APNAP_TEST_CHAOS=50 gives the full form."""

import asyncio
import contextlib
import os
import signal

from apnap_protocol.topics import Finished
from apnap_sdk.events import subscribe
from tests.support.duels import collecting
from tests.support.stack import Relay, eventually

MATCHES = int(os.environ.get("APNAP_TEST_CHAOS", "6"))
ANSWERS_A_FAULT = 16


async def test_every_match_finishes_whatever_fails(redis, broker, start_node, new_duel):
    nodes = [await start_node(redis, "--mqtt", broker.url) for _ in range(2)]

    async def kill_a_node():
        nodes[0].stop(signal.SIGKILL)
        await progress()
        await asyncio.to_thread(nodes[0].start)

    async def freeze_a_node():
        lapses = nodes[1].output().count("lease ran out")
        nodes[1].send(signal.SIGSTOP)
        await progress()
        nodes[1].send(signal.SIGCONT)
        await eventually(lambda: nodes[1].output().count("lease ran out") > lapses)

    async def kill_redis():
        redis.stop(signal.SIGKILL)
        await eventually(lambda: not any(node.metrics()["redis_up"] for node in nodes))
        await asyncio.to_thread(redis.start)

    async def stop_the_broker():
        broker.stop()
        await eventually(lambda: all(duel.finished for duel in hurrying))
        await asyncio.to_thread(broker.start)

    async def cut_sockets():
        for _ in range(3):
            for relay in relays:
                relay.cut()
            await progress()

    async def progress():
        """Two more answers in each match, since one may have been stored already."""
        marks = [duel.answers + 2 for duel in duels]
        await eventually(
            lambda: all(
                task.done() or duel.answers >= mark
                for task, duel, mark in zip(tasks, duels, marks, strict=True)
            )
        )

    async def play(duel):
        """It keeps moving for as long as the fault lasts, slowly enough to have moves left."""
        while not (healed.is_set() or duel.finished or duel in hurrying):
            await duel.play(1)
            await asyncio.sleep(0.15)
        await duel.play(None if duel in hurrying else ANSWERS_A_FAULT)

    async with contextlib.AsyncExitStack() as stack:
        events = await stack.enter_async_context(collecting(subscribe(broker.url, name="chaos")))
        await eventually(lambda: events)
        relays = [await stack.enter_async_context(Relay(node.port)) for node in nodes]
        ways = [relays, relays[::-1]]
        duels = [await new_duel().sit(ways[n % 2], ways[n // 2 % 2]) for n in range(MATCHES)]
        faults = [kill_a_node, freeze_a_node, kill_redis, stop_the_broker, cut_sockets]
        for turn, fault in enumerate(faults):
            healed = asyncio.Event()
            hurrying = []
            tasks = [asyncio.create_task(play(duel)) for duel in duels]
            await progress()
            hurrying += duels[turn :: len(faults) + 1]  # these end during the fault, or soon after
            await fault()
            healed.set()
            await asyncio.gather(*tasks)
        await asyncio.gather(*[duel.play() for duel in duels])
        for duel in duels:
            assert duel.clients[0].table.games[0].result is not None
            await duel.audit()

        def results():
            return {e.table.match: e.table.result for e in events if isinstance(e, Finished)}

        await eventually(lambda: len(results()) == MATCHES)
        assert results() == {duel.match: duel.clients[0].table.result for duel in duels}
    assert not any(" error " in node.output() for node in nodes)
    reconnects = sum(client.reconnects for duel in duels for client in duel.clients)
    answers = sum(duel.answers for duel in duels)
    takeovers = sum(node.output().count("took over") for node in nodes)
    print(
        f"{MATCHES} matches, {answers} answers, {takeovers} takeovers, {reconnects} reconnections"
    )
