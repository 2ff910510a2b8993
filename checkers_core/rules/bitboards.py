"""The parts of the English board by short names, for its tuned move generator and the table of three kings."""

from checkers_core.rules.board import Board

ENGLISH_BOARD = Board(8)

BOARD = ENGLISH_BOARD.all
BITS = BOARD.bit_length()
SIZE = ENGLISH_BOARD.size
SQUARES = ENGLISH_BOARD.squares
BIT = ENGLISH_BOARD.bit
SQUARE = ENGLISH_BOARD.square
RED_HOME_ROW, *_, WHITE_HOME_ROW = ENGLISH_BOARD.rows

bitboard = ENGLISH_BOARD.bitboard
squares_of = ENGLISH_BOARD.squares_of
row_and_column = ENGLISH_BOARD.place
shifted = ENGLISH_BOARD.shifted
