"""The rule book's worked examples, a file to a chapter. Model-labelled.

A title begins with the rule, and `/2` marks the rule's second example. `cards.txt` has the made-up
cards that many cases use, and `left_out.txt` says why each remaining example has no case.
"""

import re
from collections import Counter
from pathlib import Path

import pytest

from apnap.cards.decks.commanders import identity_problems
from tests.support.table import cases_in, play_case

HERE = Path(__file__).parent
EXAMPLES = HERE / "examples"
CARDS = (HERE / "cards.txt").read_text(encoding="utf-8").splitlines()
CASES = {k: v for path in sorted(EXAMPLES.glob("[1-9]_*")) for k, v in cases_in(path).items()}
LEFT_OUT = dict(
    line.split(" ", 1)
    for line in (EXAMPLES / "left_out.txt").read_text(encoding="utf-8").splitlines()
)
WALKED = re.compile(r"[1-7]|800|903")


@pytest.mark.parametrize("title", CASES)
def test_example(title):
    play_case(CASES[title], *CARDS)


def test_a_hybrid_commander_allows_both_its_colours_and_their_lands_and_no_others(library):
    """903.5c, 903.5d"""
    allowed = ["Lightning Bolt", "Giant Growth", "Boggart Ram-Gang", "Sol Ring", "Taiga", "Forest"]
    barred = ["Kitchen Finks", "Azorius Signet", "Plains", "Tropical Island"]
    commanders = [library.record("Wort, the Raidmother")]
    faulted = [
        n for n in allowed + barred if any(identity_problems(commanders, [library.record(n)]))
    ]
    assert faulted == barred


def examples_in(book):
    seen, rule = Counter(), ""
    for line in book.splitlines():
        if numbered := re.match(r"\d{3}\.\d+[a-z]*", line):
            rule = numbered[0]
        elif line.lstrip().startswith("Example:") and WALKED.match(rule):
            seen[rule] += 1
            yield rule if seen[rule] == 1 else f"{rule}/{seen[rule]}"


def test_every_example_has_a_case_or_a_reason_for_none(rule_book):
    played = {title.split()[0] for title in CASES}
    assert played & LEFT_OUT.keys() == set()
    assert played | LEFT_OUT.keys() == set(examples_in(rule_book))


def test_an_example_is_left_out_for_a_card_only_while_that_is_refused(library):
    cards = [name for reason in LEFT_OUT.values() for name in re.findall(r"\[(.+?)\]", reason)]
    assert cards
    playable = [name for name in cards if not library.refusal(name)]
    assert playable == [], "write the case for each, and take its line out of left_out.txt"
