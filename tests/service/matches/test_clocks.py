"""Clocks and grace periods. A match reads no clock of its own, so most tests just name the time."""

import pytest

from apnap.service.matches import clocks, orders
from apnap.service.matches.records import Occupant
from apnap_protocol import requests
from apnap_protocol.tables import Phase
from apnap_sdk import Settings
from tests.support.timed import Timed
from tests.support.venue import SHORT, finish, in_phase


def test_only_the_waiting_players_clock_runs():
    timed = Timed(clock=60)
    first = timed.waiting
    timed.answer(7)
    timed.tick(10)
    left = timed.match.snapshot(0).clocks
    assert (left[first], left[1 - first]) == (53_000, 57_000)


@pytest.mark.parametrize("answers", [False, True])
def test_a_player_out_of_time_loses_the_match_even_with_an_answer_on_its_way(answers):
    timed = Timed(clock=60, best_of=3)
    slow = timed.waiting
    timed.tick(59.9)
    assert timed.record.phase is Phase.PLAYING
    timed.answer(60) if answers else timed.tick(60)
    assert timed.record.phase is Phase.FINISHED
    assert (timed.record.result.winner, timed.record.result.reason) == (
        1 - slow,
        f"${slow} ran out of time",
    )


def test_a_running_clock_is_stored_now_and_then():
    assert [Timed(clock=60).tick(second) is not None for second in (9, 10)] == [False, True]
    assert Timed().tick(10) is None


def test_a_tick_is_put_off_only_while_nothing_can_fall_due():
    def waits(timed, *seconds):
        return [clocks.can_wait(timed.match, int(second * 1000)) for second in seconds]

    assert waits(Timed(clock=60), 9.9, 10) == [True, False]
    nearly_out = Timed(clock=60)
    nearly_out.tick(55)
    assert waits(nearly_out, 59.9, 60) == [True, False]
    cut_off = Timed()
    cut_off.send(0, 1, None)
    assert waits(cut_off, 1) == waits(Timed(taken=1), 1) == [False]


def test_a_host_who_is_elsewhere_when_the_table_fills_has_the_whole_grace():
    timed = Timed(taken=1, grace=30)
    timed.send(0, 0, None)
    timed.tick(29)
    timed.record.seats[1] = Occupant("key1", "P1", stock_bot="random")
    timed.match.decks[1] = timed.match.decks[0]
    for second in (29, 58):
        timed.tick(second)
    assert timed.record.phase is Phase.PLAYING
    timed.tick(59)
    assert timed.record.phase is Phase.FINISHED


def test_the_grace_period_starts_afresh_after_a_return():
    timed = Timed(grace=30)
    timed.send(0, 1, None)
    timed.send(29, 1, requests.Resync())
    timed.send(40, 1, None)
    timed.tick(69)
    assert timed.record.phase is Phase.PLAYING
    timed.tick(70)
    assert timed.record.result.winner == 0


def test_nobody_loses_when_all_are_cut_off():
    timed = Timed(grace=30)
    timed.record.rated = True
    timed.send(0, 0, None)
    timed.send(1, 1, None)
    timed.tick(30)
    assert timed.record.result is None
    timed.tick(31)
    assert (timed.record.result.winner, timed.record.rated) == (None, False)


def test_a_game_of_three_goes_on_without_the_one_who_is_out_of_time():
    timed = Timed(clock=60, seats=3)
    slow = timed.waiting
    timed.tick(60)
    assert timed.record.phase is Phase.PLAYING and timed.waiting != slow
    assert timed.match.snapshot(0).view.players[slow].lost


@pytest.mark.parametrize(("grace", "seconds"), [(30, 30), (86_400, 300)])
def test_an_open_table_closes_when_its_maker_stays_away(grace, seconds):
    timed = Timed(taken=1, grace=grace)
    timed.send(0, 0, None)
    timed.tick(seconds - 1)
    assert timed.record.result is None
    timed.tick(seconds)
    assert timed.record.result.reason == "the table was closed"


def test_sideboarding_ends_after_three_minutes_and_uses_no_clock():
    timed = Timed(best_of=3, clock=60)
    timed.send(0, 0, requests.Concede(0))
    timed.tick(179)
    assert timed.match.snapshot(0).sideboarding.seconds == 1
    timed.tick(180)
    assert (len(timed.record.games), timed.match.progress.clocks) == (2, [60_000] * 2)


def test_a_match_in_which_nobody_moves_for_a_day_is_called_off():
    timed = Timed()
    timed.tick(86_399)
    assert timed.record.result is None
    timed.tick(86_400)
    assert timed.record.result.reason == "nobody moved for a day"


def test_a_player_cannot_answer_for_ever():
    timed = Timed()
    seat = timed.waiting
    timed.match.progress.asked[seat] = orders.MAX_DECISIONS + 1
    timed.answer(0)
    assert timed.record.result.reason == f"${seat} passed the limit on decisions"


async def test_a_flag_falls_over_the_socket(venue):
    a, b = await venue.client(), await venue.client()
    await b.join((await a.create(SHORT, Settings(clock=1))).match, SHORT)
    await in_phase(Phase.FINISHED, a)
    assert "ran out of time" in a.table.result.reason
    assert a.mirror.clocks[1 - a.table.result.winner] == 0


async def test_a_lost_connection_is_shown_and_then_forfeits(venue):
    a, b = await venue.match(settings=Settings(grace=1))
    await b.close()
    await a.until(lambda: not a.table.seats[1].connected)
    assert (await finish(a)).result.reason == "$1 did not come back in time"
