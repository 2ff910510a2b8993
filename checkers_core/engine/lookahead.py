"""The lower levels' search: plain alpha-beta, to a fixed depth or as near to it as a budget of nodes allows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from math import inf

from checkers_core.engine.blind_spots import BlindSpot, seen_captures, without_sacrifices
from checkers_core.engine.ending_counts import Counts, EndingCounts
from checkers_core.engine.heuristic import Evaluation, heuristic
from checkers_core.engine.thinking import OutOfBudgetError, Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawMove, distinct
from checkers_core.rules.move import Move, move_of

_WIN = 100_000
_FADE_WITHIN = 30
_NODES_BETWEEN_PAUSES = 50
_FIRST_PLIES = 2
_NODES_BY_DEPTH = {3: 250, 4: 600, 5: 1_500}
_MOST_NODES = 3_600
"""About what six plies take in English."""


def look_ahead(game: Game, candidates: list[Move], depth: int) -> Thinking[tuple[Move, bool]]:
    """Find the best of `candidates`, and whether it forces a win. Among equals the first wins, so shuffle them."""
    move, score = yield from best_and_score(game, candidates, depth)
    return move, score > _WIN // 2


def best_and_score(
    game: Game,
    candidates: list[Move],
    depth: int,
    blind: BlindSpot = BlindSpot.NONE,
    bonus: Callable[[Move], int] = lambda _: 0,
    evaluation: Evaluation | None = None,
) -> Thinking[tuple[Move, int]]:
    """Find the best of `candidates`, and its score in hundredths of a man, which includes its `bonus`.

    A larger board and flying kings have far more moves, and the general generator is slower than a tuned one. So a
    search with that generator deepens ply by ply, and stops at a budget of nodes that grows with `depth`.
    """
    variant = game.variant
    evaluation = evaluation or heuristic(variant).evaluate
    lookahead = _Lookahead(game, blind, evaluation)
    raw = {move_of(move, variant): move for move in game.rules.raw_moves(game.position.raw, variant)}
    moves = {raw[move]: move for move in candidates}
    order, bonus = distinct([*moves]), cache(bonus)
    shallowest = depth
    if not variant.tuned_generator:
        # Even the first iteration has a limit, since on a board crowded with kings the captures alone are countless.
        shallowest, lookahead.node_limit = min(depth, _FIRST_PLIES), _MOST_NODES
    found = candidates[0], evaluation(*game.position.raw)
    # An unfinished iteration still counts, since it began with the best move so far.
    with suppress(OutOfBudgetError):
        for plies in range(shallowest, depth + 1):
            alpha = -_WIN
            for move in order.copy():
                yield
                extra = bonus(moves[move])
                score = extra + (yield from lookahead.score(move, plies, alpha - extra))
                if score > alpha:
                    alpha, found = score, (moves[move], score)
                    order.insert(0, order.pop(order.index(move)))
            if abs(alpha) > _WIN // 2:
                break
            lookahead.node_limit = _NODES_BY_DEPTH.get(depth, _MOST_NODES)
    return found


class _Lookahead:
    """One search. It is a class because a recursive closure is a reference cycle, which Pyodide is slow to free."""

    def __init__(self, game: Game, blind: BlindSpot, evaluation: Evaluation) -> None:
        self.node_limit = inf
        self._nodes = self._depth = 0
        self._game = game
        self._overlooks_captures = blind & ~BlindSpot.SACRIFICE or None
        self._overlooks_sacrifices = BlindSpot.SACRIFICE in blind
        self._quiet_limit = game.rules.quiet_limit
        self._endings = EndingCounts(game)
        self._must_capture = game.rules.must_capture
        self._generator = generator = game.rules.generator(game.variant)
        self._every_step = generator.STEPS
        self._evaluate = cache(evaluation)  # Kings reach the same position by many orders of moves.
        # The history heuristic: a step that caused cutoffs is tried early, which saves most of the work.
        self._history = [0] * len(generator.STEPS)

    def score(self, move: RawMove, depth: int, alpha: int) -> Thinking[int]:
        """Score a move of the game's current position: exactly, if it is better than `alpha`."""
        self._depth = depth
        red, own, other, kings = self._game.position.raw
        moved, captured, crowns, _ = move
        left = self._quiet_limit - (self._game.quiet_plies + 1 if moved & kings and not captured else 0)
        after = not red, other ^ captured, own ^ moved, kings ^ crowns
        return -(yield from self._search(*after, move, 1, left, self._endings.now, -_WIN, -alpha))

    def _search(  # noqa: C901 - the inner loop is flat for speed
        self,
        red: bool,
        own: int,
        other: int,
        kings: int,
        last: RawMove,
        ply: int,
        left: int,
        counts: Counts,
        alpha: int,
        beta: int,
    ) -> Thinking[int]:
        """Score a position for the side to move, after the move `last`.

        The draw for no progress is `left` quiet plies away. `counts` are those of the drawn endings, before `last`.
        """
        self._nodes += 1
        if not self._nodes % _NODES_BETWEEN_PAUSES:
            if self._nodes >= self.node_limit:
                raise OutOfBudgetError
            yield
        generator = self._generator
        starters = generator.jumpers(red, own, other, kings)
        captures = self._captures(red, own, other, kings, starters, last, ply) if starters else ()
        quiet = () if captures and self._must_capture else generator.steps(red, own, other, kings)
        if not captures and not quiet:
            return ply - _WIN
        to_draw = left
        if counts:
            counts, to_draw = self._endings.after(counts, last, (red, own, other, kings), left)
        if not to_draw:
            return 0
        # Past the horizon only captures go on: a position is never evaluated in the middle of an exchange.
        if ply >= self._depth and quiet:
            score = self._evaluate(red, own, other, kings)
            # An advantage fades as the draw comes near, so the side that has it makes progress in time.
            if to_draw < _FADE_WITHIN:
                score = int(score * (to_draw + _FADE_WITHIN) / (2 * _FADE_WITHIN))
            alpha = score if score > alpha else alpha  # noqa: FURB136 - the call of `max` is slow
            if alpha >= beta or not captures:
                return alpha
            quiet = ()
        elif self._overlooks_sacrifices and ply % 2:
            quiet = without_sacrifices(generator, quiet, red, own, other, kings)
        red, ply, limit = not red, ply + 1, self._quiet_limit
        for move in captures:
            moved, captured, crowns, _ = move
            score = -(
                yield from self._search(
                    red, other ^ captured, own ^ moved, kings ^ crowns, move, ply, limit, counts, -beta, -alpha
                )
            )
            if score > alpha:
                alpha = score
                if alpha >= beta:
                    return alpha
        for step in quiet and sorted(quiet, key=self._history.__getitem__):
            moved, _, crowns, _ = move = self._every_step[step]
            left_after = left - 1 if moved & kings else limit
            score = -(
                yield from self._search(
                    red, other, own ^ moved, kings ^ crowns, move, ply, left_after, counts, -beta, -alpha
                )
            )
            if score > alpha:
                alpha = score
                if alpha >= beta:
                    self._history[step] -= 2 << self._depth - ply
                    break
        return alpha

    def _captures(
        self, red: bool, own: int, other: int, kings: int, starters: int, last: RawMove, ply: int
    ) -> Sequence[RawMove]:
        """List the captures that the level expects."""
        captures = self._generator.jumps(red, own, other, kings, starters)
        if self._overlooks_captures and ply % 2:
            seen = seen_captures(self._overlooks_captures, captures, last, self._game.variant, red=red, kings=kings)
            # With no other move to expect, even a weak player finds the capture.
            captures = seen if seen or self._generator.steps(red, own, other, kings) else captures
        return distinct(captures) if starters & kings and len(captures) > 1 else captures
