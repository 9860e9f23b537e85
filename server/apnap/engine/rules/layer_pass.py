"""One pass through the layers (613), over every object or only a few."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Static
from apnap.engine.model.applying import Applying, draft, layers_of
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import KEYWORD_COUNTERS, power_counters
from apnap.engine.model.kinds import (
    ABILITY_LAYER,
    COPY_LAYER,
    MODIFY_LAYER,
    RULES_LAYER,
    TEXT_LAYER,
    Ability,
    Mod,
)
from apnap.engine.model.lasting import Index, Lasting
from apnap.engine.model.limits import MAX_STACK, bounded, spend_work
from apnap.engine.model.node import READS_STATE
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.rules.dependency import Order, study

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


_GIVING_ABILITIES: Final = 1 << COPY_LAYER | 1 << TEXT_LAYER | 1 << ABILITY_LAYER


class Overriding(Mod):
    """An ability-layer mod that says "can't", and so has the last word in its layer (113.11)."""

    def layer(self) -> int:
        return ABILITY_LAYER


class _KeywordCounter(Mod):
    """Rule 122.1b. It is never stored, as the counter itself is."""

    def __init__(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities

    def layer(self) -> int:
        return ABILITY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.add_abilities(self.abilities)


def add_statics(
    game: Game, obj: Obj, statics: list[Static], stamp: int, effects: list[Applying], index: Index
) -> None:
    """Add to `effects` those of the static abilities that work where the object is."""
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


def from_lasting(game: Game, lasting: Lasting, index: Index) -> Applying:
    effect = Applying(lasting.id, lasting.ctx, lasting.mods, layers_of(lasting.mods))
    effect.effect = lasting.id
    effect.group = lasting.group
    if lasting.group is None:
        effect.refs = list(lasting.locked)
    elif lasting.group.reads() & READS_STATE:
        game.cache.volatile = True
    if lasting.duration is not None and lasting.duration.watches():
        index.watching.append(lasting)
        game.cache.volatile = True
    return effect


def finish_drafts(drafts: list[Obj]) -> None:
    for obj in drafts:
        chars = obj.chars
        chars.draft = False
        chars.power, chars.toughness = bounded(chars.power), bounded(chars.toughness)


def _stamp(effect: Applying) -> int:
    return effect.stamp


class Pass:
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
        self.known: set[int] = set()  # objects whose gained abilities are in `effects` already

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
        finish_drafts(self.drafts)
        return self.drafts

    def _admit(self, effects: list[Applying]) -> None:
        for effect in effects:
            self.in_use |= effect.layers
            effect.entering = self.entering

    def _add_counters(self, obj: Obj) -> None:
        power, toughness = power_counters(obj.counters)  # 613.4c
        if power or toughness:
            chars = draft(self.game, obj, self.drafts)
            chars.base = chars.base_size()
            chars.power += power
            chars.toughness += toughness

    def _apply_layer(self, layer: int) -> None:
        game = self.game
        self.effects.sort(key=_stamp)
        order = Order(game, self.effects, layer)
        while order.pending:
            effect = order.take()
            refs = effect.refs = effect.affected(game)
            if refs is None:
                effect.layers = 0
                continue
            spend_work(game, 1 + len(refs) // 4)
            objects = game.lookup(refs) if _GIVING_ABILITIES >> layer & 1 else []
            before = [obj.chars.kit.statics for obj in objects]
            effect.modify(game, refs, layer, self.drafts)
            for place, obj in enumerate(objects):
                if obj.chars.kit.statics and obj.chars.kit.statics is not before[place]:
                    if obj.id not in self.known:
                        order.add(self._gained(obj, before[place], effect.stamp, layer))
        if order.tried:
            self.index.tangled = True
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
        stamp = obj.timestamp if layer == TEXT_LAYER else max(stamp, obj.timestamp)
        add_statics(self.game, obj, gained, stamp, added, self.index)
        for effect in added:
            effect.layers &= -1 << layer  # it is too late for the earlier ones
        self.effects += added
        self._admit(added)
        return added


def is_from_counter(effect: Applying) -> bool:
    return effect.static is None and not effect.effect


def _from_counter(obj: Obj, kind: str) -> Applying:
    stamp = obj.notes.get((Note.COUNTER_STAMP, kind), obj.timestamp)  # 613.7c
    keyword = KEYWORD_COUNTERS[kind]
    instances = min(obj.counters[kind], MAX_STACK) if keyword.parts else 1  # each one triggers
    mods = (_KeywordCounter((keyword,) * instances),)
    effect = Applying(stamp, obj.context(), mods, 1 << ABILITY_LAYER)
    effect.refs = [obj.id]
    return effect
