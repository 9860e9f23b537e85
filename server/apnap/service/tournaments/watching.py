"""Looking in on a tournament's matches and drafts, once a heartbeat.

Each look compares what is stored with what the tournament wants, so no result and no order can
be lost for good, and none counts twice.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from apnap.service.cluster.commands import NOWHERE, Command, End, Order, Person, Tick
from apnap.service.drafts.events import EventDecks
from apnap.service.matches.records import Record as MatchRecord
from apnap.service.matches.store import MatchStore
from apnap.service.tournaments.records import Record
from apnap_protocol.drafts import LeaveDraft
from apnap_protocol.requests import Leave
from apnap_protocol.tables import Phase
from apnap_protocol.tournaments import ExtendRound, Stage


@dataclass(frozen=True)
class Errand:
    """What a stored tournament waits for. `matches` has the seats of those who have dropped."""

    matches: dict[str, list[int]]
    strays: list[str]
    drafts: list[str]
    dropped: set[str]
    hurried: bool
    extension: ExtendRound

    @classmethod
    def of(cls, record: Record) -> Self:
        active = record.active()
        matches = {
            pairing.match: [s for s, number in enumerate(pairing.players) if number not in active]
            for pairing in record.pairings
            if pairing.score is None and record.stage is Stage.PLAYING
        }
        dropped = {who.player for who in record.entrants.values() if who.dropped}
        extension = ExtendRound(record.tournament, record.round, record.extension)
        strays, drafts = list(record.strays), list(record.drafts)
        return cls(matches, strays, drafts, dropped, record.hurried, extension)


@dataclass
class Findings:
    """`matches` have finished, or are None if they are nowhere. `decks` are by draft."""

    matches: dict[str, MatchRecord | None] = field(default_factory=dict)
    decks: dict[str, dict[str, bytes]] = field(default_factory=dict)


@dataclass(frozen=True)
class Watcher:
    """`route` is the router's."""

    matches: MatchStore
    decks: EventDecks
    route: Callable[[Order], None]

    async def look(self, errand: Errand) -> Findings:
        found = Findings()
        for match in [*errand.matches, *errand.strays]:
            record = await self.matches.record(match)
            if record is None or record.phase is Phase.FINISHED:
                found.matches[match] = record
            elif match in errand.matches:
                self._steer(record, errand)
            else:
                self.route(End(match, "the organiser has settled this match"))
        for draft in errand.drafts:
            if (decks := await self.decks.collect(draft)) is not None:
                found.decks[draft] = decks
            elif errand.hurried:
                self.route(End(draft, "the organiser has ended the draft"))
            elif errand.dropped:
                await self._unseat(draft, errand.dropped)
        return found

    def _steer(self, record: MatchRecord, errand: Errand) -> None:
        match = record.match
        if record.phase is Phase.OPEN:
            self.route(Tick(match))  # nobody has come, and so it has no owner yet
        if record.extension < errand.extension.seconds:
            self.route(Command(match, NOWHERE, None, errand.extension))
        for seat in errand.matches[match]:
            if not record.at(seat).left:
                self.route(Command(match, NOWHERE, record.at(seat).key, Leave()))

    async def _unseat(self, draft: str, dropped: set[str]) -> None:
        record = await self.decks.store.record(draft)
        for _, who in record.clients() if record else ():
            if who.player in dropped:
                person = Person(who.player, who.name, who.bot)
                self.route(Command(draft, NOWHERE, None, LeaveDraft(draft), person))
