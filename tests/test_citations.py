"""Rule numbers in the source, the tests and the docs, and the report on them."""

from tests.citations import SOURCE, citations, rules_in, summary, untested
from tests.support.paths import ROOT

BOOK = """100. Basics

100.1. One

100.1a One, first part

100.1b One, second part

100.2. Two

101. More

101.1. Three
"""


def test_every_cited_rule_exists(rule_book):
    rules, cited = rules_in(rule_book), citations(*SOURCE, "tests", "docs")
    assert len(cited) > 300
    wrong = [
        f"{p.relative_to(ROOT)}:{line}: {rule}" for rule, p, line in cited if rule not in rules
    ]
    assert wrong == []


def test_the_summary_counts_a_rule_as_tested_through_one_of_its_parts():
    lines = list(summary(BOOK, {"100.1a"}, {"100.1a", "100.2", "101.1"}))
    assert [line.split() for line in lines[1:]] == [
        ["100", "Basics", "4", "2", "1"],
        ["101", "More", "1", "0", "1"],
        ["all", "5", "2", "2"],
    ]


def test_the_gaps_under_a_number_are_listed_and_those_in_the_source_are_starred():
    lines = untested(BOOK, {"100.1a"}, {"100.2"}, ["100"])
    assert [line.split()[:2] for line in lines] == [["100.1b", "One,"], ["*", "100.2"]]
