"""Day and night (731)."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.notes import Designation, Note
from apnap.engine.rules.pipeline import announce, obey_standing_orders


def set_time(game: Game, time: Designation) -> None:
    """Make it day or night."""
    other = Designation.NIGHT if time is Designation.DAY else Designation.DAY
    if game.notes.get(time):
        return
    changes = game.notes.get(other, 0)
    game.notes = {**game.notes, time: 1, other: 0}
    game.cache.invalidate()
    game.log("daylight", f"It becomes {time}", "731.1")
    obey_standing_orders(game)
    if changes:
        announce(game, Event(EventKind.DAY_OR_NIGHT))


def count_spells(game: Game) -> None:
    """Call as a turn ends."""
    if Designation.DAY in game.notes and game.turn.number:
        active = game.turn.active
        game.note(
            Note.SPELLS_LAST_TURN,
            sum([e.kind is EventKind.CAST and e.player == active for e in game.history]),
        )


def check_time_of_day(game: Game) -> None:
    """Rule 502.2."""
    spells = game.notes.get(Note.SPELLS_LAST_TURN, 1)
    if game.notes.get(Designation.DAY) and spells == 0:
        set_time(game, Designation.NIGHT)
    elif game.notes.get(Designation.NIGHT) and spells >= 2:
        set_time(game, Designation.DAY)
