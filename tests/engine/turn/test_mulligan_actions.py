"""What a card lets its owner do any time they could mulligan (103.5b)."""

from apnap.engine.referee import Referee
from apnap.engine.turn.opening import Deck, new_game, seed_from
from apnap_protocol.decisions import Kind
from tests.support.table import card

POWDER = card(
    "Powder | {3} | Artifact | Any time you could mulligan and this card is in your hand, you may"
    " exile all the cards from your hand, then draw that many cards."
)
ROCK = card("Rock | {3} | Artifact")


def test_a_hand_is_exiled_and_replaced_and_the_question_comes_again():
    referee = Referee(new_game([Deck((POWDER,) * 30), Deck((ROCK,) * 30)], seed_from(1), first=0))
    referee.answer([1])
    assert [option.label for option in referee.decision.options] == ["Keep", "Mulligan"]
    referee.answer([0])
    referee.answer([0])  # the card for the bottom
    assert referee.decision.options[2].label == "Use Powder"
    referee.answer([2])
    game = referee.game
    assert (len(game.exile), len(game.players[0].hand)) == (6, 6)
    assert (referee.decision.kind, referee.decision.seat) == (Kind.MULLIGAN, 0)
