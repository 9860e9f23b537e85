import gzip
import json
import subprocess
import sys

import click
import pytest

from apnap.cards.library import Library
from apnap.cli.main import apnap
from tests.support.card_records import NONSENSE, json_lines, scryfall, write_cards
from tests.support.scryfall import ruling, scryfall_serving

CARDS = (
    scryfall("Sky Bear", "Flying"),
    scryfall("Odd Bear", NONSENSE),
    scryfall("Odder Bear", NONSENSE, legalities={}, set="odd"),
    scryfall("Wrong Bear", "Gibber wildly."),
)
BULK = gzip.compress(json_lines(*CARDS))


@pytest.fixture
def cards(cli, tmp_path):
    return lambda *words: cli("cards", *words, APNAP_DATA_DIR=str(tmp_path))


@pytest.fixture
def card_data(tmp_path):
    return write_cards(tmp_path / "cards.jsonl", *CARDS)


def imported(data_dir):
    return Library.open(None, data_dir).names()


@pytest.fixture
def server(monkeypatch):
    with scryfall_serving(monkeypatch, CARDS, [ruling("sky", "It soars.")]) as server:
        yield server


@pytest.mark.parametrize("length", [len(BULK), None])
def test_fetch(cards, server, tmp_path, length):
    server.bulk = (200, BULK, length)
    assert json.loads(cards("fetch", "--json").stdout) == {"cards": 4, "supported": 1}
    assert "Sky Bear" in imported(tmp_path)
    assert all(seen["User-Agent"].startswith("Apnap/") and seen["Accept"] for seen in server.seen)


def test_fetch_keeps_a_download_for_a_day(cards, server):
    cards("fetch")
    assert "less than a day" in cards("fetch").stderr
    assert len(server.seen) == 4
    cards("fetch", "--force")
    assert len(server.seen) == 8


@pytest.mark.parametrize(
    "bulk, cause",
    [
        ((200, BULK[:50], len(BULK)), "broke off"),
        ((200, BULK[:50], None), "cut short"),
        ((200, b"<html>", 6), "is not Scryfall"),
        ((429, b"", 0), "wait 30 seconds"),
        ((500, b"", 0), "500"),
    ],
    ids=["cut", "cut with no length", "page", "429", "500"],
)
def test_a_failed_download_leaves_the_old_cards(cards, server, tmp_path, bulk, cause):
    cards("import", write_cards(tmp_path / "old", scryfall("Moss Bear")))
    server.bulk = bulk
    result = cards("fetch", "--replace")
    assert result.exit_code == 1 and cause in result.stderr
    assert imported(tmp_path) == ["Moss Bear"]


def test_import_adds_unless_told_to_replace(cards, card_data, tmp_path):
    other = write_cards(tmp_path / "set.json", scryfall("Moss Bear"))
    cards("import", card_data)
    assert "holds 5 cards, and 2 are supported" in cards("import", other).stdout
    cards("import", other, "--replace")
    assert imported(tmp_path) == ["Moss Bear"]


def test_damaged_imported_cards_say_what_to_do(cards, card_data, tmp_path):
    cards("import", card_data)
    (tmp_path / "cards/cards.msgpack").write_bytes(b"junk")
    assert "--replace" in cards("coverage").stderr
    assert cards("import", card_data, "--replace").exit_code == 0


def test_explain(cards, card_data):
    lines = cards("explain", "sky", "bear", "--cards", card_data).stdout.splitlines()
    assert lines[1:] == ["  Oracle: Flying", "  Apnap:  Flying"]
    assert "Not supported: " in cards("explain", "Odd Bear", "--cards", card_data).stdout
    result = cards("explain", "Sky Baer", "--cards", card_data)
    assert result.exit_code == 1 and 'did you mean "Sky Bear"' in result.stderr


def test_coverage_as_json(cards, card_data):
    lines = cards("coverage", "--json", "--cards", card_data).stdout.splitlines()
    first, second, *_ = rows = [json.loads(line) for line in lines]
    assert len(rows) == 4
    assert first == {"name": "Sky Bear", "supported": True, "reason": None, "written": []}
    assert second["supported"] is False and "moon" in second["reason"]


