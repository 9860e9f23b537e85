"""The formats: what a deck may hold (100.2, 100.4, 903.5) and the starting life (103.4)."""

from dataclasses import dataclass, replace

from apnap.cards.errors import CardsError
from apnap.engine.model.game import Game
from apnap.engine.model.notes import Note
from apnap.engine.turn.opening import Deck, new_game

MAX_CARDS = 1000
"""In one list, with its sideboard, in any format."""


@dataclass(frozen=True)
class Format:
    """A limit of None is no limit.

    With `card_pool`, the card data says which cards are legal, under `listed_as` if that is set.
    """

    name: str
    life: int = 20
    min_size: int = 60
    max_size: int | None = None
    max_sideboard: int | None = 15
    copies: int | None = 4
    card_pool: bool = True
    commander: bool = False
    commander_damage: bool = True
    two_players: bool = False
    listed_as: str = ""

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").title()

    @property
    def least_deck(self) -> int:
        """The minimum that a companion counts from. Casual play has that of rule 100.2a."""
        return self.min_size if self.min_size > 1 else 60

    def new_game(self, decks: list[Deck], seed: bytes, first: int | None = None) -> Game:
        """A game under this format's rules. With no `first`, chance picks who starts."""
        game = new_game(decks, seed, self.life, first, least_deck=self.least_deck)
        if not self.commander_damage:
            game.note(Note.NO_COMMANDER_DAMAGE, 1)
        return game


FREEFORM = Format("freeform", min_size=1, max_sideboard=None, copies=None, card_pool=False)
COMMANDER = Format("commander", 40, 100, 100, max_sideboard=None, copies=1, commander=True)
DUEL_COMMANDER = replace(
    COMMANDER,
    name="duel-commander",
    life=20,
    commander_damage=False,
    two_players=True,
    listed_as="duel",
)
_CONSTRUCTED = ("standard", "pioneer", "modern", "legacy", "vintage", "pauper", "premodern")
FORMATS = {
    each.name: each for each in (FREEFORM, *map(Format, _CONSTRUCTED), COMMANDER, DUEL_COMMANDER)
}
LIMITED = Format("limited", min_size=40, max_sideboard=None, copies=None, card_pool=False)
"""Rule 100.2b. Its decks come only from a draft or a sealed pool, so it is not among `FORMATS`."""
MATCH_FORMATS = FORMATS | {LIMITED.name: LIMITED}


def format_named(name: str) -> Format:
    if name.lower() not in FORMATS:
        raise CardsError(f'no format is named "{name}": choose from {", ".join(FORMATS)}')
    return FORMATS[name.lower()]
