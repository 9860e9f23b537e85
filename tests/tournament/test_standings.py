"""Points, tiebreaks and ranks, against figures that were worked out by hand."""

from fractions import Fraction

import pytest

from apnap.tournament.standings import standings, tallies
from apnap_protocol.tournaments import Pairing, Score

A, B, C, D, E = range(5)


def played(*players, wins, draws=0, lost=()):
    return Pairing(1, players, score=Score(wins, draws, lost))


def test_five_players_over_three_rounds():
    """
    |   | matches           | points | match wins | game points | games | game wins |
    | A | B 2-0 C 2-1 D 1-1 | 7      | 7/9        | 6 + 6 + 4   | 8     | 16/24     |
    | B | A 0-2 E 2-1 bye   | 6      | 6/9        | 0 + 6 + 6   | 7     | 12/21     |
    | C | D 2-1 A 1-2 E 2-0 | 6      | 6/9        | 6 + 3 + 6   | 8     | 15/24     |
    | D | C 1-2 bye A 1-1   | 4      | 4/9        | 3 + 6 + 4   | 8     | 13/24     |
    | E | bye B 1-2 C 0-2   | 3      | 3/9        | 6 + 3 + 0   | 7     | 9/21      |

    A and D also drew a game. Both B and C met A and E, and C's third opponent drags its mean down.
    """
    rows = standings(
        [E, D, C, B, A],
        [
            *(played(A, B, wins=(2, 0)), played(C, D, wins=(2, 1)), played(E, wins=(2,))),
            *(played(C, A, wins=(1, 2)), played(B, E, wins=(2, 1)), played(D, wins=(2,))),
            *(played(A, D, wins=(1, 1), draws=1), played(C, E, wins=(2, 0)), played(B, wins=(2,))),
        ],
    )
    assert [(r.entrant, r.points, r.wins, r.losses, r.draws) for r in rows] == [
        (A, 7, 2, 0, 1),
        (B, 6, 2, 1, 0),
        (C, 6, 2, 1, 0),
        (D, 4, 1, 1, 1),
        (E, 3, 1, 2, 0),
    ]
    assert [[round(100 * share, 2) for share in (r.omw, r.gw, r.ogw)] for r in rows] == [
        [59.26, 66.67, 57.94],
        [55.56, 57.14, 54.76],
        [51.85, 62.5, 54.56],
        [72.22, 54.17, 64.58],
        [66.67, 42.86, 59.82],
    ]


def test_each_figure_has_a_floor_of_33_percent_and_a_drop_counts_only_the_rounds_played():
    games = [played(A, B, wins=(2, 0)), played(C, D, wins=(2, 0)), played(A, C, wins=(2, 0))]
    counted = tallies([A, B, C, D], games)
    assert counted[B].match_win() == counted[B].game_win() == Fraction(33, 100)
    first = standings([A, B, C, D], games)[0]
    assert first.omw == first.ogw == pytest.approx((0.33 + 0.5) / 2)


def test_the_tiebreaks_come_in_order_and_a_full_tie_keeps_the_draw():
    by_games = [played(A, B, wins=(2, 1)), played(C, D, wins=(2, 0))]
    assert [row.entrant for row in standings([A, B, C, D], by_games)] == [C, A, B, D]
    by_opponents_games = [played(A, B, wins=(2, 1)), played(C, D, wins=(2, 1))]
    by_opponents_games += [played(E, B, wins=(2, 0)), played(5, D, wins=(2, 1))]
    ranked = [row.entrant for row in standings([A, B, C, D, E, 5], by_opponents_games)]
    assert ranked.index(C) < ranked.index(A)
    assert [row.entrant for row in standings([B, A], [played(A, B, wins=(1, 1))])] == [B, A]


def test_pods_draws_and_double_losses():
    pod = played(A, B, C, wins=(0, 0, 0), draws=1, lost=(2,))
    rows = standings([A, B, C, D, E], [pod, played(D, E, wins=(0, 0), lost=(0, 1))])
    assert {r.entrant: (r.points, r.losses) for r in rows} == {
        A: (1, 0),
        B: (1, 0),
        C: (0, 1),
        D: (0, 1),
        E: (0, 1),
    }
