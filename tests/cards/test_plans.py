from collections import Counter

import pytest

from apnap.cards.decks.plans import Swaps, read_plan, swaps_against
from apnap.cards.decks.sideboarding import in_order_of
from apnap.cards.errors import DeckError
from apnap.cards.library import Library
from apnap.engine.turn.opening import Deck

CARDS = Library()
KOMA = next(name for name in CARDS.names() if name.startswith("Koma, "))
WANTED = Swaps("Mono Red", None, Counter({"Island": 2, KOMA: 1}), Counter({"Forest": 3}))


def read(text, opponents=("monored",)):
    return read_plan(CARDS, text, "plan.txt", opponents)


@pytest.mark.parametrize(
    "text",
    [
        "vs Mono Red\n+2 Island\n+1 KOMA\n-3 Forest\n",
        "\ufeff# My guide\r\n\r\nVs. Mono Red:\r\n + 2x island \r\n+KOMA\r\n\u22123\tForest",
        "[Mono Red]\nIn: 2 Island, 1 KOMA\nOut: 3 Forest",
        "## Mono Red\n**In:**\n- 2 Island\n- 1 KOMA\n\n**Out:**\n- 3 Forest\n---",
        "# Against Mono Red\n### Out (3)\n-3 Forest\n### In (3)\n* +2 Island\n* +1 KOMA",
        "Mono Red\n+2 Island, +1 KOMA / \u20133 Forest",
        "Mono Red:\n+2 Island +1 KOMA -3 Forest",
        "vs Mono Red: +2 Island, +1 KOMA, -3 Forest",
        "vs Mono Red\n- +2 Island (M20) 264\n- +1 KOMA # race\n// why\n- -2 Forest\n-1 Forest",
        "vs Mono Red\nIN\nIsland x2\nKOMA\nOUT\n3 Forest",
    ],
)
def test_a_plan_is_read_as_people_write_it(text):
    assert read(text.replace("KOMA", KOMA)) == [WANTED]


def test_the_closest_heading_applies():
    plan = read(
        "+1 Island\nvs anything else (OTD)\n+2 Island\nvs Mono Red on the play\n+3 Island\n"
        "On the draw:\n+4 Island\nvs Elves\nno changes"
    )
    cases = [("x", True), ("x", False), ("monored", True), ("monored", False), ("elves", False)]
    found = [swaps_against(plan, [name], first).coming["Island"] for name, first in cases]
    assert found == [1, 2, 3, 4, 0]
    assert swaps_against(read("vs Elves\n+1 Island"), ["monored"], True) is None


def test_swaps_for_the_draw_alone_replace_those_of_their_opponent():
    plan = read("vs Mono Red\n+1 Island\nOn the draw\n+2 Island")
    assert [swaps_against(plan, ["monored"], f).coming["Island"] for f in (True, False)] == [1, 2]


def test_markdown_headings_are_no_comments_where_one_names_an_opponent():
    plan = read("# Elves\n+1 Island\n# Mono Red\n+2 Island\n# Goblins\n+4 Island")
    assert swaps_against(plan, ["monored"], True).coming == {"Island": 2}
    assert swaps_against(plan, ["other"], True) is None


def test_an_opponent_may_be_named_after_a_card():
    [swaps] = read("Island\nIn:\nIsland", ["island"])
    assert (swaps.opponent, swaps.coming) == ("Island", {"Island": 1})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("vs Elves\n2 Island", 'line 2: "2 Island" needs + or -'),
        ("Elves\n+2 Island", 'or "vs" if it is an opponent'),
        (
            "+2 Islnad\n-1 Nothing Much",
            'mean "Island"?)\n  line 2: no card is named "Nothing Much"',
        ),
        ("In:\n-2 Island", '"-2 Island" stands under "In"'),
        ("vs Elves\n+1 Island\nvs ELVES", 'line 3: "vs ELVES" is there twice'),
        ("# nothing yet", "it is empty"),
        pytest.param("+1 Island\n" * 10_001, "at most 100,000 characters", id="long"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(DeckError) as refusal:
        read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("new", "aligned"), [("SFFIP", "FISFP"), ("IFF", "FIF"), ("PMMSFI", "FIMMPS")]
)
def test_new_cards_take_the_places_of_those_that_left(new, aligned):
    lands = {name[0]: name for name in ("Forest", "Island", "Swamp", "Plains", "Mountain")}

    def deck(letters):
        return Deck(tuple(CARDS.card(lands[letter]) for letter in letters))

    assert in_order_of(deck("FIIFP"), deck(new)) == deck(aligned)
