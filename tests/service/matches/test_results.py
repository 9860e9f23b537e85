"""Who has lost a match and why, and whether it is rated."""

import asyncio

import pytest

from apnap.service.matches.desertions import wait_after
from apnap.service.matches.results import call_off
from apnap_protocol import requests
from apnap_protocol.tables import Phase
from apnap_sdk import Code
from tests.support.stack import eventually
from tests.support.timed import Timed
from tests.support.venue import SHORT, in_phase, refused


def test_running_out_of_time_among_the_servers_bots_is_a_loss_and_they_play_on():
    timed = Timed(seats=3, people=1, stock=2, clock=60)
    while timed.waiting != 0:
        timed.answer(0)
    timed.tick(60)
    assert timed.record.phase is Phase.PLAYING and timed.match.out() == [0]
    while timed.match.decision:
        timed.answer(60)
    assert timed.record.result.winner in (1, 2) and timed.match.table(0).seats[0].lost


@pytest.mark.parametrize(
    "cause", ["ran out of time", "did not come back in time", "left the match"]
)
def test_the_log_and_the_games_result_give_the_true_cause(cause):
    timed = Timed(clock=60, grace=30)
    seat = timed.waiting
    if cause != "ran out of time":
        timed.send(0, seat, requests.Leave() if cause == "left the match" else None)
    timed.tick(60)
    timed.hand_over()
    shot = timed.match.snapshot(1 - seat)
    assert shot.view.result == shot.table.games[0].result == shot.table.result
    assert (shot.view.result.reason, shot.view.result.rule) == (f"${seat} {cause}", "")
    assert f"${seat} {cause} and loses" in [line.text for line in shot.log]


async def test_the_replay_gives_the_true_cause(venue):
    a, b = await venue.match()
    await b.leave()
    await in_phase(Phase.FINISHED, a)
    replay = await a.replay(a.mirror.match)
    lines = [line.text for frame in replay.frames for line in frame.log]
    assert "$1 left the match and loses" in lines and "concedes" not in str(lines)
    assert replay.table.games[0].result.reason == "$1 left the match"


@pytest.mark.parametrize("best_of", [1, 3])
def test_one_who_conceded_and_went_away_does_not_get_the_match_called_off(best_of):
    timed = Timed(seats=3, stock=1, grace=30, best_of=best_of)
    timed.send(0, 0, requests.Concede(0))
    timed.send(0, 0, None)
    timed.send(10, 1, None)
    timed.tick(39)
    assert timed.record.phase is Phase.PLAYING
    timed.tick(40)
    assert timed.record.result.winner == 2


def test_one_who_had_lost_has_no_share_in_a_draw():
    timed = Timed(seats=3)
    timed.send(0, 1, requests.Concede(0))
    call_off(timed.match, "an operator says so")
    assert [seat.lost for seat in timed.match.table(0).seats] == [False, True, False]


@pytest.mark.parametrize(("turn", "rated"), [(0, False), (2, False), (3, True)])
def test_a_match_is_rated_only_once_each_player_has_had_a_turn(turn, rated):
    timed = Timed()
    timed.record.rated = True
    while timed.match.playing.referee.game.turn.number < turn:
        timed.answer(0)
    timed.send(0, 1, requests.Concede(0))
    table = timed.match.table(0)
    assert (table.result.winner, table.rated, table.deserted) == (0, rated, not rated)


def test_the_wait_doubles_up_to_an_hour():
    assert [wait_after(count, 1) for count in (1, 2, 3, 50)] == [0, 60, 120, 3600]


async def desert(stayer, leaver):
    before = len((await leaver.profile()).history)
    await asyncio.gather(stayer.quick_match(SHORT), leaver.quick_match(SHORT))
    await in_phase(Phase.PLAYING, leaver)
    await leaver.leave()

    async def settled():
        return len((await leaver.profile()).history) > before

    await eventually(settled)


async def test_whoever_keeps_leaving_waits_to_queue(venue):
    stayer, leaver = await venue.client(), await venue.client()
    for _ in range(2):
        await desert(stayer, leaver)
    with refused(Code.LIMIT, "queue again in"):
        await leaver.quick_match(SHORT)
    await stayer.request(requests.Enqueue(SHORT))


async def test_throwaway_guests_give_no_rating_and_their_address_waits(venue):
    stayer = await venue.client()
    for _ in range(3):
        await desert(stayer, await venue.client())
    assert (await stayer.profile()).ratings == {}
    with refused(Code.LIMIT, "queue again in"):
        await (await venue.client()).quick_match(SHORT)
