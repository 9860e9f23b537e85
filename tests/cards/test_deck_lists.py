import csv
import json

import pytest

from apnap.cards.decks import check_deck, deck_source, load_deck
from apnap.cards.errors import DeckError
from apnap.cards.library import Library
from tests.support.card_records import NONSENSE, record

NAMES = [
    "Moss Bear",
    "Ebb // Flow",
    "Hérald's Owl",
    "Blot (Not That One)",
    "99 Bears",
    "Conspiracy",
]
LIBRARY = Library(
    [
        *map(record, NAMES),
        record("Ursa, Den Mother", "Legendary Creature — Bear"),
        record("Odd Bear", text=NONSENSE),
        record(
            "Pal",
            text="Companion — Each permanent card in your starting deck has mana value 9 or less.",
        ),
    ]
)


def check(text, format_name="freeform"):
    return check_deck(LIBRARY, text, format_name)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "line",
    [
        "4 {}",
        "4x {}",
        "4 X {}",
        "x4 {}",
        "{} x4",
        "4\t{}\t",
        "4,{}",
        '4,"{}"',
        "4\u00a0{}",
        "- 4 {}",
        "\ufeff   4   {}  \r\n",
        "4 {} (M20) 123",
        "4 {} (PLST) EMA-195 *F*",
        "4 {} (SLD) 12★ #!Ramp #Draw",
        "4x {} (tla) 9 [Tokens,Draw] ^Have,#37d67a^",
        "4 {} [LCC:4] [foil]",
        "4 {} <borderless> [NEO] (F)",
        "4 [DDG:64] {}",
        "4 [] {}",
        "4 {}|ALL|2",
        "4 {}+|ALL",
        "4 {} // the best card",
        "4 {} # the best card",
        "1 {0}\n3 {0} (M20) 1",
        "{0}\n{0}\n{0}\n{0}",
        "4 {}\n0 Odd Bear",
    ],
)
def test_a_line_as_people_write_it(line, name):
    for spelling in (name, name.upper(), name.lower().replace("'", "’").replace("é", "e")):
        report = check(line.format(spelling))
        assert (report.main, report.unknown, report.problems) == ({name: 4}, {}, [])


@pytest.mark.parametrize(
    "text",
    [
        "20 Moss Bear\nSideboard\n2 Conspiracy",
        "Deck\r\n20 Moss Bear\r\n\r\nSIDEBOARD:\r\n\r\n2 Conspiracy\r\n",
        "20 Moss Bear\r\r2 Conspiracy",
        "20 Moss Bear\n\n2 Conspiracy\n\n",
        "20 Moss Bear\n// Sideboard (2 cards)\n2 Conspiracy",
        "SB: 2 Conspiracy\n20 Moss Bear",
        "20x Moss Bear [Ramp]\n2x Conspiracy [Sideboard]\n1x Odd Bear [Maybeboard{noDeck}]",
        "Creatures (20)\n20 Moss Bear\n-----\n2 Sideboard\n2 Conspiracy\nMaybeboard\n1 Odd Bear",
        "[metadata]\nName=B\nDeck Type=casual\n[Main]\n20 Moss Bear\n[Sideboard]\n2 Conspiracy",
        "20 [A:1] Moss Bear\nSB: 2 [A:2] Conspiracy\nLAYOUT MAIN:(1,1)(NONE,false,50)|([A:1])",
        '<Deck><Cards Quantity="20" Sideboard="false" Name="Moss Bear"/>'
        '<Cards Quantity="2" Sideboard="true" Name="conspiracy"/></Deck>',
        '\ufeff<?xml version="1.0" encoding="UTF-8"?><cockatrice_deck>'
        '<zone name="main"><card number="20" name="Moss Bear"/></zone>'
        '<zone name="side"><card number="2" name="Conspiracy"/></zone>'
        '<zone name="tokens"><card number="1" name="Bear"/></zone></cockatrice_deck>',
    ],
)
def test_sideboards(text):
    report = check(text)
    assert (report.main, report.sideboard) == ({"Moss Bear": 20}, {"Conspiracy": 2})
    assert report.faults() == []


@pytest.mark.parametrize("deck", ["Deck\n20 Moss Bear\n\n", "20 Moss Bear\n"])
def test_a_companion_that_is_listed_in_the_sideboard_too_counts_once(deck):
    report = check(f"Companion\n1 Pal\n\n{deck}Sideboard\n2 Pal")
    assert (report.main, report.sideboard) == ({"Moss Bear": 20}, {"Pal": 2})
    assert report.faults() == []


def test_a_card_without_the_ability_cannot_be_the_companion():
    report = check("Companion\n1 Conspiracy\n\nDeck\n20 Moss Bear")
    assert report.faults() == ["Conspiracy is listed as a companion, and is none"]


@pytest.mark.parametrize(
    "text, sideboard",
    [
        ("48 Moss Bear\n\n12 Forest", 0),
        ("20 Moss Bear\n\n16 Conspiracy\n\n25 Forest", 0),
        ("50 Moss Bear\n\nLands\n11 Forest", 0),
        ("50 Moss Bear\n\n// Lands\n11 Forest", 0),
        ("20 Moss Bear\n16 99 Bears\n\n24 Forest\n\n15 Conspiracy", 15),
        ("40 Moss Bear\n\n35 Conspiracy", 35),
    ],
)
def test_blank_lines_that_group_cards_start_no_sideboard(text, sideboard):
    assert check(text).sideboard.total() == sideboard


