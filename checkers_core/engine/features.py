"""What the evaluation sees of a position: which rows of weights its pieces pick.

Each side, the mover first, has these rows:

- one for each pattern that its men can make in each block of about eight squares;
- one for a man and one for a king on each square, at each stage of the game;
- one for each number of men and kings.

Squares are counted from the mover's side of the board, so that one set of weights serves both colours.
"""

from bisect import bisect
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from checkers_core.rules.variant import Variant


class _Design(NamedTuple):
    """The sizes are in ranks and files."""

    block: tuple[int, int]
    half: tuple[int, int]
    stages_from: tuple[int, ...]
    """The numbers of a side's pieces at which a new stage begins."""


_DESIGNS = {8: _Design((2, 8), (4, 8), (3, 4, 5, 7, 9)), 10: _Design((3, 5), (10, 5), (3, 4, 6, 9, 12, 16))}


class Features:
    """The rows for one size of board. Its bitboards are as seen with Red to move."""

    def __init__(self, variant: Variant) -> None:
        """Divide the board."""
        size = variant.board.size
        design = _DESIGNS[size]
        self.bits = sorted(variant.board.square)
        self.turned = dict(zip(self.bits, reversed(self.bits), strict=True))
        """Where each square goes when the board is turned round."""

        def rectangle(rank: int, file: int, ranks: int, files: int) -> list[int]:
            places = (divmod(index, size // 2) for index in range(len(self.bits)))
            return [
                bit
                for bit, (row, place) in zip(self.bits, places, strict=True)
                if 0 <= row - rank < ranks and 0 <= 2 * place + (row + 1) % 2 - file < files
            ]

        ranks, files = design.block
        # No man stands on the far rank, so the blocks need not reach it.
        own = [
            rectangle(rank, file, ranks, files) for rank in range(0, size - 1, ranks) for file in range(0, size, files)
        ]
        self.blocks = own, [sorted(map(self.turned.__getitem__, block)) for block in reversed(own)]
        """For each side, the squares of each block. The first is the lowest bit of a pattern."""
        self.half = sum(rectangle(0, 0, *design.half))
        """Every block lies within it or outside it, and turning the board exchanges the two."""

        self.counts = variant.pieces_a_side + 1
        self.stages = [bisect(design.stages_from, pieces) for pieces in range(self.counts)]
        self.block_rows = [[0, *accumulate(1 << len(block) for block in side)] for side in self.blocks]
        """Where each block's rows begin. The other kinds of row follow."""
        self.square_rows = self.block_rows[0][-1]
        self.material_rows = self.square_rows + (self.stages[-1] + 1) * 2 * len(self.bits)
        self.rows_a_side = self.material_rows + self.counts**2


features = cache(Features)
