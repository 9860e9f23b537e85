from collections import Counter

import pytest

from apnap.cards import builtin
from apnap.cards.decks import check_deck, load_deck
from apnap.cards.formats import FORMATS
from apnap.cards.library import Library
from apnap.oracle.compiler import compile_card


@pytest.mark.parametrize("name", builtin.CARDS)
def test_a_built_in_card_is_what_the_compiler_makes_of_its_text(library, name):
    assert not library.is_built_in(name)
    assert builtin.CARDS[name] == compile_card(library.record(name).printed)


@pytest.mark.parametrize("name", builtin.DECKS)
def test_a_built_in_deck_is_whole_and_needs_no_card_data(name):
    report = check_deck(Library(), name)
    assert Counter(report.deck().main) == Counter(builtin.DECKS[name].main)
    assert report.main.total() == (99 if report.commanders else 60)
    assert report.deck().commanders == builtin.DECKS[name].commanders
    assert {card for card, count in report.main.items() if count > 4} <= {
        land.name for land in builtin.BASICS
    }


def test_the_built_in_cards_are_legal_where_the_card_data_says(library, shared):
    for name in builtin.CARDS:
        for format_name, status in Library().record(name).legalities.items():
            assert library.record(name).is_allowed_in(format_name) == (status == "legal"), name


@pytest.mark.parametrize("format_name", FORMATS)
def test_some_built_in_deck_fits_each_format_with_or_without_card_data(library, format_name):
    for cards in (Library(), library):
        assert any(check_deck(cards, name, format_name).playable for name in builtin.DECKS)


def test_the_bench_deck_is_the_published_list(shared):
    published = load_deck(Library(), shared / "bench/deck.txt")
    assert Counter(published.main) == Counter(builtin.DECKS["bench"].main)


@pytest.mark.parametrize(
    ("deck", "card"),
    [
        ("hydras", "Gargos, Vicious Watcher"),
        ("serpents", "Koma, Cosmos Serpent"),
        ("armory", "Ogre Geargrabber"),
        ("counters", "Together Forever"),
        ("dinosaurs", "Temple Altisaur"),
    ],
)
def test_each_deck_has_the_card_that_it_is_built_around(deck, card):
    assert builtin.DECKS[deck].main.count(builtin.CARDS[card]) >= 3
