"""Bestow (702.103)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import Guise
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import CREATURE, NOBODY, STACK


@dataclass(frozen=True)
class Bestowed(Guise):
    """Rule 702.103b. A static ability keeps these changes up once the spell is on the stack."""

    enchant: Ability

    def dress(self, spell: Obj) -> None:
        chars = spell.chars = spell.chars.copy()
        chars.types, chars.subtypes = chars.types & ~CREATURE, ("Aura",)
        chars.set_abilities((*chars.abilities, self.enchant))

    def text(self) -> str:
        return "as an Aura with enchant creature"


@dataclass(frozen=True)
class IsBestowed(Condition):
    """Rule 702.103f: until it becomes unattached."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        obj = game.objects[ctx.source]
        bestowed = obj.casting.way is WayToCast.BESTOW
        return bestowed and (obj.zone == STACK or obj.attached_to != NOBODY)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return "~ is bestowed"
