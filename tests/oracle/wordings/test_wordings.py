"""Real cards that show a wording of the grammar, filed by its subject. Model-labelled."""

from pathlib import Path

import pytest

from tests.support.table import cases_in, play_case

FILES = sorted(Path(__file__).parent.glob("*.txt"))
CASES = {title: case for path in FILES for title, case in cases_in(path).items()}


@pytest.mark.parametrize("title", CASES)
def test_wording(title):
    play_case(CASES[title])
