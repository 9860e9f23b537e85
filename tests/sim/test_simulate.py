import pytest

from apnap.sim.batch import seatings

FAULTY = """
from apnap_sdk import Bot

class Faulty(Bot):
    def choose(self, view, decision):
        print("thinking")
        if view.turn == 3 and view.my_turn:
            raise KeyError("oops")
        return decision.default
"""


def test_the_result_is_the_same_with_any_number_of_workers(simulate):
    common = ["bench", "bench", "--games", "8", "--bots", "fuzz,random"]
    one, three = (simulate(*common, "--seed", "5", "--workers", n) for n in "13")
    assert one == three
    assert one["turns"] != simulate(*common, "--seed", "6", "--workers", "1")["turns"]
    assert (one["games"], sum(one["wins"]) + one["draws"], one["errors"]) == (8, 8, 0)
    assert [rate["games"] for rate in one["on_play"] + one["on_draw"]] == [4, 4, 4, 4]


def test_more_decks_give_a_matchup_table(cli, simulate, tmp_path):
    (tmp_path / "lands.txt").write_text("40 Forest\n")
    common = [
        "bench",
        "bench",
        str(tmp_path / "lands.txt"),
        "--games",
        "6",
        "--workers",
        "1",
        "--seed",
        "1",
    ]
    table = simulate(*common)["matchups"]
    assert [[cell["games"] for cell in row] for row in table] == [[0, 2, 2], [2, 0, 2], [2, 2, 0]]
    assert [row[2]["wins"] for row in table] == [2, 2, 0]
    text = cli("simulate", *common).stdout
    assert "row beats column" in text and "3. lands" in text and "100.0% (34.2-100.0)" in text


def test_together_seats_every_deck_in_every_game(simulate):
    result = simulate(*["bench"] * 3, "--together", "--games", "3", "--workers", "1", "--seed", "1")
    assert [rate["games"] for rate in result["rates"]] == [3, 3, 3]
    assert [rate["games"] for rate in result["on_play"]] == [1, 1, 1]


def test_with_two_bots_each_plays_every_deck_against_every_other():
    found = {(seating.decks, seating.first) for seating in seatings(3, 2, together=False)}
    assert len(found) == 12


def test_a_failed_game_is_counted_saved_and_can_be_rerun(cli, simulate, tmp_path):
    (tmp_path / "faulty_bot.py").write_text(FAULTY)
    bots = f"{tmp_path / 'faulty_bot.py'}:Faulty,heuristic"
    result = simulate(
        "bench", "bench", "--games", "2", "--bots", bots, "--workers", "2", "--seed", "1", code=1
    )
    assert (result["games"], result["errors"], result["wins"]) == (2, 1, [0, 1])
    again = cli("simulate", "--rerun", result["failed"][0])
    assert again.exit_code == 1
    assert "Turn 3: Seat 0" in again.stdout and "Faulty raised KeyError: 'oops'" in again.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bench"], "two or more decks"),
        (["bench", "bench", "--bots", "clever"], "there is no bot 'clever'"),
        (["bench", "bench", "--bots", "random,random,random"], "one for each deck, not 3"),
        ([*["bench"] * 7, "--together"], "2 to 6 decks"),
        ([*["bench"] * 3, "--together", "--best-of", "3"], "for two players"),
        (["bench", "bench", "--plan", "bench", __file__], "--plan needs --best-of 3"),
        (["bench", "bench", "--best-of", "3", "--plan", "hydras", __file__], "one of the decks"),
        (["bench", "bench", "--game", "3"], "needs the --seed"),
        (["bench", "bench", "--replay", "x"], "need --game"),
        (["bench", "bench", "--report", f"{__file__}/x.html"], "is not a folder"),
        (["bench", __file__, "--report", __file__], "would be overwritten"),
        (["--rerun", __file__], "not a game that `apnap simulate` saved"),
    ],
)
def test_bad_arguments_are_explained(cli, arguments, message):
    result = cli("simulate", *arguments)
    assert result.exit_code != 0 and message in result.stderr
