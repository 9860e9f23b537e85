"""A match as the cluster hosts it, with what it does outside itself: listings, results and bots."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from apnap.cards.library import Library
from apnap.service.bots.pool import BotPool
from apnap.service.bots.seats import BotSeats, Thought
from apnap.service.cluster.commands import NOWHERE, Address, Command, Order, Person
from apnap.service.cluster.hosted import Chore, Hosted, Outbox
from apnap.service.config import Config
from apnap.service.matches import clocks, orders, pacing
from apnap.service.matches.desertions import Desertions
from apnap.service.matches.glicko import rerate
from apnap.service.matches.match import Match
from apnap.service.matches.store import MatchStore, newcomer, stored_in
from apnap.service.storage.hosted import EVENT_SECONDS, Contents, Newcomer, Write
from apnap.service.storage.lobby import UNPLAYED_SECONDS, LobbyStore
from apnap.service.tasks import Tasks, log
from apnap.service.telemetry.metrics import Metrics
from apnap.service.telemetry.mqtt import Publisher
from apnap_protocol.community import DeleteAccount
from apnap_protocol.decisions import Decision
from apnap_protocol.requests import Answer
from apnap_protocol.tables import Phase, Table


@dataclass(frozen=True)
class MatchKind:
    """Opens matches, and has what all of a node's share. `submit` takes the bots' answers."""

    config: Config
    store: MatchStore
    lobby: LobbyStore
    desertions: Desertions
    bots: BotPool
    submit: Callable[[Order], None]
    tasks: Tasks
    metrics: Metrics
    mqtt: Publisher | None
    library: Library

    def __call__(self, contents: Contents, now: int, *, ending: bool) -> Hosted:
        stored = stored_in(contents)
        try:
            match = orders.open_match(stored, now, self.config.new_game)
        except Exception:
            if not ending:
                raise
            stored.checkpoint = b""  # an operator can end even a game that no node can read
            match = orders.open_match(stored, now, self.config.new_game)
        match.library = self.library
        return HostedMatch(self, match, contents)


class HostedMatch(Hosted):
    __slots__ = ("_answered", "_asked", "_bots", "_broken", "_crowd", "_kind", "_origin", "match")

    def __init__(self, kind: MatchKind, match: Match, contents: Contents) -> None:
        self._kind, self.match = kind, match
        self._origin, self._crowd = contents.origin, int(contents.fields.get("crowd", 0))
        self._broken = "crash" in contents.fields
        self._answered = False  # the last order was a client's answer
        self._asked = (0, 0)  # the seat and number last put to one of the server's bots
        self._bots = BotSeats(kind.bots)

    def obey(self, order: Order, now: int) -> None:
        self._answered = (
            type(order) is Command and type(order.request) is Answer and order.sender != NOWHERE
        )
        orders.obey(self.match, order, now)

    def break_down(self, report: str) -> None:
        self._broken = True
        orders.break_down(self.match, report)

    def take_write(self) -> Write | None:
        return self.match.take_write()

    def take_newcomers(self) -> list[Newcomer]:
        sequel, self.match.sequel = self.match.sequel, None
        return [] if sequel is None else [newcomer(sequel, self._origin, self._crowd)]

    def stored(self, now: int) -> None:
        self.match.since = now  # the wait for the disk is on nobody's clock
        self._kind.metrics.decisions += self._answered

    def take_outbox(self) -> Outbox:
        audience = self.match.audience
        outbox, audience.outbox = audience.outbox, []
        return outbox

    def shown(self) -> None:
        match, mqtt = self.match, self._kind.mqtt
        if match.news:
            news, match.news = match.news, []
            if mqtt is not None and not match.record.settings.private:
                mqtt.report(match.record.match, news)
        decision = match.decision
        if decision is not None and match.record.at(decision.seat).stock_bot:
            self._ask_bot(decision)

    def attendees(self) -> Collection[Address]:
        return self.match.audience.seat_of

    def is_due(self, now: int) -> bool:
        return not clocks.can_wait(self.match, now)

    def due_in(self) -> int | None:
        return pacing.due_in(self.match)

    def is_over(self) -> bool:
        return self.match.record.phase is Phase.FINISHED

    def leaves_nothing(self) -> bool:
        """A table that never began has no replay, so only an incident is worth keeping."""
        return not (self.match.record.games or self._broken)

    def excuse(self, now: int, silent: Collection[str]) -> None:
        match = self.match
        if any(
            all(node in silent for node, _ in match.audience.attending[seat])
            for seat, _ in match.record.clients()
        ):
            match.since = now

    def checkpoint(self) -> None:
        self._answered = False
        if self.match.record.phase is Phase.PLAYING:
            self.match.save_checkpoint()

    def take_chore(self) -> Chore | None:
        match = self.match
        if not match.relisted:
            return None
        match.relisted = False
        table, former = match.record.table(), match.record.former
        if table.phase is Phase.FINISHED:
            return partial(self._settle, table, former)
        return partial(self._kind.lobby.post, table, former, self._crowd)

    async def _settle(self, table: Table, former: list[str]) -> None:
        kind = self._kind
        for player in await kind.lobby.erased_in(table):  # they left it, and then deleted all
            who = Person(player, "", False)
            kind.submit(Command(table.match, NOWHERE, None, DeleteAccount(), who))
        if table.deserted:
            await kind.desertions.note(table)
        if await kind.lobby.settle(table, former, rerate, announce=kind.mqtt is not None):
            kind.metrics.matches_finished += 1
            log.info("match finished", extra={"match": table.match, "games": len(table.games)})
        keep = UNPLAYED_SECONDS if self.leaves_nothing() else kind.config.keep_seconds
        await kind.store.expire(table.match, max(keep, EVENT_SECONDS) if table.event else keep)

    def _ask_bot(self, decision: Decision) -> None:
        match = self.match
        asked = decision.seat, match.progress.asked[decision.seat]
        if self._asked != asked and match.playing is not None:
            self._asked = asked
            record, playing = match.record, match.playing
            who, view = record.at(decision.seat), playing.view(decision.seat)
            thought = self._bots.ask(who.stock_bot, len(record.games), view, playing.referee)
            self._kind.tasks.spawn(self._let_bot_answer(thought, who.key, asked[1]))

    async def _let_bot_answer(self, thought: Thought, key: str, number: int) -> None:
        answer = Answer(number, await thought())
        self._kind.submit(Command(self.match.record.match, NOWHERE, key, answer))
