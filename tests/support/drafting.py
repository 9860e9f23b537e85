"""Seating clients at a draft, and checking afterwards that every card went where it should."""

import asyncio
from collections import Counter

from apnap_sdk import DraftSettings


async def seated(venue, *names, source="starter", start=True, **settings):
    """A client for each name. Bots take the other seats."""
    clients = [await venue.client(name) for name in names]
    table = (await clients[0].create_draft(source, DraftSettings(**settings))).table
    for client in clients[1:]:
        await client.join_draft(table.draft, table.invite)
    if start:
        await clients[0].start_draft()
        await asyncio.gather(*[c.until(lambda c=c: c.draft.faces) for c in clients])
    return clients


def audit(picks):
    """`picks` has each seat's, in order. A pack must be what its neighbour saw, less their pick."""
    seats = len(picks)
    for seat, own in enumerate(picks):
        assert [len(pick.pack) for pick in own] == list(range(15, 0, -1)) * 3
        for number, pick in enumerate(own):
            assert pick.card in pick.pack
            if number % 15:
                before = picks[(seat + (1 if number // 15 == 1 else -1)) % seats][number - 1]
                assert Counter(pick.pack) == Counter(before.pack) - Counter([before.card])
