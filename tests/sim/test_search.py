from collections import Counter

import pytest

from apnap.engine.storage.checkpoints import dump_game
from apnap.sim import IllegalAnswer, LocalGame, SearchBot, new_game
from apnap.sim.answers import candidates
from apnap.sim.montecarlo import MonteCarloBot
from apnap_protocol.decisions import Decision, Kind, Option, problem
from apnap_sdk import Answer, BotError, View, make_bot
from apnap_sdk.consulting import consult
from tests.sdk.test_sdk import facing_menace
from tests.support.table import board, choose

HIDDEN = """
    A: {battlefield: [Mountain], hand: [Lightning Bolt], library: [Forest, Craw Wurm, Gray Ogre]}
    B: {hand: [%s], library: [%s, Hill Giant, War Mammoth]}
"""


def hand(game, seat):
    return tuple(card.name for card in game.view(seat).hand)


def test_a_clone_in_mid_cast_goes_its_own_way():
    referee = board(HIDDEN % ("Giant Spider", "Forest"))
    choose(referee, "Lightning Bolt")
    games = [LocalGame(referee), LocalGame(referee).clone()]
    for game, answer in zip(games, games[0].answers(), strict=True):
        game.answer(answer)
        game.answer(game.decision.default)
    assert [[p.life for p in game.view(0).players] for game in games] == [[17, 20], [20, 17]]


@pytest.mark.parametrize("labels", [[], ["Lightning Bolt"]])
def test_a_redeal_does_not_depend_on_where_unseen_cards_were(labels):
    one, other = (
        board(HIDDEN % cards) for cards in [("Forest", "Gray Ogre"), ("Gray Ogre", "Forest")]
    )
    for referee in (one, other):
        choose(referee, *labels)
    hands = [[hand(LocalGame(r).redeal(0, seed), 1) for seed in range(40)] for r in (one, other)]
    assert hands[0] == hands[1]
    assert {("Forest",), ("Gray Ogre",), ("Hill Giant",), ("War Mammoth",)} <= set(hands[0])


def test_a_redeal_keeps_cards_that_the_seat_has_been_shown():
    referee = board(HIDDEN % ("Giant Spider", "Forest"))
    state = referee.game
    state.show(state.players[1].hand[0], 1)
    state.show(state.players[0].library[-1], 1)
    for seed in range(10):
        game = LocalGame(referee).redeal(0, seed)
        assert hand(game, 1) == ("Giant Spider",)
        assert [(c.name, c.raw.position) for c in game.view(0).me.library] == [("Forest", 0)]


def test_a_redeal_survives_cancelling():
    referee = board(HIDDEN % ("Giant Spider", "Forest"))
    choose(referee, "Lightning Bolt")
    for seed in range(10):
        game = LocalGame(referee).redeal(0, seed)
        dealt = hand(game, 1)
        game.answer(game.decision.cancel)
        assert (hand(game, 0), hand(game, 1)) == (("Lightning Bolt",), dealt)


def test_a_redeal_hides_the_shuffles_to_come():
    game, hands = new_game(["bench", "bench"], seed=1, first=0), set()
    for seed in range(3):
        other = game.redeal(0, seed)
        assert hand(other, 0) == hand(game, 0)
        other.answer(other.decision.confirm(True))
        other.answer(other.decision.confirm(False))
        hands.add(hand(other, 0))
    assert len(hands) == 3


def test_answers_are_the_legal_ones():
    game = facing_menace()
    assert game.answers() == [Answer(()), Answer((0, 0, 1, 0))]
    with pytest.raises(IllegalAnswer, match="at least 2"):
        game.answer(Answer((0, 0)))


@pytest.mark.parametrize(
    ("kind", "default", "least", "most", "count"),
    [
        (Kind.CHOOSE, [0], 1, 2, 6),
        (Kind.ORDER, [0, 1, 2], 3, 3, 6),
        (Kind.DIVIDE, [3, 1, 1], 1, 5, 6),
        (Kind.ATTACK, [], 0, 3, 27),
    ],
)
def test_few_answers_are_all_listed(kind, default, least, most, count):
    decision = Decision(kind, 0, "", [Option("x", 10, "", "", (0, 1), 1)] * 3, default, least, most)
    found = list(candidates(decision, 64))
    assert len(set(found)) == len(found) == count
    assert not any(problem(decision, list(picks)) for picks in found)


def test_very_many_answers_are_sampled_with_the_extremes_first():
    decision = Decision(Kind.ATTACK, 0, "", [Option("x", 10, "", "", (1,), 1)] * 60, [], 0, 60)
    sizes = [len(picks) // 2 for picks in candidates(decision, 4)]
    assert sizes[:2] == [0, 60] and 4 <= len(sizes) < 40


def test_a_search_bot_gets_only_redealt_games():
    class Peeker(SearchBot):
        def choose(self, view, decision):
            self.hands = Counter(hand(self.imagine(), 1) for _ in range(40))
            return decision.default

    referee, bot = board(HIDDEN % ("Giant Spider", "Forest")), Peeker()
    bot.rng.seed(1)
    LocalGame(referee).step(bot)
    assert len(bot.hands) >= 4 and bot.hands[("Giant Spider",)] < 20


def test_a_search_bot_says_why_it_cannot_play_from_a_view_alone():

    referee = board(HIDDEN % ("Giant Spider", "Forest"))
    with pytest.raises(BotError, match="in-process"):
        consult(MonteCarloBot(), View(referee.view(0)), referee.decision)


def test_monte_carlo_finds_the_winning_target_and_leaves_the_game_alone():
    referee = board(
        "A: {life: 3, battlefield: [Mountain], hand: [Lightning Bolt]}\n"
        "B: {life: 3, battlefield: [Craw Wurm]}"
    )
    choose(referee, "Lightning Bolt")
    expected = referee.clone()
    choose(expected, "$1")
    LocalGame(referee).step(make_bot(MonteCarloBot, 1))
    assert dump_game(referee.game) == dump_game(expected.game)
