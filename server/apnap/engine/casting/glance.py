"""Whether a spell or an ability is on offer, told at a glance where it is of a common kind.

Each answer is what `cast_obstacle` or `ability_obstacle` would give, or else None.
"""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.costs import is_too_new
from apnap.engine.casting.legality import activation_obstacle
from apnap.engine.casting.mana.supply import Supply
from apnap.engine.casting.shapes import kit_shape, shape_of
from apnap.engine.casting.spells import has_targets
from apnap.engine.casting.targets import aims_in, can_aim
from apnap.engine.casting.total import changes_ability_costs
from apnap.engine.model.abilities import Activated, CastWay
from apnap.engine.model.aims import aims_of
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SPENDS, TAPS
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, COMMAND

_ON_SPELLS: Final = (
    RuleKey.COST,
    RuleKey.SHAPES_SPELLS,
    RuleKey.MAY_CAST_WITH_FLASH,
    RuleKey.SPENDS_MANA_AS_ANY_COLOR,
    RuleKey.SPENDS_MANA_AS_ANY_TYPE,
)
_NOTHING: Final[list[int]] = []


def are_spells_ruled(game: Game, seat: int) -> bool:
    """Whether some effect could ease this player's casting, so that no glance will do."""
    return any(key in _ON_SPELLS and game.rules_on(key, seat) for key in game.index.rules)


def are_abilities_ruled(game: Game, seat: int) -> bool:
    """The same for their abilities. Rules on one source are looked up with it."""
    return changes_ability_costs(game, seat) or bool(game.rules_on(RuleKey.CANT_LOSE_LIFE, seat))


def are_sources_ruled(game: Game) -> bool:
    """Whether `is_source_ruled` could hold of anything."""
    rules = game.index.rules
    return RuleKey.CANT_ACTIVATE in rules or RuleKey.CANT_BE_SACRIFICED in rules


def spell_at_a_glance(
    game: Game, supply: Supply, card: Obj, side: int, way: CastWay | None, *, main: bool
) -> bool | None:
    chars = card.card.faces[side].chars()
    if way is not None and (way.guise is not None or way.provisos.any_mana):
        return None
    if not (main or chars.is_instant_speed() or (way is not None and way.flash)):
        return False
    cost, kit = chars.face.cost, chars.kit
    if not kit_shape(kit).costs_its_mana or card.zone == COMMAND:  # 903.8
        return None
    if way is not None:
        if way.extra.parts or (way.cost is not None and way.cost.parts):
            return None
        cost = cost if way.cost is None else way.cost.mana
    if cost is None or not supply.might_pay(cost):
        return False
    if way is not None or kit.extra_costs or not supply.surely_pays(cost, _NOTHING):
        return None
    aims = aims_in(kit)
    if aims is None or not (aims.targeted or aims.modal is not None):
        return True
    if has_targets(game, card, side, supply.seat, aims):
        return True
    return None if cost.x else False


def ability_at_a_glance(
    game: Game, supply: Supply, obj: Obj, ability: Activated, *, ruled: bool
) -> bool | None:
    """`obj` is in a zone where the ability works, and the player may be the one to activate it."""
    shape, cost, seat = shape_of(ability), ability.cost.mana, supply.seat
    if shape.taps and (obj.tapped or is_too_new(game, obj)):
        return False
    free = not (cost.generic or cost.pips)
    if cost.pips and RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES in game.index.rules:
        return None
    if not (free or shape.cheapens or supply.might_pay(cost)):
        return False
    if not shape.simple or obj.controller != seat or (shape.taps and obj.zone != BATTLEFIELD):
        return None
    if ruled and shape.sacrifices:
        return None
    if (ruled or shape.limited) and activation_obstacle(game, seat, obj, ability) is not None:
        return False
    if shape.life and shape.life > game.players[seat].life:
        return False
    for part in shape.counters:
        if not part.payable(game, Ctx(obj.id, seat)):
            return False
    if not free:
        if ability.tag is Tag.EXHAUST:
            return None  # 702.177b: not all mana may pay for it
        needed = TAPS if shape.taps else SPENDS
        own = (shape.taps or shape.gives_up) and supply.use_of(obj.id) >= needed
        if not supply.surely_pays(cost, [obj.id] if own else _NOTHING):
            return None
    aims = aims_of(ability)
    return not (aims.targeted or aims.modal is not None) or can_aim(game, Ctx(obj.id, seat), aims)
