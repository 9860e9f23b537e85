"""Rules that have no worked example, each in a case titled with its number. Model-labelled."""

from pathlib import Path

import pytest

from tests.support.table import cases_in, play_case

HERE = Path(__file__).parent
CARDS = (HERE / "cards.txt").read_text(encoding="utf-8").splitlines()
CASES = {k: v for path in sorted(HERE.glob("rules/*.txt")) for k, v in cases_in(path).items()}


@pytest.mark.usefixtures("no_card_file")
@pytest.mark.parametrize("title", CASES)
def test_rule(title):
    play_case(CASES[title], *CARDS)
