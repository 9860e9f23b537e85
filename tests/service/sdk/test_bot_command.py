"""`apnap bot`: the queue, several matches at once, its identity, and restarts."""

import asyncio
import json
import signal
import sys
from pathlib import Path

import pytest

from apnap.cli.commands._bot_identities import Keyring, keyring
from apnap_protocol.tables import Phase
from apnap_sdk import Settings
from tests.support.competing import entered
from tests.support.venue import SHORT, finish, in_phase


@pytest.fixture
async def words(venue, tmp_path):
    (tmp_path / "short.txt").write_text(SHORT)
    url = (await venue.node()).url
    return ["bot", "--url", url, "--deck", tmp_path / "short.txt", "--data-dir", tmp_path, "--json"]


@pytest.fixture
def bot(cli, words):
    """Runs the command to its end, and gives its lines. Only one can run at a time."""

    async def run(*more, exit_code=0):
        result = await asyncio.to_thread(cli, *words, *more)
        assert result.exit_code == exit_code, result.output
        run.errors = result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


async def seat_in(venue, record):
    client = await venue.client()
    return (await client.replay(record["match"])).table.seats[record["seat"]]


async def test_it_plays_rated_best_of_threes_at_once(venue, bot):
    rivals = [await venue.client() for _ in range(3)]
    playing = asyncio.create_task(bot("--queue", "--best-of", 3, "--concurrency", 3))
    for rival in rivals:  # none plays until all three have a match
        await rival.quick_match(SHORT, best_of=3)
    await finish(*rivals)
    assert {each["match"] for each in await playing} == {rival.mirror.match for rival in rivals}
    assert all(rival.table.rated and len(rival.table.games) > 1 for rival in rivals)
    assert len({seat.player for rival in rivals for seat in rival.table.seats}) == 4


async def test_it_takes_only_a_table_of_the_length_that_it_asks_for(venue, bot):
    short, long = await venue.client(), await venue.client()
    await short.create(SHORT)
    await long.create(SHORT, Settings(best_of=3))
    (record,), _ = await asyncio.gather(bot("--best-of", 3), finish(long))
    assert record["match"] == long.mirror.match and short.table.phase is Phase.OPEN


async def test_it_keeps_an_identity_for_each_name(venue, bot, tmp_path):
    names = [(), (), ("--name", "Other")]
    seats = [await seat_in(venue, *await bot("--against", "random", *name)) for name in names]
    assert seats[0].player == seats[1].player != seats[2].player
    assert [seat.name for seat in seats] == ["HeuristicBot", "HeuristicBot", "Other"]
    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("bots/*.json")] == [0o600] * 2


async def test_a_token_keeps_its_name_unless_it_is_given_another(venue, bot):
    token = (await venue.client("Deep Thought")).welcome.token
    for more, name in [((), "Deep Thought"), (("--name", "Earth"), "Earth")]:
        (record,) = await bot("--against", "random", "--token", token, *more)
        assert (await seat_in(venue, record)).name == name


async def test_a_forgotten_token_is_replaced_but_not_lost(venue, bot, tmp_path):
    with keyring(tmp_path, venue.nodes[0].url, "heuristic") as ring:
        ring.keep("of.another-server")
    await bot("--against", "random")
    assert "no longer knows this bot" in bot.errors
    with keyring(tmp_path, venue.nodes[0].url, "heuristic") as ring:
        assert ring.tokens[1:] == ["of.another-server"]


async def test_a_damaged_token_file_is_named_and_left_alone(bot, tmp_path):
    await bot("--against", "random")
    (path,) = tmp_path.glob("bots/*.json")
    path.write_text("{")
    await bot("--against", "random", exit_code=1)
    assert f"{path} is damaged" in bot.errors and path.read_text() == "{"


def test_a_token_file_of_version_1_opens():
    sample = Path(__file__).parent / "samples" / "keyring-v1.json"
    assert Keyring(sample, "", 0).tokens == ["newer.token", "older.token"]


def test_two_running_copies_have_an_identity_each(tmp_path):
    with keyring(tmp_path, "host:1", "a") as first:
        first.keep("first")
        with keyring(tmp_path, "host:1", "a") as second:
            assert second.tokens == []
    with keyring(tmp_path, "http://host:1/", "a") as again:
        assert again.tokens == ["first"]


async def start(words, *more):
    return await asyncio.create_subprocess_exec(
        *[sys.executable, "-m", "apnap", *map(str, [*words, *more])],
        stderr=-1,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's & ignores it
    )


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
async def test_a_restart_resumes_every_match(venue, words, bot, stop):
    hosts = [await venue.client() for _ in range(2)]
    for host in hosts:
        await host.create(SHORT)
    process = await start(words, "--concurrency", 2)
    try:
        for _ in hosts:
            assert b"In seat" in await process.stderr.readline()
    finally:
        process.send_signal(stop)
    _, errors = await process.communicate()
    assert errors.count(b"Run again within 300 s") == (2 if stop is signal.SIGINT else 0)
    records, _ = await asyncio.gather(bot(), finish(*hosts))
    assert {each["match"] for each in records} == {host.mirror.match for host in hosts}
    assert all(each["turns"] > 4 for each in records)


async def test_a_restart_goes_on_with_a_tournament(venue, words, bot):
    boss, (rival,) = await entered(venue, "A", players=2, start=False)
    more = ["--tournament", boss.tournament.info.tournament]
    process = await start(words, *more)
    try:
        await rival.rejoin(await rival.next_duty())
        await rival.until(lambda: all(seat.connected for seat in rival.table.seats))
    finally:
        process.send_signal(signal.SIGINT)
    await process.communicate()
    (record,), _ = await asyncio.gather(bot(*more), finish(rival))
    assert record["match"] == rival.mirror.match and record["turns"] > 4


async def test_it_leaves_alone_the_matches_of_a_person_and_of_a_running_copy(venue, bot, tmp_path):
    person, program = await venue.client(bot=False), await venue.client()
    for client in (person, program):
        await client.create(SHORT)
        await client.add_bot("random", SHORT)
        await in_phase(Phase.PLAYING, client)
    for client, more in [(person, ()), (program, ("--no-resume",))]:
        (record,) = await bot("--against", "random", "--token", client.welcome.token, *more)
        assert record["match"] != client.mirror.match
    with keyring(tmp_path, venue.nodes[0].url, program.welcome.token):
        (record,) = await bot("--against", "random", "--token", program.welcome.token)
    assert record["match"] != program.mirror.match


async def test_a_fault_in_one_match_spares_the_other_and_starts_no_more(venue, bot, tmp_path):
    (tmp_path / "touchy.py").write_text(
        "from apnap_sdk import Bot\nclass Touchy(Bot):\n def choose(self, view, decision):\n"
        "  assert view.turn < 1 or view.opponents[0].library_size < 20\n  return decision.default"
    )
    big, small = await venue.client(), await venue.client()
    await big.create("40 Forest")
    await small.create(SHORT)
    more = ("--bot", f"{tmp_path}/touchy.py:Touchy", "--concurrency", 2, "--matches", 0)
    playing = asyncio.create_task(bot(*more, exit_code=1))
    await in_phase(Phase.PLAYING, big, small)
    assert (await finish(big)).result.reason == "$1 left the match"
    assert (await finish(small)).games[0].turns > 4
    assert len(await playing) == 1 and "Touchy raised AssertionError" in bot.errors


def test_the_queue_goes_with_no_other_way_to_a_match(cli):
    assert "--queue does not go with" in cli("bot", "--queue", "--against", "random").stderr
