"""The stated limits on a game. Play goes on at each of them, and the log says what was left out.

Only a loop that nobody can stop ends a game (104.4b); see `turn.loops`. Whatever decides play is
counted from the game's own events, never from `game.work`, which depends on what is cached.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Final, TypeVar

if TYPE_CHECKING:
    from apnap.engine.model.game import Game
    from apnap.engine.model.objects import Obj

T = TypeVar("T")

MAX_OBJECTS: Final = 5_000
"""No token is made with this many permanents, and no copy with this many objects on the stack."""
OWN_SHARE: Final = 500
"""A player with fewer of those is not held to it, so nobody can crowd another out."""
MAX_STACK: Final = 20_000
"""With this many objects on or waiting for the stack, an ability among them triggers no more."""
MAX_NUMBER: Final = 10**12
"""Life, damage, counters, power and toughness."""
MAX_MANA: Final = 100_000
"""In one player's pool."""
MAX_REPETITIONS: Final = 10_000
"""Of instructions in one resolution, such as coins flipped or cards drawn."""
MAX_REPLACEMENTS: Final = 500
"""Applied to one event. Each nests a call, and compiled code does not check its own depth."""
PAUSE: Final[ContextVar[Callable[[], None] | None]] = ContextVar("pause", default=None)
"""Called now and then during a long answer, so that a host can attend to other games."""
_PAUSE_EVERY: Final = 64
CROWD: Final = 200
"""Looking through fewer objects than this is not counted as work."""


class Usage:
    """What counts towards the limits. The counts start again whenever a player passes or acts."""

    __slots__ = ("generation", "promised", "repetitions", "told", "turns")

    def __init__(self) -> None:
        self.generation = 0  # of what goes on the stack now; see `Obj.generation`
        self.turns = 0  # begun or skipped
        self.repetitions = 0  # in this resolution
        self.promised = 0  # tokens that are about to enter
        self.told: tuple[str, ...] = ()  # the limits that the log has named since a player acted

    def clear(self) -> None:
        self.generation = self.turns = self.repetitions = self.promised = 0


def pause() -> None:
    hook = PAUSE.get()
    if hook is not None:
        hook()


def paced(items: list[T]) -> Iterable[T]:
    """The items, with pauses between them if they are many."""
    return items if len(items) <= CROWD else _paced(items)


def _paced(items: list[T]) -> Iterator[T]:
    for start in range(0, len(items), CROWD):
        pause()
        yield from items[start : start + CROWD]


def spend_work(game: Game, units: int) -> None:
    """An event is one unit, and so is looking at eight objects."""
    game.work += units
    if game.work % _PAUSE_EVERY < units:
        pause()


def meet_limit(game: Game, text: str) -> None:
    if text not in game.usage.told:
        game.usage.told += (text,)
        game.log("limit", text)


def room_for_tokens(game: Game, seat: int, count: int) -> int:
    """How many of `count` tokens the player gets."""
    usage = game.usage
    room = MAX_OBJECTS - len(game.battlefield) - len(game.phased_out) - usage.promised
    if room < count and usage.promised < OWN_SHARE:
        share = _share_left(game, game.battlefield + game.phased_out, seat)
        room = max(room, share - usage.promised)
    if room < count:
        meet_limit(game, f"No more tokens are made: the limit is {MAX_OBJECTS:,} permanents")
    count = max(0, min(count, room))
    usage.promised += count
    return count


def room_for_copies(game: Game, seat: int, count: int) -> int:
    """How many of `count` copies of spells or abilities the player gets."""
    room = MAX_OBJECTS - len(game.stack)
    if room < count:
        room = max(room, _share_left(game, game.stack, seat))
    if room < count:
        meet_limit(game, f"No more copies are made: the limit is {MAX_OBJECTS:,} on the stack")
    return max(0, min(count, room))


def _share_left(game: Game, objects: list[Obj], seat: int) -> int:
    left = OWN_SHARE
    spend_work(game, OWN_SHARE // 64)
    for obj in objects:
        if obj.controller == seat:
            left -= 1
            if not left:
                break
    return left


def repetitions(game: Game, count: int) -> int:
    """How many of `count` more repetitions of an instruction this resolution has room for."""
    room = MAX_REPETITIONS - game.usage.repetitions
    if count > room:
        meet_limit(game, f"The rest is not done: the limit is {MAX_REPETITIONS:,} repetitions")
        count = room
    game.usage.repetitions += count
    return count


def may_repeat(game: Game) -> bool:
    spend_work(game, 1)
    return repetitions(game, 1) == 1


def bounded(number: int) -> int:
    return MAX_NUMBER if number > MAX_NUMBER else -MAX_NUMBER if number < -MAX_NUMBER else number


def within_limit(game: Game, number: int) -> int:
    """`bounded`, with a line in the log if that makes a difference."""
    if -MAX_NUMBER <= number <= MAX_NUMBER:
        return number
    meet_limit(game, f"A number stops at the limit of {MAX_NUMBER:,}")
    return bounded(number)
