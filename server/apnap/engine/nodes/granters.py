"""A granted ability that names the card which grants it (201.5a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.card import Chars
from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.node import Node, map_children
from apnap.engine.nodes.base import Mod
from apnap.engine.nodes.mods import Grant
from apnap.engine.nodes.selectors import Steady
from apnap.engine.objects import Obj
from apnap.engine.terms import NOBODY


@dataclass(frozen=True)
class Granter(Steady):
    """`GrantOwn` fills in `ref`."""

    ref: int = NOBODY

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [self.ref]

    def text(self) -> str:
        return "the object that grants this ability"


def _naming(node: Node, ref: int) -> Node:
    return (
        Granter(ref) if isinstance(node, Granter) else map_children(node, lambda n: _naming(n, ref))
    )


@dataclass(frozen=True)
class GrantOwn(Grant):
    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return Grant(map_children(self, lambda part: _naming(part, ctx.source)).abilities)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.locked(game, ctx).modify(game, ctx, obj, chars)
