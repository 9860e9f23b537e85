"""Best of three. A deck of lands alone cannot win, which shows what was sideboarded."""

import json

import pytest

from apnap.cards.library import Library
from apnap.engine.turn.opening import Deck
from apnap.sim.batch import Batch
from tests.support.card_records import NONSENSE, scryfall, write_cards

SLEEPER = "8 Mountain\n6 Island\nSideboard\n6 Gray Ogre\n"  # it runs out of cards first
BOARDER = """
from apnap_sdk.bots.heuristic import HeuristicBot

class Boarder(HeuristicBot):
    def on_sideboard(self, view, main, sideboard):
        return main + sideboard

class Cheat(HeuristicBot):
    def on_sideboard(self, view, main, sideboard):
        return {"Craw Wurm": 40}
"""


@pytest.fixture
def decks(write):
    return write("sleeper.txt", SLEEPER), write("idle.txt", "Name: Lots of Land\n30 Forest")


def games_with(result, card, deck=0):
    rows = [row for row in result["cards"][deck] if row["name"] == card]
    return sum(row["drawn"]["games"] + row["not_drawn"]["games"] for row in rows)


def test_a_plan_changes_the_deck_after_game_one(simulate, decks, write):
    common = [*decks, "--best-of", 3, "--games", 4]
    plain = simulate(*common)
    assert (plain["games"], plain["wins"], plain["matches"]["wins"]) == (8, [0, 8], [0, 4])
    plan = write("plan.txt", "vs Lots of Land\n+6 Gray Ogre\n-6 Island")
    planned = simulate(*common, "--plan", "sleeper", plan)
    assert (planned["games"], planned["wins"], planned["matches"]["wins"]) == (12, [8, 4], [4, 0])
    assert (planned["game_one"][0]["wins"], planned["later_games"][0]["wins"]) == (0, 8)
    assert (games_with(planned, "Island"), games_with(planned, "Gray Ogre")) == (4, 8)
    assert planned == simulate(*common, "--plan", decks[0], plan, "--workers", 2)


def test_the_loser_plays_first_and_sideboards_for_that(cli, decks, write):
    plan = write("plan.txt", "vs idle on the play\n+6 Gray Ogre\n-6 Island")
    flags = ["--best-of", 3, "--games", 2, "--seed", 1, "--workers", 1, "--list", "--json"]
    result = cli("simulate", *decks, "--plan", 1, plan, *flags)
    *matches, _ = map(json.loads, result.stdout.splitlines())
    assert [[(game["first"], game["winner"]) for game in match["each"]] for match in matches] == [
        [(0, 1), (0, 0), (1, 1)],
        [(1, 1), (0, 0), (1, 1)],
    ]
    assert "has nothing for vs idle on the draw" in result.stderr


def test_drawn_games_extend_a_match_to_five(tmp_path):
    text = "When this creature enters, each player loses 20 life."
    cards = write_cards(tmp_path / "cards.jsonl", scryfall("Peace Bear", text, mana_cost="{0}"))
    deck = Deck((Library.open(cards, tmp_path).card("Peace Bear"),) * 20)
    played = Batch([deck, deck], ["random"], 1, best_of=3).play(1)
    assert [(game.first, game.winner) for game in played.games] == [(1, None)] * 5
    assert (played.winner, played.error) == (None, "")


def test_a_bot_sideboards_unless_there_is_a_plan(cli, simulate, decks, write):
    bots = write("boarding_bots.py", BOARDER)
    common = [*decks, "--best-of", 3, "--games", 1, "--bots"]
    assert games_with(simulate(*common, f"{bots}:Boarder"), "Gray Ogre") > 0
    plan = write("plan.txt", "vs idle\nno changes")
    assert not games_with(simulate(*common, f"{bots}:Boarder", "--plan", 1, plan), "Gray Ogre")
    cheated = simulate(*common, f"{bots}:Cheat", code=1)
    assert (cheated["games"], cheated["errors"], cheated["matches"]["finished"]) == (2, 1, 0)
    assert "that many of: Craw Wurm" in cli("simulate", *common, f"{bots}:Cheat").stderr


def test_only_the_cards_that_come_in_must_be_playable(cli, write, tmp_path):
    cards = write_cards(tmp_path / "cards.jsonl", scryfall("Odd Bear", NONSENSE))
    deck = write("mine.txt", f"{SLEEPER}1 Odd Bear\n1 No Such Bear")
    common = [deck, "bench", "--best-of", 3, "--games", 1, "--cards", cards]
    assert cli("simulate", *common).exit_code == 0
    plan = write("plan.txt", "vs bench\n+1 Gray Ogre\nvs Elves\n+1 Odd Bear")
    result = cli("simulate", *common, "--plan", deck, plan)
    assert result.exit_code == 0 and "no opponent here is Elves" in result.stderr
    assert "vs bench has 15 cards, not 14" in result.stderr
    refused = cli("simulate", *common, "--plan", deck, write("plan.txt", "+1 Odd Bear"))
    assert refused.exit_code == 1 and "Odd Bear is not supported" in refused.stderr


def test_a_refusal_names_the_faults_of_every_plan(cli, write):
    one, two = (write(f"{n}.txt", "60 Forest\nSideboard\n2 Island") for n in ("one", "two"))
    plans = ["--plan", one, write("a", "+3 Island\n-3 Swamp"), "--plan", two, write("b", "-Forest")]
    error = cli("simulate", one, two, "--best-of", 3, "--format", "modern", *plans).stderr
    assert "3 Island cannot come in: the sideboard has 2" in error
    assert "3 Swamp cannot go out: the main deck has none" in error
    assert "the deck has 59 cards, and Modern needs at least 60" in error


def test_a_later_game_that_fails_is_saved_with_its_sideboarded_deck(cli, simulate, decks, write):
    shy = """
from apnap_sdk import Bot

class Shy(Bot):
    def choose(self, view, decision):
        assert all(card.is_land for card in view.hand), "an ogre"
        return decision.default
"""
    plan = ["--best-of", 3, "--plan", 1, write("plan.txt", "+6 Gray Ogre")]
    result = simulate(*decks, *plan, "--games", 1, "--bots", f"{write('shy.py', shy)}:Shy", code=1)
    assert (result["games"], result["errors"]) == (2, 1)
    assert "an ogre" in cli("simulate", "--rerun", result["failed"][0]).stderr
