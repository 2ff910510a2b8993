"""What a side can force in the next few plies, by the count of pieces alone. No evaluation comes into it."""

from dataclasses import replace

from checkers_core.engine.ending_counts import Counts, EndingCounts
from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawMove, RawPosition, distinct
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position

WON = 100
"""The lead of a side that has won the game."""

_NODES_BETWEEN_PAUSES = 50
_PASS: RawMove = (0, 0, 0, ())


def lead_of(position: Position) -> int:
    """Count how many more pieces the side to move has than the other."""
    _, own, other, _ = position.raw
    return own.bit_count() - other.bit_count()


def secures(game: Game, move: Move | None, lead: int, plies: int) -> Thinking[bool]:
    """Tell whether a move, or a pass if None, leaves its side this lead against any defence.

    The pieces are counted `plies` after the move, once the captures then under way are over.
    """
    position, quiet_limit = game.position, game.rules.quiet_limit
    after = position.after(move) if move else replace(position, turn=position.turn.other)
    left = quiet_limit - game.quiet_plies_after(move) if move else quiet_limit
    # The defender would claim a draw in these, so no win leads through them.
    search = _LeadSearch(game, {seen.raw for seen in game.claimable_positions} if lead == WON else set())
    last = _raw(position, move, after) if move else _PASS
    yield
    return not (yield from search.reaches(after.raw, last, 1 - lead, plies, left, search.endings.now))


def _raw(before: Position, move: Move, after: Position) -> RawMove:
    _, own, other, kings = before.raw
    _, other_after, own_after, kings_after = after.raw
    return own ^ own_after, other ^ other_after, kings ^ kings_after, move.path


class _LeadSearch:
    """A search that asks only whether a lead can be had."""

    def __init__(self, game: Game, claimable: set[RawPosition]) -> None:
        self.endings = EndingCounts(game)
        self._generator, self._claimable = game.rules.generator(game.variant), claimable
        self._must_capture, self._quiet_limit = game.rules.must_capture, game.rules.quiet_limit
        self._nodes = 0

    def reaches(
        self, position: RawPosition, last: RawMove, goal: int, depth: int, left: int, counts: Counts
    ) -> Thinking[bool]:
        """Answer for the side to move. `left` counts the quiet plies until the draw, and `counts` precede `last`."""
        self._nodes += 1
        if not self._nodes % _NODES_BETWEEN_PAUSES:
            yield
        red, own, other, kings = position
        generator = self._generator
        starters = generator.jumpers(red, own, other, kings)
        quiet = () if starters and self._must_capture else generator.steps(red, own, other, kings)
        if not starters and not quiet:
            return False
        enough, to_draw = own.bit_count() - other.bit_count() >= goal, left
        if counts:
            counts, to_draw = self.endings.after(counts, last, position, left)
        if not to_draw or position in self._claimable:
            return enough
        if depth <= 0 and quiet:
            if enough or not starters:
                return enough
            quiet = ()
        captures = generator.jumps(red, own, other, kings, starters) if starters else ()
        if starters & kings:
            captures = distinct(captures)
        for move in (*captures, *map(generator.STEPS.__getitem__, quiet)):
            moved, captured, crowns, _ = move
            left_after = left - 1 if moved & kings and not captured else self._quiet_limit
            after = not red, other ^ captured, own ^ moved, kings ^ crowns
            if not (yield from self.reaches(after, move, 1 - goal, depth - 1, left_after, counts)):
                return True
        return False
