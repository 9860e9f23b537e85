"""What each released version stored still opens, and what a later one stores is refused."""

import json

import msgspec
import pytest

from apnap.engine.storage.nodes import StorageError
from apnap.service.accounts.identities import Identities, player_of
from apnap.service.accounts.tokens import hashed
from apnap.service.lobby.pairing import Ticket
from apnap.service.matches import decks, pacing
from apnap.service.matches.orders import open_match
from apnap.service.matches.records import Checkpoint, Incident
from apnap.service.matches.store import MatchStore, stored_in
from apnap.service.storage.backup import restore
from apnap.service.storage.link import Link
from apnap.service.storage.players import DeckStore
from apnap.service.storage.versions import VERSION, unstamp
from apnap_protocol.codec import decode_replay, encode
from apnap_protocol.tables import Phase
from apnap_sdk import Passing
from tests.service.storage.make_samples import IDENTITIES, SAMPLES
from tests.support.venue import SHORT, finish, view_of

pytestmark = pytest.mark.parametrize(
    "folder", [SAMPLES / f"v{version + 1}" for version in range(VERSION)], ids=lambda f: f.name
)


@pytest.fixture
async def facts(folder, redis_url, store):
    """The sample is in Redis, and these are what it should show."""
    async with Link(redis_url) as link:
        with (folder / "backup").open("rb") as file:
            await restore(link, file)
    return json.loads((folder / "facts.json").read_text())


@pytest.fixture
async def pair(facts, venue, monkeypatch):
    """The sample's players are people, for whom the server would pause."""
    monkeypatch.setattr(pacing, "SHORTEST_MS", (0, 0))
    monkeypatch.setattr(pacing, "USUAL_MS", (0,))
    return [await venue.client(token=token) for token in IDENTITIES.values()]


async def test_identities_decks_ratings_history_and_stored_replays(folder, facts, pair):
    a, _ = pair
    profile = await a.profile()
    assert [(deck.title, deck.text) for deck in (await a.decks()).saved] == [("Ogres", SHORT)]
    assert profile.name == "A" and profile.history[-1].match == facts["finished"]
    assert (profile.ratings["freeform"].rating > 1500) is (facts["winner"] == "A")
    assert {table.phase for table in profile.playing} == set(Phase) - {Phase.FINISHED}
    assert await a.replay(facts["finished"]) == decode_replay((folder / "replay").read_bytes())


async def test_a_game_resumes_from_its_checkpoint_and_answers(facts, pair):
    for client in pair:
        await client.rejoin(facts["playing"])
    seat, number = facts["asked"]
    assert pair[seat].mirror.number == number
    assert [card.name for card in view_of(pair[seat]).hand] == facts["hand"]
    assert pair[0].mirror.flow.passing is Passing.FIXED
    assert pair[0].mirror.chat[-1].text == "good luck" and len(pair[0].mirror.clocks) == 2
    assert (await finish(*pair)).games[0].result is not None


async def test_an_open_table_and_a_match_between_games_go_on(facts, pair):
    a, b = pair
    await b.join(facts["open"], SHORT)
    await a.rejoin(facts["open"])
    assert (await finish(a, b)).games[0].result is not None
    for client in pair:
        await client.rejoin(facts["sideboarding"])
    assert a.mirror.sideboarding.sideboard == {"Forest": 2}
    assert len((await finish(a, b)).games) > 1


def test_a_replay_file_an_incident_and_a_ticket(folder, cli):
    winner = json.loads((folder / "facts.json").read_text())["winner"]
    assert f"{winner} wins the match" in cli("replay", folder / "replay").stdout
    incident = msgspec.msgpack.decode((folder / "incident").read_bytes(), type=Incident)
    with pytest.raises(IndexError):
        cli("admin", "reproduce", folder / "incident")
    assert incident.report.startswith("IndexError")
    ticket = unstamp((folder / "ticket").read_bytes(), Ticket)
    assert (ticket.who.name, len(decks.unpack(ticket.deck).main)) == ("B", 10)


@pytest.mark.parametrize("part", ["record", "progress", "checkpoint", "answer", "deck"])
async def test_a_match_with_a_part_from_a_later_version_is_not_opened(facts, redis_url, part):
    async with Link(redis_url) as link:
        stored = stored_in(await MatchStore(link).read(facts["playing"]))
    open_match(stored, 0)
    checkpoint = msgspec.msgpack.decode(stored.checkpoint, type=Checkpoint)
    parts = {"record": stored.record, "progress": stored.progress, "answer": stored.tail[-1]}
    if part == "deck":
        stored.decks[0] = encode([VERSION + 1, []])
    else:
        parts.get(part, checkpoint).version = VERSION + 1
    stored.checkpoint = encode(checkpoint)
    with pytest.raises(StorageError, match=f"version {VERSION + 1}"):
        open_match(stored, 0)


async def test_an_identity_or_deck_from_a_later_version_is_not_opened(facts, redis_url, store):
    player = player_of(IDENTITIES["A"])
    store.hset(f"apnap:{{{player}}}:identity", "version", VERSION + 1)
    store.hset(f"apnap:{{{player}}}:decks", "Ogres", encode([VERSION + 1, ""]))
    async with Link(redis_url) as link:
        with pytest.raises(StorageError):
            await Identities(link).check(player, hashed(IDENTITIES["A"]))
        with pytest.raises(StorageError):
            await DeckStore(link).decks(player)
