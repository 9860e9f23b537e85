"""How much damage is lethal to a creature (120.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def lethal_amount(game: Game, creature: Obj) -> int:
    """What must be marked on it in all. Where its power decides, that is still at least 1."""
    if game.index.rules and game.ruled(RuleKey.LETHAL_BY_POWER, creature.id):
        return max(1, creature.chars.power)
    return creature.chars.toughness


def has_lethal_damage(game: Game, creature: Obj) -> bool:
    """Whether the damage marked on it destroys it (704.5g)."""
    needed = lethal_amount(game, creature)
    if creature.damage < needed:
        return False
    single = game.ruled(RuleKey.LETHAL_FROM_ONE_SOURCE, creature.id)
    return single is None or _most_from_one_source(game, creature) >= needed


def _most_from_one_source(game: Game, creature: Obj) -> int:
    """Damage is removed all at once, so what is marked is the latest that was dealt."""
    left, by_source = creature.damage, dict[int, int]()
    for event in reversed(game.history):
        if left > 0 and event.kind is EventKind.DAMAGE and event.subject == creature.id:
            keywords = event.was.kit.keywords if event.was is not None else set[str]()
            if "infect" not in keywords and "wither" not in keywords:
                by_source[event.source] = by_source.get(event.source, 0) + event.amount
                left -= event.amount
    return max(by_source.values(), default=0)


def is_lethality_ruled(game: Game) -> bool:
    """Whether damage can become lethal to a creature that itself stays as it is."""
    rules = game.index.rules
    return RuleKey.LETHAL_BY_POWER in rules or RuleKey.LETHAL_FROM_ONE_SOURCE in rules
