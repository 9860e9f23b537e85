"""What is counted of each game, held against the game's own log."""

import json
import re

import pytest

from apnap.cards.library import Library
from apnap.engine.referee import Referee
from apnap.engine.turn.opening import Deck, new_game
from apnap.engine.views.drawn import DrawnCards
from apnap.sim import load_decks
from apnap.sim.batch import Batch
from apnap.sim.outcomes import Dealt, Outcome, Played, Seating
from apnap.sim.tally import Rate, Tally
from tests.support.card_records import scryfall, write_cards


@pytest.mark.parametrize(("bot", "seats"), [("fuzz", 2), ("heuristic", 2), ("fuzz", 3)])
def test_draws_and_mulligans_are_those_of_the_log(bot, seats):
    decks = load_decks(["serpents", "depths", "bench"][:seats], library=Library())
    batch, taken = Batch(decks, [bot], 3, together=True), 0
    for number in range(4):
        pasts = []
        [game] = batch.play(number, pasts).games
        for seat, dealt in enumerate(game.dealt):
            log = [line for f in pasts[0][0].frames(pasts[0][1], seat) for line in f.log]
            mine = [line.text[3:] for line in log if line.text.startswith(f"${seat} ")]
            later = {text[6:] for text in mine if text.startswith("draws ")}
            assert set(dealt.drawn) == later | kept_hand(pasts[0][0], seat)
            assert {*dealt.drawn} ^ {*dealt.undrawn} == {card.name for card in decks[seat].main}
            assert dealt.mulligans == mine.count("takes a mulligan")
            taken += dealt.mulligans
    assert taken or bot == "heuristic"


def kept_hand(past, seat):
    """With full control, the game stops in the first upkeep."""
    start = past.start.clone()
    start.players[0].full_control = True
    referee, answers = Referee(start), iter(past.answers)
    while referee.game.turn.number == 0:
        referee.answer(next(answers))
    return {card.card.name for card in referee.game.players[seat].hand}


def test_a_card_that_begins_on_the_battlefield_was_drawn(tmp_path):
    text = "If ~ is in your opening hand, you may begin the game with it on the battlefield."
    bear = scryfall("Early Bear", text.replace("~", "this card"), mana_cost="{9}")
    library = Library.open(write_cards(tmp_path / "cards.jsonl", bear), tmp_path)
    deck = Deck((library.card("Early Bear"),) * 3 + (library.card("Forest"),) * 4)
    game = new_game([deck, deck], bytes(32), mulligans=False)
    game.observer = drawn = DrawnCards(2)
    referee = Referee(game)
    while game.turn.number == 0:
        referee.answer([[option.label for option in referee.decision.options].index("Yes")])
    assert [card.card.name for card in game.battlefield] == ["Early Bear"] * 6
    assert drawn.names == [{"Early Bear", "Forest"}] * 2


def test_each_figure_goes_to_the_deck_in_that_seat():
    seating, tally = Seating((1, 0), (0, 0), 0), Tally(2, 1)
    lucky, unlucky = Dealt(0, ("A", "B"), ()), Dealt(2, ("B",), ("A",))
    for winner, mine in [(1, lucky), (1, lucky), (0, lucky), (None, unlucky)]:
        tally.add(Played(0, seating, (Outcome(0, winner, 9, 5, 1, (Dealt(1, (), ()), mine)),)))
    mine, theirs = tally.figures
    assert mine.cards() == [("A", Rate(2, 3), Rate(0, 1)), ("B", Rate(2, 4), Rate())]
    assert mine.by_mulligans == {0: Rate(2, 3), 2: Rate(0, 1)}
    assert (mine.mulligan_rate(), theirs.mulligan_rate()) == (Rate(1, 4), Rate(4, 4))
    assert (mine.by_turn, theirs.by_turn) == ({5: Rate(2, 4)}, {5: Rate(1, 4)})


def test_a_deck_compared_with_itself_in_another_order_never_differs(simulate, write):
    lines = ["9 Mountain", "6 Gray Ogre", "5 Lightning Bolt"]
    old, new = write("old.txt", "\n".join(lines)), write("new.txt", "\n".join(lines[::-1]))
    result = simulate(old, "bench", "hydras", "--compare", new, "--games", 8, "--bots", "random")
    compared = result["comparison"]
    assert compared["pairs"]["only_old"] == compared["pairs"]["only_new"] == 0
    assert (compared["result"]["cards"], compared["changes"]) == (result["cards"], {})
    assert [row["old"]["games"] for row in compared["against"]] == [0, 4, 4]


def test_a_better_version_is_found_to_be_better(cli, simulate, write):
    old, new = write("a.txt", "8 Mountain\n6 Island"), write("b.txt", "6 Gray Ogre\n8 Mountain")
    common = [old, write("idle.txt", "30 Forest"), "--compare", new, "--games", 6]
    compared = simulate(*common)["comparison"]
    assert compared["pairs"] == {"both": 0, "only_old": 0, "only_new": 6, "neither": 0}
    assert compared["changes"] == {"Gray Ogre": 6, "Island": -6}
    seeded = ["simulate", *common, "--seed", 1, "--workers", 1]
    assert "The new version wins more often: +100.0 (+21.9 to +100.0)" in cli(*seeded).stdout
    assert "1b. b casts Gray Ogre" in cli(*seeded, "--game", 0, "--as", "b").stdout
    assert "Gray Ogre" not in cli(*seeded, "--game", 0).stdout


@pytest.mark.parametrize("best_of", [1, 3])
def test_any_game_can_be_read_and_saved_as_a_replay(cli, tmp_path, best_of):
    common = ["simulate", "bench", "hydras", "armory", "--seed", 4, "--best-of", best_of]
    lines = cli(*common, "--games", 3, "--workers", 1, "--list", "--json").stdout.splitlines()
    listed, file = json.loads(lines[2]), tmp_path / "game.replay"
    log = cli(*common, "--game", 2, "--as", "armory", "--replay", file).stdout
    assert log == cli("replay", file).stdout
    assert log.count("\nTurn ") == sum(game["turns"] for game in listed["each"])
    assert f"\n{listed['winner'] + 1}. " in log[log.rindex("\n\n") :]
    assert re.search("armory draws [A-Z]", log) and not re.search("hydras draws [A-Z]", log)
    assert "number 2 is 2. hydras vs 3. armory" in cli(*common, "--game", 2, "--as", 1).stderr
