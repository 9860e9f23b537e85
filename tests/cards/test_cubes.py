from collections import Counter
from random import Random

import pytest

from apnap.cards.errors import CardsError
from apnap.cards.library import Library
from apnap.cards.supplies import supply_of
from tests.support.card_records import NONSENSE, record

NAMES = [f"Bear {a}{b}" for a in "abcdefghij" for b in "klmnopqrst"]
LIBRARY = Library([*map(record, NAMES), record("Odd Bear", text=NONSENSE)])


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(NAMES),
        "\ufeff" + "\r\n".join(name.upper() for name in reversed(NAMES)),
        "".join(f"1x {name} (TST) 7\n" for name in NAMES),
        "\n".join([*NAMES[:90], "", *NAMES[90:]]),
        "\n".join(["# mainboard", *NAMES, "", "# maybeboard", "Odd Bear"]),
        "\n".join(["White", *NAMES[:50], "", "Blue", *NAMES[50:]]),
        "\n".join(["name,CMC,maybeboard", *(f'"{n}",2,false' for n in NAMES), "Odd Bear,2,true"]),
    ],
    ids=["plain", "windows", "counts", "gap", "maybeboard", "headings", "csv"],
)
def test_a_list_in_any_layout_gives_the_same_cube(text):
    cube = supply_of(LIBRARY, text).product
    assert (cube.cards, cube.size) == (tuple(NAMES), 100)


def test_a_card_that_works_during_a_draft_is_left_out_of_one(library):
    names = ["Cogwork Librarian", *["Grizzly Bears"] * 99]
    assert library.refusal(names[0]) is None
    assert list(supply_of(library, "\n".join(names)).unsupported) == names[:1]


def dealt(text, packs):
    return Counter(
        n for pack in supply_of(LIBRARY, text).product.deal(packs, Random(1)) for n in pack
    )


def test_a_card_comes_twice_only_if_refusals_leave_too_few():
    assert set(dealt("\n".join([*NAMES, "Odd Bear"]), 6).values()) == {1}
    short = dealt("\n".join([*NAMES[:88], "2 Odd Bear"]), 6)
    assert short.keys() == set(NAMES[:88]) and Counter(short.values()) == {1: 86, 2: 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards"),
        ("1 Bear ak\n2 Odd Bear", "only 1 of its 3 cards"),
        ("1000 Bear ak\n" * 4, "the most is 3,000"),
        ("KHM", "cards fetch --set KHM"),
    ],
)
def test_what_cannot_be_drafted_is_refused_with_the_cause(text, cause):
    with pytest.raises(CardsError, match=cause):
        supply_of(LIBRARY, text)


def test_the_built_in_cube_seats_eight_with_no_card_data():
    supply = supply_of(Library(), "Starter")
    assert supply.product.packs >= 24 and not supply.left_out()
