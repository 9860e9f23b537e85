"""A companion's rule for its deck (702.139a)."""

from collections.abc import Iterator

from apnap.cards.formats import Format
from apnap.engine.turn.companions import condition_of, may_accompany
from apnap.engine.turn.opening import Deck, new_game


def companions_in(rules: Format, deck: Deck) -> Iterator[tuple[str, str]]:
    """Each companion in the sideboard, and why the deck does not allow it, or "" if it does."""
    if all(condition_of(card) is None for card in deck.sideboard):
        return
    game = new_game([deck, Deck(())], bytes(32))
    for card in {obj.card.name: obj for obj in game.players[0].sideboard}.values():
        condition = condition_of(card.card)
        if condition is None:
            continue
        if may_accompany(game, card, rules.least_deck):
            why = ""
        elif condition.is_met(game, game.players[0].library + game.command, rules.least_deck):
            why = "it is in the deck too, or outside the commander's color identity (903.11a)"
        else:
            printed = card.card.faces[0].oracle.partition("\n")[0].partition(" (")[0]
            why = f'the deck does not meet "{printed}"'
        yield card.card.name, why
