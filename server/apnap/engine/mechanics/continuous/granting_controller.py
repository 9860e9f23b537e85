"""Granted abilities that name the player whose spell or ability grants them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Mod, Selector
from apnap.engine.model.node import Node, map_children
from apnap.engine.phrases.selectors import Fixed


@dataclass(frozen=True)
class Granting(Selector):
    """`GrantNamingController` writes the player in."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ctx.controller]

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the player who grants this ability"


@dataclass(frozen=True)
class GrantNamingController(Grant):
    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return Grant(map_children(self, partial(_with_player, Fixed((ctx.controller,)))).abilities)


def _with_player(who: Fixed, node: Node) -> Node:
    return who if isinstance(node, Granting) else map_children(node, partial(_with_player, who))
