"""Endings that are drawn unless they are won in time."""

from collections.abc import Container
from dataclasses import dataclass

from checkers_core.rules.board import Board
from checkers_core.rules.generator import RawPosition

_ANY_NUMBER = range(100)


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawnEnding:
    """A kind of ending, and how long it may last. Both sides have a king in each."""

    moves: int
    """For each side, from the first position of this kind."""
    description: str
    """A whole sentence that states the rule, in English. `{moves}` stands for the number."""
    pieces: Container[int] = _ANY_NUMBER
    """Of both sides together."""
    against_lone_king: bool = True
    least_kings: int = 1
    """Of the stronger side."""
    long_diagonal: str | None = None
    """Whose king stands on it, if that matters: the "stronger" side's or the "weaker" side's."""
    restarts: bool = False
    """Whether a capture or a crowning begins the count again."""

    def applies(self, position: RawPosition, board: Board) -> bool:
        """Tell whether a position is of this kind."""
        _, own, other, kings = position
        if not own & kings or not other & kings or (own | other).bit_count() not in self.pieces:
            return False
        weaker, stronger = sorted((own, other), key=int.bit_count)
        holder = {None: None, "stronger": stronger, "weaker": weaker}[self.long_diagonal]
        return (
            (not self.against_lone_king or weaker.bit_count() == 1)
            and (stronger & kings).bit_count() >= self.least_kings
            and (holder is None or bool(holder & kings & board.long_diagonal))
        )

    def plies_left(self, before: int | None, position: RawPosition, board: Board, *, is_changed: bool) -> int | None:
        """Count the plies until the draw, or give None if the rule does not apply. `before` is the count a ply ago."""
        if not self.applies(position, board):
            return None
        return 2 * self.moves if before is None or (is_changed and self.restarts) else before - 1
