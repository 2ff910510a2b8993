"""Sets of squares as integers.

A spare bit follows every second row, so that each diagonal step is a shift by 4 or 5 and a step off the side of the
board lands on a spare bit:

     squares            bits
       1   2   3   4      0   1   2   3       Red starts here and moves to higher bits
     5   6   7   8      4   5   6   7     (8)
       9  10  11  12      9  10  11  12
    13  14  15  16     13  14  15  16    (17)
      17  18  19  20     18  19  20  21
    21  22  23  24     22  23  24  25    (26)
      25  26  27  28     27  28  29  30
    29  30  31  32     31  32  33  34         White starts here
"""

from collections.abc import Iterable

BITS = 35
SIZE = 8
"""The rows of the board, and its columns."""
SQUARES = range(1, 33)
BIT = {square: 1 << (square - 1 + (square - 1) // 8) for square in SQUARES}
SQUARE = {bit: square for square, bit in BIT.items()}


def bitboard(squares: Iterable[int]) -> int:
    """Gather distinct squares into a bitboard."""
    return sum(BIT[square] for square in squares)


def squares_of(board: int) -> list[int]:
    """List a bitboard's squares in ascending order."""
    squares = []
    while board:
        lowest = board & -board
        squares.append(SQUARE[lowest])
        board ^= lowest
    return squares


def row_and_column(square: int) -> tuple[int, int]:
    """Place a square in the diagram above, counting from 0 at the top left."""
    row, place = divmod(square - 1, 4)
    return row, 2 * place + (row + 1) % 2


def shifted(board: int, direction: int) -> int:
    """Move every square one step in a direction (4, 5, -4 or -5), dropping what leaves the board."""
    return (board << direction if direction > 0 else board >> -direction) & BOARD


BOARD = bitboard(SQUARES)
RED_HOME_ROW = bitboard(range(1, 5))
WHITE_HOME_ROW = bitboard(range(29, 33))
