"""The order of the effects in one layer: timestamps and dependency (613.7, 613.8)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Static
from apnap.engine.model.applying import Applying, layers_of
from apnap.engine.model.kinds import (
    ABILITY_LAYER,
    TYPE_LAYER,
    Ability,
    Mod,
    Replacement,
    Rule,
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
from apnap.engine.model.rule_keys import RuleKey

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

WRITES: Final = (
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
"""What each layer changes."""


MAX_TRIALS: Final = 2_000_000
"""Objects looked at to find the dependencies in one layer. Past that, timestamps decide."""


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
            facts.depends_on |= reads & ~(READS_POWER | READS_ABILITIES) | named_reads(part)
    facts.layers = layers_of(mods)
    if all(isinstance(mod, Replacement) and mod.on_own_entry() for mod in mods):
        facts.layers = 0
    facts.reshapes = static.affects.is_group() and any(_reshapes(mod) for mod in mods)


def named_reads(node: Node) -> int:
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
        self.trials = 0
        self.tried = False  # whether some effect depends on another had to be found out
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
        if len(self.pending) > 1 and self.trials < MAX_TRIALS:
            self.known = {}  # 613.8c
            for effect in self.pending:
                if all(effect in self._awaited(other) for other in self._awaited(effect)):
                    break
            if self.trials >= MAX_TRIALS:
                effect = self.pending[0]
        self.pending.remove(effect)
        if effect in self.removers:
            self.removers.remove(effect)
        return effect

    def _awaited(self, effect: Applying) -> list[Applying]:
        """What it depends on, directly or not."""
        found, place = self._direct(effect).copy(), 0
        while place < len(found) and self.trials < MAX_TRIALS:
            self.trials += len(found)
            found += [other for other in self._direct(found[place]) if other not in found]
            place += 1
        return found

    def _direct(self, effect: Applying) -> list[Applying]:
        static = effect.static
        if static is None:
            return []  # a resolved effect's objects and values are locked in (611.2c)
        found = self.known.get(id(effect))
        if found is None:
            reads = static.facts.depends_on & WRITES[self.layer]
            others = self.pending if reads else self.removers if effect.refs is None else []
            self.tried = self.tried or any(other is not effect for other in others)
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
        self.trials += len(game.battlefield)
        spend_work(game, 1 + len(game.battlefield) // 8)
        refs = other.affected(game) if self.trials < MAX_TRIALS else None
        if not refs:
            return False
        before = self._outcome(effect)
        saved = [(obj, obj.chars, obj.controller) for obj in game.lookup(refs)]
        for obj, chars, _ in saved:
            if not obj.zone & game.unchanging_zones():
                obj.chars = chars.copy()
        other.modify(game, refs, self.layer, [])
        after = self._outcome(effect)
        for obj, chars, controller in saved:
            obj.chars, obj.controller = chars, controller
        return before != after
