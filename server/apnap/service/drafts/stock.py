"""A set or cube as it is stored with a draft: with whole cards, so that any node can deal them."""

import zlib
from functools import lru_cache
from typing import Any

from msgspec import Struct

from apnap.cards.supplies import Product, Supply
from apnap.engine.model.card import Card
from apnap.engine.model.limits import pause
from apnap.engine.storage.nodes import NodeWriter, read_nodes
from apnap.limited.decks import FREE_LANDS, face_in_pack
from apnap.service.storage.versions import stamp, unstamp
from apnap_protocol.views import Face


class _Packed(Struct, array_like=True):
    product: Product
    replaced: list[str]
    nodes: list[Any]
    places: dict[str, int]  # of each card among the nodes


class Stock:
    """`replaced` names the cards that were left out."""

    def __init__(self, product: Product, replaced: list[str], cards: dict[str, Card]) -> None:
        self.product, self.replaced, self._cards = product, replaced, cards
        self._faces: dict[str, Face] = {}

    def card(self, name: str) -> Card:
        return self._cards[name]

    def face(self, name: str) -> Face:
        if name not in self._faces:
            pause()
            self._faces[name] = face_in_pack(self._cards[name])
        return self._faces[name]


def pack_stock(supply: Supply) -> bytes:
    nodes, places = NodeWriter(), {}
    for name in dict.fromkeys([*supply.product.names(), *FREE_LANDS]):
        places[name] = nodes.add(supply.library.card(name))
    replaced = sorted([*supply.unknown, *supply.unsupported])
    return zlib.compress(stamp(_Packed(supply.product, replaced, nodes.rows, places)))


@lru_cache(maxsize=32)
def open_stock(data: bytes) -> Stock:
    """Drafts of the same set share its cards."""
    packed = unstamp(zlib.decompress(data), _Packed)
    nodes = read_nodes(packed.nodes)
    cards = {name: nodes[place] for name, place in packed.places.items()}
    return Stock(packed.product, packed.replaced, cards)
