"""Working out every object's characteristics (613), and the index of what is in force."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine import triggers
from apnap.engine.abilities import Static, Triggered
from apnap.engine.card import Chars
from apnap.engine.context import Ctx
from apnap.engine.counters import keyword_counters, power_counters
from apnap.engine.events import CONTROL, Event
from apnap.engine.lasting import Bound, Index, Lasting
from apnap.engine.limits import check_number, spend_work
from apnap.engine.node import (
    READS_ABILITIES,
    READS_ALL,
    READS_COLORS,
    READS_CONTROL,
    READS_POWER,
    READS_STATE,
    READS_TYPES,
)
from apnap.engine.nodes.base import (
    ABILITY_LAYER,
    COPY_LAYER,
    MODIFY_LAYER,
    RULES_LAYER,
    Mod,
    Replacement,
    Rule,
    Selector,
)
from apnap.engine.objects import Obj
from apnap.engine.terms import BATTLEFIELD, CREATURE, LIBRARY, OUTSIDE

if TYPE_CHECKING:
    from apnap.engine.game import Game

_WRITES: Final = (
    READS_ALL,
    READS_CONTROL,
    READS_ALL,
    READS_TYPES,
    READS_COLORS,
    READS_ABILITIES,
    READS_POWER,
    READS_POWER,
    READS_POWER,
    READS_POWER,
)


class Applying:
    """One continuous effect on its way through the layers."""

    __slots__ = ("ctx", "effect", "group", "layers", "mods", "refs", "source", "stamp", "static")

    def __init__(self, stamp: int, ctx: Ctx, mods: tuple[Mod, ...], layers: int) -> None:
        self.stamp = stamp
        self.ctx = ctx
        self.mods = mods
        self.layers = layers
        self.effect = 0
        self.static: Static | None = None
        self.source: Obj | None = None
        self.group: Selector | None = None
        self.refs: list[int] | None = None  # fixed once it starts to apply (613.6)

    def affected(self, game: Game) -> list[int] | None:
        """What it would apply to now, or None if it does not exist now."""
        if self.refs is not None:
            return self.refs
        static, source = self.static, self.source
        if static is not None and source is not None:
            kit = source.chars.kit
            if kit is not source.printed.kit and not _among(static, kit.statics):
                return None
            self.ctx.controller = self.ctx.actor = source.controller
            if static.condition is not None and not static.condition.holds(game, self.ctx):
                return None
        return self.group.select(game, self.ctx) if self.group is not None else None


def _among(static: Static, statics: list[Static]) -> bool:
    return any(other is static for other in statics)


def refresh(game: Game) -> None:
    """Recompute everything that continuous effects decide. Call it when `game.dirty` is set."""
    recompute(game)
    while game.effects and _end_expired(game):
        recompute(game)
    changes: list[Event] = []
    for obj in game.battlefield:
        if obj.controller != obj.held_by:
            changes.append(Event(CONTROL, obj.id, obj.held_by, obj.controller))
            game.log("control", f"${obj.controller} gains control of {game.name_of(obj.id)}")
            obj.held_by = obj.controller
            obj.sick = True  # 302.6
            game.combat.remove(obj.id)
    combat = game.combat
    if combat.attackers or combat.blockers:
        for ref in [*combat.attackers, *combat.blockers]:
            fighter = game.permanent(ref)
            if fighter is None or not fighter.chars.types & CREATURE:
                combat.remove(ref)  # 506.4
    if changes:
        game.history.extend(changes)
        triggers.collect(game, changes, None)
        if game.dirty or game.index.volatile:
            recompute(game)
    game.unsettled = True


def _end_expired(game: Game) -> bool:
    for effect in list(game.effects.values()):
        duration = effect.duration
        if duration is not None and duration.watches() and duration.ends(game, effect, "now"):
            game.end_effect(effect.id)
    return game.dirty


def recompute(game: Game) -> None:
    """The layers alone: nothing triggers and nothing but characteristics and the index changes."""
    game.dirty = False
    index = Index()
    effects: list[Applying] = []
    countered: list[Obj] = []
    spend_work(game, 1 + len(game.battlefield) // 8)
    if game.strays:
        game.strays = False
        for obj in _off_the_battlefield(game):
            obj.chars = obj.printed
            obj.controller = obj.base_controller
    for obj in game.battlefield:
        obj.chars = obj.printed
        obj.controller = obj.base_controller
        if obj.counters:
            countered.append(obj)
        if obj.printed.kit.statics:
            _add_statics(obj, obj.printed.kit.statics, effects, index)
    roamers = game.lookup(game.roaming) if game.roaming else []
    for obj in roamers:
        _add_statics(obj, obj.printed.kit.statics, effects, index)
    for lasting in game.effects.values():
        effects.append(_from_lasting(lasting, index))
    if effects or countered:
        drafts: list[Obj] = []
        _apply_layers(game, effects, countered, drafts, index)
        for obj in drafts:
            obj.chars.draft = False
            check_number(game, max(abs(obj.chars.power), abs(obj.chars.toughness)))
            if obj.zone != BATTLEFIELD and obj not in roamers:
                roamers.append(obj)
        _index_rules(game, effects, index)
    for obj in game.battlefield:
        kit = obj.chars.kit
        if kit.mana:
            index.makers.append(obj)
        if kit.listens:
            _index_abilities(obj, index)
    for obj in roamers:
        if any(ability.zone & obj.zone for ability in obj.chars.kit.mana):
            index.makers.append(obj)
        _index_abilities(obj, index)
    game.index = index


def _off_the_battlefield(game: Game) -> list[Obj]:
    found = game.stack + game.exile + game.command
    for player in game.players:
        found += player.hand + player.graveyard
    return found


def _layers_of(mods: tuple[Mod, ...]) -> int:
    layers = 0
    for mod in mods:
        layers |= 1 << mod.layer()
    return layers


def _add_statics(obj: Obj, statics: list[Static], effects: list[Applying], index: Index) -> None:
    for static in statics:
        if not static.zone & obj.zone:
            continue
        facts = static.facts
        if facts.reads < 0:
            condition = static.condition.reads() if static.condition is not None else 0
            facts.reads = facts.subject_reads = static.affects.reads() | condition
            for mod in static.mods:
                facts.reads |= mod.reads()
            facts.layers = _layers_of(static.mods)
            if all(isinstance(mod, Replacement) and mod.on_own_entry() for mod in static.mods):
                facts.layers = 0
        if not facts.layers:
            continue
        effect = Applying(obj.timestamp, obj.context(), static.mods, facts.layers)
        effect.static, effect.source, effect.group = static, obj, static.affects
        effects.append(effect)
        if facts.reads & READS_STATE:
            index.volatile = True
        if facts.layers != 1 << RULES_LAYER and static.affects.is_group():
            index.reshapes = True


def _from_lasting(lasting: Lasting, index: Index) -> Applying:
    effect = Applying(lasting.id, lasting.ctx, lasting.mods, _layers_of(lasting.mods))
    effect.effect = lasting.id
    effect.group = lasting.group
    if lasting.group is None:
        effect.refs = list(lasting.locked)
    elif lasting.group.reads() & READS_STATE:
        index.volatile = True
    if lasting.duration is not None and lasting.duration.watches():
        index.volatile = True
    return effect


def _stamp(effect: Applying) -> int:
    return effect.stamp


def _apply_layers(
    game: Game, effects: list[Applying], countered: list[Obj], drafts: list[Obj], index: Index
) -> None:
    effects.sort(key=_stamp)
    in_use = 0
    for effect in effects:
        in_use |= effect.layers
    for layer in range(RULES_LAYER):
        if in_use >> layer & 1:
            _apply_layer(game, effects, layer, drafts)
        if layer == ABILITY_LAYER:
            for obj in countered:
                gained = keyword_counters(obj.counters)  # 122.1b
                if gained:
                    _draft(game, obj, drafts).set_abilities(obj.chars.abilities + gained)
        elif layer == MODIFY_LAYER:
            for obj in countered:
                power, toughness = power_counters(obj.counters)  # 613.4c
                if power or toughness:
                    chars = _draft(game, obj, drafts)
                    chars.power += power
                    chars.toughness += toughness
        if drafts and (layer == COPY_LAYER or layer == ABILITY_LAYER):
            gained_now = _add_gained_statics(drafts, effects, index)
            if layer == ABILITY_LAYER and any(e.layers >> layer & 1 for e in gained_now):
                _apply_layer(game, gained_now, layer, drafts)  # a granted ability grants others
                gained_now += _add_gained_statics(drafts, effects, index)
            for effect in gained_now:
                in_use |= effect.layers


def _apply_layer(game: Game, effects: list[Applying], layer: int, drafts: list[Obj]) -> None:
    pending = [effect for effect in effects if effect.layers >> layer & 1]
    while pending:
        effect = _next_effect(game, pending, layer)
        pending.remove(effect)
        effect.refs = effect.affected(game)
        if effect.refs is None:
            effect.layers = 0
        else:
            _modify(game, effect, effect.refs, layer, drafts)


def _add_gained_statics(drafts: list[Obj], effects: list[Applying], index: Index) -> list[Applying]:
    """Static abilities that objects have just copied or been granted apply in later layers."""
    count = len(effects)
    for obj in drafts:
        if obj.chars.kit.statics and obj.chars.kit is not obj.printed.kit:
            gained = obj.chars.kit.statics.copy()
            for effect in effects[:count]:
                if effect.source is obj:
                    places = [n for n, static in enumerate(gained) if static is effect.static]
                    if places:
                        del gained[places[0]]
            _add_statics(obj, gained, effects, index)
    added = effects[count:]
    if added:
        effects.sort(key=_stamp)
    return added


def _draft(game: Game, obj: Obj, drafts: list[Obj]) -> Chars:
    if not obj.chars.draft:
        obj.chars = obj.chars.copy()
        obj.chars.draft = True
        drafts.append(obj)
        if obj.zone != BATTLEFIELD:
            game.strays = True
    return obj.chars


def _modify(game: Game, effect: Applying, refs: list[int], layer: int, drafts: list[Obj]) -> None:
    mods = [mod for mod in effect.mods if mod.layer() == layer]
    for obj in game.lookup(refs):
        if not obj.zone & (LIBRARY | OUTSIDE):
            for mod in mods:
                mod.modify(game, effect.ctx, obj, _draft(game, obj, drafts))


def _next_effect(game: Game, pending: list[Applying], layer: int) -> Applying:
    """Rule 613.8: the oldest effect that waits for no other. A loop goes by timestamp."""
    for effect in pending:
        if effect.refs is not None or not _waits(game, effect, pending, layer):
            return effect
    return pending[0]


def _waits(game: Game, effect: Applying, pending: list[Applying], layer: int) -> bool:
    for other in pending:
        if (
            other is not effect
            and _depends(game, effect, other, layer)
            and not (other.stamp > effect.stamp and _depends(game, other, effect, layer))
        ):
            return True
    return False


def _depends(game: Game, effect: Applying, other: Applying, layer: int) -> bool:
    """Rule 613.8a, by trial: would applying `other` change whether or to what `effect` applies?"""
    static = effect.static
    if static is None or effect.refs is not None:
        return False
    if not (
        static.facts.subject_reads & _WRITES[layer]
        or any(mod.layer() == layer and mod.removes_abilities() for mod in other.mods)
    ):
        return False
    refs = other.affected(game)
    if not refs:
        return False
    before = effect.affected(game)
    saved = [(obj, obj.chars, obj.controller) for obj in game.lookup(refs)]
    for obj, chars, _ in saved:
        if not obj.zone & (LIBRARY | OUTSIDE):
            obj.chars = chars.copy()
    _modify(game, other, refs, layer, [])
    after = effect.affected(game)
    for obj, chars, controller in saved:
        obj.chars, obj.controller = chars, controller
    return before != after


def _index_rules(game: Game, effects: list[Applying], index: Index) -> None:
    for effect in effects:
        if not effect.layers >> RULES_LAYER & 1:
            continue
        refs = effect.affected(game)
        if refs is None:
            continue
        for mod in effect.mods:
            if isinstance(mod, Rule):
                bound = Bound(mod, effect.ctx, effect.effect)
                table = index.rules.setdefault(mod.key(), {})
                for ref in refs:
                    table.setdefault(ref, []).append(bound)
            elif isinstance(mod, Replacement) and not mod.on_own_entry():
                bound = Bound(mod, effect.ctx, effect.effect)
                for kind in mod.kinds():
                    index.replacements.setdefault(kind, []).append(bound)
            elif isinstance(mod, triggers.Awaiting):
                _listen(mod.ability, effect.ctx, effect.effect, index)


def _index_abilities(obj: Obj, index: Index) -> None:
    kit = obj.chars.kit
    if kit.activated:
        index.active.append(obj)
    if kit.triggered:
        ctx = obj.context()
        for ability in kit.triggered:
            if ability.zone & obj.zone:
                _listen(ability, ctx, 0, index)


def _listen(ability: Triggered, ctx: Ctx, effect: int, index: Index) -> None:
    bound = Bound(ability, ctx, effect)
    for kind in ability.trigger.kinds():
        index.triggers.setdefault(kind, []).append(bound)
