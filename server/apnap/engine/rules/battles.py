"""A battle's protector (310.8)."""

from __future__ import annotations

from apnap.engine.model import ask
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj


def _may_protect(game: Game, battle: Obj) -> list[int]:
    """Rules 310.8a and 310.11a."""
    is_siege = "Siege" in battle.chars.subtypes
    return game.opponents(battle.controller) if is_siege else [battle.controller]


def choose_protector(game: Game, battle: Obj) -> Play[None]:
    prompt, seats = f"Choose who protects {battle.chars.name}", _may_protect(game, battle)
    for seat in (yield from ask.pick_refs(game, battle.controller, prompt, seats)):
        battle.set_word(Chosen.PROTECTOR, f"${seat}")
        game.cache.invalidate()
        game.log("choice", f"${seat} protects {battle.chars.name}", "310.8")


def needs_protector(game: Game, battle: Obj) -> bool:
    """Rules 704.5w and 704.5x."""
    protector = game.defender_of(battle.id)
    if not game.exists(protector):
        return battle.id not in game.combat.attackers.values()
    return protector == battle.controller and "Siege" in battle.chars.subtypes
