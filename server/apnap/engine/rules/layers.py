"""Working out every object's characteristics (613), and the index of what is in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.abilities import Static, Triggered
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import KEYWORD_COUNTERS, power_counters
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import (
    ABILITY_LAYER,
    COPY_LAYER,
    MODIFY_LAYER,
    RULES_LAYER,
    Ability,
    Mod,
    Moment,
    Replacement,
    Rule,
)
from apnap.engine.model.lasting import Bound, Index, Lasting
from apnap.engine.model.limits import check_number, spend_work
from apnap.engine.model.node import READS_STATE
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, CREATURE
from apnap.engine.rules import triggers
from apnap.engine.rules.dependency import Applying, Order, draft, layers_of, study

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


class Overriding(Mod):
    """An ability-layer mod that says "can't", and so has the last word in its layer (113.11)."""

    def layer(self) -> int:
        return ABILITY_LAYER


class _KeywordCounter(Mod):
    """Rule 122.1b. It is never stored, as the counter itself is."""

    def __init__(self, ability: Ability) -> None:
        self.abilities = (ability,)

    def layer(self) -> int:
        return ABILITY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.add_abilities(self.abilities)


def refresh(game: Game) -> None:
    """Bring up to date everything that continuous effects decide. It is free if that is so."""
    if game.cache.stale:
        _catch_up(game)


def _catch_up(game: Game) -> None:
    recompute(game)
    while game.effects and _end_expired(game):
        recompute(game)
    changes: list[Event] = []
    for obj in game.battlefield:
        if obj.controller != obj.held_by:
            changes.append(Event(EventKind.CONTROL, obj.id, obj.held_by, obj.controller))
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
        game.cache.state_changed()
        if game.cache.stale:
            recompute(game)
    game.unsettled = True


def _end_expired(game: Game) -> bool:
    for effect in list(game.effects.values()):
        duration = effect.duration
        if duration is not None and duration.watches() and duration.ends(game, effect, Moment.NOW):
            game.end_effect(effect.id)
    return game.cache.stale


def preview(game: Game, arrival: Obj, reshaped: bool = False) -> None:
    """Rule 614.12: give it the characteristics that it would have on the battlefield."""
    index, last = game.index, game.index.previewed
    watched = EventKind.MOVE in index.replacements or EventKind.PUT_COUNTERS in index.replacements
    if not (reshaped or index.reshapes or watched):
        return
    if last is not None and last is not arrival and _alike(last, arrival):
        arrival.chars = last.chars
        for table in index.rules.values():
            if last.id in table:
                table[arrival.id] = table[last.id]
        return
    stale, controller = game.cache.stale, arrival.controller
    arrival.gone = False
    recompute(game, arrival)
    arrival.gone, arrival.controller = True, controller
    game.cache.stale, game.index.previewed = stale, arrival


def _alike(one: Obj, other: Obj) -> bool:
    """Tokens that are created together need only one preview."""
    return (
        one.printed is other.printed
        and one.token
        and other.token
        and (one.controller, one.tapped, one.words) == (other.controller, other.tapped, other.words)
    )


def recompute(game: Game, entering: Obj | None = None) -> None:
    """The layers alone: nothing triggers and nothing but characteristics and the index changes."""
    game.cache.caught_up()
    game.cache.volatile = False
    index = Index()
    effects: list[Applying] = []
    countered: list[Obj] = []
    spend_work(game, 1 + len(game.battlefield) // 8 + len(game.effects) // 2)
    if game.cache.off_battlefield:
        game.cache.off_battlefield = False
        for obj in _off_the_battlefield(game):
            obj.chars = obj.printed
            obj.controller = obj.base_controller
    for obj in game.battlefield if entering is None else [*game.battlefield, entering]:
        obj.chars = obj.printed
        obj.controller = obj.base_controller
        if obj.counters:
            countered.append(obj)
        if obj.printed.kit.statics:
            _add_statics(game, obj, obj.printed.kit.statics, obj.timestamp, effects, index)
    roamers = game.lookup(game.roaming) if game.roaming else []
    for obj in roamers:
        _add_statics(game, obj, obj.printed.kit.statics, obj.timestamp, effects, index)
    for lasting in game.effects.values():
        effects.append(_from_lasting(game, lasting))
    if effects or countered:
        for obj in _Layers(game, effects, index, entering).apply(countered):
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


def _add_statics(
    game: Game, obj: Obj, statics: list[Static], stamp: int, effects: list[Applying], index: Index
) -> None:
    for static in statics:
        if not static.zone & obj.zone:
            continue
        facts = static.facts
        if facts.reads < 0:
            study(static)
        if not facts.layers:
            continue
        effect = Applying(stamp, obj.context(), static.mods, facts.layers)
        effect.static, effect.source, effect.group = static, obj, static.affects
        effects.append(effect)
        if facts.reads & READS_STATE:
            game.cache.volatile = True
        if facts.reshapes:
            index.reshapes = True


def _from_lasting(game: Game, lasting: Lasting) -> Applying:
    effect = Applying(lasting.id, lasting.ctx, lasting.mods, layers_of(lasting.mods))
    effect.effect = lasting.id
    effect.group = lasting.group
    if lasting.group is None:
        effect.refs = list(lasting.locked)
    elif lasting.group.reads() & READS_STATE:
        game.cache.volatile = True
    if lasting.duration is not None and lasting.duration.watches():
        game.cache.volatile = True
    return effect


def _stamp(effect: Applying) -> int:
    return effect.stamp


class _Layers:
    """One pass through the layers. It adds to `effects` those of abilities gained on the way."""

    def __init__(
        self, game: Game, effects: list[Applying], index: Index, entering: Obj | None
    ) -> None:
        self.game = game
        self.effects = effects
        self.index = index
        self.entering = entering
        self.drafts: list[Obj] = []
        self.in_use = 0

    def apply(self, countered: list[Obj]) -> list[Obj]:
        """Returns the objects that were changed."""
        for obj in countered:
            for kind in obj.counters:
                if kind in KEYWORD_COUNTERS:
                    self.effects.append(_from_counter(obj, kind))
        self._admit(self.effects)
        for layer in range(RULES_LAYER):
            if layer == MODIFY_LAYER:
                for obj in countered:
                    self._add_counters(obj)
            if self.in_use >> layer & 1:
                self._apply_layer(layer)
        self.effects.sort(key=_stamp)
        return self.drafts

    def _admit(self, effects: list[Applying]) -> None:
        for effect in effects:
            self.in_use |= effect.layers
            effect.entering = self.entering

    def _add_counters(self, obj: Obj) -> None:
        power, toughness = power_counters(obj.counters)  # 613.4c
        if power or toughness:
            chars = draft(self.game, obj, self.drafts)
            chars.power += power
            chars.toughness += toughness

    def _apply_layer(self, layer: int) -> None:
        game = self.game
        self.effects.sort(key=_stamp)
        order = Order(game, self.effects, layer)
        while order.pending:
            effect = order.take()
            refs = effect.refs = effect.affected(game)
            if effect.static is not None and effect.static.facts.reads:
                spend_work(game, len(game.battlefield) // 64)  # it may look at every permanent
            if refs is None:
                effect.layers = 0
                continue
            objects = game.lookup(refs) if layer == ABILITY_LAYER or layer == COPY_LAYER else []
            before = [obj.chars.kit.statics for obj in objects]
            effect.modify(game, refs, layer, self.drafts)
            for place, obj in enumerate(objects):
                if obj.chars.kit.statics and obj.chars.kit.statics is not before[place]:
                    order.add(self._gained(obj, before[place], effect.stamp, layer))
        if layer == ABILITY_LAYER:
            for effect in self.effects:
                for mod in effect.mods:
                    if isinstance(mod, Overriding):
                        for obj in game.lookup(effect.refs or []):
                            mod.modify(game, effect.ctx, obj, draft(game, obj, self.drafts))

    def _gained(self, obj: Obj, before: list[Static], stamp: int, layer: int) -> list[Applying]:
        """The effects of static abilities that it has just copied or been granted (613.7a)."""
        gained = obj.chars.kit.statics.copy()
        if layer == COPY_LAYER:
            for effect in self.effects:
                if effect.source is obj:
                    effect.layers = 0  # 707.2: whatever it had is replaced
        elif all(old is new for old, new in zip(before, gained, strict=False)):
            spend_work(self.game, len(before) // 16)
            gained = gained[len(before) :]
        else:
            for old in before:
                places = [place for place, static in enumerate(gained) if static is old]
                if places:
                    del gained[places[0]]
        added: list[Applying] = []
        _add_statics(self.game, obj, gained, max(stamp, obj.timestamp), added, self.index)
        self.effects += added
        self._admit(added)
        return added


def _from_counter(obj: Obj, kind: str) -> Applying:
    stamp = obj.notes.get((Note.COUNTER_STAMP, kind), obj.timestamp)  # 613.7c
    mods = (_KeywordCounter(KEYWORD_COUNTERS[kind]),)
    effect = Applying(stamp, obj.context(), mods, 1 << ABILITY_LAYER)
    effect.refs = [obj.id]
    return effect


def _index_rules(game: Game, effects: list[Applying], index: Index) -> None:
    for effect in effects:
        if not effect.layers >> RULES_LAYER & 1:
            continue
        refs = effect.affected(game)
        if refs is None or (effect.source is not None and effect.source is effect.entering):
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
