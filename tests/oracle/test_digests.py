"""No change moves a card unseen."""

import dataclasses

import pytest

from apnap.engine.model.node import walk
from apnap.oracle.parsing.parser import add_rule
from tests.oracle.digests import RECORD, digests, moved, tree
from tests.support.table import card


def test_every_card_compiles_to_what_is_on_record(shared, compiled):
    hint = "read what `python -m tests.oracle.digests` shows, then run it with --write"
    assert moved(digests(compiled)) == [], hint


def test_a_card_that_changes_or_comes_or_goes_has_moved():
    lines = RECORD.read_text(encoding="utf-8").splitlines()
    today = {name: digest for digest, name in (line.split(" ", 1) for line in lines)}
    del today["Shock"]
    assert moved(today | {"Opt": "other", "Zap Zap": "new"}) == ["Opt", "Shock", "Zap Zap"]


def test_a_number_deep_in_a_card_shows_in_its_tree():
    text = "Zap | {{R}} | Instant | You may draw a card. If you do, you gain {} life."
    assert tree(card(text.format(2))) != tree(card(text.format(3)))


def test_no_card_has_text_where_a_node_expects_a_term(compiled):
    """mypy cannot see into the grammar's lambdas, so this does."""
    cards = [compiled.card(name) for name in compiled.names() if compiled.refusal(name) is None]
    spelt = {
        (type(node).__name__, field.name, getattr(node, field.name))
        for card in cards
        for node in walk(card)
        for field in dataclasses.fields(node)
        if type(getattr(node, field.name)) is str and "str" not in str(field.type)
    }
    assert spelt == set()


def test_a_misspelt_term_in_a_pattern_fails_as_the_grammar_is_built():
    with pytest.raises(ValueError, match="'pwoer' is not a valid Stat"):
        add_rule("never used", "<Stat:pwoer|toughness>", lambda stat: stat)
