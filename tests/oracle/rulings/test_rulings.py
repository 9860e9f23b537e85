"""Real cards whose rulings turn on something that their English does not show.

The files named by initials hold a case for each of the 500 cards with rulings that tournament and
preconstructed decks play most. `rules.txt` holds cases on other cards, by rule. The outcomes are
model-labelled, from the cards' text, their rulings and the rule book.
"""

from pathlib import Path

import pytest

from tests.support.table import attempt, board, cases_in, choose, play

FILES = sorted(Path(__file__).parent.glob("*.txt"))
CASES = {title: case for path in FILES for title, case in cases_in(path).items()}


@pytest.mark.parametrize("ruling", CASES)
def test_ruling(ruling):
    play(CASES[ruling])


def test_an_effect_on_the_rules_covers_creatures_that_come_later():
    """Rule 611.2c."""
    outcome = attempt("""
        A: {battlefield: [Island*5, Mountain], hand: [Keeper of Keys, Raging Goblin]}
        B: {battlefield: [Wall of Stone]}
        script:
        - {cast: Keeper of Keys}
        - {cast: Raging Goblin, turn: 3}
        - {attack: Raging Goblin}
        - {block: Wall of Stone, attacker: Raging Goblin}
        """)
    assert outcome.result == "fail" and "block" in outcome.detail
    assert any("attacks" in line for line in outcome.log)


def test_an_effect_that_casts_from_the_hand_offers_both_halves_fused():
    """Rule 702.102a."""
    referee = board("""
        A: {battlefield: [Swamp*4], hand: [Yahenni's Expertise, Wear // Tear]}
        B: {battlefield: [Sol Ring, Glorious Anthem]}
        """)
    choose(referee, "Yahenni's Expertise")
    for _ in range(8):
        if any(option.label == "Tear" for option in referee.decision.options):
            break
        referee.answer(referee.decision.default)
    assert "Wear // Tear" in [option.label for option in referee.decision.options]
