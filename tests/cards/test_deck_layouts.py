"""Categories, tables and unmarked commanders: the layouts that a line alone does not explain."""

import gzip
import json

import pytest

from apnap.cards.decks import check_deck, checking, deck_source
from apnap.cards.decks.lines import heading, is_group
from apnap.cards.decks.text import read_text
from apnap.cards.library import Library
from tests.support.card_records import record

LEGEND = "Legendary Creature — Bear"
LIBRARY = Library(
    [
        *map(record, ["Moss Bear", "Lifelink", "Turn // Burn", "Shock"]),
        record("Imp", identity="B"),
        record("Ursa, Den Mother", LEGEND, identity="G"),
        record("Ann", LEGEND, "Partner", "G"),
        record("Bob", LEGEND, "Partner", "B"),
        record("Pal", LEGEND, "Companion — Your starting deck has a Bear.", "G"),
        record("Ride", "Artifact — Attraction"),
    ]
)
BEARS = "20x Moss Bear"


def sections(text, format_name="freeform"):
    report = check_deck(LIBRARY, text, format_name)
    assert report.faults() == []
    return report.main, report.sideboard, report.commanders


@pytest.mark.parametrize(
    "text",
    [
        f"Burn\n{BEARS}\n\nMaybeboard\n1x Shock\n\nRamp\n40x Forest\n\nSideboard\n2x Imp",
        f"Draw\n{BEARS}\n\nMaybeboard\n1x Shock\n\nLifelink\n40x Forest\n\nSideboard\n2x Imp",
        f"Creature\n{BEARS}\n\nMaybeboard\n1x Shock\n\nLand\n40x Forest\n\nSideboard\n2x Imp",
        f"Land\n40x Forest\n\nSideboard\n2x Imp\n\nSorcery\n{BEARS}",
        f"Sideboard\n2x Imp\n\nTutor\n{BEARS}\n\nLifelink\n40x Forest",
        f"Burn\n{BEARS}\nLifelink\n20x Forest\nRamp\n20x Forest\nSideboard\n2x Imp",
        f"Shock\n\nBurn\n{BEARS}\n\nLifelink\n40x Forest\n\nSideboard\n2x Imp",
        f"{BEARS}\n40 Forest\nSideboard\n1 Imp\n\nAgainst control\n1 Imp",
        f"{BEARS}\n40 Forest\nSideboard\nCreatures\n1 Imp\n\nSpells\n1 Imp",
        f"{BEARS}\n40 Forest\nSB: 2 Imp\nMaybeboard\nCreatures\n1 Imp\n\nSpells\n1 Shock",
        f"{BEARS} *f-etch*\n40 Forest (A) 1 *F:pre* *JP*\nSideboard\n2 Imp\n1 Ride\n1 Imp [token]",
        "Board,Qty,Name,Foil\nmain,20,Moss Bear,\nmain,40,Forest,\nside,2,Imp,\nmaybe,1,Shock,",
        "```\nBoard,Qty,Name\nmain,20,Moss Bear\n,40,Forest\nside,2,Imp\nacquire,1,Shock\n```",
        'Card Name,Quantity,Sideboarded\n"Moss Bear",20,No\nForest,40,No\nImp,2,Yes',
        "sep=;\nBears;;\n\nNAME; Count ;Section\r\nMoss Bear;20,0;Main\r\n;;\r\nForest;40;\r\n"
        "Imp;2;Sideboard\r\nTotal;62;",
        "\tQty\tCard\tCategories\n0\t20\tMoss Bear\tBurn\n1\t40\tForest\n2\t2\tImp\tDraw,Sideboard",
    ],
)
def test_layouts_of_one_deck(text):
    assert sections(text) == ({"Moss Bear": 20, "Forest": 40}, {"Imp": 2}, [])


@pytest.mark.parametrize(
    "text",
    [
        "19 Moss Bear\n\nLifelink\n40 Forest",
        "Lifelink\n19 Moss Bear\n40 Forest",
        "4 Moss Bear\nLifelink\n40 Forest",
        "Shock\nImp\n\nLands\nLifelink\n40 Forest",
    ],
)
def test_a_single_copy_needs_no_count(text):
    assert sections(text)[0]["Lifelink"] == 1


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Qty,Name\n1,Ursa, Den Mother", "line 2 cannot be read: it has too many cells"),
        ("Qty,Name\nfour,Imp", 'the count of Imp is "four"'),
        ("Qty,Name\n1.5,Imp", 'the count of Imp is "1.5"'),
        ("Qty,Name,Board\n1,Imp,binder", '"binder" is not main, side'),
        ("Qty,Name,Sideboarded\n1,Imp,Ja", '"Ja" is neither yes nor no'),
        ("1 Forest\n1 Ride", "Ride cannot be in a deck: it is an Attraction"),
    ],
)
def test_what_cannot_be_read_names_its_cause(text, cause):
    assert cause in " ".join(check_deck(LIBRARY, text).faults())


