"""Day and night (731)."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.events import CAST, Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.rules.pipeline import announce

DAY: Final = "is day"
NIGHT: Final = "is night"
"""Notes on the game."""
DAWN_OR_DUSK: Final = "day or night"
"""An event: day becomes night or night becomes day. Its verb is which it now is."""
_SPELLS: Final = "spells by the last active player"


def become(game: Game, time: str) -> Play[None]:
    yield from ()
    other = NIGHT if time == DAY else DAY
    if game.notes.get(time):
        return
    changes = game.notes.get(other, 0)
    game.notes = {**game.notes, time: 1, other: 0}
    game.cache.invalidate()
    game.log("daylight", f"It becomes {time.removeprefix('is ')}", "731.1")
    if changes:
        announce(game, Event(DAWN_OR_DUSK, verb=time.removeprefix("is ")))


def count_spells(game: Game) -> None:
    """Call as a turn ends."""
    if DAY in game.notes:
        active = game.turn.active
        game.note(_SPELLS, sum([e.kind == CAST and e.player == active for e in game.history]))


def check_time_of_day(game: Game) -> Play[None]:
    """Rule 502.2."""
    spells = game.notes.get(_SPELLS, 1)
    if game.notes.get(DAY) and spells == 0:
        yield from become(game, NIGHT)
    elif game.notes.get(NIGHT) and spells >= 2:
        yield from become(game, DAY)
