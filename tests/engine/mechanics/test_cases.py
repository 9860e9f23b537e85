"""The scenarios in `cases/`, a file for each mechanic. Model-labelled."""

from pathlib import Path

import pytest

from tests.support.table import cases_in, play

CASES = {
    f"{path.stem}: {title}": case
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt"))
    for title, case in cases_in(path).items()
}


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    play(CASES[name])
