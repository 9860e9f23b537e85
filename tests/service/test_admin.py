import asyncio
import json
import re
import signal
import stat

import pytest

from apnap.service.storage.hosted import keys_of
from apnap_protocol.messages import Code
from apnap_sdk.client import Client
from apnap_sdk.connection import ServerError
from tests.support.duels import field
from tests.support.paths import ROOT
from tests.support.stack import eventually

MANUAL = (ROOT / "docs/operations.md").read_text()


async def test_list_end_and_ban(redis, start_node, new_duel, admin):
    nodes = [await start_node(redis), await start_node(redis)]
    duel = await new_duel().sit(nodes[:1], nodes[1:], private=True)
    await duel.play(5)
    row = json.loads((await admin(redis, "list", "--json")).stdout)
    assert (row["match"], row["phase"]) == (duel.match, "playing")
    assert row["node"] == field(redis, duel.match, "owner").decode()
    assert [seat["player"] for seat in row["seats"]] == [c.welcome.player for c in duel.clients]

    assert (await admin(redis, "end", duel.match, "--reason", "a fire drill")).exit_code == 0
    await eventually(lambda: duel.finished)
    result = duel.clients[1].table.result
    assert (result.winner, result.reason) == (None, "a fire drill")
    with redis.client() as client:
        for key in (keys_of(duel.match)[0], keys_of(duel.match)[2]):
            await eventually(lambda key=key: 29 * 86_400 < client.ttl(key) <= 30 * 86_400)
    assert "No match" in (await admin(redis, "list")).stderr

    banned = duel.clients[1]
    assert (await admin(redis, "ban", banned.welcome.player)).exit_code == 0
    for attempt in (banned.until(lambda: False), duel.connect(nodes, 1, banned.welcome.token)):
        with pytest.raises(ServerError) as refusal:
            await attempt
        assert refusal.value.code is Code.BANNED
    assert (await admin(redis, "unban", banned.welcome.player)).exit_code == 0
    await duel.move(1, nodes)
    for words in (["end", "nothing"], ["ban", "nobody"]):
        result = await admin(redis, *words)
        assert result.exit_code == 1 and "there is no" in result.stderr


async def test_metrics_and_logs_are_well_formed(redis, start_node, new_duel):
    node = await start_node(redis, "--log-format", "json")
    duel = await new_duel().sit([node], [node])
    await duel.play(7)
    await duel.clients[0].concede()
    await eventually(lambda: node.metrics()["matches_finished_total"] == 1)
    found, text = node.metrics(), node.get("/metrics")
    assert [found[name] for name in ("decisions_total", "connections", "matches")] == [7, 2, 1]
    assert found['write_seconds_bucket{le="+Inf"}'] == found["write_seconds_count"] > 7
    typed = re.findall(r"^# TYPE (\w+) (?:counter|gauge|histogram)$", text, re.MULTILINE)
    for name in re.findall(r"^\w+", text, re.MULTILINE):
        assert typed.count(re.sub("_(bucket|sum|count)$", "", name)) == 1
    assert [name for name in typed if f"`{name.removeprefix('apnap_')}`" not in MANUAL] == []
    lines = [json.loads(line) for line in node.output().splitlines() if "Apnap is at" not in line]
    assert all({"time", "level", "event"} <= line.keys() for line in lines)
    assert duel.match in [line.get("match") for line in lines if line["event"] == "match finished"]


async def test_a_backup_taken_in_play_restores(start_redis, start_node, new_duel, admin, tmp_path):
    redis, file = start_redis(), tmp_path / "backup"
    node = await start_node(redis)
    still, busy, rated = await new_duel().sit([node], [node]), new_duel(), new_duel()
    await busy.sit([node], [node])
    await still.play(120)
    rated.clients = [await rated.connect([node], seat) for seat in range(2)]
    await asyncio.gather(*[client.quick_match("bench") for client in rated.clients])
    player = rated.clients[0]
    await player.save_deck("Mine", "60 Forest")
    await rated.play(150)  # a match that is left before real play is not rated
    await player.concede()
    await eventually(lambda: node.metrics()["matches_finished_total"])
    before = (await player.profile()).ratings, await player.replay_file(rated.match)
    result, _ = await asyncio.gather(admin(redis, "backup", file), busy.play(100))
    assert result.exit_code == 0 and stat.S_IMODE(file.stat().st_mode) == 0o600
    node.stop(signal.SIGKILL)
    await busy.close()

    assert "already holds" in (await admin(redis, "restore", file)).stderr
    empty = start_redis()
    (tmp_path / "cut").write_bytes(file.read_bytes()[:-20])
    assert "not a whole Apnap backup" in (await admin(empty, "restore", tmp_path / "cut")).stderr
    assert (await admin(empty, "restore", file)).exit_code == 0
    node = await start_node(empty)
    await eventually(lambda: node.metrics()["matches"] == 2)  # before anyone asks for them
    for seat in range(2):
        await still.move(seat, [node])
        await busy.move(seat, [node])
    await still.play(10)
    await still.audit()
    await busy.play(10)
    assert not any("change to the rules" in line.text for line in busy.clients[0].mirror.chat)
    async with Client(node.url, token=player.welcome.token) as again:
        assert ((await again.profile()).ratings, await again.replay_file(rated.match)) == before
        assert [deck.title for deck in (await again.decks()).saved] == ["Mine"]
    with empty.client() as client:
        assert before[0] and client.ttl(keys_of(rated.match)[0]) > 0
