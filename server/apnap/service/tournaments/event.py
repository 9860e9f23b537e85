"""A tournament in its owner's memory: what it is, what it has yet to store, and what it shows."""

from collections.abc import Mapping

from apnap.service.drafts.stock import open_stock
from apnap.service.storage.hosted import Newcomer
from apnap.service.tournaments.records import KIND, deck_field, read_record
from apnap_protocol.messages import Notice
from apnap_protocol.tournaments import Stage, Standing, Tournament, TournamentState


class Event:
    def __init__(self, fields: Mapping[str, bytes]) -> None:
        self.record = read_record(fields[KIND])
        self._stored = fields
        self.unsaved: dict[str, bytes] = {}  # fields other than the record
        self.changed = False  # the record has
        self.newcomers: list[Newcomer] = []
        self.notices: list[tuple[str, Notice]] = []  # each for a player, wherever they are
        self._standings: tuple[object, list[Standing]] = None, []  # with what they follow from

    def field(self, name: str) -> bytes:
        return self.unsaved.get(name, self._stored.get(name, b""))

    @property
    def origin(self) -> str:
        return self.field("origin").decode()

    def deck(self, number: int) -> bytes:
        """As a match stores it, or empty if the entrant has none."""
        return self.field(deck_field(number))

    def set_deck(self, number: int, deck: bytes) -> None:
        self.unsaved[deck_field(number)] = deck

    def enter(self, stage: Stage) -> None:
        self.record.stage, self.record.waited, self.changed = stage, 0, True

    def notify(self, number: int, text: str, link: str = "") -> None:
        if player := self.record.entrants[number].player:
            link = link or f"tournament/{self.record.tournament}"
            self.notices.append((player, Notice(text, link)))

    def break_left(self) -> int | None:
        """Milliseconds, if this is a break that ends by itself."""
        record = self.record
        if record.stage is not Stage.BREAK or (record.settings.manual and record.organiser.player):
            return None
        return max(0, 1000 * record.settings.break_seconds - record.waited)

    def standings(self) -> list[Standing]:
        record, over = self.record, self.record.rounds_over()
        counted = [pairing for pairing in record.pairings if pairing.round <= over]
        if self._standings[0] != (basis := (record.stage, counted)):
            self._standings = basis, record.standings()
        return self._standings[1]

    def state(self) -> TournamentState:
        """It is the same for all who attend, and later changes leave it as it is."""
        record, standings = self.record, self.standings()
        info = Tournament(
            record.tournament,
            record.stage,
            record.settings,
            record.organiser,
            record.created,
            record.source,
            len(record.entrants),
            record.round,
            record.schedule.rounds if record.schedule else record.settings.rounds,
            record.extension,
            record.lists_open,
            record.entrants[standings[0].entrant].name if record.stage is Stage.FINISHED else "",
        )
        entrants, left = dict(record.entrants), self.break_left()
        state = TournamentState(info, entrants, record.pairings, standings, left, record.invite)
        if record.source and record.stage is Stage.OPEN:
            state.replaced = open_stock(self.field("stock")).replaced
        return state
