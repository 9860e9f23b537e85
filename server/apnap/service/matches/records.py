"""A match as it is stored."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from apnap.service.cluster.commands import Person
from apnap.service.storage.players import ERASED
from apnap.service.storage.versions import VERSION
from apnap_protocol.people import Someone
from apnap_protocol.tables import ChatLine, Flow, GameRecord, Phase, Seat, Settings, Table
from apnap_protocol.views import NOBODY, LogEvent, Result


class Occupant(Struct, omit_defaults=True):
    """Whoever has a seat. `key` is the hash of the seat's token."""

    key: str
    name: str
    player: str = ""
    bot: bool = False
    stock_bot: str = ""  # the server plays this seat
    flow: Flow = Flow()
    main: dict[str, int] | None = None  # as sideboarded
    wins: int = 0
    deciding: bool = False
    left: bool = False
    rematch: bool = False
    draft: dict[str, int] | None = None  # the main deck with the swaps so far
    lost: bool = False
    account: bool = False
    absent: bool = False  # stayed away for the whole grace

    @classmethod
    def of(cls, person: Person, key: str) -> Self:
        return cls(key, person.name, person.player, person.bot, account=person.account)


class Record(Struct, omit_defaults=True):
    """All of a match that changes only now and then."""

    version: int
    match: str
    settings: Settings
    created: int
    seats: list[Occupant | None]
    life: int = 20
    invite: str = ""
    rated: bool = False
    phase: Phase = Phase.OPEN
    games: list[GameRecord] = []
    chooser: int = NOBODY  # who decides who starts the next game
    first: int | None = None
    chat: list[ChatLine] = []
    result: Result | None = None
    rematch: str = ""
    former: list[str] = []  # players who gave up a seat before the start
    deserted: bool = False
    bots: bool = False  # its host lets programs sit down
    challenged: Someone | None = None
    removed: list[str] = []  # players whom the host has removed
    event: str = ""  # the tournament that it is a part of
    extension: int = 0  # the seconds that its organiser has given each player

    def takes_bots(self) -> bool:
        """A table whose host is a program needs no say-so."""
        return self.bots or all(who.bot for _, who in self.clients()[:1])

    def erase(self, player: str) -> None:
        """Leave nothing of what they said, nor, once the match is over, of their seat."""
        self.chat = [line for line in self.chat if line.player != player]
        if self.phase is not Phase.FINISHED:
            return
        self.former = [other for other in self.former if other != player]
        if (seat := self.seat_of(player=player)) != NOBODY:
            who = self.at(seat)
            self.chat = [
                line
                for line in self.chat
                if line.seat != seat and (line.name or not line.text.startswith(f"{who.name} "))
            ]
            self.seats[seat] = replace(who, key="erased", name=ERASED, player="", account=False)
            if not self.event:  # they may have written the title
                self.settings = replace(self.settings, title="")

    def occupants(self) -> list[tuple[int, Occupant]]:
        return [(seat, who) for seat, who in enumerate(self.seats) if who is not None]

    def clients(self) -> list[tuple[int, Occupant]]:
        """The seats that are played over a connection, by someone who has not left."""
        return [(seat, who) for seat, who in self.occupants() if not (who.stock_bot or who.left)]

    def is_covered(self) -> bool:
        """Whether pauses must say nothing of hidden cards. The server's bots do not time them."""
        watchful = sum(who is not None and not who.stock_bot for who in self.seats)
        return watchful > 1 and not self.settings.fast_passing

    def at(self, seat: int) -> Occupant:
        who = self.seats[seat]
        assert who is not None
        return who

    def seat_of(self, key: str = "", player: str = "") -> int:
        """By the token's hash if one is given, and else by identity."""
        for seat, who in self.occupants():
            if who.key == key if key else player and who.player == player:
                return seat
        return NOBODY

    def table(self, insider: bool = False, connected: frozenset[int] = frozenset()) -> Table:
        """Seeds and the invite are for insiders: those who have a seat."""
        seats = [Seat()] * len(self.seats)
        for seat, who in self.occupants():
            here = seat in connected or bool(who.stock_bot)
            standing = (who.deciding, who.left, who.wins, who.rematch, who.lost, who.account)
            seats[seat] = Seat(who.name, who.player, who.bot, here, *standing)
        games = self.games
        if not (insider and self.phase is Phase.FINISHED):
            games = [GameRecord(game.seed_hash, game.result, game.turns) for game in games]
        settings = self.settings
        if not insider and settings.seed is not None:
            settings = replace(settings, seed=None)
        return Table(
            self.match,
            self.phase,
            settings,
            seats,
            self.created,
            list(games),
            self.result,
            self.rated,
            self.invite if insider else "",
            self.rematch,
            self.settings.seed is not None,
            self.deserted,
            self.phase is Phase.OPEN and self.takes_bots(),
            self.challenged,
            self.event,
        )


class Progress(Struct, array_like=True):
    """What changes with each answer, besides the game. Each list has an item for each seat."""

    asked: list[int]  # decisions so far
    clocks: list[int]  # milliseconds left, or empty
    away: list[int]  # milliseconds of the grace period used
    until: list[int]  # the turn through which the seat is passing
    cast: list[int]  # the `passing.moment` of a cast or activation, until the next priority
    idle: int = 0  # milliseconds since the last answer or change of phase
    version: int = VERSION
    pause: int = 0  # the `idle` before which the pending decision is not answered
    held: list[int] | None = None  # the answer that is given then
    skipping: bool = False  # it is the server's pass, for one who is passing the turn
    holding: int = 0  # a bit for each seat that has said `hold`, until it next acts without


class Entry(Struct, array_like=True):
    """An answer, the passes that the server made after it, and a digest of where that led."""

    inputs: list[list[int]]
    fingerprint: int
    version: int = VERSION


class Checkpoint(Struct):
    """`game`, then `entry`, give the state at which the stream of answers starts."""

    game: bytes
    entry: Entry
    log: list[tuple[int, LogEvent]]
    version: int = VERSION
    stops: int = 1  # the version of where the engine asks, for these answers and the stream's


class Incident(Struct):
    """Enough to reproduce an engine's exception, or a stored tail that no longer replays."""

    version: int
    report: str
    checkpoint: bytes
    entries: list[Entry]


class Stored(Struct):
    """A match as it is read back."""

    record: Record
    decks: list[bytes]
    progress: Progress | None = None
    checkpoint: bytes = b""
    tail: list[Entry] = []
