"""Filters on how an object stands to others: likeness, attachment, combat and targets."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.english import any_one, together
from apnap.engine.game import Game
from apnap.engine.nodes.base import ADJECTIVE, Amount, Filter, Selector
from apnap.engine.nodes.census import aspects
from apnap.engine.nodes.filters import COMPARISONS, stat_of
from apnap.engine.objects import Obj


@dataclass(frozen=True)
class Shares(Filter):
    aspect: str
    other: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        own = set(aspects(obj, self.aspect))
        return any(own.intersection(aspects(o, self.aspect)) for o in self.other.known(game, ctx))

    def text(self) -> str:
        return f"that shares a {self.aspect} with {any_one(self.other.text())}"


@dataclass(frozen=True)
class AttachedTo(Filter):
    host: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if obj.attached_to >= 0 and self.host.includes(game, ctx, obj.attached_to):
            return True
        hosts = [] if self.host.is_group() else self.host.known(game, ctx)
        return any(host.gone and f"carried {obj.id}" in host.notes for host in hosts)  # 608.2h

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return f"attached to {self.host.text()}"


def _carried(game: Game, obj: Obj) -> list[Obj]:
    """What is attached to an object, or was as it left."""
    if not obj.gone:
        return [other for other in game.battlefield if other.attached_to == obj.id]
    refs = [ref for name, ref in obj.notes.items() if name.startswith("carried ")]
    return [game.objects[ref] for ref in refs if ref in game.objects]


@dataclass(frozen=True)
class Carrying(Filter):
    """`word` is "equipped", "enchanted" or "modified" (700.9)."""

    word: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        carried = _carried(game, obj)
        auras = [other for other in carried if "Aura" in other.chars.subtypes]
        if self.word == "enchanted":
            return bool(auras)
        equipped = any("Equipment" in other.chars.subtypes for other in carried)
        if equipped or self.word == "equipped":
            return equipped
        return bool(obj.counters) or any(aura.controller == obj.controller for aura in auras)

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.word


@dataclass(frozen=True)
class InCombatWith(Filter):
    """`relation` is "attacking", "blocking" or "blocked by"."""

    relation: str
    other: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        combat = game.combat
        if self.relation == "attacking":
            refs = [combat.attackers[obj.id]] if obj.id in combat.attackers else []
        elif self.relation == "blocking":
            refs = list(combat.blockers.get(obj.id, ()))  # one that has left is last known
            refs = [ref for ref in refs if ref in combat.attackers or not game.exists(ref)]
        else:
            refs = combat.blockers_of(obj.id)
        if any(self.other.includes(game, ctx, ref) for ref in refs):
            return True
        if self.relation == "attacking" or self.other.is_group():
            return False
        role = "attacking" if self.relation == "blocking" else "blocking"
        left = [one for one in self.other.known(game, ctx) if one.gone and role in one.notes]
        return any(f"opposed {obj.id}" in one.notes for one in left)  # 608.2h

    def text(self) -> str:
        return f"{self.relation} {self.other.text()}"


@dataclass(frozen=True)
class Targets(Filter):
    """It targets one of `what` and, with `only`, nothing else (115.9)."""

    what: Selector
    only: bool = False

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        refs = set(obj.ctx.all_targets()) if obj.ctx is not None else set()
        if self.only and len(refs) != 1:
            return False
        return any(game.exists(ref) and self.what.includes(game, ctx, ref) for ref in refs)

    def text(self) -> str:
        return f"that targets {'only ' * self.only}{self.what.text().replace('each ', 'any ')}"


@dataclass(frozen=True)
class CounterCount(Filter):
    """With no `kind`, counters of every kind."""

    kind: str
    comparison: str
    amount: Amount

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        count = obj.counters.get(self.kind, 0) if self.kind else sum(obj.counters.values())
        return COMPARISONS[self.comparison](count, self.amount.value(game, ctx))

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return f"with {self.comparison} {self.amount.text()} {self.kind or 'any'} counters"


@dataclass(frozen=True)
class Extreme(Filter):
    """It has the greatest or least value among a group, or is tied for it."""

    stat: str
    greatest: bool
    among: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        others = self.among.known(game, ctx)
        values = [stat_of(other, self.stat) for other in others]
        return obj in others and stat_of(obj, self.stat) == (max if self.greatest else min)(values)

    def text(self) -> str:
        end = "greatest" if self.greatest else "least"
        return f"with the {end} {self.stat} among {together(self.among.text())}"


@dataclass(frozen=True)
class OwnStats(Filter):
    """Compares two of an object's own numbers."""

    stat: str
    comparison: str
    other: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return COMPARISONS[self.comparison](stat_of(obj, self.stat), stat_of(obj, self.other))

    def text(self) -> str:
        return f"with {self.stat} {self.comparison} its own {self.other}"


@dataclass(frozen=True)
class Parity(Filter):
    stat: str
    odd: bool

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return stat_of(obj, self.stat) % 2 == self.odd

    def text(self) -> str:
        return f"with an {'odd' if self.odd else 'even'} {self.stat}"


@dataclass(frozen=True)
class HasX(Filter):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        cost = obj.chars.face.cost
        return cost is not None and cost.x > 0

    def text(self) -> str:
        return "with {X} in its mana cost"


@dataclass(frozen=True)
class XOf(Amount):
    """The value that was announced for a spell's X (107.3e)."""

    spell: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([obj.notes.get("x", 0) for obj in self.spell.known(game, ctx)])

    def text(self) -> str:
        return f"(the X of {self.spell.text()})"
