"""Space sculptor, and the sectors that it divides creatures into (702.158)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation, Note, without

SCULPTOR: Final = "space sculptor"
SECTORS: Final = (Designation.ALPHA, Designation.BETA, Designation.GAMMA)


def _pick_sector(game: Game, seat: int, prompt: str, source: int) -> Play[Designation]:
    words = [sector.name.capitalize() for sector in SECTORS]
    picked = yield from ask.pick_word(game, seat, prompt, words, source)
    return SECTORS[picked]


def assign_sectors(game: Game) -> Play[bool]:
    """Rules 702.158b and 704.5u. Returns whether any creature was given one."""
    sculptors = {obj.controller for obj in game.battlefield if obj.has(SCULPTOR)}
    if not sculptors:
        sources = [game.objects[one.ctx.source] for one in game.stack if one.ability and one.ctx]
        if not any(source.has(SCULPTOR) for source in sources):
            _dissolve(game)
        return False
    creatures = [obj for obj in game.battlefield if obj.is_creature()]
    fresh = [obj for obj in creatures if not any(sector in obj.notes for sector in SECTORS)]
    seats = game.apnap()
    for seat in [s for s in seats if s not in sculptors] + [s for s in seats if s in sculptors]:
        for obj in [one for one in fresh if one.controller == seat]:
            name = game.name_of(obj.id)
            sector = yield from _pick_sector(game, seat, f"Choose a sector for {name}", obj.id)
            obj.note(sector, 1)
            game.note(Note.SECTORS, 1)
            game.log("state", f"{name} is {sector}", "704.5u")
            game.cache.invalidate()
    return bool(fresh)


def _dissolve(game: Game) -> None:
    """Those that are phased out lose theirs too."""
    for obj in game.objects.values():
        for sector in SECTORS:
            if sector in obj.notes and not obj.gone:
                obj.notes = without(obj.notes, sector)
    game.notes = without(game.notes, Note.SECTORS)
    game.cache.invalidate()


@dataclass(frozen=True)
class OneSector(Selector):
    """Rule 702.158d: the creatures in the sector that the actor chooses."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return []

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        sector = yield from _pick_sector(game, ctx.actor, "Choose a sector", ctx.source)
        return [obj.id for obj in game.battlefield if obj.is_creature() and sector in obj.notes]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each creature in the sector of your choice"
