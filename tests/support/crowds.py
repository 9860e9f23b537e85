"""Boards with hundreds of permanents, to drive by hand."""

from apnap.engine.model.terms import BATTLEFIELD, HAND, LIBRARY, MAIN1
from apnap.engine.referee import Referee
from apnap.engine.turn.opening import add_card, empty_game
from apnap.service.matches.playing import SPAN
from tests.support.table import card, known_card

SWARM = (
    "Swarm | {2}{G} | Creature - Insect | 1/1 | Whenever a land you control enters, create a 1/1 "
    "green Insect creature token. If you control six or more lands, create a token that's a copy "
    "of this creature instead."
)
WILDS = (
    "Wilds | Land | {T}, Sacrifice ~: Search your library for a basic land card, put it onto the "
    "battlefield tapped, then shuffle."
)


def _card(text):
    return card(text) if "|" in text else known_card(text)


def crowded(*permanents, hand=(), theirs=()):
    """A referee at seat 0's first main phase. Permanents are pairs of a card and how many."""
    game = empty_game(2, bytes(32))
    for seat, own in enumerate((permanents, theirs)):
        for _ in range(20):
            add_card(game, known_card("Forest"), seat, LIBRARY)
        for text, count in own:
            for _ in range(count):
                add_card(game, _card(text), seat, BATTLEFIELD).sick = False
    for text in hand:
        add_card(game, _card(text), 0, HAND)
    game.players[0].full_control = True
    referee = Referee(game, log=True)
    referee.span = SPAN
    while game.turn.step != MAIN1:
        referee.answer([0])
    return referee


def resolve_all(referee, after_each=lambda: None):
    """Until the stack is empty: pass, find what can be found, and otherwise take the default."""
    while referee.decision is not None and (referee.game.stack or not referee.at_priority()):
        decision = referee.decision
        referee.answer([0] if decision.topic == "search" else decision.default)
        after_each()


def named(referee, name):
    return sum(obj.chars.name.startswith(name) for obj in referee.game.battlefield)
