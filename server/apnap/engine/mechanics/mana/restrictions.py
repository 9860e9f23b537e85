"""Restrictions on mana, and what else it does (106.6)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.proposal import Proposal
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, plural, with_article
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Duration, Filter, Mod
from apnap.engine.model.lasting import Bound
from apnap.engine.model.mana_cost import GENERIC
from apnap.engine.model.mana_pool import ManaRider, Purpose
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import CLEANUP


@dataclass(frozen=True)
class SpendOnly(ManaRider):
    """Only on `spells` or `abilities`; or, with `forbids`, on anything but."""

    spells: Filter | None = None
    abilities: AbilityKind | None = None
    forbids: bool = field(default=False, kw_only=True)

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        obj, ability, kind = purpose.obj, purpose.ability, self.abilities
        if purpose.is_spell():
            fits = self.spells is not None and self.spells.test(game, ctx, obj)
        else:
            fits = ability is not None and kind is not None and kind.covers(game, ctx, obj, ability)
        return fits != self.forbids

    def text(self) -> str:
        uses = [f"cast {plural(self.spells.text())}"] if self.spells is not None else []
        uses += (
            [f"activate {self.abilities.text().removeprefix('activated ')}"]
            if self.abilities is not None
            else []
        )
        return (
            f"{'it cannot be spent' if self.forbids else 'spend it only'} to {listed(uses, 'or')}"
        )


@dataclass(frozen=True)
class WhenSpent(ManaRider):
    """Spent on one of `spells`, it gives that spell `mods`, or triggers `ability`."""

    spells: Filter
    mods: tuple[Mod, ...] = ()
    duration: Duration | None = None
    ability: Triggered | None = None

    def spent(self, game: Game, ctx: Ctx, purpose: Purpose) -> None:
        if purpose.is_spell() and self.spells.test(game, ctx, purpose.obj):
            ctx = ctx.copy()
            ctx.remember(Memory.SUBJECT, [purpose.obj.id])
            if self.mods:
                game.add_effect(ctx, self.mods, self.duration, (purpose.obj.id,))
            if self.ability is not None:
                game.waiting.append(Bound(self.ability, ctx))

    def text(self) -> str:
        does = [f"it {mod.text()}" for mod in self.mods]
        does += [self.duration.text()] if self.duration is not None else []
        does += [self.ability.effect.text()] if self.ability is not None else []
        return f"if spent on {with_article(self.spells.text())}, {' '.join(does)}"


@dataclass(frozen=True)
class KeptUntil(ManaRider):
    """It is not lost as steps end, until the end of `step`."""

    step: int

    def stays_after(self, step: int) -> bool:
        return step != self.step and step != CLEANUP

    def text(self) -> str:
        return f"kept until end of {'turn' if self.step == CLEANUP else 'combat'}"


@dataclass(frozen=True)
class SpendOnX(ManaRider):
    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        return purpose.has_x

    def text(self) -> str:
        return "only for costs that contain {X}"


@dataclass(frozen=True)
class NotForGeneric(ManaRider):
    def barred_pips(self) -> int:
        return GENERIC

    def text(self) -> str:
        return "it cannot pay generic mana costs"


@dataclass(frozen=True)
class WhenSpentOnAbility(ManaRider):
    """Spent to activate an ability that uses the stack, it triggers `ability` about that one."""

    ability: Triggered

    def spent(self, game: Game, ctx: Ctx, purpose: Purpose) -> None:
        if isinstance(purpose, Proposal) and purpose.ability is not None:
            stacked = game.objects.get(purpose.ctx.stack_id)
            if stacked is not None and stacked.ability is purpose.ability:
                ctx = ctx.copy()
                ctx.remember(Memory.SUBJECT, [stacked.id])
                game.waiting.append(Bound(self.ability, ctx))

    def text(self) -> str:
        return f"if spent to activate an ability, {self.ability.effect.text()}"
