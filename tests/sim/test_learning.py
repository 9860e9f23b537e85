import pytest

pettingzoo_tests = pytest.importorskip("pettingzoo.test", reason="needs the extra `learn`")

from apnap.engine.referee import IllegalAnswer  # noqa: E402
from apnap.sim.learning import env  # noqa: E402
from apnap.sim.learning.steps import Draft, Item  # noqa: E402
from apnap_protocol.decisions import Decision, Kind, Option, problem  # noqa: E402

# PettingZoo exempts its own masked environments from these by name.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")


@pytest.mark.parametrize("seats", [2, 3])
def test_pettingzoo_api(seats):
    pettingzoo_tests.api_test(env(["bench"] * seats), num_cycles=150)


def test_pettingzoo_seeds():
    pettingzoo_tests.seed_test(env, num_cycles=50)


def play(game, seed):
    game.reset(seed)
    rewards = {}
    for agent in game.agent_iter():
        seen, reward, ended, cut, _ = game.last()
        if ended or cut:
            rewards[agent] = reward, cut
        space = game.action_space(agent)
        space.seed(seed := seed + 1)
        game.step(None if ended or cut else space.sample(seen["action_mask"]))
    return sorted(rewards.values())


def test_the_winner_gets_one_and_the_loser_minus_one():
    assert play(env(), 1) == [(-1, False), (1, False)]


def test_a_long_game_is_cut_short_with_no_reward():
    assert play(env(max_steps=5), 1) == [(0, True), (0, True)]


def test_a_masked_action_changes_nothing():
    game = env()
    game.reset(1)
    before = game.last()[0]
    with pytest.raises(IllegalAnswer, match="masked"):
        game.step(40)
    assert (game.last()[0]["observation"] == before["observation"]).all()


def test_an_agent_that_is_not_deciding_has_no_actions():
    game = env()
    game.reset(1)
    (other,) = set(game.agents) - {game.agent_selection}
    assert not game.observe(other)["action_mask"].any()


def test_shares_are_given_a_point_at_a_time():
    decision = Decision(Kind.DIVIDE, 0, "", [Option("a"), Option("b")], [3, 1], 1, 4)
    draft = Draft(decision, lambda picks: problem(decision, picks))
    draft.take(Item(1, number=1))
    assert not draft.is_legal()
    draft.take(draft.items[1])
    assert (draft.picks(), draft.items, draft.is_legal()) == ([1, 3], [], True)
