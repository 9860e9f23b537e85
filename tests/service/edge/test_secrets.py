"""No token, hand or seed goes where it should not, and a seed can be checked afterwards."""

import hashlib
import logging

import msgspec

from apnap_protocol.codec import encode
from apnap_protocol.messages import Snapshot, Update
from apnap_sdk import Settings
from tests.support.venue import SHORT, finish, heard, starting_from, view_of

NEVER_CAST = "10 Craw Wurm"


def everything_in(store):
    readers = {
        b"hash": store.hgetall,
        b"set": store.smembers,
        b"string": store.get,
        b"stream": store.xrange,
        b"list": lambda key: store.lrange(key, 0, -1),
        b"zset": lambda key: store.zrange(key, 0, -1),
    }
    return repr({key: readers[store.type(key)](key) for key in store.scan_iter()})


async def test_tokens_hands_and_seeds_reach_no_spectator_opponent_or_log(venue, store, caplog):
    caplog.set_level(logging.DEBUG, "apnap.service")
    a, b, spectator = await venue.client(), await venue.client(), await venue.wire()
    opponent = heard(b)
    await spectator.ask("list_tables", follow=True)
    match = (await a.create(NEVER_CAST, Settings(best_of=3))).match
    await spectator.ask("watch", match=match)
    await b.join(match, SHORT)
    await a.until(lambda: a.mirror.view)
    assert {card.name for card in view_of(a).hand} == {"Craw Wurm"}
    await a.concede()
    for client in (a, b):
        await client.until(lambda c=client: c.mirror.sideboarding)
        await client.submit_deck(client.mirror.sideboarding.main)
    await a.resync()
    await b.resync()
    during = b"".join(map(encode, opponent))
    await a.concede()
    await spectator.ask("get_replay", match=match)
    await spectator.ask("resync")
    await b.replay(match)

    seeds = [game.seed for game in a.table.games]
    tokens = [a.welcome.token, a.mirror.token]
    public = b"".join(spectator.raw) + repr([vars(record) for record in caplog.records]).encode()
    assert all(seeds) and all(tokens) and match.encode() in public
    for secret in ["Craw Wurm", *tokens]:
        assert secret.encode() not in public + b"".join(map(encode, opponent))
    for seed in seeds:
        assert seed.encode() not in public + during and bytes.fromhex(seed) not in public + during
    stored = everything_in(store)
    assert match in stored and not any(token in stored for token in tokens)


async def test_an_opponents_hand_changes_no_byte_unless_the_table_has_fast_passing(venue):
    async def received(hand, settings):
        board = f"A: {{hand: [Forest]}}\nB: {{battlefield: [Mountain], hand: [{hand}]}}"
        node = await venue.node(new_game=starting_from(board))
        clients = [await venue.client(at=node) for _ in range(2)]
        a, _ = players = await venue.seat(clients, settings=settings)
        await players.catch_up()
        assert any("fast passing" in line.text for line in a.mirror.chat) is settings.fast_passing
        messages = heard(a)
        await players.default_until(lambda client: view_of(client).turn == 3)
        assert not any(isinstance(message, Snapshot) for message in messages)
        return [encode(message) for message in messages if isinstance(message, Update)]

    for settings, alike in [(Settings(), True), (Settings(fast_passing=True), False)]:
        with_an_instant = await received("Lightning Bolt", settings)
        assert (with_an_instant == await received("Craw Wurm", settings)) is alike


def opening_hands(seed, decks):
    """As docs/protocol.md tells a player to work them out."""
    count = 0

    def below(limit):
        nonlocal count
        count += 1
        digest = hashlib.blake2b(count.to_bytes(8, "big"), key=seed, digest_size=8).digest()
        return int.from_bytes(digest, "big") % limit

    first, hands = below(len(decks)), {}
    for seat in [*range(first, len(decks)), *range(first)]:
        cards = list(decks[seat])
        for last in range(len(cards) - 1, 0, -1):
            other = below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        hands[seat] = cards[:-8:-1]
    return first, hands


async def test_the_seed_comes_after_the_match_and_accounts_for_the_shuffles(venue):
    a, b = await venue.match("bench")
    promised = a.table.games[0]
    dealt = {client.mirror.seat: [card.name for card in view_of(client).hand] for client in (a, b)}
    first = view_of(a).active.seat
    await a.concede()
    seed = bytes.fromhex(a.table.games[0].seed)
    assert (promised.seed, promised.seed_hash) == ("", hashlib.sha256(seed).hexdigest())
    assert len(seed) == 32
    counts = (await a.check_deck("bench")).main
    deck = [name for name, count in counts.items() for _ in range(count)]
    assert opening_hands(seed, [deck, deck]) == (first, dealt)


async def test_a_chosen_seed_is_announced_and_gives_the_same_game(venue):
    matches = [await venue.match("bench", Settings(seed=seed)) for seed in (987654321,) * 2 + (8,)]
    views = [a.mirror.view for a, _ in matches]
    assert views[0] == views[1] != views[2]
    _, b = matches[0]
    await b.until(lambda: b.mirror.chat)
    assert "chose the seed" in b.mirror.chat[0].text and b.table.seeded and not b.table.rated
    spectator = await venue.wire()
    await spectator.ask("watch", match=b.mirror.match)
    assert (await spectator.next("snapshot"))["table"]["seeded"]
    assert msgspec.msgpack.encode(987654321) not in b"".join(spectator.raw)


async def test_a_game_of_random_play_shows_a_spectator_no_hidden_zone(venue):
    players = await venue.match("4 Forest\n4 Llanowar Elves\n4 Elvish Visionary")
    spectator = await venue.client()
    await spectator.watch(players[0].mirror.match)
    zones = set()
    spectator.listeners.append(
        lambda _: zones.update(obj.zone for obj in spectator.mirror.view.objects.values())
    )
    await finish(*players, spectator, bot="random")
    assert not zones & {"hand", "library", "sideboard"} and "draws a card" in str(
        spectator.mirror.log
    )
