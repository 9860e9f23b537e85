"""A drafted league of SDK bots on two nodes, while nodes and Redis are killed; and its audit."""

import asyncio
import signal
from collections import Counter, defaultdict

from apnap.service.storage.link import Link
from apnap.service.tournaments.store import TournamentStore
from apnap_sdk import Client, Stage, TournamentSettings
from tests.support.drafting import audit
from tests.support.stack import eventually

PATIENCE = 1800


class Entrant(Client):
    """It remembers each pick that was acknowledged, and each result that it was shown."""

    def __init__(self, urls, name):
        super().__init__(urls, name)
        self.picks, self.tables = [], []
        self.allowed = 15  # picks, so that the draft cannot end before the faults in it

    async def pick_card(self, card):
        await eventually(lambda: len(self.picks) < self.allowed, PATIENCE)
        await super().pick_card(card)
        self.picks.append(card)


class League:
    """`bot` drafts and plays for everyone, and `say` is told of each fault and round."""

    def __init__(self, redis, nodes, bot="heuristic", say=lambda text: None):
        self.redis, self.nodes, self.bot, self.say = redis, nodes, bot, say

    async def run(self, count, rounds, cut, source="starter", **options):
        """Returns the final state, once it has been checked."""
        urls = [node.url for node in self.nodes]
        self.boss = Client(urls, "Organiser")
        self.bots = [Entrant(urls[:: 1 - 2 * (n % 2)], f"Entrant {n}") for n in range(count)]
        settings = TournamentSettings(  # with no pick timer, since the bots wait for the faults
            "League", rounds=rounds, cut=cut, manual=True, pick_seconds=0, **options
        )
        try:
            for client in (self.boss, *self.bots):
                await client.connect()
            self.id = (await self.boss.create_tournament(settings, source)).info.tournament
            async with asyncio.TaskGroup() as group:
                for client in self.bots:
                    group.create_task(self._take_part(client))
                group.create_task(self._organise())
            state = await self.boss.open_tournament(self.id)
            await self._audit_picks(state)
            self._audit_results(state, rounds, cut)
        finally:
            await asyncio.gather(*[client.close() for client in (self.boss, *self.bots)])
        assert not any(" error " in node.output() for node in self.nodes)
        return state

    async def _take_part(self, client):
        await client.enter_tournament(self.id)
        await client.play_tournament(self.bot, client.tables.append)

    def _picks(self):
        return sum(len(client.picks) for client in self.bots)

    def _allow(self, picks):
        for client in self.bots:
            client.allowed = picks

    async def _organise(self):
        boss, count = self.boss, len(self.bots)
        await boss.until(lambda: boss.tournament.info.entered == count)
        await boss.start_tournament()
        await eventually(lambda: self._picks() >= 5 * count, PATIENCE)
        victim = await self._kill_owner()
        self._allow(30)
        await eventually(lambda: self._picks() >= 20 * count, PATIENCE)
        await self._restart_redis(victim)
        self._allow(45)
        while True:
            await boss.until(lambda: boss.tournament.info.stage in (Stage.BREAK, Stage.FINISHED))
            if (info := boss.tournament.info).stage is Stage.FINISHED:
                return
            if info.round == 1:
                await self._restart_redis(await self._kill_owner())
            self._tell("the next round begins")
            await boss.begin_round(info.round + 1)
            await boss.until(lambda: boss.tournament.info.round > info.round)

    def _tell(self, what):
        info = self.boss.tournament.info
        self.say(f"{info.stage}, after {self._picks()} picks and {info.round} rounds: {what}")

    async def _kill_owner(self):
        async with Link(self.redis.url) as link:
            owner = await TournamentStore(link).owner(self.id)
        (victim,) = [node for node in self.nodes if f"node={owner!r}" in node.output()]
        victim.stop(signal.SIGKILL)
        self._tell("killed the tournament's node")
        return victim

    async def _restart_redis(self, victim):
        """The dead node comes back afterwards, so that there are two again."""
        (survivor,) = [node for node in self.nodes if node is not victim]
        self.redis.stop(signal.SIGKILL)
        self._tell("killed Redis")
        await eventually(lambda: not survivor.metrics()["redis_up"])
        await asyncio.to_thread(self.redis.start)
        await asyncio.to_thread(victim.start)

    async def _audit_picks(self, state):
        tables = defaultdict(dict)
        for client in self.bots:
            draft = await client.open_draft(state.entrants[client.entrant].draft)
            picks = tables[draft.table.draft][draft.seat] = (await client.review_draft()).picks
            assert [pick.card for pick in picks] == client.picks == draft.pool
            assert not any(pick.automatic for pick in picks)
            assert (await client.registered_list(client.entrant)).main == draft.deck
        for seats in tables.values():
            audit([seats[seat] for seat in sorted(seats)])

    def _audit_results(self, state, rounds, cut):
        assert state.info.stage is Stage.FINISHED
        assert len(state.pairings) == rounds * len(self.bots) // 2 + cut - 1
        swiss = [pairing for pairing in state.pairings if pairing.round <= rounds]
        assert max(Counter(frozenset(pairing.players) for pairing in swiss).values()) == 1
        rows = {row.entrant: row for row in state.standings}
        for client in self.bots:
            own, points = [p for p in state.pairings if client.entrant in p.players], 0
            assert [p.match for p in own] == [table.match for table in client.tables]
            for pairing, table in zip(own, client.tables, strict=True):
                assert pairing.score.wins == tuple(seat.wins for seat in table.seats)
                assert not any(seat.left for seat in table.seats)
                winner, seat = table.result.winner, pairing.players.index(client.entrant)
                if pairing.round <= rounds:
                    points += 1 if winner is None else 3 * (winner == seat)
            assert rows[client.entrant].points == points
