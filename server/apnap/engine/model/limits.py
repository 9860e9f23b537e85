"""The stated limits on a game. One that passes a limit ends as a draw, and says so."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

MAX_OBJECTS: Final = 5_000
"""On the battlefield and the stack together."""
MAX_WORK: Final = 300_000
"""Units between two decisions: an event is one, and so is looking at eight objects."""
MAX_NUMBER: Final = 10**12
"""Life, damage, counters, power and toughness."""
MAX_REPLACEMENTS: Final = 500
"""Applied to one event. Each nests a call, and compiled code does not check its own depth."""
PAUSE: Final[ContextVar[Callable[[], None] | None]] = ContextVar("pause", default=None)
"""Called now and then during a long answer, so that a host can attend to other games."""
_PAUSE_EVERY: Final = 128
CROWD: Final = 200
"""Looking through fewer objects than this is not counted as work."""


def pause() -> None:
    hook = PAUSE.get()
    if hook is not None:
        hook()


def spend_work(game: Game, units: int) -> None:
    game.work += units
    if game.work % _PAUSE_EVERY < units:
        pause()
    if game.work > MAX_WORK:
        game.finish(None, f"one answer set off more than the limit of {MAX_WORK:,} units of work")


def make_room(game: Game, count: int) -> None:
    if len(game.battlefield) + len(game.stack) + count > MAX_OBJECTS:
        game.finish(None, f"the game passed the limit of {MAX_OBJECTS:,} objects")


def check_number(game: Game, number: int) -> None:
    if not -MAX_NUMBER <= number <= MAX_NUMBER:
        game.finish(None, f"a number passed the limit of {MAX_NUMBER:,}")
