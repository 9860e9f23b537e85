import base64
import zlib

import pytest

from apnap.cards.decks import check_deck, exports
from apnap.cards.errors import DeckError

LINK_V1 = "1eNqLVnLLLzq8qkRJR6kgsbQgtQjIMDNQAAqmFpfE5CnFAgDD9gs1"


def test_each_program_gets_names_as_it_spells_them(library):
    text = "1 Fire/Ice\n2 Claim // Fame\n3 Insectile Aberration\nSideboard\n4 Stomp\n1 Nope"
    deck = check_deck(library, text)
    assert exports.arena_text(library, deck) == (
        "Deck\n1 Fire // Ice\n2 Claim /// Fame\n3 Delver of Secrets\n"
        "\nSideboard\n4 Bonecrusher Giant\n1 Nope\n"
    )
    assert exports.mtgo_text(library, deck) == (
        "1 Fire/Ice\n2 Claim/Fame\n3 Delver of Secrets\n\n4 Bonecrusher Giant\n1 Nope\n"
    )


def test_arena_is_told_of_a_companion_that_the_deck_allows(library):
    side = "\nSideboard\n1 Lurrus of the Dream-Den\n"
    fit, unfit = (f"Deck\n4 {name}\n{side}" for name in ("Grizzly Bears", "Gray Ogre"))
    written = exports.arena_text(library, check_deck(library, fit))
    assert written == "Companion\n1 Lurrus of the Dream-Den\n\n" + fit
    assert exports.arena_text(library, check_deck(library, written)) == written
    assert exports.arena_text(library, check_deck(library, unfit)) == unfit


@pytest.mark.parametrize("format_name", ["modern", "commander"])
def test_an_export_reads_back_as_the_same_deck(library, shared, format_name):
    for path in sorted((shared / "data/decks" / format_name).iterdir())[:3]:
        deck = check_deck(library, path.read_text(), format_name)
        for write in (exports.arena_text, exports.mtgo_text):
            again = check_deck(library, write(library, deck), format_name)
            assert (again.main, again.sideboard) == (deck.main, deck.sideboard), path
            assert again.commanders == deck.commanders


def test_a_link_of_version_1_still_opens():
    link = f"https://example.org/#/deck/{LINK_V1}\n"
    assert exports.read_link(link) == ("Forêt", "pauper", "60 Forest\n")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK_V1[:-3], "cut short"),
        ("", "damaged"),
        ("1é", "damaged"),
        ("2" + LINK_V1[1:], "later version"),
        ("1" + base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "damaged"),
    ],
    ids=["cut", "empty", "not base 64", "later", "huge"],
)
def test_a_bad_link_says_so(link, cause):
    with pytest.raises(DeckError, match=cause):
        exports.read_link(link)
