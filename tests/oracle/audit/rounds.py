"""The audit's rounds. Each is a file named for its seed, with titles "Card name: what is shown"."""

from functools import cache
from pathlib import Path

from tests.support.table import cases_in


@cache
def rounds():
    """Each round's scenarios by title, under its seed."""
    files = sorted(Path(__file__).parent.glob("round-*.txt"))
    return {int(file.stem.removeprefix("round-")): cases_in(file) for file in files}


def cards_of(seed):
    return {title.rpartition(": ")[0] for title in rounds()[seed]}
