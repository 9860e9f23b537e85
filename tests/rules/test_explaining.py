"""Why something is not offered, and taking back what is half done."""

import pytest

from apnap.engine.referee import IllegalAnswer
from apnap.engine.storage.checkpoints import dump_game
from apnap_protocol.decisions import BY_HAND, CANCEL
from tests.table import board, choose, play


def test_each_card_and_ability_that_is_not_offered_has_a_cause_and_a_rule():
    referee = board(
        """
        A:
          battlefield: [{card: Rod, tapped: true}, Idol]
          hand: [Forest, Mountain, Craw Wurm, Giant Growth, Nothing]
        B: {hand: [Gray Ogre]}
        """,
        "Rod | Artifact | {T}: You gain 1 life.",
        "Idol | Artifact | Sacrifice a creature: You gain 1 life.",
        "Nothing | Sorcery | You gain 1 life.",
    )
    choose(referee, "Forest")
    rules = {option.label: why[1] for seat in (0, 1) for option, why in referee.why_not(seat)}
    assert rules == {
        "Mountain": "305.2",
        "Craw Wurm": "601.2h",
        "Giant Growth": "601.2c",
        "Nothing": "118.6",
        "{T}: You gain 1 life.": "107.5",
        "Sacrifice a creature: You gain 1 life.": "118.3",
        "Gray Ogre": rules["Gray Ogre"],
    }
    assert rules["Gray Ogre"] in ("302.1", "307.1", "117.1a")


def test_a_replacement_is_logged_with_its_rule():
    outcome = play(
        "{A: {battlefield: [Boon], hand: [Gift]}, script: [{cast: Gift}]}",
        "Boon | Artifact | If you would gain life, you gain twice that much life instead.",
        "Gift | {0} | Instant | You gain 1 life.",
    )
    assert any(line.startswith("Boon") and "(614." in line for line in outcome.log)


def paying_by_hand(source):
    referee = board(
        "A: {battlefield: [Source, Mountain*2], hand: [Gray Ogre]}",
        f"Source | Artifact | {source}",
    )
    before = dump_game(referee.checkpoint()[0]), referee.decision
    labels = [option.label for option in referee.decision.options]
    referee.answer([labels.index("Gray Ogre"), BY_HAND])
    choose(referee, "Mountain", "Source")
    return referee, before


def test_cancelling_restores_the_state_exactly():
    """733.1"""
    referee, before = paying_by_hand("Pay 2 life, Sacrifice ~: Add {G}.")
    assert referee.game.players[0].life == 18
    referee.answer([CANCEL])
    assert (dump_game(referee.checkpoint()[0]), referee.decision) == before


def test_nothing_is_taken_back_once_a_card_has_left_a_library():
    """733.1"""
    referee, _ = paying_by_hand("{T}: Add {G}. Draw a card.")
    with pytest.raises(IllegalAnswer, match="cannot be cancelled"):
        referee.answer([CANCEL])