@pytest.mark.parametrize("format_name", ["freeform", "commander", "duel-commander"])
@pytest.mark.parametrize(
    "text, sideboard, commanders",
    [
        ("1 Ursa, Den Mother\n1 Ann\n98 Forest", [], ["Ursa, Den Mother"]),
        ("1 Ursa, Den Mother\n99 Forest\n\nSIDEBOARD:\n1 Ann", ["Ann"], ["Ursa, Den Mother"]),
        ("1 Bob\n1 Ann\n1 Imp\n97 Forest", [], ["Bob", "Ann"]),
        ("Commander\n1x Ann\n\nLifelink\n99x Forest", [], ["Ann"]),
        ("Board,Qty,Name,Commander\nmain,99,Forest,\nmain,1,Ann,True", [], ["Ann"]),
    ],
)
def test_commanders_in_any_format_that_has_them(text, sideboard, commanders, format_name):
    report = check_deck(LIBRARY, text, format_name)
    assert (list(report.sideboard), report.commanders) == (sideboard, commanders)
    assert report.main.total() + len(commanders) == 100


@pytest.mark.parametrize(
    "text, sideboard, commanders",
    [
        ("99 Forest\nSideboard\n1 Pal\n1 Ann", ["Pal"], ["Ann"]),
        ("98 Forest\nSideboard\n1 Ann\n1 Pal\n1 Bob", ["Pal"], ["Ann", "Bob"]),
        ("99 Forest\nSideboard\n1 Pal", [], ["Pal"]),
        ("100 Forest\nSideboard\n1 Ann", ["Ann"], []),
        ("1 Ann\n98 Forest\n1 Ursa, Den Mother", [], []),  # the alphabet put Ann on top
    ],
)
def test_commanders_among_other_cards(text, sideboard, commanders):
    report = check_deck(LIBRARY, text, "duel-commander")
    assert (list(report.sideboard), report.commanders) == (sideboard, commanders)


@pytest.mark.parametrize(
    "text", ["1 Ann\n59 Forest", "1 Ann\n4 Moss Bear\n95 Forest", "1 Ann\n1 Imp\n98 Forest"]
)
def test_freeform_finds_no_commander_in_another_kind_of_deck(text):
    assert sections(text)[2] == []


@pytest.mark.parametrize("tail", [" // " * 50 + "|" * 195, " (a)" * 95, " [a]" * 95, " *a*" * 95])
def test_a_line_costs_a_few_look_ups_however_many_tags_it_has(tail):
    asked = []
    read_text(f"1 a{tail}", asked.append)
    assert len(asked) <= 21


@pytest.mark.parametrize("format_name", ["freeform", "own"])
def test_the_published_forms(shared, library, format_name):
    paths = sorted((shared / "data/deck-forms").iterdir())
    for path in paths:
        led = path.name.startswith("commander")
        source = "commander/scd-first-flight.txt" if led else "pauper/dimir-faeries.txt"
        rules = source.split("/")[0] if format_name == "own" else format_name
        expected = check_deck(library, deck_source(shared / "data/decks" / source), rules)
        if "with-sideboard" in path.name:
            expected.sideboard["Isamaru, Hound of Konda"] = 1
        report = check_deck(library, deck_source(path), rules)
        for part in ("main", "sideboard", "commanders", "unknown", "problems"):
            assert getattr(report, part) == getattr(expected, part), path.name
    assert len(paths) == 7


def test_no_card_is_taken_for_a_section(library):
    assert [name for name in library.names() if heading(name) or is_group(name)] == []


def test_a_meld_result_is_no_deck_card(library):
    report = check_deck(library, "1 Chittering Host\n1 Hanweir Battlements\n1 Graf Rats")
    assert report.problems == [
        "Chittering Host cannot be in a deck: it is what two other cards meld into (712.4b)"
    ]


@pytest.fixture
def read(library, monkeypatch):
    """Checks a list against its format, and compiles none of its cards."""
    monkeypatch.setattr(library, "card", lambda name: None)
    monkeypatch.setattr(library, "refusal", lambda name: None)
    monkeypatch.setattr(checking, "companions_in", lambda rules, deck: ())  # needs their nodes
    return lambda text, format_name: checking.check_list(library, text, format_name)


def lists(path):
    with gzip.open(path) as file:
        return [json.loads(line) for line in file]


def test_every_precon_is_read_with_its_commanders_marked_or_on_top(shared, read):
    for deck in lists(shared / "data/precons.jsonl.gz"):
        report = read(deck["text"], "freeform")
        assert report.main.total() + len(report.commanders) == 100, deck["name"]
        assert report.commanders and not (report.sideboard or report.faults()), deck["name"]
        unmarked = read(deck["text"].replace("COMMANDER: ", ""), "commander")
        assert unmarked.commanders == report.commanders, deck["name"]


def test_duel_commander_lists_keep_their_commanders_in_the_sideboard(shared, read):
    decks = [d for d in lists(shared / "data/metagame.jsonl.gz") if d["format"] == "duel-commander"]
    for deck in decks:
        main, side = ([f"{n} {name}" for name, n in deck[p].items()] for p in ("main", "sideboard"))
        report = read("\n".join([*main, "Sideboard", *side]), "duel-commander")
        assert report.main == deck["main"] and report.commanders
        # The card file lists no format for a card that is restricted there.
        assert [each for each in report.problems if "is not listed" not in each] == []
    assert len(decks) == 219
