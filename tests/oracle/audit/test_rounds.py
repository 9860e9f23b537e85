"""Played cards drawn at random, each tried by its text and rulings alone. Model-labelled.

`kinds.txt` tries each fault that a round found on other cards with the same mechanism.
"""

from pathlib import Path

import pytest

from tests.oracle.audit.rounds import cards_of, rounds
from tests.support.table import cases_in, play

CASES = {title: case for cases in rounds().values() for title, case in cases.items()}
CASES |= cases_in(Path(__file__).parent / "kinds.txt")


@pytest.mark.parametrize("title", CASES)
def test_card(title):
    play(CASES[title])


def test_each_round_has_300_cards_of_its_own():
    assert {len(cards_of(seed)) for seed in rounds()} == {300}
    assert len(set().union(*map(cards_of, rounds()))) == 300 * len(rounds())