def test_coverage_totals_and_ranking(cards, card_data, tmp_path):
    def lines(*words):
        output = cards("coverage", "--cards", card_data, *words).stdout
        return [" ".join(line.split()) for line in output.splitlines()]

    report = lines()
    assert {"Supported 1 of 4 25.0%", "Modern 1 of 3 33.3%", "ODD 0 of 1 0.0%"} <= set(report)
    assert report[-2].startswith("2 ") and "[Odd Bear; Odder Bear]" in report[-2]
    assert lines("--set", "odd")[0] == "Supported 0 of 1 0.0%"
    one, two = tmp_path / "one.txt", tmp_path / "two.txt"
    one.write_text("4 Odd Bear\n1 Wrong Bear")
    two.write_text("1 Wrong Bear")
    assert "[Wrong Bear]" in lines(one, two)[-2]


def test_every_flag_has_a_variable():
    context = click.Context(apnap)
    commands = [apnap.get_command(context, name) for name in apnap.list_commands(context)]
    for command in commands:
        commands.extend(getattr(command, "commands", {}).values())
        assert command.help
        for option in command.params:
            assert isinstance(option, click.Argument) or option.envvar.startswith("APNAP_")


def test_a_flag_wins_over_its_variable(cli):
    assert cli("deck", "check", "bench", APNAP_FORMAT="commander").exit_code == 1
    flagged = cli("deck", "check", "bench", "--format", "freeform", APNAP_FORMAT="commander")
    assert flagged.exit_code == 0


def test_the_package_runs_as_a_module():
    output = subprocess.check_output([sys.executable, "-m", "apnap", "--version"], text=True)
    assert output.startswith("apnap 0.")


@pytest.mark.parametrize(
    "main, sideboard, plays",
    [
        ("Sky Bear", "Odd Bear\n1 No Such Bear", True),
        ("Wish Bear", "Odd Bear", False),
        ("Sky Bear", "Pal Bear", False),
    ],
)
def test_simulate_ignores_a_sideboard_that_it_cannot_use(cli, tmp_path, main, sideboard, plays):
    wish = scryfall("Wish Bear", "When this creature enters, learn.")
    pal = scryfall("Pal Bear", f"Companion — {NONSENSE}")
    card_data, deck = write_cards(tmp_path / "cards", *CARDS, wish, pal), tmp_path / "deck.txt"
    deck.write_text(f"10 {main}\n10 Forest\nSideboard\n1 {sideboard}")
    flags = ["--games", 1, "--cards", card_data, "--data-dir", tmp_path]
    result = cli("simulate", deck, "bench", *flags)
    assert (result.exit_code == 0, f"{sideboard} is not" in result.stderr) == (plays, not plays)


def test_a_refusal_names_every_decks_cards(cli, card_data, tmp_path):
    one, two = tmp_path / "one.txt", tmp_path / "two.txt"
    one.write_text("4 Odd Bear")
    two.write_text("1 Wrong Bear")
    error = cli("simulate", one, two, "--cards", card_data, "--data-dir", tmp_path).stderr
    assert all(words in error for words in ("one.txt", "Odd Bear", "two.txt", "Wrong Bear"))


def test_pronouns_stars_the_candidate_that_was_chosen(cards, tmp_path):
    text = "{T}: Tap target land. Untap target creature. It gains haste until end of turn."
    path = write_cards(tmp_path / "vague.jsonl", scryfall("Vague Bear", text), *CARDS)
    lines = cards("pronouns", "--cards", str(path)).stdout.splitlines()
    assert lines[0].startswith('Vague Bear: "it" in')
    assert lines[1:] == ["    target land", "  * target creature"]


def test_coverage_fails_if_the_compiler_crashes(cards, card_data, monkeypatch):
    monkeypatch.setattr("apnap.oracle.compiler.compile_card", lambda printed: 1 // 0)
    result = cards("coverage", "--cards", str(card_data))
    assert result.exit_code == 1
    assert "Sky Bear is not supported: the compiler crashed" in result.stderr
