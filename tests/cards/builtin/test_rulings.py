"""The rulings on the five cards that the built-in decks are built around. Model-labelled."""

from pathlib import Path

import pytest

from tests.support.table import cases_in, play_case

CASES = cases_in(Path(__file__).parent / "rulings.txt")
CARDS = (
    "Kill | {0} | Instant | Destroy target permanent.",
    "Saur | {3}{G} | Creature - Dinosaur | 1/4",
)


@pytest.mark.usefixtures("no_card_file")
@pytest.mark.parametrize("title", CASES)
def test_ruling(title):
    play_case(CASES[title], *CARDS)
