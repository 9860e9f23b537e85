"""Entering clients in a tournament, and moving it along."""

import asyncio

from apnap_sdk import Stage, TournamentSettings
from tests.support.venue import SHORT

QUICK = {"break_seconds": 0, "fast_passing": True}


async def entered(venue, names, source="", deck=SHORT, start=True, **settings):
    """An organiser who does not play, and a client for each name."""
    if not venue.nodes:
        await venue.node(lease=1)
    boss = await venue.client("Organiser")
    state = await boss.create_tournament(TournamentSettings(**QUICK | settings), source)
    clients = [await venue.client(name) for name in names]
    for client in clients:
        await client.enter_tournament(state.info.tournament, deck, state.invite)
    if start:
        await boss.start_tournament()
    return boss, clients


async def reaches(client, stage, number=None):
    def there():
        info = client.tournament.info
        return info.stage is stage and number in (None, info.round)

    await client.until(there)
    return client.tournament


async def sit(*clients):
    """Each goes to their next match."""
    for client in clients:
        await client.rejoin(await client.next_duty())


async def play_out(boss, clients, bot="heuristic"):
    await asyncio.gather(*[client.play_tournament(bot) for client in clients])
    return await reaches(boss, Stage.FINISHED)


def points(state):
    return {state.entrants[row.entrant].name: row.points for row in state.standings}
