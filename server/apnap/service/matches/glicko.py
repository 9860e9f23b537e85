"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". A match is a rating period."""

import math
from collections.abc import Callable

from apnap_protocol.messages import Rating

SCALE = 173.7178
TAU = 0.5
TOLERANCE = 1e-6


def rerate(rating: Rating, results: list[tuple[Rating, float]]) -> Rating:
    """`results` are opponents, each with a score: 1 for a win, 0.5 for a draw."""
    mu, phi = (rating.rating - 1500) / SCALE, rating.deviation / SCALE
    information = surprise = 0.0
    for opponent, score in results:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (mu - (opponent.rating - 1500) / SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    sigma = _volatility(rating.volatility, phi**2 + 1 / information, surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    mu += phi**2 * surprise
    return Rating(mu * SCALE + 1500, phi * SCALE, sigma, rating.matches + len(results))


def _volatility(sigma: float, variance: float, delta: float) -> float:
    """Step 5."""
    start = math.log(sigma**2)

    def f(x: float) -> float:
        total = variance + math.exp(x)
        return math.exp(x) * (delta**2 - total) / (2 * total**2) - (x - start) / TAU**2

    if delta**2 > variance:
        end = math.log(delta**2 - variance)
    else:
        end = start - TAU
        while f(end) < 0:
            end -= TAU
    return math.exp(_root(f, start, end) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois algorithm."""
    f_a, f_b = f(a), f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return a
