"""No change moves a card unseen."""

from tests.oracle.digests import RECORD, digests, moved, tree
from tests.support.table import card


def test_every_card_compiles_to_what_is_on_record(library):
    hint = "read what `python -m tests.oracle.digests` shows, then run it with --write"
    assert moved(digests(library)) == [], hint


def test_a_card_that_changes_or_comes_or_goes_has_moved():
    lines = RECORD.read_text(encoding="utf-8").splitlines()
    today = {name: digest for digest, name in (line.split(" ", 1) for line in lines)}
    del today["Shock"]
    assert moved(today | {"Opt": "other", "Zap Zap": "new"}) == ["Opt", "Shock", "Zap Zap"]


def test_a_number_deep_in_a_card_shows_in_its_tree():
    text = "Zap | {{R}} | Instant | You may draw a card. If you do, you gain {} life."
    assert tree(card(text.format(2))) != tree(card(text.format(3)))
