"""Maximum hand size (402.2)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Rule
from apnap.engine.model.rule_keys import RuleKey

HAND_SIZE: Final = 7


def maximum_hand_size(game: Game, seat: int) -> int:
    """Rule 402.2."""
    size, unlimited = HAND_SIZE, False
    for bound in game.rules_on(RuleKey.HAND_SIZE, seat):  # 613.11: in timestamp order
        rule = bound.node
        assert isinstance(rule, HandSize)
        if rule.amount is None:
            unlimited = True
        elif rule.relative:
            size += rule.amount.value(game, bound.ctx)
        else:
            size, unlimited = rule.amount.value(game, bound.ctx), False
    return len(game.players[seat].hand) if unlimited else max(0, size)


@dataclass(frozen=True)
class HandSize(Rule):
    """With no `amount` there is no maximum. A `relative` amount is added to it."""

    amount: Amount | None = None
    relative: bool = field(default=False, kw_only=True)

    def key(self) -> RuleKey:
        return RuleKey.HAND_SIZE

    def text(self) -> str:
        if self.amount is None:
            return "has no maximum hand size"
        how = "changed by" if self.relative else "of"
        return f"has a maximum hand size {how} {self.amount.text()}"
