"""One run of `apnap bot`: going back to its matches, finding new ones, and playing them."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from apnap.cli.options import say
from apnap_protocol.messages import Code
from apnap_protocol.tables import Phase, Settings, Table
from apnap_sdk import Bot, BotError, Client, ServerError

LEAVE_SECONDS = 5
Job = Callable[[Client], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class Plan:
    """With no `match`, `tournament`, `against` or `queue`, the bot looks for open tables."""

    bot: type[Bot]
    deck: str
    format: str
    best_of: int | None
    matches: int  # or 0 for no end
    concurrency: int
    match: str | None
    tournament: str | None
    invite: str
    against: str | None
    queue: bool

    @property
    def settings(self) -> Settings:
        return Settings(format=self.format, best_of=self.best_of or 1)


class Run:
    """A connection attends one match, so each has its own, from `connect`.

    After a failure no new match begins, and those under way are played to their end.
    """

    def __init__(
        self, plan: Plan, connect: Callable[[], Client], report: Callable[[Client, Table], None]
    ) -> None:
        self._plan, self._connect, self._report = plan, connect, report
        self._seeking = asyncio.Lock()  # one table or queue ticket at a time
        self._seekers: set[asyncio.Task[object] | None] = set()
        self._failures: list[BaseException] = []

    async def play(self, unfinished: list[Table]) -> None:
        """`unfinished` matches come first and all at once, and count towards the plan's."""
        plan = self._plan
        jobs: list[Job] = [
            partial(self._resume, table.match)
            for table in unfinished
            if table.match != plan.match and table.event != plan.tournament
        ]
        left = (plan.matches or math.inf) - sum(t.phase is not Phase.OPEN for t in unfinished)
        if plan.tournament or plan.match:
            jobs.append(self._compete if plan.tournament else self._play_new)
            left = 0
        running = {asyncio.create_task(self._connected(job)) for job in jobs}
        try:
            while True:
                while left > 0 and len(running) < plan.concurrency and not self._failures:
                    task = asyncio.create_task(self._connected(self._play_new))
                    running.add(task)
                    self._seekers.add(task)
                    left -= 1
                if not running:
                    break
                done, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                self._note_failures(done)
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)
        if self._failures:
            raise self._failures[0]

    def _note_failures(self, done: set[asyncio.Task[None]]) -> None:
        self._seekers -= done
        self._failures += [e for task in done if not task.cancelled() and (e := task.exception())]
        while self._failures and self._seekers:
            if seeker := self._seekers.pop():
                seeker.cancel()

    async def _connected(self, job: Job) -> None:
        async with self._connect() as client:
            try:
                await job(client)
            except BotError:  # the others need not sit out the grace period
                await _try(client.leave)
                await _try(client.leave_tournament)
                raise
            except asyncio.CancelledError:
                table = client.mirror.table
                opening = table is None and asyncio.current_task() in self._seekers
                if opening or (table is not None and table.phase is Phase.OPEN):
                    await _try(client.leave)
                elif table is not None and table.phase is not Phase.FINISHED:
                    say(f"Run again within {table.settings.grace} s to resume match {table.match}")
                raise

    async def _resume(self, match: str, client: Client) -> None:
        try:
            table = await client.rejoin(match)
        except ServerError as error:
            if error.code in (Code.NOT_FOUND, Code.FORBIDDEN):
                return
            raise
        if table.phase is Phase.OPEN:  # this run may want another kind of table
            return await client.leave()
        say(f"Back in seat {client.mirror.seat} of match {match}")
        self._report(client, await client.play(self._plan.bot))

    async def _play_new(self, client: Client) -> None:
        plan = self._plan
        async with self._seeking:
            if plan.match:
                await client.join(plan.match, plan.deck, plan.invite)
            elif plan.against:
                await client.create(plan.deck, plan.settings)
                await client.add_bot(plan.against, plan.deck)
            elif plan.queue:
                say(f"Waiting in the queue for {plan.format}")
                await client.quick_match(plan.deck, plan.format, plan.settings.best_of)
            else:
                await _find_table(client, plan)
        self._seekers.discard(asyncio.current_task())
        say(f"In seat {client.mirror.seat} of match {client.mirror.match}")
        self._report(client, await client.play(plan.bot))

    async def _compete(self, client: Client) -> None:
        plan = self._plan
        assert plan.tournament is not None
        await client.enter_tournament(plan.tournament, plan.deck, plan.invite)
        say(f"Entered in tournament {plan.tournament}")
        state = await client.play_tournament(plan.bot, partial(self._report, client))
        for place, row in enumerate(state.standings, 1):
            if row.entrant == client.entrant:
                return say(f"Number {place} of {len(state.standings)}, with {row.points} points")
        say("The tournament is over, with no standing for this bot")


async def unfinished_matches(client: Client) -> list[Table]:
    """A person's are left alone, if they lend their token to a bot."""
    me = client.welcome.player
    return [
        table
        for table in (await client.profile()).playing
        if any(seat.player == me and seat.bot and not seat.left for seat in table.seats)
    ]


async def _try(leave: Callable[[], Awaitable[None]]) -> None:
    with contextlib.suppress(OSError, ServerError):
        await asyncio.wait_for(leave(), LEAVE_SECONDS)


def _suits(table: Table, plan: Plan, player: str) -> bool:
    return (
        table.bots
        and table.settings.format == plan.format
        and plan.best_of in (None, table.settings.best_of)
        and all(seat.player != player for seat in table.seats)
    )


async def _find_table(client: Client, plan: Plan) -> None:
    """Two bots that start together both open a table; the one with the later id then moves."""
    own = ""
    while not own or client.table.phase is Phase.OPEN:
        for table in (await client.tables()).tables:
            may_move = not own or (table.match < own and client.table.phase is Phase.OPEN)
            if may_move and _suits(table, plan, client.welcome.player):
                if own:
                    await client.leave()
                    own = ""
                try:
                    await client.join(table.match, plan.deck)
                    return
                except ServerError as error:
                    if error.code not in (Code.CONFLICT, Code.NOT_FOUND):
                        raise
        if not own:
            own = (await client.create(plan.deck, plan.settings)).match
            say(f"Waiting for an opponent at table {own}")
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                await client.until(lambda: client.table.phase is not Phase.OPEN)
