"""A cube of built-in cards, with enough copies for eight seats."""

from apnap.cards.builtin import CUBE_POOL
from apnap.cards.builtin.lands import BASICS
from apnap.engine.model.card import Card
from apnap.engine.model.terms import LAND, LEGENDARY

CUBE_NAME, CUBE_TITLE = "starter", "Starter cube"


def _copies(card: Card) -> int:
    face = card.faces[0]
    if face.supertypes & LEGENDARY:
        return 1
    return 2 if face.types & LAND else 4


CUBE = [(_copies(card), card) for card in CUBE_POOL.values() if card not in BASICS]
