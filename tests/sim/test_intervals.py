from math import comb, log, sqrt

import pytest

from apnap.sim.intervals import Pairs, Rate, difference


def ends(found):
    return found.low, found.high


def test_a_rates_interval_is_wilsons():
    assert Rate(81, 263).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval() == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_interval_between_two_rates_is_newcombes():
    found = difference(Rate(56, 70), Rate(48, 80))
    assert (found.value, *ends(found)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert ends(difference(Rate(10, 10), Rate(0, 20))) == pytest.approx((0.6791, 1), abs=1e-4)
    assert difference(Rate(3, 5), Rate()) is None


def test_the_paired_interval_is_tangos():
    found = Pairs(both=1, only_old=7, only_new=1, neither=12).difference()
    assert (found.value, *ends(found)) == pytest.approx((-6 / 21, -0.517, -0.026), abs=1e-3)
    assert Pairs().difference() is None


@pytest.mark.parametrize(("down", "up", "same"), [(3, 9, 38), (40, 22, 138), (1, 6, 3)])
def test_at_each_end_of_it_a_score_test_by_brute_force_just_rejects(down, up, same):
    count = down + up + same
    for gain in ends(Pairs(same, down, up).difference()):
        chances = [n / 20_000 for n in range(1, 20_000)]
        falls = max(
            (q for q in chances if q + gain > 0 and 2 * q + gain < 1),
            key=lambda q: down * log(q) + up * log(q + gain) + same * log(1 - 2 * q - gain),
        )
        score = (up - down - count * gain) / sqrt(count * (2 * falls + gain - gain**2))
        assert abs(score) == pytest.approx(1.96, abs=0.005)


def test_versions_that_never_differed_may_still_differ():
    low, high = ends(Pairs(both=60, neither=40).difference())
    assert (low, high) == pytest.approx((-3.8415 / 103.8415, 3.8415 / 103.8415), abs=1e-5)
    assert ends(Pairs(only_new=5).difference())[1] == 1


@pytest.mark.parametrize(("falls", "rises"), [(0.1, 0.1), (0.05, 0.15), (0.3, 0.2)])
def test_the_paired_interval_holds_the_truth_about_95_times_in_100(falls, rises):
    count, covered = 50, 0.0
    for down in range(count + 1):
        for up in range(count + 1 - down):
            same = count - down - up
            ways = comb(count, down) * comb(count - down, up)
            chance = ways * falls**down * rises**up * (1 - falls - rises) ** same
            if chance > 1e-6:
                low, high = ends(Pairs(same, down, up).difference())
                covered += chance * (low <= rises - falls <= high)
    assert 0.935 < covered < 0.97
