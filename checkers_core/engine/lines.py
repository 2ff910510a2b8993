"""The best few lines of play in a position, or the result of every move where the tables hold it."""

import sys
import time
from contextlib import suppress
from itertools import accumulate
from math import inf
from typing import NamedTuple

from checkers_core.engine.analysis import Analysis, Limit, game_to_search, require_analysable
from checkers_core.engine.endgame_play import best_in_ending, perfect_line
from checkers_core.engine.endgame_results import Result, exact_result, table_verdict
from checkers_core.engine.endgames import in_tables, plies_of
from checkers_core.engine.ordering import DEEPEST
from checkers_core.engine.root import RootSearch
from checkers_core.engine.scores import DECIDED, TABLE_WIN, WIN, in_hundredths
from checkers_core.engine.thinking import Clock, OutOfBudgetError, Thinking, finish
from checkers_core.errors import CheckersError
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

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
    nodes: int

    @property
    def is_final(self) -> bool:
        """Whether a longer search would have nothing to add."""
        return self.depth in {None, DEEPEST} or all(abs(line.score) > DECIDED for line in self.lines)


def best_lines(game: Game | Position, limit: Limit, count: int = LINES) -> list[Analysis]:
    """Analyse the best `count` moves, or all if there are fewer. The best comes first, and all share the limit."""
    game = game_to_search(game, limit)
    if type(count) is not int or count < 1:
        raise CheckersError("count must be a whole number above 0.")
    found = finish(search_lines(game, limit, count, time.monotonic))
    lines = found.lines[:count]
    # In the tables the move that is sure to make progress comes first, though another's win may look shorter.
    scores = accumulate((in_hundredths(line.score, game.variant) for line in lines), min)
    return [
        Analysis(line.moves[0], score, found.depth or len(line.moves), found.nodes, game.playable_part(line.moves))
        for line, score in zip(lines, scores, strict=True)
    ]


def search_lines(game: Game, limit: Limit, count: int = LINES, clock: Clock | None = None) -> Thinking[Lines]:
    """Do the work of `best_lines`, with pauses. In the tables, every move gets a line."""
    require_analysable(game)
    moves: list[Move] = game.legal_moves
    if in_tables(game.position):
        return Lines((yield from _from_tables(game)), None, len(moves))
    deadline = clock() + limit.seconds if clock and limit.seconds else inf
    search = RootSearch(
        game, limit.nodes or sys.maxsize, lambda: clock is not None and clock() >= deadline, tables=True
    )
    lines: list[Line] = []
    depth = 0
    # Only finished rounds count, so that all lines have the same depth. The budget never cuts the first one short.
    with suppress(OutOfBudgetError):
        for plies in range(1, min(limit.depth or DEEPEST, DEEPEST) + 1):
            lines, depth = (yield from _round(search, moves, plies, count)), plies
            leaders = [line.moves[0] for line in lines]
            moves = leaders + [move for move in moves if move not in leaders]
            if all(line.plies_to_win and line.plies_to_win < plies for line in lines):
                break
    return Lines(lines, depth, search.nodes)


def _round(search: RootSearch, moves: list[Move], plies: int, count: int) -> Thinking[list[Line]]:
    """Score the leaders exactly. Any other move has only to be shown no better than the last of them."""
    lines: list[Line] = []
    for place, move in enumerate(moves):
        to_beat = lines[-1].score if len(lines) == count else -WIN
        score = yield from search.score(move, max(0, place - count + 1), plies, to_beat)
        if score > to_beat:
            lines.append(Line(search.line_from(move), score, WIN - abs(score) if abs(score) > TABLE_WIN else None))
            lines = sorted(lines, key=lambda line: -line.score)[:count]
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
    is_shortest = len(moves) == 1 + plies_of(table_verdict(after, game.rules))
    is_counted = has_only_kings and len(after.squares(winner.other)) == 1 and is_shortest
    is_exact = len(moves) <= _SURELY_SHORTEST or is_counted
    return Line(moves, result * (WIN - len(moves)), len(moves), not is_exact)
