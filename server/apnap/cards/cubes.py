"""A cube: any list of cards, shuffled and dealt into packs."""

from random import Random

from msgspec import Struct

from apnap.cards.errors import DeckError

PACK_SIZE = 15
MAX_CUBE = 3000


class Cube(Struct, frozen=True, tag=True):
    """`cards` has each copy that can be played, and `size` counts the refused ones too."""

    title: str
    cards: tuple[str, ...]
    size: int

    @property
    def packs(self) -> int:
        return self.size // PACK_SIZE

    def names(self) -> list[str]:
        return sorted(set(self.cards))

    def deal(self, count: int, rng: Random) -> list[list[str]]:
        """Only if refusals leave too few cards does any come more often than it is listed."""
        needed = count * PACK_SIZE
        if count > self.packs:
            raise DeckError(f"the cube has {self.size} cards, and {count} packs need {needed}")
        cards: list[str] = []
        while len(cards) < needed:
            cards += rng.sample(self.cards, min(len(self.cards), needed - len(cards)))
        rng.shuffle(cards)
        return [cards[start : start + PACK_SIZE] for start in range(0, needed, PACK_SIZE)]
