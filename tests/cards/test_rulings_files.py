import gzip
import json
import shutil
from pathlib import Path

import pytest

from apnap.cards.library import Library
from tests.support.card_records import json_lines, scryfall, write_cards
from tests.support.scryfall import ruling, scryfall_serving

CARDS = (scryfall("Sky Bear", oracle_id="sky"), scryfall("Moss Bear", oracle_id="moss"))
RULINGS = [ruling("sky", "It soars.", "2024-02-02"), ruling("sky", "It’s a Bear.", "2020-01-01")]
SKY = [("2020-01-01", "It’s a Bear."), ("2024-02-02", "It soars.")]


@pytest.fixture
def cards(cli, tmp_path):
    def run(*words):
        return cli("cards", *words, APNAP_DATA_DIR=str(tmp_path))

    run.rulings = lambda name: Library.open(None, tmp_path).rulings(name)
    return run


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(json_lines(*RULINGS)),
        b"\xef\xbb\xbf" + json.dumps(RULINGS, indent=2).encode(),
        json.dumps({"object": "list", "data": RULINGS}).encode(),
        json.dumps({"Sky Bear": RULINGS}, indent=0).encode(),
    ],
    ids=["lines", "array", "page", "by name"],
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_file_of_rulings_comes_before_or_after_the_cards(cards, tmp_path, data, order):
    (tmp_path / "rulings").write_bytes(data)
    for file in [write_cards(tmp_path / "all", *CARDS), tmp_path / "rulings"][::order]:
        assert cards("import", file).exit_code == 0
    assert (cards.rulings("sky bear"), cards.rulings("Moss Bear")) == (SKY, [])


def test_fetch_gets_rulings_and_tries_again_for_those_that_failed(cards, monkeypatch):
    with scryfall_serving(monkeypatch, CARDS, RULINGS) as server:
        whole, server.bulk_rulings = server.bulk_rulings, (500, b"", 0)
        first = cards("fetch")
        assert first.exit_code == 0 and "rulings did not come" in first.stderr
        assert cards.rulings("Sky Bear") == []
        server.bulk_rulings, server.bulk = whole, (500, b"", 0)
        assert cards("fetch").exit_code == 0
    assert cards.rulings("Sky Bear") == SKY


def test_mtgjsons_cards_bring_their_own(shared, tmp_path):
    library = Library.open(shared / "data/samples/mtgjson-DDH.json", tmp_path)
    texts = [text for _, text in library.rulings("Ajani Vengeant")]
    assert "first ability" in texts[0]
    assert len(set(texts)) == len(texts)


def test_a_bad_file_of_rulings_leaves_the_old_ones(cards, tmp_path):
    cards("import", write_cards(tmp_path / "all", *CARDS))
    cards("import", write_cards(tmp_path / "good", *RULINGS))
    result = cards("import", write_cards(tmp_path / "bad", {"published_at": "2020"}), "--replace")
    assert result.exit_code == 1 and "comment" in result.stderr
    assert cards.rulings("Sky Bear") == SKY


def test_rulings_of_version_1_still_open(cards, tmp_path):
    cards("import", write_cards(tmp_path / "all", *CARDS))
    sample = Path(__file__).parent / "samples/rulings-v1.msgpack"
    shutil.copy(sample, tmp_path / "cards/rulings.msgpack")
    assert cards.rulings("Sky Bear") == SKY
