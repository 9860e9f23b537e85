"""Filling the index: the rules, replacements and abilities in force, in an order that is fixed.

Delayed triggers come first, then permanents, then objects elsewhere, each oldest first. The order
is the same whether the index was built at once or change by change, as a replay depends on it.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.applying import Applying
from apnap.engine.model.kinds import RULES_LAYER, Replacement, Rule
from apnap.engine.model.lasting import Bound, Index
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.rules.triggers import Awaiting, rank_of

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

# Where each part of the order begins.
PERMANENTS: Final = 1 << 27
ELSEWHERE: Final = 2 << 27
STRAYS: Final = 3 << 27  # outside the battlefield, with abilities that an effect gives them


def index_effects(
    game: Game, effects: list[Applying], index: Index, *, rules_only: bool = False
) -> None:
    """Add what the effects do in the last layer (613.11). They come oldest first."""
    for effect in effects:
        if not effect.layers >> RULES_LAYER & 1:
            continue
        refs = effect.refs = effect.affected(game)
        if refs is None or (effect.source is not None and effect.source is effect.entering):
            continue
        for mod in effect.mods:
            if isinstance(mod, Rule):
                bound = Bound(mod, effect.ctx, effect.effect)
                table = index.rules.setdefault(mod.key(), {})
                for ref in refs:
                    table.setdefault(ref, []).append(bound)
            elif rules_only:
                continue
            elif isinstance(mod, Replacement) and not mod.on_own_entry():
                bound = Bound(mod, effect.ctx, effect.effect)
                for kind in mod.kinds():
                    index.replacements.setdefault(kind, []).append(bound)
            elif isinstance(mod, Awaiting):
                _listen(mod.ability, Bound(mod.ability, effect.ctx, effect.effect), index, 0)


def reindex_rules(game: Game, refs: list[int], effects: list[Applying], index: Index) -> None:
    """Replace the rules on a few objects, which keep their places in each table."""
    for table in index.rules.values():
        for ref in refs:
            if ref in table:
                table[ref] = []
    index_effects(game, effects, index, rules_only=True)
    for key, table in list(index.rules.items()):
        for ref in refs:
            if ref in table and not table[ref]:
                del table[ref]
                if not table:
                    del index.rules[key]


def list_object(obj: Obj, index: Index, part: int) -> None:
    """Add an object's own abilities, after all others in its `part` of the order."""
    index.listed += 1
    obj.order = part + index.listed
    kit = obj.chars.kit
    if kit.mana and (part == PERMANENTS or any(own.zone & obj.zone for own in kit.mana)):
        _insert(index.makers, obj)
    if not kit.listens:
        return
    if kit.activated:
        _insert(index.active, obj)
    if kit.triggered:
        ctx = obj.context()
        for ability in kit.triggered:
            if ability.zone & obj.zone:
                _listen(ability, Bound(ability, ctx), index, part)


def unlist_object(obj: Obj, index: Index) -> None:
    """Take out the abilities of an object that has left its zone."""
    kit = obj.chars.kit
    if obj.zone == BATTLEFIELD and not (kit.mana or kit.listens):
        return
    for objects in (index.makers, index.active):
        place = bisect_left(objects, obj.order, key=_order_of)
        if place < len(objects) and objects[place] is obj:
            del objects[place]
    for kind, listeners in list(index.triggers.items()):
        place, crowd = bisect_left(listeners, obj.order, key=rank_of), index.crowds.get(kind)
        while place < len(listeners) and listeners[place].ctx.source == obj.id:
            bound = listeners.pop(place)
            if crowd is not None:
                crowd.remove(bound)
        if not listeners:
            del index.triggers[kind]


def _order_of(obj: Obj) -> int:
    return obj.order


def _insert(objects: list[Obj], obj: Obj) -> None:
    if not objects or objects[-1].order < obj.order:
        objects.append(obj)
    else:
        insort(objects, obj, key=_order_of)


def _listen(ability: Triggered, bound: Bound, index: Index, part: int) -> None:
    index.listed += 1
    bound.rank = part + index.listed
    for kind in ability.trigger.kinds():
        listeners = index.triggers.setdefault(kind, [])
        if not listeners or listeners[-1].rank < bound.rank:
            listeners.append(bound)
        else:
            insort(listeners, bound, key=rank_of)
        if kind in index.crowds:
            index.crowds[kind].add(bound)
