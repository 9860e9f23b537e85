"""Whole tournaments with seeded results, byes and drops."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from apnap.tournament.schedule import Schedule, TournamentError, checked
from apnap.tournament.standings import tallies
from apnap_protocol.tournaments import Score, Structure, TournamentSettings


def drawn(count, seed=0, **settings):
    rng = Random(seed)
    return Schedule.drawn(checked(TournamentSettings(**settings)), range(count), rng), rng


def tables(schedule):
    return [schedule.pairings[index].players for index in schedule.indexes(schedule.round)]


def settle(schedule, winner):
    """`winner` gives a seat of the players, or None for a draw."""
    for index in schedule.unfinished():
        pairing = schedule.pairings[index]
        seat = winner(pairing.players)
        wins = tuple(int(at == seat) for at in range(len(pairing.players)))
        schedule.amend(index, replace(pairing, score=Score(wins, int(seat is None))))


def rounds(schedule, rng, drop=0.0, winner=None):
    """Yields who is active, and their tallies before the round that has just been paired."""
    active = set(schedule.order)
    while schedule.has_next(active):
        before = tallies(schedule.order, schedule.pairings)
        schedule.pair(active, {}, rng)
        yield active, before
        settle(schedule, winner or (lambda players: rng.choice([None, *range(len(players))] * 2)))
        active = {entrant for entrant in sorted(active) if rng.random() >= drop}


def every_seating(players):
    if len(players) % 2:
        for alone in players:
            yield from ([*rest, (alone,)] for rest in every_seating(players - {alone}))
    elif players:
        first = min(players)
        for pair in [(first, other) for other in players - {first}]:
            yield from ([pair, *rest] for rest in every_seating(players - set(pair)))
    else:
        yield []


def faults(seating, before):
    """Repeats, and then the points of whoever has the bye."""
    pairs, byes = [t for t in seating if len(t) == 2], [t[0] for t in seating if len(t) == 1]
    repeats = sum(before[a].opponents.count(b) for a, b in pairs)
    return repeats + sum(before[e].byes for e in byes), sum(before[e].points for e in byes)


def gaps(seating, before):
    return sum((before[t[0]].points - before[t[-1]].points) ** 2 for t in seating)


@pytest.mark.parametrize("seed", range(40))
def test_no_seating_of_a_small_swiss_round_is_better_than_ours(seed):
    schedule, rng = drawn(2 + seed % 8, seed, rounds=9)
    for active, before in rounds(schedule, rng, drop=0.05):
        ours, all_seatings = tables(schedule), list(every_seating(active))
        assert sorted(e for table in ours for e in table) == sorted(active)
        least = min(faults(seating, before) for seating in all_seatings)
        assert faults(ours, before) == least
        rivals = [s for s in all_seatings if faults(s, before) == least]
        rivals = [s for s in rivals if len(active) % 2 == 0 or s[-1] == ours[-1]]
        assert gaps(ours, before) == min(gaps(seating, before) for seating in rivals)


@pytest.mark.parametrize(("count", "expected"), [(17, 5), (63, 6), (256, 8)])
def test_a_large_swiss_has_no_rematch_and_no_second_bye(count, expected):
    schedule, rng = drawn(count, count)
    for active, before in rounds(schedule, rng, drop=0.03):
        assert sorted(e for table in tables(schedule) for e in table) == sorted(active)
        assert faults(tables(schedule), before)[0] == 0
    assert schedule.round == expected


def test_drafters_stay_at_their_table_while_that_costs_nothing():
    schedule, rng = drawn(16, rounds=3)
    for _ in range(3):
        schedule.pair(range(16), {entrant: str(entrant // 8) for entrant in range(16)}, rng)
        assert all(a // 8 == b // 8 for a, b in tables(schedule))
        settle(schedule, lambda _: 0)


@pytest.mark.parametrize("count", [2, 3, 6, 7, 64])
def test_in_a_round_robin_everyone_meets_once(count):
    schedule, rng = drawn(count, structure=Structure.ROUND_ROBIN)
    for active, _ in rounds(schedule, rng):
        assert sorted(e for table in tables(schedule) for e in table) == sorted(active)
    met = Counter(tuple(sorted(pairing.players)) for pairing in schedule.pairings)
    byes = [(entrant,) for entrant in range(count)] * (count % 2)
    assert met == Counter([*combinations(range(count), 2), *byes])


def test_in_a_round_robin_a_drop_leaves_byes():
    schedule, rng = drawn(4, structure=Structure.ROUND_ROBIN)
    for _ in range(3):
        schedule.pair({0, 1, 2}, {}, rng)
    assert sorted(p.players for p in schedule.pairings if p.score) == [(0,), (1,), (2,)]


@pytest.mark.parametrize("count", [2, 3, 5, 6, 7, 9, 13, 16, 30, 101])
def test_pods_seat_everyone_in_fours_and_threes_and_part_those_who_have_met(count):
    schedule, rng = drawn(count, count, structure=Structure.PODS, rounds=3)
    for active, before in rounds(schedule, rng, drop=0.04 * (count > 16)):
        pods, sizes = tables(schedule), Counter(map(len, tables(schedule)))
        assert sorted(e for pod in pods for e in pod) == sorted(active)
        if len(active) > 5:
            assert set(sizes) <= {3, 4} and sizes[3] == -len(active) % 4
        else:
            assert len(pods) == 1
        if len(active) >= 16 or count == 9:
            assert not [(a, b) for p in pods for a in p for b in p if b in before[a].opponents]


def test_winners_of_pods_meet_and_a_cut_ends_in_one_pod():
    schedule, rng = drawn(64, structure=Structure.PODS, rounds=2, cut=16)
    for _, before in rounds(schedule, rng, winner=lambda _: 0):
        if schedule.round == 2:
            assert all(len({before[e].points for e in pod}) == 1 for pod in tables(schedule))
    assert [len(schedule.indexes(number)) for number in (3, 4, 5)] == [4, 1, 0]
    assert tables(schedule) == [tuple(schedule.seeds[:4])]


def test_a_cut_is_seeded_by_the_standings_and_decides_only_the_top_ranks():
    schedule, rng = drawn(20, rounds=4, cut=8)
    for _ in rounds(schedule, rng, winner=lambda _: 1):
        if schedule.round == 5:
            swiss = schedule.standings(4)
            assert schedule.seeds == [row.entrant for row in swiss[:8]]
            seeds = [[schedule.seeds.index(e) + 1 for e in table] for table in tables(schedule)]
            assert seeds == [[1, 8], [4, 5], [2, 7], [3, 6]]
    final = schedule.standings(schedule.round)
    assert final == [swiss[seed - 1] for seed in (8, 7, 5, 6, 1, 2, 3, 4)] + swiss[8:]


@pytest.mark.parametrize("seed", range(30))
def test_in_elimination_nobody_plays_on_after_a_loss_or_a_drop(seed):
    count = 2 + seed * 3
    schedule, rng = drawn(count, seed, structure=Structure.ELIMINATION)
    for active, before in rounds(schedule, rng, drop=0.1):
        seated = [e for table in tables(schedule) for e in table]
        assert len(set(seated)) == len(seated) and set(seated) <= active
        assert not any(before[entrant].losses for entrant in seated)
        assert schedule.round > 1 or len(seated) == count
    assert schedule.round == (count - 1).bit_length()
    for finalist in tables(schedule)[0]:
        assert finalist in [row.entrant for row in schedule.standings(schedule.round)[:2]]


def test_a_correction_in_a_bracket_seats_the_next_table_again_only_while_it_is_live():
    schedule, rng = drawn(8, structure=Structure.ELIMINATION)
    for _ in range(2):
        settle(schedule, lambda _: 0)
        schedule.pair(range(8), {}, rng)
    one, _, _, four, *_, eight = schedule.seeds
    other = tables(schedule)[1]
    assert tables(schedule)[0] == (one, four)
    schedule.correct(0, Score((0, 1)), range(8), live=True)
    assert tables(schedule) == [(four, eight), other]
    with pytest.raises(TournamentError, match="has been played"):
        schedule.correct(0, Score((1, 0)), range(8), live=False)
    schedule.correct(0, Score((0, 1), draws=1), range(8), live=False)


@pytest.mark.parametrize(
    ("index", "score"),
    [(0, Score((2, 0))), (0, Score((1, 1))), (0, Score((1,))), (0, Score((0, 0), lost=(2,)))]
    + [(index, Score((1, 0))) for index in (-2, 1, 2)],
)
def test_an_impossible_result_is_refused(index, score):
    schedule, rng = drawn(3)
    schedule.pair(range(3), {}, rng)
    with pytest.raises(TournamentError):
        schedule.correct(index, score, range(3), live=True)
