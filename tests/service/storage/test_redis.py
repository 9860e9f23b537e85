import asyncio
import os
import shutil
import signal
import ssl
import time
import types
import urllib.error

import pytest
import redis as redis_py

from apnap.service.storage.embedded import running_url
from apnap_sdk.client import Client
from tests.support.stack import Relay, Server, eventually, free_port


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
async def test_while_redis_is_away_play_and_clocks_wait(redis, start_node, new_duel, fault):
    nodes = [await start_node(redis), await start_node(redis)]
    duel = await new_duel().sit(nodes[:1], nodes[1:], clock=900)
    await duel.play(20)
    began = time.monotonic()
    await duel.clients[0].resync()
    before = sum(duel.clients[0].mirror.clocks)
    redis.send(fault)
    await eventually(lambda: all(client.paused for client in duel.clients))
    answering = asyncio.create_task(duel.play(1))
    with pytest.raises(urllib.error.HTTPError, match="503"):
        nodes[0].get("/healthz")
    assert nodes[0].metrics()["redis_up"] == 0
    assert not (await asyncio.wait([answering], timeout=3))[0]  # which outlasts the leases too
    if fault == signal.SIGKILL:
        await asyncio.to_thread(redis.start)
    else:
        redis.send(signal.SIGCONT)
    await answering
    await eventually(lambda: not any(client.paused for client in duel.clients))
    await duel.audit()
    assert before - sum(duel.clients[0].mirror.clocks) < (time.monotonic() - began - 3) * 1000
    await duel.play(20)
    await duel.audit()


async def test_a_full_redis_pauses_play_and_the_log_says_why(redis, start_node, new_duel):
    node = await start_node(redis, lease=1)
    duel = await new_duel().sit([node], [node])
    with redis.client() as client:
        client.config_set("maxmemory", 1)
        answering = asyncio.create_task(duel.play(5))
        await eventually(lambda: "maxmemory" in node.output())
        assert duel.answers == 0
        client.config_set("maxmemory", 0)
    await answering
    await duel.audit()


async def test_a_redis_that_lost_writes_sends_the_game_back(redis, start_node, new_duel, tmp_path):
    """What `appendfsync everysec`, or a replica's promotion, can do."""
    node = await start_node(redis, lease=1)
    duel = await new_duel().sit([node], [node])
    await duel.play(10)
    shutil.copytree(redis.folder, tmp_path / "earlier")
    kept = [len(answers) for answers in duel.ledger]
    await duel.play(10)
    redis.stop(signal.SIGKILL)
    shutil.copytree(tmp_path / "earlier", redis.folder, dirs_exist_ok=True)
    await asyncio.to_thread(redis.start)
    await duel.play(1)  # this is not stored: its reply is the earlier game
    for client in duel.clients:
        await client.resync()
    for answers, count in zip(duel.ledger, kept, strict=True):
        del answers[count:]
    duel.asked_again.clear()
    await duel.play(10)
    await duel.audit()


async def test_the_embedded_one_syncs_and_lives_as_long_as_the_server(
    tmp_path, running, new_duel, cli
):
    node = running(Server(tmp_path, "--lease", 1))
    with redis_py.Redis.from_url(running_url(tmp_path), decode_responses=True) as client:
        assert client.config_get("appendonly", "appendfsync", "bind") == {
            "appendonly": "yes",
            "appendfsync": "always",
            "bind": "127.0.0.1",
        }
        database = client.info()["process_id"]
    duel = await new_duel().sit([node], [node])
    os.kill(database, signal.SIGKILL)
    for number in (signal.SIGKILL, signal.SIGTERM):
        await duel.play(10)
        await asyncio.to_thread(node.stop, number)
        await eventually(lambda: running_url(tmp_path) is None)
        await asyncio.to_thread(node.start)
    await duel.play(10)
    await duel.audit()
    listed = await asyncio.to_thread(cli, "admin", "list", "--data-dir", tmp_path)
    assert duel.match in listed.stdout


