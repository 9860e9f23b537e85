"""A set's boosters: weighted layouts, whose slots are filled from weighted sheets of cards."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from apnap.cards.errors import CardDataError

COLORS = "WUBRG"
_RARITIES = {"mythic": 0, "rare": 1, "uncommon": 3, "common": 4}
_SPECIAL = 2  # where any other rarity goes in a pack


class Printing(Struct, frozen=True, array_like=True):
    """A card on a sheet. `color` is its one colour, or "" if it has none or several."""

    name: str
    weight: float
    rarity: str
    color: str = ""


class Sheet(Struct, frozen=True, omit_defaults=True):
    """A `balanced` sheet gives a pack each colour. Only with `repeats` can a printing come twice.

    A `fixed` one is given whole, and its weights are numbers of copies.
    """

    cards: tuple[Printing, ...]
    balanced: bool = False
    repeats: bool = False
    fixed: bool = False

    def draw(self, count: int, rng: Random) -> list[Printing]:
        if self.fixed:
            copies = [card for card in self.cards for _ in range(min(count, round(card.weight)))]
            drawn = rng.sample(copies, min(count, len(copies)))
            return drawn + self._draw_from(self.cards, count - len(drawn), rng)
        if not self.balanced or count < len(COLORS):
            return self._draw_from(self.cards, count, rng)
        groups: dict[str, list[Printing]] = {}
        for card in self.cards:
            groups.setdefault(card.color, []).append(card)
        # After one of each colour, the other slots make up each group's share of the whole sheet.
        total = sum(card.weight for card in self.cards)
        slots = Counter(color for color in groups if color)
        owed = [
            max(0.0, count * sum(card.weight for card in cards) / total - slots[color])
            for color, cards in groups.items()
        ]
        if rest := count - slots.total():
            slots.update(rng.choices(list(groups), owed, k=rest))
        return [c for color, n in slots.items() for c in self._draw_from(groups[color], n, rng)]

    def _draw_from(self, cards: Sequence[Printing], count: int, rng: Random) -> list[Printing]:
        drawn: list[Printing] = []
        left: list[Printing] = []
        for _ in range(count):
            if self.repeats or not left:
                left = list(cards)
            (place,) = rng.choices(range(len(left)), [card.weight for card in left])
            drawn.append(left.pop(place))
        return drawn

    def limited_to(self, playable: Mapping[str, str]) -> Self:
        """Each other card's weight goes to those of its rarity, so that rarities keep theirs."""
        kept = [replace(c, name=playable[c.name]) for c in self.cards if c.name in playable]
        before, after = _by_rarity(self.cards), _by_rarity(kept)
        scaled = [replace(c, weight=c.weight * before[c.rarity] / after[c.rarity]) for c in kept]
        return replace(self, cards=tuple(scaled))


def _by_rarity(cards: Collection[Printing]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for card in cards:
        weights[card.rarity] = weights.get(card.rarity, 0) + card.weight
    return weights


class Layout(Struct, frozen=True, array_like=True):
    """`slots` says how many cards each sheet gives."""

    weight: float
    slots: dict[str, int]


class Boosters(Struct, frozen=True, omit_defaults=True, tag=True):
    """`elsewhere` counts the printings of other sets that the set's file listed, and left out."""

    code: str
    title: str
    layouts: tuple[Layout, ...]
    sheets: dict[str, Sheet]
    elsewhere: int = 0

    def names(self) -> list[str]:
        return sorted({card.name for sheet in self.sheets.values() for card in sheet.cards})

    def limited_to(self, playable: Mapping[str, str]) -> Self:
        """`playable` gives the full name of each card that stays.

        The slots of a sheet that has nothing left go to the layout's largest.
        """
        sheets = {name: sheet.limited_to(playable) for name, sheet in self.sheets.items()}
        sheets = {name: sheet for name, sheet in sheets.items() if sheet.cards}
        layouts = []
        for layout in self.layouts:
            if slots := {name: n for name, n in layout.slots.items() if name in sheets}:
                lost = sum(layout.slots.values()) - sum(slots.values())
                slots[max(slots, key=slots.__getitem__)] += lost
                layouts.append(Layout(layout.weight, slots))
        if not layouts:
            raise CardDataError(f"no card in the boosters of {self.title} can be played")
        return replace(self, layouts=tuple(layouts), sheets=sheets)

    def open(self, rng: Random) -> dict[str, list[Printing]]:
        """One pack, by sheet."""
        (layout,) = rng.choices(self.layouts, [layout.weight for layout in self.layouts])
        return {name: self.sheets[name].draw(count, rng) for name, count in layout.slots.items()}

    def deal(self, count: int, rng: Random) -> list[list[str]]:
        """So many packs, each with its rarest cards first."""
        packs = []
        for _ in range(count):
            cards = [card for drawn in self.open(rng).values() for card in drawn]
            cards.sort(key=lambda card: _RARITIES.get(card.rarity, _SPECIAL))
            packs.append([card.name for card in cards])
        return packs
