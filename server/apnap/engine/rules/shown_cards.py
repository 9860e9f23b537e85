"""Cards that a player may look at for as long as an effect says, as on a library (401.5)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import HIDDEN


@dataclass(frozen=True)
class Shown(Rule):
    """To everyone, or only to the effect's controller."""

    publicly: bool = field(default=False, kw_only=True)

    def key(self) -> RuleKey:
        return RuleKey.SHOWN

    def text(self) -> str:
        return "is revealed" if self.publicly else "may be looked at by you"


def show_cards(game: Game) -> None:
    """Rule 401.5: call it only when no spell or ability is being proposed."""
    for ref, bounds in game.index.rules[RuleKey.SHOWN].items():
        for card in game.lookup([ref]):
            for bound in bounds if card.face_down or card.zone & HIDDEN else []:
                public = isinstance(bound.node, Shown) and bound.node.publicly
                game.show(card, EVERYONE if public else 1 << bound.ctx.controller)