@pytest.mark.parametrize("scheme", ["rediss", "rediss+cluster"])
async def test_a_limited_user_over_tls(start_redis, start_node, new_duel, certificate, cli, scheme):
    (cert, key), port = certificate, free_port()
    options = ["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key]
    options += ["--tls-auth-clients", "no", "--tls-ca-cert-file", cert]
    if "cluster" in scheme:
        options += ["--cluster-enabled", "yes", "--cluster-port", free_port()]
        options += ["--tls-cluster", "yes", "--cluster-announce-ip", "127.0.0.1"]
    with start_redis(*options).client() as client:
        rights = ["~apnap:*", "&apnap:*", "+@all", "-@dangerous", "+info"]
        client.execute_command("ACL", "SETUSER", "apnap", "on", ">open sesame", *rights)
        if "cluster" in scheme:
            client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
            await eventually(lambda: b"state:ok" in client.execute_command("CLUSTER", "INFO"))
    url = f"{scheme}://apnap:open%20sesame@127.0.0.1:{port}?ssl_ca_certs={cert}"
    nodes = [await start_node(url), await start_node(url)]
    duel = await new_duel().sit(nodes[:1], nodes[1:])
    await duel.play(10)
    await duel.audit()
    assert "sesame" not in nodes[0].output()
    for wrong, why in [
        (url.replace(":open%20", ":shut%20"), "password"),
        (url.split("?")[0], "certificate"),
    ]:
        result = await asyncio.to_thread(cli, "admin", "list", "--redis", wrong)
        assert result.exit_code == 1 and why in result.stderr and "sesame" not in result.stderr


async def test_the_server_speaks_tls_by_flags(redis, running, certificate, tmp_path):
    cert, key = certificate
    node = Server(tmp_path / "node", "--redis", redis.url, "--tls-cert", cert, "--tls-key", key)
    node.ready = lambda: "Apnap is at https://" in node.output()
    running(node)
    trust = ssl.create_default_context(cafile=cert)
    async with Client(f"https://127.0.0.1:{node.port}", tls=trust) as client:
        assert (await client.create("bench")).match


def test_a_redis_that_cannot_serve_is_refused_at_the_start(start_redis, cli, certificate):
    deaf = start_redis("--user", "default", "on", "nopass", "~*", "+@all", "resetchannels")
    clustered = start_redis("--cluster-enabled", "yes", "--cluster-port", free_port())
    for options, why in [
        (["--redis", f"redis://127.0.0.1:{free_port()}"], "cannot use Redis"),
        (["--redis", "127.0.0.1"], "a URL starts with"),
        (["--redis", deaf.url], "channel"),
        (["--redis", clustered.url], "redis+cluster://"),
        (["--tls-cert", certificate[0]], "its key"),
        (["--mqtt", "127.0.0.1"], "mqtt://host"),
        (["--mqtt", "mqtts://127.0.0.1", "--mqtt-ca", certificate[1]], "no PEM certificate"),
    ]:
        result = cli("serve", "--port", 0, *options)
        assert result.exit_code and why in result.stderr


async def test_a_three_node_cluster(start_redis, start_node, new_duel, admin, redis, tmp_path):
    buses = [free_port() for _ in range(3)]
    shards = [start_redis("--cluster-enabled", "yes", "--cluster-port", bus) for bus in buses]
    for shard, slots in zip(shards, [(0, 5460), (5461, 10922), (10923, 16383)], strict=True):
        with shard.client() as client:
            client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
            client.execute_command("CLUSTER", "MEET", "127.0.0.1", shards[0].port, buses[0])
    for shard in shards:
        with shard.client() as client:
            await eventually(lambda: b"state:ok" in client.execute_command("CLUSTER", "INFO"))
    cluster = types.SimpleNamespace(url=f"redis+cluster://127.0.0.1:{shards[0].port}")
    first, second = await start_node(cluster), await start_node(cluster)
    duels = [await new_duel().sit([first, second], [second]) for _ in range(6)]
    await asyncio.gather(*[duel.play(10) for duel in duels])
    first.stop(signal.SIGKILL)
    await asyncio.gather(*[duel.play(10) for duel in duels])
    for shard in shards:
        shard.stop(signal.SIGKILL)
    playing = asyncio.gather(duels[0].play(), *[duel.play(10) for duel in duels[1:]])
    await asyncio.gather(*[asyncio.to_thread(shard.start) for shard in shards])
    await playing
    for duel in duels:
        await duel.audit()
    assert (await duels[0].clients[0].replay(duels[0].match)).frames
    assert (await admin(cluster, "end", duels[1].match)).exit_code == 0
    assert (await admin(cluster, "backup", tmp_path / "backup")).exit_code == 0
    await asyncio.to_thread(second.stop)
    for shard in shards:
        with shard.client() as client:
            assert client.keys("apnap:*")
            client.flushall()
    for target in (redis, cluster):
        assert (await admin(target, "restore", tmp_path / "backup")).exit_code == 0
        assert duels[2].match in (await admin(target, "list")).stdout
    await asyncio.to_thread(second.start)
    await duels[2].play(10)
    await duels[2].audit()


async def test_a_failover_behind_one_address(start_redis, start_node, new_duel):
    first = start_redis("--repl-diskless-sync-delay", 0)
    second = start_redis("--replicaof", "127.0.0.1", first.port)
    async with Relay(first.port) as address:
        url = f"redis://127.0.0.1:{address.port}"
        nodes = [await start_node(url), await start_node(url)]
        duel = await new_duel().sit(nodes[:1], nodes[1:])
        await duel.play(10)
        with first.client() as old, second.client() as new:
            await eventually(lambda: old.info().get("slave0", {}).get("state") == "online")
            old.execute_command("FAILOVER")
            await eventually(lambda: new.info()["role"] == "master")
        address.target = second.port  # as with a DNS name, open connections stay where they are
        async with asyncio.timeout(30):
            await duel.play(10)
        await duel.audit()
        await (await new_duel().sit(nodes[1:], nodes[:1])).play(5)
        assert [node.get("/healthz") for node in nodes] == ["ok\n"] * 2
