"""Decks as they are stored with a match: whole cards, so that any node can play them."""

from collections import Counter
from functools import lru_cache
from typing import Any

from apnap.engine.model.card import Card
from apnap.engine.model.terms import HAND
from apnap.engine.storage.nodes import NodeWriter, read_nodes
from apnap.engine.turn.opening import Deck
from apnap.engine.views.faces import face_of
from apnap.service.storage.versions import stamp, unstamp
from apnap_protocol.views import Face


def pack(deck: Deck) -> bytes:
    nodes = NodeWriter()
    parts = [[nodes.add(c) for c in part] for part in (deck.main, deck.sideboard, deck.commanders)]
    return stamp([nodes.rows, *parts])


@lru_cache(maxsize=256)
def unpack(data: bytes) -> Deck:
    """Matches with the same deck share its cards."""
    rows, *parts = unstamp(data, list[list[Any]])
    nodes = read_nodes(rows)
    return Deck(*[tuple(nodes[index] for index in part) for part in parts])


def counts(cards: tuple[Card, ...]) -> dict[str, int]:
    return dict(Counter(card.name for card in cards))


def face(card: Card) -> Face:
    return face_of(card.face_in(HAND).chars())
