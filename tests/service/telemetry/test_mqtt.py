import asyncio
import contextlib
import re
import signal
import subprocess

import aiomqtt
import pytest
from msgspec.json import encode

from apnap_protocol import topics
from apnap_protocol.broker import BrokerClient
from apnap_sdk.events import subscribe
from tests.support.duels import collecting, field
from tests.support.stack import Mosquitto, eventually, free_port


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def presence(events):
    return {event.node: event.online for event in of(topics.Presence, events)}


async def test_the_topics_tell_all_that_is_public(redis, broker, start_node, new_duel):
    node = await start_node(redis, "--mqtt", broker.url)
    async with collecting(subscribe(broker.url)) as events:
        await eventually(lambda: presence(events))
        hidden = await new_duel().sit([node], [node], private=True, title="Secret final")
        duel = await new_duel().sit([node], [node], title="Open final")
        await hidden.play(5)
        await eventually(lambda: any(event.tables for event in of(topics.Tables, events)))
        await hidden.clients[0].concede()
        await duel.play()
        await eventually(lambda: len(of(topics.Finished, events)) == 2)
        await eventually(lambda: not of(topics.Tables, events)[-1].tables)
    assert [event.table.match for event in of(topics.Started, events)] == [duel.match]
    results = {event.table.match: event.table for event in of(topics.Finished, events)}
    assert results[duel.match].result == duel.clients[0].table.result
    assert results[hidden.match].result.winner == 1
    spectator = await duel.connect([node], 0)
    replay = await spectator.replay(duel.match)
    await spectator.close()
    lines = [line for event in of(topics.Happened, events) for line in event.log]
    assert lines == [topics.Line(e.kind, e.text, e.rule) for f in replay.frames for e in f.log]
    secrets = ["Secret final", hidden.clients[0].welcome.player, hidden.clients[0].table.invite]
    for client in duel.clients + hidden.clients:
        secrets += [client.welcome.token, client.mirror.token, client.table.games[0].seed]
    said = encode(events).decode() + node.output()
    assert all(secrets) and not [secret for secret in secrets if secret in said]


async def test_a_result_outlives_the_broker_and_its_node(redis, broker, start_node, new_duel):
    first = await start_node(redis, "--mqtt", broker.url, lease=1)
    async with collecting(subscribe(broker.url, name="organiser")) as events:
        await eventually(lambda: presence(events))
        broker.stop()
        duel = await new_duel().sit([first], [first])
        await duel.play(10)
        await duel.clients[1].concede()
        await eventually(lambda: first.metrics()["mqtt_up"] == 0)
        first.stop(signal.SIGKILL)
        await start_node(redis, "--mqtt", broker.url, lease=1)
        await asyncio.to_thread(broker.start)
        (result,) = await eventually(lambda: of(topics.Finished, events))
        assert (result.id, result.table.result.winner) == (f"{duel.match}-result", 0)
        with redis.client() as client:
            await eventually(lambda: not client.xlen("apnap:{lobby}:results"))
        # The broker was down when the first node died, so it sent no will.
        await eventually(lambda: sorted(presence(events).values()) == [False, True])
        async with aiomqtt.Client("127.0.0.1", broker.port) as client:
            for event in (result, topics.Finished("another", result.table)):
                await client.publish(topics.match_topic(duel.match, "result"), encode(event), 1)
        await eventually(lambda: len(of(topics.Finished, events)) > 1)
        assert [event.id for event in of(topics.Finished, events)] == [result.id, "another"]


async def test_presence_and_the_last_will(redis, broker, start_node, new_duel):
    async with collecting(subscribe(broker.url, "nodes/+")) as events:
        node = await start_node(redis, "--mqtt", broker.url)
        for number in (signal.SIGTERM, signal.SIGKILL):
            duel = await new_duel().sit([node], [node])
            name = field(redis, duel.match, "owner").decode()
            await eventually(lambda name=name: presence(events).get(name))
            await asyncio.to_thread(node.stop, number)
            await eventually(lambda name=name: presence(events)[name] is False)
            if number == signal.SIGTERM:
                await asyncio.to_thread(node.start)


async def test_the_departed_are_cleared_and_the_living_are_not(redis, broker, start_node):
    await start_node(redis, "--mqtt", broker.url, lease=0.5)
    async with aiomqtt.Client("127.0.0.1", broker.port) as client:

        async def hear(payload):
            async for message in client.messages:
                if message.payload == payload:
                    return message.topic.value

        async with collecting(subscribe(broker.url, "nodes/+")) as events:
            (living,) = await eventually(lambda: presence(events))
        await client.subscribe(topics.node_topic("+"))
        online = encode(topics.Presence(living, True))
        await eventually(lambda: hear(online))
        for name in (living, "gone"):
            await client.publish(
                topics.node_topic(name), encode(topics.Presence(name, False)), 1, True
            )
        await eventually(lambda: hear(online))
        assert await eventually(lambda: hear(b"")) == topics.node_topic("gone")


