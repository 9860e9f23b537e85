"""Effects that let a creature assign combat damage to creatures that it does not fight (510.1)."""

from __future__ import annotations

from apnap.engine.model import ask
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY


def assigner(game: Game, obj: Obj) -> int:
    """Who assigns a creature's combat damage, banding aside."""
    attacked = game.combat.attackers.get(obj.id, NOBODY)
    return attacked if game.ruled(RuleKey.ASSIGNS_FOR_ATTACKERS, attacked) else obj.controller


def assign_unusually(game: Game, obj: Obj, amount: int) -> Play[list[tuple[int, int]]]:
    """What is assigned to each recipient; nothing if the usual rules are to be followed."""
    combat, seat = game.combat, assigner(game, obj)
    divides = game.ruled(RuleKey.MAY_DIVIDE_DAMAGE, obj.id) is not None
    if not (divides or game.ruled(RuleKey.MAY_ASSIGN_DAMAGE_TO_A_CREATURE, obj.id)):
        return []
    attacking = obj.id in combat.attackers
    defender = combat.defenders[obj.id] if attacking else seat
    refs = [one.id for one in game.battlefield if one.controller == defender and one.is_creature()]
    if obj.id in combat.blocked:
        able = divides and bool(combat.blockers_of(obj.id))  # 510.1c: or it assigns none
    else:
        able = attacking or (divides and bool(game.lookup(list(combat.blockers[obj.id]))))
    refs = [defender, *refs] if divides else refs
    how = "among defending player and their creatures" if divides else "to a creature"
    prompt = f"Assign the damage of {game.name_of(obj.id)} {how}?"
    if not (able and refs and (yield from ask.confirm(game, seat, prompt, obj.id))):
        return []
    prompt, most = "Choose what is dealt the damage", amount if divides else 1
    refs = yield from ask.pick_refs(game, seat, prompt, refs, 1, most, obj.id)
    shares = yield from ask.divide(game, seat, f"Divide {amount}", refs, amount, obj.id)
    return [(ref, shares[place]) for place, ref in enumerate(refs)]
