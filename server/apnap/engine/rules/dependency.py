"""One continuous effect on its way through the layers, and their order (613.6 to 613.8)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Static
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import (
    ABILITY_LAYER,
    TYPE_LAYER,
    Ability,
    Mod,
    Replacement,
    Rule,
    Selector,
)
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import (
    READS_ABILITIES,
    READS_ALL,
    READS_COLORS,
    READS_CONTROL,
    READS_POWER,
    READS_TYPES,
    Node,
    walk,
)
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, LIBRARY, OUTSIDE

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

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
    __slots__ = (
        "ctx",
        "effect",
        "entering",
        "group",
        "layers",
        "mods",
        "refs",
        "source",
        "stamp",
        "static",
    )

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
        self.entering: Obj | None = None  # affected as if it were on the battlefield (614.12)

    def affected(self, game: Game) -> list[int] | None:
        """What it would apply to now, or None if it does not exist now."""
        static, source, group, entering = self.static, self.source, self.group, self.entering
        if source is not None:
            self.ctx.controller = self.ctx.actor = source.controller
        if self.refs is not None or group is None:
            return self.refs
        if static is not None and source is not None:
            kit = source.chars.kit
            if kit is not source.printed.kit and not any(s is static for s in kit.statics):
                return None
            if static.condition is not None and not static.condition.holds(game, self.ctx):
                return None
        if entering is None:
            return group.select(game, self.ctx)
        refs = [] if source is entering else group.select(game, self.ctx)
        return [*refs, entering.id] if group.includes(game, self.ctx, entering.id) else refs

    def modify(self, game: Game, refs: list[int], layer: int, drafts: list[Obj]) -> None:
        mods = [mod for mod in self.mods if mod.layer() == layer]
        if len(refs) > 1:
            mods = [mod.for_all(game, self.ctx) for mod in mods]
        for obj in game.lookup(refs):
            if not obj.zone & (LIBRARY | OUTSIDE):
                for mod in mods:
                    mod.modify(game, self.ctx, obj, draft(game, obj, drafts))


def draft(game: Game, obj: Obj, drafts: list[Obj]) -> Chars:
    """The object's characteristics, as a copy that may be edited."""
    if not obj.chars.draft:
        obj.chars = obj.chars.copy()
        obj.chars.draft = True
        drafts.append(obj)
        if obj.zone != BATTLEFIELD:
            game.cache.off_battlefield = True
    return obj.chars


def layers_of(mods: tuple[Mod, ...]) -> int:
    layers = 0
    for mod in mods:
        layers |= 1 << mod.layer()
    return layers


def study(static: Static) -> None:
    """Work out once what a static ability reads and changes."""
    facts, mods = static.facts, static.mods
    parts: list[Node] = [static.affects, *mods]
    if static.condition is not None:
        parts.append(static.condition)
    facts.reads = 0
    for part in parts:
        reads = part.reads()
        facts.reads |= reads
        if reads:
            facts.depends_on |= reads & ~(READS_POWER | READS_ABILITIES) | _named_reads(part)
    facts.layers = layers_of(mods)
    if all(isinstance(mod, Replacement) and mod.on_own_entry() for mod in mods):
        facts.layers = 0
    facts.reshapes = static.affects.is_group() and any(_reshapes(mod) for mod in mods)


def _named_reads(node: Node) -> int:
    """Nodes that look at power or abilities say so; the rest are spared the trials."""
    mask = 0
    for part in walk(node, Ability):
        if part.own_reads() != READS_ALL:
            mask |= part.own_reads()
    return mask


def _reshapes(mod: Mod) -> bool:
    """Whether it could change how an object enters, or which replacement effects it brings."""
    if isinstance(mod, Rule):
        return mod.key() is RuleKey.CANT_GET_COUNTERS
    if mod.layer() == ABILITY_LAYER and not mod.removes_abilities():
        return any(isinstance(part, Replacement) for part in walk(mod))
    return mod.layer() <= TYPE_LAYER or mod.removes_abilities()


class Order:
    """The effects of one layer that have not been applied yet, oldest first."""

    def __init__(self, game: Game, effects: list[Applying], layer: int) -> None:
        self.game = game
        self.layer = layer
        self.pending: list[Applying] = []
        self.removers: list[Applying] = []  # those that can end another's existence
        self.known: dict[int, list[Applying]] = {}
        self.add(effects)

    def add(self, effects: list[Applying]) -> None:
        layer, pending = self.layer, self.pending
        for effect in effects:
            if effect.layers >> layer & 1:
                place = len(pending)
                while place and pending[place - 1].stamp > effect.stamp:
                    place -= 1
                pending.insert(place, effect)
                if any(mod.removes_abilities() and mod.layer() == layer for mod in effect.mods):
                    self.removers.append(effect)

    def take(self) -> Applying:
        """Rule 613.8b: the oldest that waits for nothing outside its own dependency loop."""
        effect = self.pending[0]
        if len(self.pending) > 1:
            self.known = {}  # 613.8c
            for effect in self.pending:
                if all(effect in self._awaited(other) for other in self._awaited(effect)):
                    break
        self.pending.remove(effect)
        if effect in self.removers:
            self.removers.remove(effect)
        return effect

    def _awaited(self, effect: Applying) -> list[Applying]:
        """What it depends on, directly or not."""
        found, place = self._direct(effect).copy(), 0
        while place < len(found):
            found += [other for other in self._direct(found[place]) if other not in found]
            place += 1
        return found

    def _direct(self, effect: Applying) -> list[Applying]:
        static = effect.static
        if static is None:
            return []  # a resolved effect's objects and values are locked in (611.2c)
        found = self.known.get(id(effect))
        if found is None:
            reads = static.facts.depends_on & _WRITES[self.layer]
            others = self.pending if reads else self.removers if effect.refs is None else []
            spend_work(self.game, len(others) // 4)
            found = [o for o in others if o is not effect and self._depends(effect, o)]
            self.known[id(effect)] = found
        return found

    def _outcome(self, effect: Applying) -> tuple[list[int] | None, list[Mod]]:
        """What it would apply to, and what it would do."""
        refs = effect.affected(self.game)
        mods = [mod for mod in effect.mods if refs and mod.layer() == self.layer]
        return refs, [mod.locked(self.game, effect.ctx) for mod in mods]

    def _depends(self, effect: Applying, other: Applying) -> bool:
        """Rule 613.8a, by trial: apply `other`, and see whether that makes any difference."""
        game = self.game
        refs = other.affected(game)
        if not refs:
            return False
        before = self._outcome(effect)
        saved = [(obj, obj.chars, obj.controller) for obj in game.lookup(refs)]
        for obj, chars, _ in saved:
            if not obj.zone & (LIBRARY | OUTSIDE):
                obj.chars = chars.copy()
        other.modify(game, refs, self.layer, [])
        after = self._outcome(effect)
        for obj, chars, controller in saved:
            obj.chars, obj.controller = chars, controller
        return before != after
