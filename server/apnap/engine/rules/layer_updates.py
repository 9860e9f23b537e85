"""Following a small change through the layers (613) without looking at the whole board.

Most effects treat each object by itself, so one that comes, goes or gets a counter can be worked
out alone. An effect that looks further is checked again after every change. Wherever that might
not give what a whole pass gives, this gives up, and the caller makes a whole pass.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.applying import Applying, InForce, layers_of
from apnap.engine.model.card import Kit
from apnap.engine.model.kinds import (
    COPY_LAYER,
    MODIFY_LAYER,
    RULES_LAYER,
    SWITCH_LAYER,
    TYPE_LAYER,
    Ability,
    Condition,
    Filter,
    Mod,
    Replacement,
    Rule,
    Selector,
)
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import (
    READS_ABILITIES,
    READS_ALL,
    READS_POWER,
    READS_STATE,
    SEES_AROUND,
    Node,
    sight,
    walk,
)
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.selectors import This
from apnap.engine.rules.dependency import WRITES, named_reads
from apnap.engine.rules.indexing import (
    ELSEWHERE,
    PERMANENTS,
    index_effects,
    list_object,
    reindex_rules,
    unlist_object,
)
from apnap.engine.rules.layer_pass import (
    Pass,
    add_statics,
    finish_drafts,
    from_lasting,
    is_from_counter,
)

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

# An effect's habits: what it takes to keep it up to date.
_SHARED: Final = 1  # it applies to whichever permanents fit a description, each by itself
_ROVING: Final = 2  # what it applies to depends on more than that
_GATED: Final = 4  # it has a condition
_RESTLESS: Final = 8  # what it does depends on other things, such as a count
_TANGLED: Final = 16  # it looks at something in other objects that later layers change
_REACHES_OUT: Final = 32  # it does more than change its source, and the rules on that
_REMOVES: Final = 64
_WEIGHS: Final = 128  # it must follow any change to power and toughness

_CHARACTERISTICS: Final = (1 << RULES_LAYER) - 1
_EARLY: Final = (1 << TYPE_LAYER) - 1


def update(game: Game) -> list[int] | None:
    """Catch up with the cache's changes. Returns the objects concerned, or None to give up."""
    cache, index = game.cache, game.index
    force = _in_force(game)
    if index.tangled:
        return None
    scope: dict[int, Obj] = {}
    gone: list[int] = []
    for obj in cache.objects:
        if not obj.gone:
            scope[obj.id] = obj
        elif obj.id in force.anchors:
            return None
        else:
            gone.append(obj.id)
            if obj.order >= 0:
                unlist_object(obj, index)
    for obj in game.lookup(force.restless) if force.restless else []:
        scope[obj.id] = obj
    pumped: list[Obj] = []
    for lasting in cache.effects:
        if not _begin(game, force, from_lasting(game, lasting, index), scope, pumped):
            return None
    if gone and (index.rules or force.aimed):
        _forget(game, force, gone)
    if game.phased_out:
        scope = {ref: obj for ref, obj in scope.items() if game.exists(ref)}
    objects = list(scope.values())
    if objects and not _work_out(game, force, objects):
        return None
    spend_work(game, 1 + len(objects) + len(force.watched) // 2)
    for obj in objects + pumped:
        cache.recheck(obj)
    if cache.census is not None:
        cache.census.note(cache.objects + objects + pumped)
    cache.caught_up()
    for effect in force.watched:
        if not _is_as_it_was(game, effect):
            return None
    index.previewed = None
    return gone + list(scope)


def preview(game: Game, arrival: Obj) -> bool:
    """Rule 614.12, for one object and with the rest as they are. False to give up."""
    index, force = game.index, _in_force(game)
    if index.tangled or arrival.id in force.copies:
        return False
    effects = _concerning(force, [arrival])
    for effect in force.watched:
        if effect.refs is not None and _habits(game, effect) & _ROVING:
            effects.append(effect.again())
            effects[-1].scope = [arrival]
    effects.sort(key=_age)
    known = len(effects)
    arrival.chars, arrival.controller = arrival.printed, arrival.base_controller
    add_statics(game, arrival, arrival.printed.kit.statics, arrival.timestamp, effects, index)
    older = {id(effect) for effect in effects[:known]}
    Pass(game, effects, index, arrival).apply([arrival] if arrival.counters else [])
    for effect in effects:
        if id(effect) not in older and effect.static is not None:
            if not _stands_apart(force, effect) or _habits(game, effect) & (_TANGLED | _REMOVES):
                return False
    reindex_rules(game, [arrival.id], effects, index)
    return not index.tangled


def _begin(
    game: Game, force: InForce, effect: Applying, scope: dict[int, Obj], pumped: list[Obj]
) -> bool:
    """Take in the effect of a spell or ability that has resolved, which is the newest."""
    layers, habits = effect.layers, _habits(game, effect)
    if layers & (_EARLY | force.delicate) or habits & (_TANGLED | _REMOVES):
        return False
    if effect.group is not None and (layers & _CHARACTERISTICS or scope):
        return False
    index_effects(game, [effect], game.index)
    _file(game, force, effect)
    if not layers & _CHARACTERISTICS:
        return True
    objects = game.lookup(effect.refs or [])
    if any(obj.zone != BATTLEFIELD for obj in objects):
        return False
    if layers == 1 << MODIFY_LAYER and not (force.weighs or habits & _RESTLESS):
        drafts: list[Obj] = []  # nothing comes after it, so earlier effects need not be redone
        effect.modify(
            game, [obj.id for obj in objects if obj.id not in scope], MODIFY_LAYER, drafts
        )
        finish_drafts(drafts)
        pumped += drafts
    else:
        scope.update({obj.id: obj for obj in objects})
    return True


def _forget(game: Game, force: InForce, gone: list[int]) -> None:
    """Only the rules that name an object stay on it once it has left."""
    lingering: list[Applying] = []
    for ref in gone:
        for effect in force.aimed.pop(ref, []):
            if effect.source is None or effect.source.id != ref:
                force.aimed.setdefault(ref, []).append(effect)
                lingering.append(effect.again())
                lingering[-1].refs = [ref]
    lingering.sort(key=_age)
    reindex_rules(game, gone, lingering, game.index)


def _work_out(game: Game, force: InForce, objects: list[Obj]) -> bool:
    """Put a few objects through the layers, and list those that are new."""
    index = game.index
    effects = _concerning(force, objects)
    effects.sort(key=_age)
    older = {id(effect) for effect in effects}
    kits = [obj.chars.kit for obj in objects]
    seats = [obj.controller if obj.order >= 0 else obj.held_by for obj in objects]
    countered: list[Obj] = []
    for obj in objects:
        if obj.id in force.copies:
            return False
        if obj.zone == BATTLEFIELD or game.cache.off_battlefield:
            obj.chars, obj.controller = obj.printed, obj.base_controller
        if obj.counters and (obj.zone == BATTLEFIELD or obj.id in game.roaming):
            countered.append(obj)
        if obj.order < 0 and obj.printed.kit.statics:
            add_statics(game, obj, obj.printed.kit.statics, obj.timestamp, effects, index)
    if any(_habits(game, own) & _REACHES_OUT for own in effects[len(older) :]):
        return False
    if effects or countered:
        layers = Pass(game, effects, index, None)
        layers.known = {obj.id for obj in objects if obj.order >= 0}
        layers.apply(countered)
        reindex_rules(game, [obj.id for obj in objects], effects, index)
    for effect in effects:
        if effect.static is not None and id(effect) not in older:
            if _habits(game, effect) & (_REACHES_OUT | _REMOVES) or not _stands_apart(
                force, effect
            ):
                return False
            _file(game, force, effect)
    for place, obj in enumerate(objects):
        if obj.controller != seats[place]:
            return False
        if obj.order < 0:
            list_object(obj, index, PERMANENTS if obj.zone == BATTLEFIELD else ELSEWHERE)
        elif obj.chars.kit is not kits[place] and not _lists_alike(obj.chars.kit, kits[place]):
            return False
    return not index.tangled


def _concerning(force: InForce, objects: list[Obj]) -> list[Applying]:
    """Copies of the effects in force that may apply to these objects, to apply to them alone."""
    effects: list[Applying] = []
    for effect in force.shared:
        effects.append(effect.again())
        effects[-1].scope = objects
    copies: dict[int, list[int]] = {}
    for obj in objects if force.aimed else []:
        for effect in force.aimed.get(obj.id, []):
            if effect.place not in copies:
                effects.append(effect.again())
                effects[-1].refs = copies[effect.place] = []
            copies[effect.place].append(obj.id)
    return effects


def _age(effect: Applying) -> tuple[int, int]:
    return effect.stamp, effect.place


def _lists_alike(one: Kit, other: Kit) -> bool:
    """Whether they differ only in abilities that neither the layers nor the index look at."""
    mine: list[Ability] = [*one.statics, *one.triggered, *one.activated, *one.mana]
    theirs: list[Ability] = [*other.statics, *other.triggered, *other.activated, *other.mana]
    return [id(ability) for ability in mine] == [id(ability) for ability in theirs]


def _stands_apart(force: InForce, effect: Applying) -> bool:
    """Whether a new static ability can neither depend on an effect nor be depended on (613.8)."""
    assert effect.static is not None
    layers = effect.static.facts.layers
    return not (force.removes or layers & (_EARLY | force.delicate) or _may_depend(effect))


def _may_depend(effect: Applying) -> int:
    """The layers in which it looks at what that layer changes."""
    found, static = 0, effect.static
    if static is not None and static.facts.depends_on:
        for layer in range(RULES_LAYER):
            if static.facts.layers >> layer & 1 and static.facts.depends_on & WRITES[layer]:
                found |= 1 << layer
    return found


def _is_as_it_was(game: Game, effect: Applying) -> bool:
    refs, group = effect.refs, effect.group
    if not effect.exists(game):
        return refs is None
    if refs is None:
        return False
    if group is None or not _habits(game, effect) & _ROVING:
        return True
    return group.select(game, effect.ctx) == refs


def _in_force(game: Game) -> InForce:
    index = game.index
    force = index.in_force
    if force is None:
        force = index.in_force = InForce()
        for effect in [] if index.tangled else index.applied:
            if not is_from_counter(effect):
                _file(game, force, effect)
    return force


def _file(game: Game, force: InForce, effect: Applying) -> None:
    habits, refs = _habits(game, effect), effect.refs
    force.count += 1
    effect.place = force.count
    force.delicate |= _may_depend(effect)
    force.removes = force.removes or bool(habits & _REMOVES)
    force.weighs = force.weighs or bool(habits & _WEIGHS)
    if habits & _TANGLED:
        game.index.tangled = True
    if habits & (_ROVING | _GATED):
        force.watched.append(effect)
    if effect.source is not None and habits & ~_WEIGHS:
        force.anchors.add(effect.source.id)
    if refs is None:
        return
    layers = effect.static.facts.layers if effect.static is not None else effect.layers
    if layers & 1 << COPY_LAYER:
        force.copies.update(refs)
    if not effect.layers:
        return
    if habits & _SHARED:
        force.shared.append(effect)
        return
    for ref in refs:
        force.aimed.setdefault(ref, []).append(effect)
    if habits & _RESTLESS:
        force.restless += refs


def _habits(game: Game, effect: Applying) -> int:
    static = effect.static
    if static is None:
        lasting = game.effects[effect.effect]
        if lasting.habits < 0:
            lasting.habits = _study(lasting.group, None, lasting.mods)
        return lasting.habits
    if static.facts.habits < 0:
        static.facts.habits = _study(static.affects, static.condition, static.mods)
    return static.facts.habits


def _study(group: Selector | None, condition: Condition | None, mods: tuple[Mod, ...]) -> int:
    habits, layers, looks, broad = 0, layers_of(mods), 0, False
    if group is not None:
        broad = any(isinstance(part, Selector) and part.is_group() for part in walk(group))
        if sight(group) & SEES_AROUND or group.reads() & READS_STATE:
            habits, looks = _ROVING, _looks_at(group)
        elif broad:
            habits = _SHARED | (_WEIGHS if group.reads() & READS_POWER else 0)
    if condition is not None:
        habits, looks = habits | _GATED, looks | _looks_at(condition)
    if looks & _written_from(layers):
        habits |= _TANGLED
    for mod in mods:
        habits |= _habits_of(mod)
    if broad and (habits & _RESTLESS or layers & 1 << COPY_LAYER):
        habits |= _TANGLED
    return habits if isinstance(group, This) else habits | _REACHES_OUT


def _habits_of(mod: Mod) -> int:
    layer = mod.layer()
    if layer == RULES_LAYER:
        own = isinstance(mod, Rule) or (isinstance(mod, Replacement) and mod.on_own_entry())
        return 0 if own else _REACHES_OUT
    habits = _REMOVES if mod.removes_abilities() else _WEIGHS if layer == SWITCH_LAYER else 0
    if layer != COPY_LAYER and sight(mod, Ability):
        habits |= _RESTLESS | (_TANGLED if _looks_at(mod) & _written_from(1 << layer) else 0)
    return habits


def _looks_at(node: Node) -> int:
    """Only a filter may look at power or abilities without saying so."""
    if any(isinstance(p, Filter) and p.own_reads() == READS_ALL for p in walk(node, Ability)):
        return READS_ALL
    return node.reads() & ~(READS_POWER | READS_ABILITIES) | named_reads(node)


def _written_from(layers: int) -> int:
    """What changes in the first of these layers or any later one."""
    written = 0
    for layer in range(RULES_LAYER):
        if layers & (2 << layer) - 1:
            written |= WRITES[layer]
    return written
