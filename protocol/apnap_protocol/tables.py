"""A match as the lobby sees it: its settings, its seats and how its games went."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from apnap_protocol.diffs import Diff
from apnap_protocol.people import Someone
from apnap_protocol.views import NOBODY, GameView, LogEvent, Result

Word = Annotated[str, Meta(max_length=64)]
Title = Annotated[str, Meta(max_length=100)]
Secret = Annotated[str, Meta(max_length=256)]
Name = Annotated[str, Meta(max_length=40)]
DeckText = Annotated[str, Meta(max_length=100_000)]
Steps = Annotated[tuple[Word, ...], Meta(max_length=20)]

REPLAY_VERSION = 1


class Phase(StrEnum):
    OPEN = "open"  # waiting for players; it starts by itself when the last seat is taken
    PLAYING = "playing"
    SIDEBOARDING = "sideboarding"
    FINISHED = "finished"


class Settings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`clock` is each player's seconds for the whole match, or 0 for no clock.

    `grace` is how many seconds a player may be disconnected before forfeiting. A private match is
    not listed, and needs its `invite` to join or watch. With a `seed` the match is unrated.

    With `fast_passing` nobody waits for a player who has nothing to do, so a pause tells the
    others that a player could act.
    """

    title: Title = ""
    format: Word = "freeform"
    seats: Annotated[int, Meta(ge=2, le=6)] = 2
    best_of: Annotated[int, Meta(ge=1, le=3)] = 1
    clock: Annotated[int, Meta(ge=0, le=86_400)] = 0
    grace: Annotated[int, Meta(ge=1, le=86_400)] = 300
    private: bool = False
    seed: Annotated[int, Meta(ge=0)] | None = None
    fast_passing: bool = False


class Seat(Struct, frozen=True, omit_defaults=True):
    """An empty seat has no name. `player` is a public id, and is empty for the server's bots."""

    name: str = ""
    player: str = ""
    bot: bool = False
    connected: bool = False
    deciding: bool = False  # still sideboarding
    left: bool = False
    wins: int = 0
    rematch: bool = False
    lost: bool = False  # the finished match, even if those who stayed in it drew
    account: bool = False
    rating: int = 0  # before a rated match, and what it did to that: only in histories and results
    change: int = 0


class Rating(Struct, frozen=True):
    """Glicko-2."""

    rating: float = 1500.0
    deviation: float = 350.0
    volatility: float = 0.06
    matches: int = 0


class GameRecord(Struct, frozen=True, omit_defaults=True):
    """`seed_hash` is the SHA-256 of the seed, which players get after the match. Both hex."""

    seed_hash: str
    result: Result | None = None
    turns: int = 0
    seed: str = ""


class Table(Struct, omit_defaults=True):
    """`rematch` is the id of the match that follows this one.

    Only seated players get `invite` and `settings.seed`; `seeded` tells everyone that there is one.
    """

    match: str
    phase: Phase
    settings: Settings
    seats: list[Seat]
    created: int  # Unix seconds
    games: list[GameRecord] = []
    result: Result | None = None
    rated: bool = False
    invite: str = ""
    rematch: str = ""
    seeded: bool = False
    deserted: bool = False  # left before real play, and so not rated after all
    bots: bool = False  # it is open, and a program may sit down
    challenged: Someone | None = None  # it is open, and waits for this player
    event: str = ""  # the tournament that it is a part of


class Passing(StrEnum):
    AUTO = "auto"  # as FIXED, but a person who has nothing to do is not asked
    FIXED = "fixed"  # asked at each stop and whenever there is something to respond to
    FULL = "full"  # asked at every priority


class Flow(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """When the server passes priority for a player.

    The stops are names of steps, and apply while the stack is empty; None is every step. There is
    always a stop in the cleanup step, and from an attack until combat damage. `pass_own` passes
    right after the player casts a spell or activates an ability, unless the answer said `hold`.
    `pass_triggers` passes on their own triggered abilities, unless they last acted with `hold`.
    `yields` are the `face` keys of abilities on the stack to pass on without being asked.
    """

    passing: Passing = Passing.AUTO
    own_stops: Steps | None = None
    other_stops: Steps | None = None
    pass_own: bool = False
    yields: Annotated[tuple[int, ...], Meta(max_length=200)] = ()
    pass_triggers: bool = False


class ChatLine(Struct, frozen=True, omit_defaults=True):
    """A line with no `name` is a notice from the server."""

    name: str
    text: str
    seat: int = NOBODY
    player: str = ""
    account: bool = False


class Frame(Struct, omit_defaults=True):
    """One step of a replay: a whole `view` to start again from, or a `diff` to the last one."""

    game: int = 0  # counting from 0
    view: GameView | None = None
    diff: Diff | None = None
    log: list[LogEvent] = []


class Replay(Struct):
    """What `seat` saw of a finished match. A replay file is this record as msgpack."""

    version: int
    table: Table
    seat: int
    frames: list[Frame]
