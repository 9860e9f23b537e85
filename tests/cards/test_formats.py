import pytest

from apnap.cards.decks import check_deck, deck_source
from apnap.cards.formats import FORMATS
from apnap.cards.library import Library
from apnap.engine.referee import Referee
from apnap.sim.batch import seat_bots
from apnap.sim.local import play_out
from tests.support.card_records import record

LEGEND = "Legendary Creature — Bear"
PAL = "Companion — Each nonland card in your starting deck has a different name."
LIBRARY = Library(
    [
        record("Wastes", "Basic Land"),
        record("Bear", identity="G"),
        record("Imp", identity="B"),
        record("Rat", text="A deck can have any number of cards named Rat."),
        record("Dwarf", text="A deck can have up to seven cards named Dwarf."),
        record(
            "Jewel",
            vintage="restricted",
            legacy="banned",
            modern="not_legal",
            pauper=None,
            premodern="banned",
        ),
        record("Tyrant", LEGEND, **{"duel-commander": "restricted"}),
        record("Pal", LEGEND, PAL, commander="banned"),
        record("Ursa", LEGEND, identity="G"),
        record("Ann", LEGEND, "Flying, partner (You can have two commanders.)", "G"),
        record("Bob", LEGEND, "Partner", "B"),
        record("Cy", LEGEND, "Partner with Di, the Bold (When this enters, and so on.)"),
        record("Di, the Bold", LEGEND, "Partner with Cy"),
        record("Ed", LEGEND, "Partner—Survivors"),
        record("Flo", LEGEND, "Partner—Survivors"),
        record("Gus", LEGEND, "Choose a Background"),
        record("Sailor", "Legendary Enchantment — Background"),
        record("Hal", LEGEND, "Doctor's companion"),
        record("Doc", "Legendary Creature — Time Lord Doctor"),
        record("Cart", "Legendary Artifact — Vehicle"),
        record("Ivy", "Legendary Planeswalker — Ivy", "Ivy can be your commander."),
        record("Pip", LEGEND, "If Pip is your commander, choose a color before the game begins."),
    ]
)


@pytest.mark.parametrize(
    "format_name, text, problem",
    [
        ("freeform", "9 Jewel", None),
        ("modern", "56 Wastes\n4 Bear\nSideboard\n15 Rat", None),
        ("modern", "59 Wastes", "the deck has 59 cards, and Modern needs at least 60"),
        ("modern", "60 Wastes\nSB: 16 Rat", "the sideboard has 16 cards, and Modern allows 15"),
        ("modern", "56 Wastes\n4 Bear\nSB: 1 Bear", "5 copies of Bear, and Modern allows 4"),
        ("modern", "53 Wastes\n7 Dwarf", None),
        ("modern", "53 Wastes\n8 Dwarf", "8 copies of Dwarf, and Modern allows 7"),
        ("modern", "60 Wastes\nSB: 1 Jewel", "Jewel is not legal in Modern"),
        ("modern", "Commander: Ursa\n60 Wastes", "Modern decks have no commander"),
        ("legacy", "60 Wastes\n1 Jewel", "Jewel is banned in Legacy"),
        ("pauper", "60 Wastes\n1 Jewel", "Jewel is not listed for Pauper in the card data"),
        ("vintage", "60 Wastes\n1 Jewel", None),
        ("vintage", "60 Wastes\n1 Jewel\nSB: 1 Jewel", "Jewel is restricted to one copy"),
        ("commander", "Commander: Ursa\n1 Bear\n98 Rat", None),
        ("commander", "Commander: Ursa\n100 Wastes", "101 cards, and Commander needs exactly 100"),
        ("commander", "Commander: Ursa\n1 Ursa\n98 Wastes", "2 copies of Ursa"),
        ("commander", "Commander: Ursa\n1 Imp\n98 Wastes", "Imp (B) is outside"),
        ("commander", "Commander: Ann\nCommander: Bob\n1 Imp\n1 Bear\n96 Wastes", None),
        ("commander", "Commander: Pip\n1 Imp\n98 Wastes", None),
        ("commander", "Commander: Pip\n1 Imp\n1 Bear\n97 Wastes", "Bear (G) is outside"),
        ("commander", "100 Wastes", "the deck has no commander"),
        ("commander", "Commander: Ursa\n99 Wastes\nSB: 1 Pal", "Pal is banned in Commander"),
        ("duel-commander", "99 Wastes\n\n1 Pal\n1 Ursa", None),
        ("premodern", "56 Wastes\n4 Bear", None),
        ("premodern", "60 Wastes\n1 Jewel", "Jewel is banned in Premodern"),
        ("duel-commander", "Commander: Ursa\n1 Tyrant\n98 Wastes", None),
        ("duel-commander", "99 Wastes\nSB: 1 Tyrant", "banned as a commander in Duel Commander"),
    ],
)
def test_format_rules(format_name, text, problem):
    problems = check_deck(LIBRARY, text, format_name).problems
    assert [problem in each for each in problems] == ([True] if problem else [])


