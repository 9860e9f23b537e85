"""`apnap demo`, `apnap bot` and `apnap replay`, and the replays themselves."""

import asyncio
import itertools
import json
import signal
import sys

import pytest

from apnap.service.matches import games
from apnap_protocol.codec import encode
from apnap_protocol.diffs import apply
from apnap_protocol.views import NOBODY, Result
from apnap_sdk import Settings
from tests.support.paths import ROOT
from tests.support.stack import eventually, free_port
from tests.support.venue import SHORT, finish

CACHE = ROOT / ".pytest_cache" / "apnap"


def records(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def short(tmp_path):
    (tmp_path / "short.txt").write_text(SHORT)
    return tmp_path / "short.txt"


def test_the_demo_prints_a_game(cli, tmp_path):
    result = cli("demo", "--seed", 1, "--save", tmp_path / "replay")
    assert result.exit_code == 0 and "wins the match" in cli("replay", tmp_path / "replay").stdout
    assert all(words in result.stdout for words in ("plays first", "Turn 3", "wins the match"))
    assert "$0" not in result.stdout and result.stdout.count("Turn 1:") == 1


def test_the_same_seed_gives_the_same_demo(cli, redis_url, short):
    def demo():
        *lines, last = records(
            cli("demo", short, short, "--seed", 5, "--json", "--redis", redis_url)
        )
        assert last.pop("match") and list(last) == ["winner", "turns", "decisions"]
        return lines, last

    assert demo() == demo()


def test_the_demo_finishes_for_each_pair_of_the_beginner_decks(cli, redis_url, shared, card_file):
    decks = sorted((shared / "data" / "decks" / "beginner").glob("m20-*"))
    assert len(decks) == 5
    options = ["--cards", card_file, "--data-dir", CACHE, "--redis", redis_url, "--json"]
    for seed, pair in enumerate(itertools.combinations(decks, 2)):
        last = records(cli("demo", *pair, "--seed", seed, *options))[-1]
        assert last["winner"] in (0, 1) and last["turns"] > 4


def test_the_demo_plays_two_pauper_lists(cli, redis_url, shared, card_file):
    folder = shared / "data" / "decks" / "pauper"
    decks = [folder / "walls-combo.txt", folder / "grixis-affinity.txt"]
    options = ["--cards", card_file, "--data-dir", CACHE, "--redis", redis_url, "--json"]
    last = records(cli("demo", *decks, "--seed", 1, *options))[-1]
    assert last["winner"] in (0, 1) and last["turns"] > 4


def test_the_demo_turns_away_a_deck_naming_each_card_and_why(cli, tmp_path):
    riddle = {"name": "Riddle", "layout": "normal", "type_line": "Sorcery", "mana_cost": "{U}"}
    (tmp_path / "cards.json").write_text(json.dumps([riddle | {"oracle_text": "Sing a song."}]))
    (tmp_path / "deck.txt").write_text("4 Riddle\n4 Ridle\n")
    result = cli("demo", tmp_path / "deck.txt", "bench", "--cards", tmp_path / "cards.json")
    assert result.exit_code == 1 and result.stdout == ""
    assert all(words in result.stderr.lower() for words in ("deck.txt", "ridle", "riddle", "sing"))


async def run(*words, interrupt=None):
    """In a process of its own, since the server is in this one."""
    process = await asyncio.create_subprocess_exec(
        *[sys.executable, "-m", "apnap", *map(str, words)],
        stdout=-1,
        stderr=-1,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's & ignores it
    )
    try:
        if interrupt:
            await eventually(interrupt)
            process.send_signal(signal.SIGINT)
        output, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, output.decode(), errors.decode()


async def test_two_bots_find_each_other(venue, short):
    url = (await venue.node()).url
    ends = await asyncio.gather(
        *[
            run("bot", "--url", url, "--deck", short, "--bot", b, "--json")
            for b in ("fuzz", "random")
        ]
    )
    assert [code for code, _, _ in ends] == [0, 0], ends
    first, second = [json.loads(output) for _, output, _ in ends]
    assert first["match"] == second["match"] and {first["seat"], second["seat"]} == {0, 1}


async def test_a_bot_that_raises_is_reported_and_leaves_its_match(venue, short, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from apnap_sdk import Bot\nclass Mine(Bot):\n def choose(self, view, decision): 1 / 0\n"
    )
    host = await venue.client()
    table = await host.create(SHORT, Settings(private=True))
    playing = asyncio.create_task(finish(host))
    code, _, errors = await run(
        *("bot", "--url", venue.nodes[0].url, "--deck", short, "--bot", f"{tmp_path}/mine.py:Mine"),
        *("--join", table.match, f"--invite={table.invite}"),
    )
    assert code == 1 and "Mine raised ZeroDivisionError" in errors
    assert (await playing).result.reason == "$1 left the match"


async def test_an_interrupted_bot_closes_its_table(venue):
    lobby = (await venue.node()).lobby_store
    _, _, errors = await run("bot", "--url", venue.nodes[0].url, interrupt=lobby.listed)
    assert "Traceback" not in errors
    await eventually(lambda: venue.nodes[0].metrics.matches_finished)


async def test_a_bot_plays_the_servers_bot_several_times(venue, cli, short):
    words = ("--url", (await venue.node()).url, "--deck", short, "--against", "random")
    result = await asyncio.to_thread(cli, "bot", *words, "--matches", 2, "--json")
    assert len({record["match"] for record in records(result)}) == 2


def test_a_server_that_is_not_there_gets_a_clear_error(cli):
    result = cli("bot", "--url", f"127.0.0.1:{free_port()}")
    assert result.exit_code == 1 and "cannot reach" in result.stderr


async def test_a_replay_has_every_view_that_its_seat_was_shown(venue, monkeypatch):
    monkeypatch.setattr(games, "CHECKPOINT_EVERY", 5)
    a, b = await venue.match(settings=Settings(best_of=3))
    spectator = await venue.client()
    await spectator.watch(a.mirror.match)
    shown = {client: [] for client in (a, spectator)}
    for client, views in shown.items():
        client.listeners.append(lambda _, c=client, v=views: v.append(encode_view(c.mirror.view)))
    table = await finish(a, b, spectator)
    for client, views in shown.items():
        replay, replayed, view = await client.replay(table.match), [], None
        for frame in replay.frames:
            view = frame.view or view
            if frame.diff:
                apply(view, frame.diff)
            replayed.append(encode_view(view))
        assert set(views) <= set(replayed) and views[-1] == replayed[-1] and len(set(views)) > 10
        assert {frame.game for frame in replay.frames} == set(range(len(table.games)))
        assert replay.seat == client.mirror.seat
    assert replay.seat == NOBODY


def encode_view(view):
    return encode([view.moment, view.players, sorted(view.objects.items()), sorted(view.faces)])


async def test_a_replay_prints_the_same_from_redis_a_server_or_a_file(venue, cli, tmp_path):
    a, b = await venue.match()
    match, file = (await finish(a, b)).match, tmp_path / "saved.apnap"
    url = venue.nodes[0].url

    async def replay(*words):
        result = await asyncio.to_thread(cli, "replay", *words)
        assert result.exit_code == 0, result.output
        return result.stdout

    text = await replay(match, "--redis", venue.redis_url, "--save", file)
    assert text == await replay(match, "--url", url) == await replay(file)
    assert text.startswith("A vs B") and "wins the match" in text and "A draws a card" in text
    own = await replay(match, "--url", url, f"--token={a.welcome.token}")
    assert "A draws a card" not in own and "B draws a card" in own
    assert json.loads((await replay(file, "--json")).splitlines()[-1])["match"] == match


async def test_a_replay_file_from_a_stranger_is_harmless(venue, cli, tmp_path):
    a, b = await venue.match()
    replay, file = await a.replay((await finish(a, b)).match), tmp_path / "file"

    def printed(data):
        file.write_bytes(data)
        return cli("replay", file)

    replay.table.result = Result(0, "\x1b[2J")
    assert "\x1b" not in printed(encode(replay)).stdout
    replay.table.result = Result(9, "")
    for data in (b"", b"junk", encode(replay)):
        assert "not a replay" in printed(data).stderr
    replay.version = 2
    assert "version 2" in printed(encode(replay)).stderr