@pytest.mark.parametrize(
    "top, title",
    [
        ("Bears & Friends", "Bears & Friends"),
        ("2026 Worlds\n", "2026 Worlds"),
        ("Conspiracy Bears (2)\n\nDeck", ""),
        ("Ursa, Den Mother\n", "Ursa, Den Mother"),
        ("About\nName Bear Down\n\nDeck", "Bear Down"),
        ("// NAME : Bears\n// CREATOR : nobody", "Bears"),
        ("NAME:<b>Bears</b>", "<b>Bears</b>"),
        ("<b>Bears</b>", "<b>Bears</b>"),
    ],
)
def test_titles(top, title):
    report = check(f"{top}\n20 Moss Bear")
    assert (report.title, report.main, report.faults()) == (title, {"Moss Bear": 20}, [])


@pytest.mark.parametrize(
    "text",
    [
        "Commander\n1 Ursa, Den Mother\n\nDeck\n99 Forest",
        "Commander\n1 Ursa, Den Mother\n\n99 Forest",
        "Commander (1)\n1 Ursa, Den Mother\nLands (99)\n99 Forest",
        "COMMANDER: 1 Ursa, Den Mother [foil]\n99 Forest\n\nDisplay Commander\n1 Ursa, Den Mother",
        "Commander: Ursa, Den Mother\n99 Forest",
        "99x Forest [Land]\n1x Ursa, Den Mother (abc) 1 [Commander{top}]",
        "99 Forest\n1 Ursa, Den Mother *CMDR*",
        "99 [A:1] Forest\nSB: 1 [A:2] Ursa, Den Mother",
        "99 Forest\n\n1 Ursa, Den Mother",
        "99 Forest\n\nSIDEBOARD:\n3 Moss Bear\n\n1 Ursa, Den Mother",
        "1 Ursa, Den Mother\n\n99 Forest",
        "Ursa, Den Mother\n\n99 Forest",
    ],
)
def test_commanders(text):
    report = check(text, "commander")
    assert (report.commanders, report.main) == (["Ursa, Den Mother"], {"Forest": 99})


def test_a_players_own_categories():
    report = check(
        "Commander\n1x Ursa, Den Mother\n\nDraw\n2x Moss Bear\n\nMaybeboard\n1x Odd Bear\n\n"
        "Ramp\n3x Forest\n\nTokens\n1x 99 Bears\n1x Treasure"
    )
    assert report.main == {"Moss Bear": 2, "Forest": 3, "99 Bears": 1}
    assert report.faults() == []
    assert 'skipped Treasure: "Tokens" is not part of the deck' in report.notes


def test_nothing_is_dropped_silently():
    report = check("4 Mos Bear (M20) 1\n4 Odd Bear\nstray words\nMaybeboard\n1 Conspiracy")
    assert report.unknown == {"Mos Bear": ["Moss Bear"], "stray words": []}
    assert "moon" in report.unsupported["Odd Bear"]
    assert report.notes == ['skipped Conspiracy: "Maybeboard" is not part of the deck']
    with pytest.raises(DeckError, match="(?s)Mos Bear.*Odd Bear is not supported.*moon"):
        report.deck()


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "no cards"),
        ("1 Forest\n999999 Moss Bear", "the most is 1,000"),
        ("1 Forest\n" * 4000, "3,000 lines"),
        ("1 Forest\n1 " + "(" * 5000, "line 2 is longer"),
        ("<Deck><Cards", "XML is damaged"),
        ('<Deck><Cards Quantity="-1" Name="Forest"/></Deck>', "not a number"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><Deck/>', "not a deck list"),
        ("<?xml version='1.0'?><svg/>", "not an MTGO or Cockatrice deck"),
        ("1 Forest\n-4 Moss Bear", "-4 Moss Bear"),
        ("1 Forest\n1.5 Moss Bear", "1.5 Moss Bear"),
    ],
    ids=range(10),
)
def test_bad_lists_name_their_cause(text, cause):
    assert cause in " ".join(check(text).faults())


def test_text_from_a_client_is_never_a_path(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("20 Moss Bear")
    assert not check(str(path)).main
    assert len(load_deck(LIBRARY, path).main) == 20


def test_files_that_cannot_be_read(tmp_path):
    path = tmp_path / "deck.txt"
    with pytest.raises(DeckError, match=r"neither a file nor a built-in deck \(.*bench"):
        deck_source(path)
    path.write_text("20 Moss Bear", encoding="utf-16")
    with pytest.raises(DeckError, match="save it again as UTF-8"):
        deck_source(path)


def test_with_no_card_data_the_error_says_how_to_get_it():
    with pytest.raises(DeckError, match="apnap cards fetch"):
        check_deck(Library(), "4 Moss Bear").deck()


def test_deck_check_reports_each_file(cli, tmp_path):
    result = cli("deck", "check", "--json", tmp_path / "missing.txt", "bench")
    missing, bench = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1 and "neither a file" in missing["problems"][0]
    assert bench["main"]["Forest"] == 12
    assert bench["unknown"] == bench["unsupported"] == bench["problems"] == []


def test_every_published_deck_is_read(shared, library):
    with (shared / "data/deck-counts.tsv").open() as file:
        _, *rows = csv.reader(file, delimiter="\t")
    unknown = set()
    for name, *counts in rows:
        report = check_deck(library, deck_source(shared / "data/decks" / name))
        sizes = [report.main.total(), report.sideboard.total(), len(report.commanders)]
        assert (sizes, report.problems) == (list(map(int, counts)), []), name
        assert all(library.find(card) == card for card in report.main.keys() - report.unknown)
        unknown |= report.unknown.keys()
    assert len(rows) == 78
    assert unknown == {"Kavaero, Mind-Bitten", "Detect Intrusion", "The Terminus of Return"}
