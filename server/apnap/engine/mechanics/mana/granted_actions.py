"""A special action that makes mana, which an effect allows for the turn (116.2)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import Activated, Triggered
from apnap.engine.model.card import Face, is_mana_ability
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import changed
from apnap.engine.model.terms import CLEANUP, COMMAND
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.selectors import EVERYONE
from apnap.engine.rules import designations


def is_granted_action(ability: Activated) -> bool:
    """Whether it is one of these, which no effect on activated abilities touches."""
    return ability.zone == COMMAND and is_mana_ability(ability)


@dataclass(frozen=True)
class AllowForMana(Effect):
    """Until end of turn, whenever they could activate a mana ability, the controller may do this.

    A marker in the command zone holds it, as an emblem would, so that payments can use it.
    """

    action: Activated

    def apply(self, game: Game, ctx: Ctx) -> None:
        ending = Triggered(AtStep(CLEANUP, EVERYONE), _Withdraw(), zone=COMMAND, immediate=True)
        abilities = (changed(self.action, zone=COMMAND), ending)
        marker = Face(game.name_of(ctx.source), abilities=abilities)
        designations.put_in_command_zone(game, ctx.controller, marker)

    def text(self) -> str:
        return f"until end of turn, as a mana ability: {self.action.text().rstrip('.')}"


@dataclass(frozen=True)
class _Withdraw(Effect):
    def apply(self, game: Game, ctx: Ctx) -> None:
        for marker in game.lookup([ctx.source]):
            game.remove(marker)

    def text(self) -> str:
        return "this ends"
