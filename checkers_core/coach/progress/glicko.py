"""The Glicko-2 rating system, by Mark Glickman. The short names in the comments are those of his description."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

_SCALE = 400 / math.log(10)
"""Rating points to one unit of the system's own scale."""
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6
_LOWEST_RATING = 100
_WIDEST_DEVIATION = 350
_HIGHEST_VOLATILITY = 0.1


@dataclass(frozen=True)
class Rating:
    """A player's strength, and how well it is known."""

    value: float
    deviation: float
    volatility: float = 0.06


def updated(player: Rating, results: Iterable[tuple[Rating, float]]) -> Rating:
    """Give the rating after one rating period. Each result is an opponent and the player's score: 1, 0.5 or 0."""
    information = surprise = 0.0  # 1 / v, and delta / v
    for opponent, score in results:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)  # g
        expected = 1 / (1 + math.exp(weight * (opponent.value - player.value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    variance = (player.deviation / _SCALE) ** 2  # phi squared
    volatility = player.volatility
    if information:
        volatility = _next_volatility(volatility, variance + 1 / information, surprise / information)
    variance = 1 / (1 / (variance + volatility**2) + information)
    return Rating(player.value + _SCALE * variance * surprise, _SCALE * math.sqrt(variance), volatility)


def after_game(player: Rating, opponent: Rating, score: float) -> Rating:
    """Rate one game as a period of its own, within bounds: a long run of upsets would make the system run away."""
    after = updated(player, [(opponent, score)])
    return Rating(
        max(after.value, _LOWEST_RATING),
        min(after.deviation, _WIDEST_DEVIATION),
        min(after.volatility, _HIGHEST_VOLATILITY),
    )


def _next_volatility(volatility: float, variance: float, improvement: float) -> float:
    """Find the likeliest volatility. `variance` is that of the rating and of the results together."""
    start = math.log(volatility**2)

    def slope(x: float) -> float:
        total = variance + math.exp(x)
        return math.exp(x) * (improvement**2 - total) / (2 * total**2) - (x - start) / _TAU**2

    if improvement**2 > variance:
        other = math.log(improvement**2 - variance)
    else:
        other = start - _TAU
        while slope(other) < 0:
            other -= _TAU
    return math.exp(_root(slope, start, other) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """Find the zero between `a` and `b` by the Illinois method."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
