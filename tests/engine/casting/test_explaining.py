"""Why something is not offered, and taking back what is half done."""

import pytest

from apnap.engine.referee import IllegalAnswer
from apnap.engine.storage.checkpoints import dump_game
from apnap_protocol.decisions import BY_HAND, CANCEL
from tests.support.table import board, choose, play


def test_each_card_and_ability_that_is_not_offered_has_a_cause_and_a_rule():
    referee = board(
        """
        A:
          battlefield: [Rod, Idol]
          hand: [Forest, Mountain, Craw Wurm, Giant Growth, Nothing]
        B: {hand: [Gray Ogre]}
        """,
        "Rod | Artifact | {T}: You gain 1 life.",
        "Idol | Artifact | Sacrifice a creature: You gain 1 life.",
        "Nothing | Sorcery | You gain 1 life.",
    )
    choose(referee, "{T}: You", "Pass", "Forest")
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


@pytest.mark.parametrize(
    ("script", "words", "rule"),
    [
        ("{cast: Slay}, {cast: Slay}", "has no legal target left", "608.2b"),
        ("{cast: Lightning Bolt, targets: [Gray Ogre]}", "lethal damage", "704.5g"),
        ("{cast: Lightning Bolt, targets: [B]}", "has no life left", "704.5a"),
    ],
)
def test_what_a_rule_does_is_logged_with_its_number(script, words, rule):
    outcome = play(
        f"""
        A: {{battlefield: [Mountain], hand: [Slay*2, Lightning Bolt]}}
        B: {{battlefield: [Gray Ogre], life: 3}}
        script: [{script}]
        """,
        "Slay | {0} | Instant | Destroy target creature.",
    )
    assert any(words in line and line.endswith(f"({rule})") for line in outcome.log)


def test_a_ban_names_its_source():
    referee = board(
        "{A: {battlefield: [Mountain], hand: [Lightning Bolt]}, B: {battlefield: [Gag]}}",
        "Gag | Artifact | Your opponents can't cast spells.",
    )
    assert [why for _, why in referee.why_not(0)] == [("Gag forbids it", "601.3")]


def test_an_activation_can_be_cancelled_while_choosing_its_target():
    referee = board(
        "A: {battlefield: [Wand, Mountain]}",
        "Wand | Artifact | {1}, {T}: ~ deals 1 damage to any target.",
    )
    before = dump_game(referee.checkpoint()[0])
    choose(referee, "{1}")
    assert referee.decision.cancellable and referee.game.stack
    referee.answer([CANCEL])
    assert dump_game(referee.checkpoint()[0]) == before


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
