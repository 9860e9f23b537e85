"""What an activated ability's nodes come to, so that the commonest need not be asked each time."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.announced import Announced, Rebate, first_open
from apnap.engine.casting.costs import TAP_SELF, CounterCost, PayLife, Spending, UseObjects
from apnap.engine.model.abilities import Activated, Costs, Timing
from apnap.engine.model.card import Kit
from apnap.engine.model.kinds import Ability, Condition, Cost, Effect
from apnap.engine.model.node import Memo, Node, alike, children, walk
from apnap.engine.model.tags import Tag
from apnap.engine.phrases.amounts import ONE, Num, X
from apnap.engine.phrases.how_cast import ColorsSpent, ManaSpent
from apnap.engine.phrases.selectors import THIS

_GIVING_UP: Final = (Spending.SACRIFICE, Spending.DISCARD, Spending.EXILE, Spending.RETURN)


def mentions_x(node: Node) -> bool:
    return any(isinstance(part, X) for part in walk(node))


def has_x(costs: Costs) -> bool:
    return costs.mana.x > 0 or any(mentions_x(part) for part in costs.parts)


class Shape(Memo):
    """A `simple` cost is mana, life, counters, and tapping or giving up the source, with no X."""

    def __init__(self, ability: Activated) -> None:
        parts = ability.cost.parts
        self.taps = TAP_SELF in parts
        self.asks_payment = any(
            isinstance(node, (ManaSpent, ColorsSpent)) for node in walk(ability.effect)
        )
        self.gives_up = False
        self.sacrifices = False
        self.life = 0
        self.counters: list[Cost] = []
        self.cheapens = bool(ability.modifiers) or any(
            isinstance(part, (Announced, Rebate)) for part in parts
        )
        self.simple = not (has_x(ability.cost) or self.cheapens or ability.activation.least_x)
        for part in parts:
            self._add(part)
        self.simple = self.simple and parts.count(TAP_SELF) < 2
        self.limited = (  # by more than who controls it
            ability.activation.timing is Timing.SORCERY
            or ability.tag is Tag.LOYALTY
            or ability.activation.condition is not None
            or bool(ability.activation.per_turn or ability.activation.per_game)
        )

    def _add(self, part: Cost) -> None:
        if isinstance(part, PayLife) and isinstance(part.amount, Num):
            self.life += max(0, part.amount.number)
        elif isinstance(part, CounterCost):
            self.counters.append(part)
        elif isinstance(part, UseObjects) and _gives_up_source(part) and not self.gives_up:
            self.gives_up, self.sacrifices = True, part.verb is Spending.SACRIFICE
        elif not alike(part, TAP_SELF):
            self.simple = False


def _gives_up_source(part: UseObjects) -> bool:
    one = part.amount is None or alike(part.amount, ONE)
    return one and part.verb in _GIVING_UP and alike(part.what, THIS)


def untaps(part: Cost) -> bool:
    """Whether it untaps permanents that its payer chooses."""
    return isinstance(part, UseObjects) and part.verb is Spending.UNTAP


def shape_of(ability: Activated) -> Shape:
    shape = ability.facts.shape
    if isinstance(shape, Shape):
        return shape
    made = ability.facts.shape = Shape(ability)
    return made


class KitShape(Memo):
    """What is so of an object's abilities together."""

    def __init__(self, kit: Kit) -> None:
        own = kit.mana + kit.activated
        self.places = {id(ability): own.index(ability) for ability in own}
        self.own = own
        self.steady = all(recipe_of(ability).steady for ability in kit.mana)
        effects = [ability.effect for ability in own] + [a.effect for a in kit.triggered]
        self.fixed_mana = all(_is_fixed(effect) for effect in effects)
        self.produces = -1  # the types of that mana, once something has asked (106.7)
        parts = [part for extra in kit.extra_costs for c in extra.choices for part in c.parts]
        self.costs_its_mana = not (  # at the least, and with no limit on when it is cast
            any(isinstance(part, (Announced, Rebate)) for part in parts)
            or any(other.bears_on_casting() for other in kit.others)
        )

    def place_of(self, ability: Activated) -> int:
        """Among the abilities that can be activated, or after them if it is not one."""
        place = self.places.get(id(ability))
        if place is None:
            return self.own.index(ability) if ability in self.own else len(self.own)
        return place


def _is_fixed(effect: Effect) -> bool:
    """Whether the mana that it adds, if any, is the same in every game."""
    if effect.adds_mana():
        return effect.adds_fixed_mana()
    if not any(isinstance(node, Effect) and node.adds_mana() for node in walk(effect, Ability)):
        return True
    parts = children(effect)
    return effect.only_arranges() and all(isinstance(p, Effect) and _is_fixed(p) for p in parts)


def kit_shape(kit: Kit) -> KitShape:
    shape = kit.shape
    if isinstance(shape, KitShape):
        return shape
    made = kit.shape = KitShape(kit)
    return made


class Recipe(Memo):
    """What is so of a mana ability, for the automatic payment.

    If it is `traceable`, its mana depends on nothing but `conditions` and what `adders` foresee.
    If it is `steady`, only on its source being tapped, summoning sick or snow.
    """

    def __init__(self, ability: Activated) -> None:
        parts, shape = ability.cost.parts, shape_of(ability)
        effects = [node for node in walk(ability.effect, Ability) if isinstance(node, Effect)]
        hurts = any(not (node.adds_mana() or node.only_arranges()) for node in effects)
        counters = [part for part in parts if isinstance(part, CounterCost)]
        self.shape = shape
        self.automatic = not (
            ability.cost.mana.x
            or ability.activation.timing is Timing.INSTANT
            or first_open(ability.cost)
        )
        self.tier = max([int(hurts), *[part.reluctance() for part in parts]])
        self.varies = any(isinstance(part.amount, X) for part in counters)
        self.conditions: list[Condition] = []
        self.adders: list[Effect] = []
        self.traceable = not (self.varies or ability.modifiers)
        self._trace(ability.effect)
        fixed = not (self.conditions or self.adders)
        if not fixed and (counters or any(part.reluctance() > 1 or untaps(part) for part in parts)):
            self.traceable = False  # its mana may count what was paid
        if not fixed and hurts:
            self.traceable = False  # or what it has done first
        used_up = shape.simple and (shape.taps or shape.gives_up) and not shape.counters
        self.steady = self.traceable and fixed and used_up and not shape.limited

    def _trace(self, effect: Effect) -> None:
        if effect.adds_mana():
            if not effect.adds_fixed_mana():
                self.adders.append(effect)
        elif effect.only_arranges():
            for child in children(effect):
                if isinstance(child, Effect):
                    self._trace(child)
                elif isinstance(child, Condition):
                    self.conditions.append(child)
        elif any(isinstance(node, Effect) and node.adds_mana() for node in walk(effect, Ability)):
            self.traceable = False


def recipe_of(ability: Activated) -> Recipe:
    recipe = ability.facts.recipe
    if isinstance(recipe, Recipe):
        return recipe
    made = ability.facts.recipe = Recipe(ability)
    return made
