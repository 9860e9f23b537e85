"""Abilities that function only in ways of playing that no format here uses."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.card import Card
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import Term


class Variant(Term):
    DRAFT = "a draft"  # 905.2; or with what was noted or set aside in one
    PLANECHASE = "Planechase"  # 901
    CONTRAPTIONS = "games with Contraptions"  # 701.45a


@dataclass(frozen=True)
class OnlyIn(Ability):
    """The object has this ability, but outside the `variant` it has nothing to apply to."""

    variant: Variant

    def text(self) -> str:
        return f"It has an ability that matters only in {self.variant}."


def needs(card: Card, variant: Variant) -> bool:
    """Whether the card would not play as written in that variant."""
    return any(OnlyIn(variant) in face.abilities for face in card.faces)
