import pytest

from apnap.engine.storage.checkpoints import dump_game
from apnap.sim import LocalGame, new_game
from apnap.sim.expert import ExpertBot
from apnap_sdk import Bot, make_bot
from tests.support.table import board

OUTLET = (
    "A: {life: 5, battlefield: [Altar, Mourner, Grizzly Bears*2]}\n"
    "B: {life: 2, battlefield: [Craw Wurm*4]}",
    "Altar | {1} | Artifact | Sacrifice a creature: Scry 1.",
    "Mourner | {1} | Enchantment | "
    "Whenever a creature you control dies, each opponent loses 1 life.",
)


class Hasty(ExpertBot):
    work = 1500


def first_turn(bot):
    game, bots = LocalGame(board(*OUTLET)), [make_bot(bot, 1), Bot()]
    while game.decision is not None and game.turn == 1:
        game.step(bots[game.decision.seat])
    return game.result


def test_it_finds_a_win_between_two_cards_that_the_heuristic_misses():
    assert first_turn("heuristic") is None
    assert first_turn(ExpertBot).winner == 0


def test_its_search_leaves_the_game_alone():
    referee = board(*OUTLET)
    expected = referee.clone()
    expected.answer(list(LocalGame(referee).step(make_bot(ExpertBot, 1)).picks))
    assert dump_game(referee.checkpoint()[0]) == dump_game(expected.checkpoint()[0])


@pytest.mark.parametrize(("seats", "turns"), [(2, 10), (4, 12)])
def test_a_seed_gives_the_same_game(seats, turns):
    def answers():
        game = new_game(["bench"] * seats, seed=5)
        bots, given = [make_bot(Hasty, seat) for seat in range(seats)], []
        while game.decision is not None and game.turn <= turns:
            given.append(game.step(bots[game.decision.seat]))
        assert any(player.creatures for player in game.view(0).players)
        return given

    assert answers() == answers()
