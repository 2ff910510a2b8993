"""The best few lines of play in a position, or the result of every move where the tables hold it."""

from contextlib import suppress
from typing import NamedTuple

from checkers_core.engine.analysis import require_analysable
from checkers_core.engine.endgame_play import best_in_ending, perfect_line
from checkers_core.engine.endgame_results import Result, exact_result
from checkers_core.engine.endgames import plies_of, table_verdict, verdict_of
from checkers_core.engine.ordering import DEEPEST
from checkers_core.engine.root import RootSearch
from checkers_core.engine.scores import DECIDED, TABLE_WIN, WIN
from checkers_core.engine.thinking import OutOfBudgetError, Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move

LINES = 3
_SURELY_SHORTEST = 2  # In plies: no win is quicker than one at the winner's next turn.


class Line(NamedTuple):
    """A move and the play expected after it."""

    moves: list[Move]
    score: int
    """On the search's scale, for the side to move."""
    plies_to_win: int | None = None
    """For either side, where the end is in sight."""
    is_estimate: bool = False
    """Whether that count is only the length of one perfect game."""


class Lines(NamedTuple):
    """The best line comes first."""

    lines: list[Line]
    depth: int | None
    """None for results from the tables."""

    @property
    def is_final(self) -> bool:
        """Whether a longer search would have nothing to add."""
        return self.depth in {None, DEEPEST} or all(abs(line.score) > DECIDED for line in self.lines)


def best_lines(game: Game, nodes: int) -> Thinking[Lines]:
    """Search an unfinished game for about this many nodes."""
    require_analysable(game)
    if verdict_of(*game.position.raw) is not None:
        return Lines((yield from _from_tables(game)), None)
    search = RootSearch(game, nodes, tables=True)
    moves = game.legal_moves
    found = Lines([], 0)
    # Only finished rounds count, so that all lines have the same depth. The budget never cuts the first one short.
    with suppress(OutOfBudgetError):
        for plies in range(1, DEEPEST + 1):
            found = Lines((yield from _round(search, moves, plies)), plies)
            leaders = [line.moves[0] for line in found.lines]
            moves = leaders + [move for move in moves if move not in leaders]
            if all(line.plies_to_win and line.plies_to_win < plies for line in found.lines):
                break
    return found


def _round(search: RootSearch, moves: list[Move], plies: int) -> Thinking[list[Line]]:
    """Score the leaders exactly. Any other move has only to be shown no better than the last of them."""
    lines: list[Line] = []
    for place, move in enumerate(moves):
        to_beat = lines[-1].score if len(lines) == LINES else -WIN
        score = yield from search.score(move, max(0, place - LINES + 1), plies, to_beat)
        if score > to_beat:
            lines.append(Line(search.line_from(move), score, WIN - abs(score) if abs(score) > TABLE_WIN else None))
            lines = sorted(lines, key=lambda line: -line.score)[:LINES]
    return lines


def _from_tables(game: Game) -> Thinking[list[Line]]:
    # The engine's own choice comes first, since only it is sure to make progress.
    best = yield from best_in_ending(game, game.legal_moves)
    lines = []
    for move in game.legal_moves:
        yield
        lines.append((yield from _played_out(game, move)))
    return sorted(lines, key=lambda line: (line.moves[0] != best, -line.score))


def _played_out(game: Game, move: Move) -> Thinking[Line]:
    result = yield from exact_result(game, move)
    if result is Result.DRAW:
        return Line([move], 0)
    moves = yield from perfect_line(game, move)
    after = game.position.after(move)
    winner = game.position.turn if result is Result.WIN else after.turn
    # The tables count to the winner's next capture or man's move. For kings against one piece that is the end, unless
    # the draw would come first and the winner has to take a longer way.
    has_only_kings = all(piece.king for square in after.squares(winner) if (piece := after.piece_at(square)))
    is_in_time = game.quiet_plies_after(move) + plies_of(table_verdict(after)) <= game.rules.quiet_limit
    is_counted = has_only_kings and len(after.squares(winner.other)) == 1 and is_in_time
    is_exact = len(moves) <= _SURELY_SHORTEST or is_counted
    return Line(moves, result * (WIN - len(moves)), len(moves), not is_exact)
