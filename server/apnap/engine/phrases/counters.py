"""Questions about the counters on an object or player (122)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import objective, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Filter, Intrinsic, Rule, Selector
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, COMMAND, EXILE, FIRST_OBJECT, STACK
from apnap.engine.phrases.amounts import ONE, Derived
from apnap.engine.phrases.selectors import This
from apnap.engine.phrases.stats import COMPARISONS, Comparison


def counters_on(game: Game, ref: int) -> dict[str, int]:
    return game.players[ref].counters if ref < FIRST_OBJECT else game.objects[ref].counters


@dataclass(frozen=True)
class CantGetCounters(Rule):
    """With no `kind`, counters of any kind."""

    kind: str = ""

    def key(self) -> RuleKey:
        return RuleKey.CANT_GET_COUNTERS

    def text(self) -> str:
        return f"can't get {self.kind} counters" if self.kind else "can't get counters"


def can_get_counters(game: Game, ref: int, kind: str) -> bool:
    for bound in game.rules_on(RuleKey.CANT_GET_COUNTERS, ref):
        if isinstance(bound.node, CantGetCounters) and bound.node.kind in ("", kind):
            return False
    return True


@dataclass(frozen=True)
class CantLoseCounters(Rule):
    kind: str

    def key(self) -> RuleKey:
        return RuleKey.CANT_LOSE_COUNTERS

    def text(self) -> str:
        return f"can't have {self.kind} counters removed from it"


def removable(game: Game, ref: int, kind: str) -> dict[str, int]:
    """The counters that could be removed from it: of one `kind` or, with none, of all."""
    bans = [bound.node for bound in game.rules_on(RuleKey.CANT_LOSE_COUNTERS, ref)]
    kept = [ban.kind for ban in bans if isinstance(ban, CantLoseCounters)]
    held = counters_on(game, ref)
    return {name: n for name, n in held.items() if kind in ("", name) and name not in kept}


@dataclass(frozen=True)
class MostCounters(Rule):
    """Rule 704.5r."""

    kind: str
    most: int

    def key(self) -> RuleKey:
        return RuleKey.MOST_COUNTERS

    def text(self) -> str:
        return f"can't have more than {self.most} {self.kind} counters on it"


def most_counters(game: Game, ref: int, kind: str, wanted: int) -> int:
    """How many of a kind it can have, up to those `wanted`."""
    for bound in game.rules_on(RuleKey.MOST_COUNTERS, ref):
        if isinstance(bound.node, MostCounters) and bound.node.kind == kind:
            wanted = min(wanted, bound.node.most)
    return wanted


def bans_own_counters(game: Game, arrival: Obj, kind: str) -> bool:
    """Rule 614.17d: a "can't" about a permanent alone applies as that permanent enters."""
    for static in arrival.chars.kit.statics:
        bans = [mod for mod in static.mods if isinstance(mod, CantGetCounters)]
        if isinstance(static.affects, This) and any(ban.kind in ("", kind) for ban in bans):
            if static.condition is None or static.condition.holds(game, arrival.context()):
                return True
    return False


@dataclass(frozen=True)
class CountersOn(Derived):
    """With no `kind`, counters of every kind."""

    kind: str
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        tables = [obj.counters for obj in self.what.known(game, ctx)]
        tables += [counters_on(game, seat) for seat in self.what.seats(game, ctx)]
        return sum([t.get(self.kind, 0) if self.kind else sum(t.values()) for t in tables])

    def text(self) -> str:
        kind = f"{self.kind} counters".lstrip()
        return f"(the number of {kind} on {objective(self.what.text())})"


@dataclass(frozen=True)
class CounterKinds(Derived):
    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return len({kind for obj in self.among.known(game, ctx) for kind in obj.counters})

    def text(self) -> str:
        return f"(the number of kinds of counters among {together(self.among.text())})"


@dataclass(frozen=True)
class HasCounter(Intrinsic):
    """At least one, unless it says how many. With no `kind`, counters of every kind count."""

    kind: str = ""
    comparison: Comparison = Comparison.AT_LEAST
    amount: Amount = ONE

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        count = obj.counters.get(self.kind, 0) if self.kind else sum(obj.counters.values())
        return COMPARISONS[self.comparison](count, self.amount.value(game, ctx))

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        if self != HasCounter(self.kind):
            return f"with {self.comparison} {self.amount.text()} {self.kind or 'any'} counters"
        return f"with a {self.kind + ' ' if self.kind else ''}counter on it"


def can_hold_counters(game: Game, ref: int) -> bool:
    """An ability that follows a permanent to the graveyard does not put counters on it there."""
    zones = BATTLEFIELD | STACK | EXILE | COMMAND
    return ref < FIRST_OBJECT or bool(game.objects[ref].zone & zones)


@dataclass(frozen=True)
class CanGetCounter(Filter):
    kind: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return can_get_counters(game, obj.id, self.kind)

    def text(self) -> str:
        return f"that can get {self.kind} counters"


@dataclass(frozen=True)
class ToxicValue(Amount):
    """Rule 702.164b."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        refs = self.what.live(game, ctx)
        return sum([sum(game.rule_numbers(RuleKey.TOXIC, ref)) for ref in refs])

    def text(self) -> str:
        return f"(the total toxic value of {self.what.text()})"
