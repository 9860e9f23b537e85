"""Where the tests find real cards."""

import json

from apnap.cards.store import Store
from tests.support.card_data import open_cards


def card_file(path, name):
    record = {"object": "card", "name": name, "layout": "normal", "type_line": "Artifact"}
    path.write_text(json.dumps([record]), encoding="utf-8")
    return path


def test_the_shared_file_comes_first_and_imported_cards_stand_in_untouched(tmp_path):
    shared, own, caches = tmp_path / "shared.json", tmp_path / "own", tmp_path / "caches"
    assert not open_cards(shared, own, caches).has_card_data
    Store(own).import_file(card_file(tmp_path / "mine.json", "Mine"))
    before = sorted(own.rglob("*"))
    library = open_cards(shared, own, caches)
    library.compile_all()
    assert library.names() == ["Mine"]
    assert sorted(own.rglob("*")) == before
    assert open_cards(card_file(shared, "Theirs"), own, caches).names() == ["Theirs"]
