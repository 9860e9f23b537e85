"""A special action about a spell's target, which its effect allows for the turn (116.2c)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from apnap.engine.mechanics.mana.granted_actions import AllowForMana
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.node import Node, map_children
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.selectors import Fixed


@dataclass(frozen=True)
class AllowAction(AllowForMana):
    """The controller may do it whenever they have priority."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        AllowForMana(map_children(self.action, partial(_with_targets, ctx))).apply(game, ctx)

    def text(self) -> str:
        return f"until end of turn, as a special action: {self.action.text().rstrip('.')}"


def _with_targets(ctx: Ctx, node: Node) -> Node:
    if isinstance(node, Targeted):
        return Fixed(tuple(ctx.aimed(node.slot)))
    return map_children(node, partial(_with_targets, ctx))
