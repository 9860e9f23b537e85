"""A tournament as it is stored.

Its hash has `tournament`, a limited event's `stock`, and `deckN` for each entrant that has a list.
"""

from msgspec import Struct
from msgspec.msgpack import decode
from msgspec.structs import replace

from apnap.service.storage.versions import check_version
from apnap.tournament.schedule import Schedule
from apnap_protocol.people import Someone
from apnap_protocol.tournaments import (
    Dropped,
    Entrant,
    Pairing,
    Stage,
    Standing,
    TournamentSettings,
)

KIND = "tournament"


class Record(Struct, omit_defaults=True):
    version: int
    tournament: str
    settings: TournamentSettings
    organiser: Someone
    created: int
    source: str = ""
    invite: str = ""
    stage: Stage = Stage.OPEN
    entrants: dict[int, Entrant] = {}
    pilots: dict[int, str] = {}  # the stock bot that plays for each of the server's entrants
    next_number: int = 0
    barred: list[str] = []  # players whom the organiser removed before the start
    schedule: Schedule | None = None
    waited: int = 0  # milliseconds in this stage
    extension: int = 0
    lists_open: bool = False
    drafts: list[str] = []  # whose decks have yet to come
    hurried: bool = False  # bots are to finish those
    strays: list[str] = []  # matches that no longer count, until they are seen to have ended

    @property
    def round(self) -> int:
        return self.schedule.round if self.schedule else 0

    @property
    def pairings(self) -> list[Pairing]:
        return self.schedule.pairings if self.schedule else []

    @property
    def title(self) -> str:
        return self.settings.title or "Tournament"

    def number_of(self, player: str) -> int | None:
        numbers = (number for number, who in self.entrants.items() if who.player == player)
        return next(numbers, None) if player else None

    def active(self) -> set[int]:
        return {number for number, who in self.entrants.items() if who.dropped is None}

    def set_dropped(self, number: int, why: Dropped | None) -> None:
        self.entrants[number] = replace(self.entrants[number], dropped=why)

    def people(self) -> set[str]:
        """All whose ids it holds."""
        players = (who.player for who in self.entrants.values())
        return {self.organiser.player, *self.barred, *players} - {""}

    def rounds_over(self) -> int:
        return self.round - (self.stage is Stage.PLAYING)

    def standings(self) -> list[Standing]:
        if self.schedule is None or not self.rounds_over() or self.stage is Stage.CANCELLED:
            return []
        return self.schedule.standings(self.rounds_over())


def read_record(data: bytes) -> Record:
    record = decode(data, type=Record)
    check_version(record.version)
    return record


def deck_field(number: int) -> str:
    return f"deck{number}"
