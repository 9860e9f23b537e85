"""What we keep of a card from the card data."""

import re

from msgspec import Struct

from apnap.oracle.printed import PrintedCard

_REMINDER = re.compile(r"\s*\(.*?\)")
_NONTRADITIONAL = {
    "Plane": "a plane (901.3)",
    "Phenomenon": "a phenomenon (901.3)",
    "Scheme": "a scheme (904.3)",
    "Vanguard": "a vanguard (902.3)",
    "Conspiracy": "a conspiracy (315.3)",
    "Dungeon": "a dungeon (309.2)",
    "Attraction": "an Attraction (717.2)",
    "Contraption": "a Contraption",
    "Stickers": "a sticker sheet (123.2)",
    "Token": "a token (108.2b)",
    "Emblem": "an emblem (114.5)",
}


class Record(Struct, frozen=True, omit_defaults=True):
    """`legalities` holds Scryfall's words for our formats. `rank` is EDHREC's, or 0 for none.

    Scryfall's rulings name a card by its `oracle_id`.
    """

    printed: PrintedCard
    legalities: dict[str, str] = {}
    sets: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    rank: int = 0
    oracle_id: str = ""

    @property
    def name(self) -> str:
        return self.printed.name

    def rules_text(self, faces: int | None = None) -> str:
        """The text of its first `faces`, or of all, without reminder text."""
        return _REMINDER.sub("", "\n".join(face.text for face in self.printed.faces[:faces]))

    def is_allowed_in(self, format_name: str) -> bool:
        return self.legalities.get(format_name) in ("legal", "restricted")

    def why_no_deck_card(self) -> str:
        """What it is, if the card data lists it though no deck can hold it (108.2); else ""."""
        front = self.printed.faces[0]
        types = front.type_line.split()
        if self.printed.layout == "meld" and not front.mana_cost and "Land" not in types:
            return "what two other cards meld into (712.4b)"
        return next((_NONTRADITIONAL[word] for word in types if word in _NONTRADITIONAL), "")

    def is_tournament_card(self) -> bool:
        return any(status != "not_legal" for status in self.legalities.values())
