"""Changing a deck between the games of a match (100.4)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from apnap.cards.formats import Format
from apnap.engine.model.card import Card
from apnap.engine.turn.opening import Deck

EXTRA_GAMES = 2
"""How many games a best of three may be extended by, for draws."""


def names_of(cards: Iterable[Card]) -> Counter[str]:
    return Counter(card.name for card in cards)


def sideboarded(deck: Deck, main: Mapping[str, int] | None) -> Deck:
    """The same cards, with `main` as the main deck."""
    if main is None:
        return deck
    wanted = Counter(main)
    kept: list[Card] = []
    rest: list[Card] = []
    for card in deck.main + deck.sideboard:
        (kept if wanted[card.name] > 0 else rest).append(card)
        wanted[card.name] -= 1
    return Deck(tuple(kept), tuple(rest), deck.commanders)


def sideboarding_problem(rules: Format, deck: Deck, main: Counter[str]) -> str | None:
    """Why the deck cannot play its next game with this main deck, if it cannot."""
    owned = names_of(deck.main + deck.sideboard)
    if extra := main - owned:
        return f"you do not have that many of: {', '.join(extra)}"
    if rules.commander and main != names_of(deck.main):
        return "Commander has no sideboarding"
    if main.total() < rules.min_size:
        return f"the deck needs at least {rules.min_size} cards"
    most = rules.max_sideboard
    if most is not None and (owned - main).total() > most:
        return f"the sideboard has at most {most} cards"
    return None


def in_order_of(model: Deck, deck: Deck) -> Deck:
    """The cards that both have lie in the same places, so one shuffle treats both decks alike."""
    spare = names_of(deck.main)
    places: list[str | None] = []
    for card in model.main:
        places.append(card.name if spare[card.name] > 0 else None)
        spare[card.name] -= 1
    newcomers = iter(sorted(spare.elements()))  # however a list or a plan ordered them
    cards = {card.name: card for card in deck.main}
    names = [*[name or next(newcomers, None) for name in places], *newcomers]
    return replace(deck, main=tuple(cards[name] for name in names if name))
