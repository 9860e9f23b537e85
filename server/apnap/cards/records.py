"""What we keep of a card from the card data."""

from msgspec import Struct

from apnap.oracle.printed import PrintedCard


class Record(Struct, frozen=True, omit_defaults=True):
    """`legalities` holds Scryfall's words for our formats. `rank` is EDHREC's, or 0 for none."""

    printed: PrintedCard
    legalities: dict[str, str] = {}
    sets: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    rank: int = 0

    @property
    def name(self) -> str:
        return self.printed.name

    def is_allowed_in(self, format_name: str) -> bool:
        return self.legalities.get(format_name) in ("legal", "restricted")

    def is_tournament_card(self) -> bool:
        return any(status != "not_legal" for status in self.legalities.values())
