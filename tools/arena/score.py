"""What a match shows."""

from collections import Counter, defaultdict
from math import inf, log10, sqrt
from statistics import NormalDist, fmean, variance

from tools.arena.match import Match
from tools.arena.play import Cost, Played
from tools.arena.style import style, style_table

Z_95 = NormalDist().inv_cdf(0.975)


def elo(share: float) -> float:
    """The difference in rating that predicts this share of the points."""
    if not 0 < share < 1:
        return inf if share >= 1 else -inf
    return 400 * log10(share / (1 - share))


def interval(pairs: list[float]) -> tuple[float, float]:
    """A 95% interval for the share of the points, from the share in each pair of games.

    The pair is the unit because a lopsided ballot ties its two games together. One lost and one won pair, each of
    half weight, are added to the spread, or a short run of equal results would claim certainty.
    """
    share, count = fmean(pairs), len(pairs)
    squares = (count - 1) * variance(pairs) if count > 1 else 0
    margin = Z_95 * sqrt(squares + (share**2 + (1 - share) ** 2) / 2) / count
    return max(0, share - margin), min(1, share + margin)


def tally(games: list[Played]) -> str:
    points = Counter(game.points for game in games)
    return f"won {points[1]}, drew {points[0.5]}, lost {points[0]}"


def share_and_interval(games: list[Played]) -> tuple[float, float, float]:
    """The first player's share of the points, and both ends of its interval."""
    by_pair = defaultdict(list)
    for game in games:
        by_pair[game.fixture.number // 2].append(game.points)
    pairs = [fmean(points) for points in by_pair.values()]
    return fmean(pairs), *interval(pairs)


def report(match: Match, games: list[Played]) -> str:
    """Sum up a finished match from the first player's side."""
    share, low, high = share_and_interval(games)
    return "\n".join(
        (
            f"{match.first} against {match.second}: {tally(games)}",
            f"{share:.1%} of the points (95% interval: {low:.1%} to {high:.1%})",
            f"Elo {elo(share):+.0f} ({elo(low):+.0f} to {elo(high):+.0f})",
            f"{match.first}: {_average([cost for game in games for cost in game.first_costs])}",
            f"{match.second}: {_average([cost for game in games for cost in game.second_costs])}",
        )
    )


def style_report(match: Match, games: list[Played]) -> str:
    first = style(((game.moves, game.fixture.first_side) for game in games), match.variant)
    second = style(((game.moves, game.fixture.first_side.other) for game in games), match.variant)
    return style_table({"first": first, "second": second})


def _average(costs: list[Cost]) -> str:
    nodes = [count for _, count in costs if count is not None]
    counted = f" and {fmean(nodes):,.0f} nodes" if nodes else ""
    return f"{fmean(seconds for seconds, _ in costs):.4f} s{counted} a move, over {len(costs):,} unforced moves"
