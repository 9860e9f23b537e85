"""A game in this process as a bot's author meets it: names, hooks, logs, replays and pickles."""

import asyncio
import pickle
import threading

import pytest

from apnap.sim import load_decks, new_game
from apnap_protocol.codec import decode_replay
from apnap_protocol.diffs import apply
from apnap_sdk import Bot, BotError, Kind, make_bot
from apnap_sdk.bots.chance import RandomBot

DECKS = ["bench", "bench"]


def played(bots, seed=3):
    game = new_game(DECKS, seed=seed)
    game.play(bots)
    return game


def test_bots_by_name_play_the_same_game_for_a_seed():
    log = played(["random", "heuristic"]).log()
    assert log == played([RandomBot, "heuristic"]).log()
    assert log != played("random").log()


def test_a_wrong_name_or_number_of_bots_is_told():
    with pytest.raises(BotError, match="there is no bot 'clever': give .*expert"):
        played("clever")
    with pytest.raises(ValueError, match="one for each of 2 seats, not 3"):
        played(["random"] * 3)
    with pytest.raises(TypeError, match="a deck for each seat"):
        new_game("bench")


class Slow(RandomBot):
    async def choose(self, view, decision):
        await asyncio.sleep(0)
        return super().choose(view, decision)

    async def on_game_end(self, view):
        await asyncio.sleep(0)
        self.result = view.result


async def test_an_async_bot_plays_as_its_plain_twin_even_inside_a_running_loop():
    slow = make_bot(Slow, 1)
    game = played([slow, "random"])
    assert game.log() == played([make_bot("random", 1), "random"]).log()
    assert slow.result == game.result


def test_an_async_bot_can_play_out_games_of_async_bots():
    class Dreamer(Bot):
        async def choose(self, view, decision):
            self.dreamt = played(Slow).result
            return decision.default

    dreamer = Dreamer()
    new_game(DECKS, seed=1).step(dreamer)
    assert dreamer.dreamt == played(Slow).result


def test_a_plain_hook_runs_on_the_callers_thread_and_its_error_names_it():
    threads = []

    class Sore(RandomBot):
        def on_game_end(self, view):
            threads.append(threading.current_thread())
            raise KeyError("tears")

    with pytest.raises(BotError, match="Sore.on_game_end raised KeyError: 'tears'"):
        played([Sore, "random"])
    assert threads == [threading.current_thread()]


@pytest.mark.parametrize("seat", [-1, 0, 1])
def test_a_replay_ends_in_the_seats_own_view(seat, tmp_path):
    game = played("fuzz")
    game.save_replay(str(tmp_path / "game.replay"), seat)
    first, *rest = decode_replay((tmp_path / "game.replay").read_bytes()).frames
    for frame in rest:
        apply(first.view, frame.diff)
    assert first.view == game.referee.view(seat)
    hands = {obj.owner for obj in first.view.objects.values() if obj.zone == "hand"}
    assert hands <= {seat}


def test_the_replay_command_reads_a_saved_game(cli, tmp_path):
    game = played("random")
    game.save_replay(tmp_path / "game.replay")
    shown = cli("replay", tmp_path / "game.replay")
    assert shown.exit_code == 0, shown.output
    assert game.log()[-1] in shown.output
    assert game.log(0) != game.log(1) != game.log()


def test_a_clone_has_the_log_so_far_and_a_redeal_starts_its_own():
    game = new_game(DECKS, seed=5)
    while game.turn < 6:
        game.step("heuristic")
    before, clone, redealt = game.log(), game.clone(), game.redeal(0, 1)
    clone.play("random")
    redealt.play("random")
    assert game.log() == before == clone.log()[: len(before)]
    assert redealt.log()
    assert before[0] not in redealt.log()


def test_a_game_pickles_at_any_kind_of_decision_and_goes_on_the_same():
    game, kinds = new_game(DECKS, seed=8), set()
    while game.decision is not None:
        if game.decision.kind not in kinds:
            kinds.add(game.decision.kind)
            copy, clone = pickle.loads(pickle.dumps(game)), game.clone()
            assert copy.decision.raw == game.decision.raw
            assert copy.play("random") == clone.play("random")
            assert copy.log(0) == clone.log(0)
        game.step("fuzz")
    assert kinds >= {Kind.MULLIGAN, Kind.PRIORITY, Kind.ATTACK, Kind.PAY}
    assert pickle.loads(pickle.dumps(game)).result == game.result


def test_loaded_decks_pickle():
    decks = load_decks(DECKS)
    games = [new_game(each, seed=2) for each in (decks, pickle.loads(pickle.dumps(decks)))]
    assert games[0].play("random") == games[1].play("random")
    assert games[0].log() == games[1].log()
