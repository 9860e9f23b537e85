"""Effects on maximum hand size (402.2)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.nodes.base import Amount, Rule


@dataclass(frozen=True)
class HandSize(Rule):
    """With no `amount` there is no maximum. A `relative` amount is added to it."""

    amount: Amount | None = None
    relative: bool = False

    def key(self) -> str:
        return "hand size"

    def text(self) -> str:
        if self.amount is None:
            return "has no maximum hand size"
        how = "changed by" if self.relative else "of"
        return f"has a maximum hand size {how} {self.amount.text()}"
