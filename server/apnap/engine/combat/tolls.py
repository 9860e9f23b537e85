"""Costs to attack and to block (508.1h, 509.1d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.combat.requirements import Pair
from apnap.engine.model.abilities import NO_COST, Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost, Filter, Mod, Rule
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed, children, field_names
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.amounts import Num
from apnap.engine.rules.rule_changes import Ruling


@dataclass(frozen=True)
class Toll(Ruling):
    """A cost to attack or block that is more than generic mana."""

    cost: Costs = NO_COST

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return self

    def text(self) -> str:
        verb = "attack" if self.name is RuleKey.ATTACK_COST else "block"
        whom = f" {any_one(self.other.text())}" if self.other is not None else ""
        return f"can't {verb}{whom} unless its controller chooses to {self.cost.doing()}"


@dataclass(frozen=True)
class BeingDeclared(Filter):
    """Within a `Toll`: it is one of the attackers or blockers that are being paid for."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.id in ctx.recall(Memory.DECLARED)

    def text(self) -> str:
        return "being declared"


def total_toll(game: Game, key: RuleKey, pairs: list[Pair]) -> Costs:
    """Each effect is paid once for a creature, however many attackers that blocks."""
    total, foes = NO_COST, dict[int, list[int]]()
    for creature, foe in pairs:
        foes.setdefault(creature, []).append(foe)
    for creature, own in foes.items():
        for bound in game.rules_on(key, creature):
            rule = bound.node
            assert isinstance(rule, Rule)
            if not any(rule.applies(game, bound.ctx, creature, foe) for foe in own):
                continue
            if isinstance(rule, Toll):
                total = total.plus(rule.cost)
            else:
                total = total.plus(Costs(ManaCost(max(0, rule.number(game, bound.ctx)))))
    return Costs(total.mana, _gathered(total.parts))


def _gathered(parts: tuple[Cost, ...]) -> tuple[Cost, ...]:
    """Like parts are one payment of their total amount."""
    gathered: list[Cost] = []
    for part in dict.fromkeys(parts):
        count, amounts = parts.count(part), [n for n in children(part) if isinstance(n, Num)]
        if "amount" in field_names(part) and amounts:
            gathered.append(changed(part, amount=Num(amounts[0].number * count)))
        else:
            gathered += [part] * count
    return tuple(gathered)
