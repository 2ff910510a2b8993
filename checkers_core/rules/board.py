"""A board: its squares, their numbers, and sets of them as integers.

A spare bit follows every second row, so that each diagonal step is one of two shifts, and a step off the side of the
board lands on a spare bit. On the English board:

     squares            bits
       1   2   3   4      0   1   2   3       Red starts here and moves to higher bits
     5   6   7   8      4   5   6   7     (8)
       9  10  11  12      9  10  11  12
    13  14  15  16     13  14  15  16    (17)
      17  18  19  20     18  19  20  21
    21  22  23  24     22  23  24  25    (26)
      25  26  27  28     27  28  29  30
    29  30  31  32     31  32  33  34         White starts here

Every board of a size has these same bits. One that is mirrored, or numbered from White's end, only draws and numbers
them differently, so no search or evaluation need know.
"""

from collections.abc import Iterable
from itertools import pairwise

from checkers_core.rules.side import Side


class Board:
    """The dark squares of a square board."""

    def __init__(self, size: int, *, is_mirrored: bool = False, counts_from_white: bool = False) -> None:
        """Lay out a board. A mirrored one has a light square at each player's left hand."""
        across = size // 2
        self.size, self.is_mirrored = size, is_mirrored
        self.squares = range(1, size * across + 1)
        self.forward = {Side.RED: (across, across + 1), Side.WHITE: (-across, -across - 1)}
        self.directions = self.forward[Side.RED] + self.forward[Side.WHITE]
        """Each as the shift that makes one step."""

        bits = {}
        for index in range(len(self.squares)):
            row, place = divmod(index, across)
            column = 2 * place + (row + 1) % 2
            bits[row, size - 1 - column if is_mirrored else column] = 1 << (index + index // size)
        self._places = dict(zip(self.squares, sorted(bits, reverse=counts_from_white), strict=True))
        self._is_in_order = not is_mirrored and not counts_from_white
        self.bit = {square: bits[place] for square, place in self._places.items()}
        self.square = {bit: square for square, bit in self.bit.items()}
        self.all = sum(self.square)
        self.rows = [sum(bit for (row, _), bit in bits.items() if row == each) for each in range(size)]
        """From Red's home row to White's."""
        self.far_row = {Side.RED: self.rows[-1], Side.WHITE: self.rows[0]}
        self.long_diagonal = sum(1 << across * (step + 1) - 1 for step in range(size))

    def bitboard(self, squares: Iterable[int]) -> int:
        """Gather distinct squares into a bitboard."""
        return sum(map(self.bit.__getitem__, squares))

    def squares_of(self, bitboard: int) -> list[int]:
        """List a bitboard's squares in ascending order."""
        squares = []
        while bitboard:
            lowest = bitboard & -bitboard
            squares.append(self.square[lowest])
            bitboard ^= lowest
        return squares if self._is_in_order else sorted(squares)

    def place(self, square: int, bottom: Side = Side.WHITE) -> tuple[int, int]:
        """Give a square's row and column, from 0 at the top left, with this side at the bottom."""
        row, column = self._places[square]
        return (self.size - 1 - row, self.size - 1 - column) if bottom is Side.RED else (row, column)

    def shifted(self, bitboard: int, direction: int) -> int:
        """Move every square one step in a direction, dropping what leaves the board."""
        return (bitboard << direction if direction > 0 else bitboard >> -direction) & self.all

    def ray(self, bit: int, direction: int) -> tuple[int, ...]:
        """List the bits that lie in a direction from one, the nearest first."""
        bits = []
        while bit := self.shifted(bit, direction):
            bits.append(bit)
        return tuple(bits)

    def direction(self, start: int, end: int) -> int | None:
        """Give the direction from one square to another, if they share a diagonal."""
        return next((way for way in self.directions if self.bit[end] in self.ray(self.bit[start], way)), None)

    def between(self, start: int, end: int) -> list[int]:
        """List the squares that a piece passes from one square to another; none, if they share no diagonal."""
        for direction in self.directions:
            ray = self.ray(self.bit[start], direction)
            if self.bit[end] in ray:
                return [self.square[bit] for bit in ray[: ray.index(self.bit[end])]]
        return []

    def jumped(self, path: tuple[int, ...], captured: int) -> tuple[int, ...]:
        """Put the squares of a capture's victims in the order in which it takes them."""
        return tuple(square for hop in pairwise(path) for square in self.between(*hop) if self.bit[square] & captured)