@pytest.mark.parametrize(
    "names, allowed",
    [
        ("Cart", True),
        ("Ivy", True),
        ("Bear", False),
        ("Sailor", False),
        ("Cy+Di, the Bold", True),
        ("Cy+Ann", False),
        ("Ann+Ursa", False),
        ("Ed+Flo", True),
        ("Ed+Bob", False),
        ("Sailor+Gus", True),
        ("Sailor+Ann", False),
        ("Doc+Hal", True),
        ("Hal+Ursa", False),
        ("Ann+Bob+Ursa", False),
    ],
)
def test_who_may_command(names, allowed):
    leaders = names.split("+")
    text = "".join(f"Commander: {name}\n" for name in leaders) + f"{100 - len(leaders)} Wastes"
    assert len(check_deck(LIBRARY, text, "commander").problems) == (not allowed)


@pytest.mark.parametrize("format_name", ["standard", "pioneer", "modern", "pauper", "commander"])
def test_published_decks_are_legal_in_their_formats(shared, library, format_name):
    paths = list((shared / "data/decks" / format_name).iterdir())
    reports = [check_deck(library, deck_source(path), format_name) for path in paths]
    expected = ["Lotus Field is banned in Modern"] if format_name == "modern" else []
    assert paths and [problem for report in reports for problem in report.problems] == expected


def test_xmage_keeps_the_commander_in_the_sideboard(shared, library):
    text = deck_source(shared / "data/decks/formats/xmage/mind-seize.dck")
    report = check_deck(library, text, "commander")
    assert report.commanders == ["Jeleva, Nephalia's Scourge"]
    assert (report.main.total(), report.sideboard, report.problems) == (99, {}, [])


@pytest.mark.parametrize("format_name, life", [("commander", 40), ("duel-commander", 20)])
def test_duel_commander_has_twenty_life_and_no_commander_damage(format_name, life):
    rules = FORMATS[format_name]
    decks = [
        check_deck(LIBRARY, text).deck() for text in ("Commander: Ursa\n60 Forest", "60 Forest")
    ]
    game = rules.new_game(decks, bytes(32))
    assert [player.life for player in game.players] == [life, life]
    game.players[1].life = 30
    referee = Referee(game)
    play_out(referee, seat_bots(["heuristic"] * 2, game.seed))
    assert referee.game.players[1].life == (8 if format_name == "commander" else 0)


def test_a_playtest_card_stands_for_its_namesake_only_in_a_format():
    nowhere = dict.fromkeys(FORMATS)
    library = Library([record("Rat Out"), record("Rat, Out", **nowhere)])
    report = check_deck(library, "1 Rat, Out", "modern")
    assert report.main == {"Rat Out": 1}
    assert "took Rat, Out, which no format has, to mean Rat Out" in report.notes
    assert check_deck(library, "1 Rat, Out").main == {"Rat, Out": 1}


def test_a_companion_is_judged_while_the_deck_is_still_too_small():
    fit, unfit = (check_deck(LIBRARY, f"{n} Bear\nSB: 1 Pal", "modern") for n in (1, 2))
    assert (fit.companions, fit.notes) == (["Pal"], ["Pal can be the companion"])
    why = f'Pal cannot be the companion: the deck does not meet "{PAL}"'
    assert (unfit.companions, unfit.notes) == ([], [why])
