"""The quick-match queue, and Glicko-2."""

import asyncio

import pytest

from apnap.service.lobby.pairing import Ticket, pairs
from apnap.service.matches.glicko import rerate
from apnap.service.matches.records import Occupant
from apnap_protocol.messages import Rating
from apnap_sdk import Code
from tests.support.stack import eventually
from tests.support.venue import SHORT, finish, refused


def test_the_worked_example_in_glickmans_paper():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    new = rerate(Rating(1500, 200), results)
    assert (new.rating, new.deviation) == pytest.approx((1464.06, 151.52), abs=0.015)
    assert new.volatility == pytest.approx(0.05999, abs=1e-5)


def paired(now, *waiting):
    tickets = [
        Ticket(("", n), ("freeform", 1), Occupant("", "", player), b"", rating, since)
        for n, (player, rating, since) in enumerate(waiting)
    ]
    return [(first.who.player, second.who.player) for first, second in pairs(tickets, now)]


def test_the_longest_waiting_gets_the_nearest_rating():
    assert paired(2, ("b", 1600, 1), ("a", 1500, 0), ("c", 1450, 2)) == [("a", "c")]


def test_a_wide_gap_is_accepted_only_after_a_wait():
    far = [("a", 1500, 0), ("b", 2000, 0)]
    assert (paired(5, *far), paired(6, *far)) == ([], [("a", "b")])


def test_nobody_is_paired_with_themselves():
    assert paired(100, ("a", 1500, 0), ("a", 1500, 0)) == []


async def queue_is(client, **lengths):
    async def reached():
        return {name: n for name, n in (await client.tables()).queues.items() if n} == lengths

    await eventually(reached)


async def test_a_quick_match_across_nodes_is_rated_once(venue, legal_cards):
    clients = [await venue.client(at=await venue.node()) for _ in range(2)]
    other_format = await venue.client(at=await venue.node(legal_cards))
    waiting = asyncio.create_task(other_format.quick_match("60 Forest", "modern"))
    await queue_is(other_format, modern=1)
    tables = await asyncio.gather(*[client.quick_match(SHORT) for client in clients])
    assert tables[0].match == tables[1].match and tables[0].rated and tables[0].settings.clock
    assert all(client.mirror.token for client in clients)

    table = await finish(*clients)
    winner, loser = sorted(clients, key=lambda client: client.mirror.seat != table.result.winner)

    async def ratings():
        found = [(await client.profile()).ratings.get("freeform") for client in (winner, loser)]
        return all(found) and found

    expected = [rerate(Rating(), [(Rating(), score)]) for score in (1, 0)]
    assert await eventually(ratings) == expected
    assert not await venue.nodes[1].lobby_store.settle(table, [], rerate, announce=False)
    assert await ratings() == expected
    assert not (await asyncio.gather(winner.rematch(), loser.rematch()))[0].rated
    assert not waiting.done()
    waiting.cancel()


async def test_cancelling_or_closing_leaves_the_queue_and_reconnecting_does_not(venue):
    relay = await venue.relay()
    client, onlooker = await venue.client(at=relay), await venue.client()
    with refused(Code.BAD_DECK):
        await client.quick_match("1 Nothing at All")
    waiting = asyncio.create_task(client.quick_match(SHORT))
    await queue_is(onlooker, freeform=1)
    with relay.blocked():
        await queue_is(onlooker)
    await queue_is(onlooker, freeform=1)
    waiting.cancel()
    await queue_is(onlooker)
