"""How a player plays, counted from its games."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from checkers_core import Game, Side
from checkers_core.engine.habits import Habit, is_ending

_EXCHANGES = {1: "shots", 0: "trades", -1: "gifts"}


def style(games: Iterable[tuple[list[str], Side]], variant: str | None = None) -> dict[str, float]:
    """Measure a player from the moves of its games, each with the side that it had. Endings are left out.

    A habit is a percentage of its moves that capture nothing. The rest are counts a game, of the runs of captures that
    such a move allowed: shots won it more pieces than they cost, trades as many, and gifts fewer.
    """
    counts: Counter[str] = Counter()
    for texts, side in games:
        game = Game(variant=variant)
        moves = [game.play(text) for text in texts]
        counts["games"] += 1
        for ply, (position, move) in enumerate(zip(game.positions, moves, strict=False)):
            if position.turn is not side or move.captures or is_ending(position):
                continue
            counts["moves"] += 1
            counts.update(habit for habit in Habit if habit.fits(position, move))
            if taken := [len(each.captures) for each in takewhile(lambda each: each.captures, moves[ply + 1 :])]:
                gain = sum(taken[1::2]) - sum(taken[::2])
                counts[_EXCHANGES[(gain > 0) - (gain < 0)]] += 1
    habits = {habit.value: 100 * counts[habit] / max(1, counts["moves"]) for habit in Habit}
    return habits | {name: counts[name] / counts["games"] for name in _EXCHANGES.values()}


def style_table(styles: dict[str, dict[str, float]]) -> str:
    """Lay out the styles of some players, one to a row."""
    width, columns = max(map(len, styles)), [*(f"{habit} %" for habit in Habit), *_EXCHANGES.values()]
    rows = {"": columns} | {name: [f"{value:.1f}" for value in each.values()] for name, each in styles.items()}
    return "\n".join(name.ljust(width) + "".join(cell.rjust(9) for cell in cells) for name, cells in rows.items())
