"""Telling an acquired ability from others that are worded alike (602.5c, 607.5)."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Final

from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model.abilities import Activated, Keyword, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import Node, changed, map_children
from apnap.engine.model.terms import NOBODY

_KEPT: Final = 64
"""Copies of one ability. Keeping them spares working out their facts at each pass of the layers."""


def origin_of(ctx: Ctx, lender: int) -> int:
    """A number for what the effect in this context takes from that object."""
    return (ctx.stack_id - NOBODY) << 24 | lender & 0xFFFFFF


def is_limited_in_use(ability: Ability) -> bool:
    if isinstance(ability, Keyword):
        return bool(ability.parts) and any(is_limited_in_use(part) for part in ability.parts)
    return isinstance(ability, Activated) and bool(
        ability.activation.per_turn or ability.activation.per_game
    )


def with_own_limit(ability: Ability, origin: int) -> Ability:
    """The ability, whose activations are counted apart from those of any other."""
    if not is_limited_in_use(ability):
        return ability
    if isinstance(ability, Keyword):
        return changed(ability, parts=tuple([with_own_limit(a, origin) for a in ability.parts]))
    assert isinstance(ability, Activated)
    return _marked(ability, origin, linked=False)


def borrowed(ability: Activated | Triggered, origin: int) -> Ability:
    """As `with_own_limit`, and linked only to those that come from the same place."""
    return _marked(ability, origin, linked=True)


def _marked(ability: Activated | Triggered, origin: int, *, linked: bool) -> Ability:
    kept, key = ability.facts.lent, origin if linked else -origin
    if kept is None or len(kept) > _KEPT:
        kept = ability.facts.lent = {}
    if key not in kept:
        mark = (ability.origin * 1_000_003 + origin) % (1 << 56)
        made = map_children(ability, partial(_linked, mark)) if linked else ability
        kept[key] = changed(made, origin=mark)
    return kept[key]


def _linked(mark: int, node: Node) -> Node:
    if isinstance(node, ExiledWith):
        return changed(node, origin=mark)
    return node if isinstance(node, Face) else map_children(node, partial(_linked, mark))


@lru_cache(maxsize=1024)
def once_each_turn(ability: Activated, printed: str) -> Activated:
    """The same node each time, since an offer is matched with its ability by identity."""
    return changed(ability.instructed(per_turn=1, most_per_turn=None), printed=printed)