async def test_a_frozen_broker_holds_nothing_up(redis, broker, start_node, new_duel):
    node = await start_node(redis, "--mqtt", broker.url)
    async with collecting(subscribe(broker.url, name="organiser")) as events:
        await eventually(lambda: presence(events))
        broker.send(signal.SIGSTOP)
        duel = await new_duel().sit([node], [node])
        await duel.play()
        await eventually(lambda: node.metrics()["mqtt_up"] == 0)
        assert node.get("/healthz") == "ok\n"
        broker.send(signal.SIGCONT)
        await eventually(lambda: of(topics.Finished, events))


async def test_passwords_and_tls(redis, start_node, program, running, certificate, tmp_path):
    (cert, key), passwords = certificate, tmp_path / "passwords"
    command = [program("mosquitto_passwd"), "-c", "-b", passwords, "apnap", "open@sesame"]
    await asyncio.to_thread(subprocess.check_call, command)
    lines = [f"password_file {passwords}", f"certfile {cert}", f"keyfile {key}"]
    broker = running(Mosquitto(program("mosquitto"), tmp_path / "broker", *lines))
    url = f"mqtts://apnap:open%40sesame@127.0.0.1:{broker.port}"
    await start_node(redis, "--mqtt", url, "--mqtt-ca", cert)
    async with collecting(subscribe(url, ca_file=str(cert))) as events:
        await eventually(lambda: presence(events))
    refused = await start_node(redis, "--mqtt", url.replace("open", "shut"), "--mqtt-ca", cert)
    await eventually(lambda: "Not authorized" in refused.output())
    assert "sesame" not in refused.output()
    for wrong in (url, f"mqtt://127.0.0.1:{free_port()}"):  # not trusted; not there
        with pytest.raises(ConnectionError, match="cannot subscribe"):
            await anext(subscribe(wrong))


async def test_a_message_sent_as_the_broker_goes_leaves_the_loop_unharmed(broker):
    faults = []
    asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))
    with pytest.raises(aiomqtt.MqttError):
        async with BrokerClient("127.0.0.1", broker.port, timeout=0.2) as client:
            broker.stop()
            await asyncio.sleep(0)  # the next tick queues the message, then finds the socket closed
            await client.publish("late", qos=1)
    assert faults == []


async def test_a_result_that_the_broker_refuses_is_kept(
    redis, start_node, new_duel, program, running, tmp_path
):
    acl = tmp_path / "acl"
    acl.write_text("topic read apnap/#\n")
    lines = ["allow_anonymous true", f"acl_file {acl}"]
    broker = running(Mosquitto(program("mosquitto"), tmp_path / "broker", *lines))
    node = await start_node(redis, "--mqtt", broker.url, lease=1)
    async with collecting(subscribe(broker.url)) as events:
        duel = await new_duel().sit([node], [node])
        await duel.play(5)
        await duel.clients[0].concede()
        await eventually(lambda: re.search("refused a message.*result", node.output()), 20)
        assert node.metrics()["mqtt_refused_total"] > 0
        with redis.client() as client:
            assert client.xlen("apnap:{lobby}:results") == 1
        acl.write_text("topic read apnap/#\ntopic readwrite apnap/v1/matches/+/result\n")
        broker.send(signal.SIGHUP)  # the other topics are still refused, and hold nothing up
        await eventually(lambda: events)
    assert [event.id for event in events] == [f"{duel.match}-result"]


async def test_a_named_subscriber_that_stops_keeps_its_backlog(broker):
    def follow():
        return contextlib.aclosing(subscribe(broker.url, "nodes/+", name="organiser"))

    async def publish(name):
        async with aiomqtt.Client("127.0.0.1", broker.port) as client:
            payload = encode(topics.Presence(name, True))
            await client.publish(topics.node_topic(name), payload, 1)

    async with follow() as events:
        first = asyncio.ensure_future(anext(events))
        while not first.done():
            await publish("early")
    for name in "abcde":
        await publish(name)
    async with follow() as events:
        async for event in events:
            await asyncio.sleep(0.1)  # the rest arrive meanwhile
            if event.node == "c":
                break
    await publish("last")
    async with collecting(subscribe(broker.url, "nodes/+", name="organiser")) as events:
        await eventually(lambda: "last" in presence(events))
    assert [event.node for event in events] == ["c", "d", "e", "last"]
