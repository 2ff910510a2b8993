"""The lower levels' search: plain alpha-beta to a fixed depth."""

from collections.abc import Callable
from functools import cache

from checkers_core.engine.blind_spots import BlindSpot, seen_captures, without_sacrifices
from checkers_core.engine.heuristic import evaluate
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawMove
from checkers_core.rules.move import Move, move_of
from checkers_core.rules.movegen import STEPS, jumpers, jumps, steps

_WIN = 100_000
_FADE_WITHIN = 30
_PLIES_BETWEEN_PAUSES = 2

Evaluation = Callable[[bool, int, int, int], int]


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
    evaluation: Evaluation = evaluate,
) -> Thinking[tuple[Move, int]]:
    """Find the best of `candidates`, and its score in hundredths of a man, which includes its `bonus`."""
    lookahead = _Lookahead(game, depth, blind, evaluation)
    raw = {move_of(move): move for move in game.rules.raw_moves(game.position.raw)}
    best, best_score = candidates[0], -_WIN
    for move in candidates:
        yield
        left = game.rules.quiet_limit - game.quiet_plies_after(move)
        extra = bonus(move)
        reply = lookahead.search(*game.position.after(move).raw, raw[move], 1, left, -_WIN, extra - best_score)
        score = extra - (yield from reply)
        if score > best_score:
            best, best_score = move, score
    return best, best_score


class _Lookahead:
    """One search. It is a class because a recursive closure is a reference cycle, which Pyodide is slow to free."""

    def __init__(self, game: Game, depth: int, blind: BlindSpot, evaluation: Evaluation) -> None:
        self._overlooks_captures = blind & ~BlindSpot.SACRIFICE or None
        self._overlooks_sacrifices = BlindSpot.SACRIFICE in blind
        self._quiet_limit = game.rules.quiet_limit
        self._depth = depth
        self._must_capture = game.rules.must_capture
        self._evaluate = cache(evaluation)  # Kings reach the same position by many orders of moves.
        # The history heuristic: a step that caused cutoffs is tried early, which saves most of the work.
        self._history = [0] * len(STEPS)

    def search(
        self, red: bool, own: int, other: int, kings: int, last: RawMove, ply: int, left: int, alpha: int, beta: int
    ) -> Thinking[int]:
        """Score a position for the side to move, after the move `last`. The draw is `left` quiet plies away."""
        depth, quiet_limit = self._depth, self._quiet_limit
        starters = jumpers(red, own, other, kings)
        captures = jumps(red, own, other, kings, starters) if starters else ()
        if captures and self._overlooks_captures and ply % 2:
            seen = seen_captures(self._overlooks_captures, captures, last, red=red, kings=kings)
            # With no other move to expect, even a weak player finds the capture.
            captures = seen if seen or steps(red, own, other, kings) else captures
        quiet = () if captures and self._must_capture else steps(red, own, other, kings)
        if not captures and not quiet:
            return ply - _WIN
        if not left:
            return 0
        if depth - ply >= _PLIES_BETWEEN_PAUSES:
            yield
        # Past the horizon only captures go on: a position is never evaluated in the middle of an exchange.
        if ply >= depth and quiet:
            score = self._evaluate(red, own, other, kings)
            # An advantage fades as the draw comes near, so the side that has it makes progress in time.
            alpha = max(
                alpha, score if left >= _FADE_WITHIN else int(score * (left + _FADE_WITHIN) / (2 * _FADE_WITHIN))
            )
            if alpha >= beta or not captures:
                return alpha
            quiet = ()
        elif self._overlooks_sacrifices and ply % 2:
            quiet = without_sacrifices(quiet, red, own, other, kings)
        for move in captures:
            moved, captured, crowns, _ = move
            reply = self.search(
                not red, other ^ captured, own ^ moved, kings ^ crowns, move, ply + 1, quiet_limit, -beta, -alpha
            )
            alpha = max(alpha, -(yield from reply))
            if alpha >= beta:
                return alpha
        for step in sorted(quiet, key=self._history.__getitem__):
            moved, _, crowns, _ = move = STEPS[step]
            left_after = left - 1 if moved & kings else quiet_limit
            reply = self.search(not red, other, own ^ moved, kings ^ crowns, move, ply + 1, left_after, -beta, -alpha)
            alpha = max(alpha, -(yield from reply))
            if alpha >= beta:
                self._history[step] -= 1 << depth - ply
                break
        return alpha
