"""Well-known interactions of real cards, in the short form of `support.table`. Model-labelled."""

from pathlib import Path

import pytest

from tests.support.table import cases_in, play

CASES = cases_in(Path(__file__).parent / "interactions.txt")


@pytest.mark.parametrize("name", CASES)
def test_interaction(name):
    play(CASES[name])
