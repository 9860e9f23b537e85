import multiprocessing

import pytest

from apnap.cards import builtin, store
from apnap.cards import library as library_module
from apnap.cards.errors import UnknownCard, UnsupportedCard
from apnap.cards.library import Library
from apnap.cards.warming import warming
from tests.support.card_records import NONSENSE, record, scryfall, write_cards


@pytest.fixture
def card_data(tmp_path):
    cards = scryfall("Moss Bear"), scryfall("Odd Bear", NONSENSE)
    return write_cards(tmp_path / "cards.jsonl", *cards)


@pytest.mark.parametrize(
    "typed, name",
    [
        ("LÓRIEN'S  ÆTHER", "Lórien's Aether"),
        ("lorien’s aether", "Lórien's Aether"),
        ("Lo\u0301riens Aether", "Lórien's Aether"),
        ("Ebb/Flow", "Ebb // Flow"),
        ("ebb /// flow", "Ebb // Flow"),
        ("Ebb & Flow", "Ebb // Flow"),
        ("Ebb and Flow", "Ebb // Flow"),
        ("Ebb", "Ebb // Flow"),
        ("Flow", "Flow"),
        ("wild growth", "Wild Growth"),
        ("wild-growth", "Wild Growth"),
        ("wild, growth", "Wild, Growth"),
        ("!?", None),
    ],
)
def test_spellings(typed, name):
    joke = record("Wild, Growth")
    joke.legalities.clear()
    names = ["Lórien's Aether", "Ebb // Flow", "Flow", "Wild Growth"]
    assert Library([joke, *map(record, names)]).find(typed) == name


def test_unknown_and_unsupported_cards_say_why(card_data, tmp_path):
    library = Library.open(card_data, tmp_path)
    with pytest.raises(UnknownCard, match='did you mean "Moss Bear"'):
        library.card("Mos Baer")
    with pytest.raises(
        UnsupportedCard, match="Odd Bear is not supported: Apnap cannot play .*moon"
    ):
        library.card("Odd Bear")


def test_card_data_wins_over_a_built_in_card():
    library = Library([record("Grizzly Bears", text=NONSENSE)])
    assert "moon" in library.refusal("Grizzly Bears").reason
    assert library.card("Forest") is builtin.CARDS["Forest"]


def test_a_warm_start_neither_reads_nor_compiles(card_data, tmp_path, monkeypatch):
    cold = Library.open(card_data, tmp_path)
    cold.compile_all()
    monkeypatch.delattr(store, "read_card_data")
    monkeypatch.delattr(library_module, "compile_one")
    warm = Library.open(card_data, tmp_path)
    assert warm.card("Moss Bear") == cold.card("Moss Bear")
    assert "moon" in warm.refusal("Odd Bear").reason


def test_the_cache_follows_the_data_and_the_code(card_data, tmp_path, monkeypatch):
    Library.open(card_data, tmp_path).compile_all()
    write_cards(card_data, scryfall("Moss Bear", power="7"))
    changed = Library.open(card_data, tmp_path)
    assert changed.card("Moss Bear").faces[0].power == 7
    monkeypatch.setattr(library_module, "source_digest", lambda *packages: "a later grammar")
    assert Library.open(card_data, tmp_path).uncompiled() == ["Moss Bear"]


def test_a_damaged_cache_is_rebuilt(card_data, tmp_path):
    Library.open(card_data, tmp_path).compile_all()
    for path in (tmp_path / "cards/cache").iterdir():
        path.write_bytes(path.read_bytes()[:-5])
    assert Library.open(card_data, tmp_path).card("Moss Bear").name == "Moss Bear"


def test_cards_load_where_nothing_can_be_cached(card_data, caplog):
    assert Library.open(card_data, card_data / "not a folder").card("Moss Bear").name == "Moss Bear"
    assert "cannot be cached" in caplog.text


def test_worker_processes_give_the_same_cards():
    library = Library(record(f"Bear {n}", text=NONSENSE * (n % 2)) for n in range(1100))
    library.compile_all(workers=2)
    assert [library.refusal(name) is None for name in library.names()] == [True, False] * 550
    assert library.card("Bear 1098").name == "Bear 1098"


def test_the_supported_cards_are_counted_behind_a_start_that_compiles_none(card_data, tmp_path):
    library = Library.open(card_data, tmp_path)
    assert library.supported_count() is None
    strangers = set(multiprocessing.active_children())
    with warming(library, card_data, tmp_path):
        for process in set(multiprocessing.active_children()) - strangers:
            process.join(900)  # it runs only when the other tests leave a core idle
        assert (len(library), library.supported_count()) == (2, 1)
    assert Library.open(card_data, tmp_path).uncompiled() == []
