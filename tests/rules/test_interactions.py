"""Well-known interactions of real cards, in the short form of `tests.table`. Model-labelled."""

from pathlib import Path

import pytest

from tests.table import play

TEXT = (Path(__file__).parent / "interactions.txt").read_text(encoding="utf-8")
CASES = dict(case.removeprefix("# ").split("\n", 1) for case in TEXT.split("\n\n"))


@pytest.mark.parametrize("name", CASES)
def test_interaction(name):
    play(CASES[name])
