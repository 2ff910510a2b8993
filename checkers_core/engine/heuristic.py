"""The lower levels' hand-written evaluation of a quiet position, kept simple so that they stay beatable.

It is also coarse on purpose: many moves tie, and the tie is broken by chance.
"""

from collections.abc import Callable
from functools import cache

from checkers_core.rules.board import Board
from checkers_core.rules.variant import Variant

Evaluation = Callable[[bool, int, int, int], int]

MAN = 100
_KING = 140
_FLYING_KING = 300
_BACK_ROW = 6
_CENTRAL = 4
_ADVANCED = 3
_TRADE_BONUS = 400
_DISTANCE = 2
_SHELTERED = 20
_NEAR_CROWN = 20
_LONG_DIAGONAL = 25
_PIECES_TO_TRAP_A_KING = 3


class Heuristic:
    """The evaluation for one board, with kings that step. Scores are for the side to move, in hundredths of a man."""

    _king = _KING

    def __init__(self, variant: Variant) -> None:
        """Derive the masks from the board."""
        self._board = board = variant.board
        self._few_pieces = variant.pieces_a_side * 5 // 6
        self._red_home, *_, self._white_home = board.rows
        self.centre = _inside(board, margin=2)
        """The squares that are two or more from every edge."""
        self._double_corners = _double_corners(board)
        # A row's number in binary, so that a few counts of bits add up the rows of all the men.
        self._row_digits = [
            (digit, sum(row for number, row in enumerate(board.rows) if number >> digit & 1))
            for digit in range((board.size - 1).bit_length())
        ]

    def evaluate(self, red_to_move: bool, own: int, other: int, kings: int) -> int:
        """Score a position in which both sides have pieces."""
        red, white = (own, other) if red_to_move else (other, own)
        pieces = (red | white).bit_count()
        lead = MAN * (red.bit_count() - white.bit_count())
        if kings:
            lead += (self._king - MAN) * ((red & kings).bit_count() - (white & kings).bit_count())
        # A lead weighs more on an emptier board, so that the side that is ahead trades pieces.
        score = lead + int(lead * _TRADE_BONUS / (MAN * pieces))
        score += _CENTRAL * ((red & self.centre).bit_count() - (white & self.centre).bit_count())
        red_men, white_men = red & ~kings, white & ~kings
        if pieces > self._few_pieces:
            score += _BACK_ROW * ((red_men & self._red_home).bit_count() - (white_men & self._white_home).bit_count())
        else:
            score += _ADVANCED * self._progress(red_men, white_men)
            if lead > 0:
                score += self._pressure(red & kings, white)
            elif lead < 0:
                score -= self._pressure(white & kings, red)
        return score if red_to_move else -score

    def evaluate_chase(self, red_to_move: bool, own: int, other: int, kings: int) -> int:
        """Score a won ending. The stronger side must leave the centre, and drive the other from the double corners."""
        is_stronger = own.bit_count() > other.bit_count()
        stronger, weaker = (own, other) if is_stronger else (other, own)
        delay = _CENTRAL * (stronger & self.centre).bit_count()
        delay += _SHELTERED * (weaker & self._double_corners).bit_count()
        return self.evaluate(red_to_move, own, other, kings) + (-delay if is_stronger else delay)

    def _progress(self, red_men: int, white_men: int) -> int:
        """Count how many more rows Red's men have come, since a crown is usually too far off for the search to see."""
        men, rows = red_men | white_men, 0
        for digit, squares in self._row_digits:
            rows += (men & squares).bit_count() << digit
        return rows - (self._board.size - 1) * white_men.bit_count()

    def _pressure(self, kings: int, enemies: int) -> int:
        """Charge each king for its distance from the nearest enemy piece, so that the stronger side closes in."""
        distance = 0
        while kings:
            king = kings & -kings
            kings ^= king
            for within in _squares_within(self._board, king):
                if within & enemies:
                    break
                distance += 1
        return -_DISTANCE * distance


class FlyingHeuristic(Heuristic):
    """The evaluation where kings fly. A crown then decides most games, and a king is hard to catch."""

    _king = _FLYING_KING

    def __init__(self, variant: Variant) -> None:
        """Derive the masks from the board."""
        super().__init__(variant)
        rows = variant.board.rows
        self._red_near_crown, self._white_near_crown = sum(rows[-3:]), sum(rows[:3])
        self._long_diagonal = variant.board.long_diagonal

    def evaluate(self, red_to_move: bool, own: int, other: int, kings: int) -> int:
        """Score a position in which both sides have pieces."""
        score = Heuristic.evaluate(self, red_to_move, own, other, kings)
        red, white = (own, other) if red_to_move else (other, own)
        runners = (red & ~kings & self._red_near_crown).bit_count()
        runners -= (white & ~kings & self._white_near_crown).bit_count()
        score += _NEAR_CROWN * (runners if red_to_move else -runners)
        if not kings:
            return score
        guards = kings & self._long_diagonal
        score += _LONG_DIAGONAL * (bool(own & guards) - bool(other & guards))
        stronger, weaker = (own, other) if score > 0 else (other, own)
        if weaker & kings and stronger.bit_count() <= _PIECES_TO_TRAP_A_KING:
            # Two pieces cannot catch a king, and three only if they keep it off the long diagonal.
            has_chances = stronger.bit_count() == _PIECES_TO_TRAP_A_KING and not weaker & guards
            return int(score / (4 if has_chances else 32))
        return score

    evaluate_chase = evaluate

    def _pressure(self, kings: int, enemies: int) -> int:  # noqa: ARG002
        """Distance is nothing to a king that flies."""
        return 0


@cache
def heuristic(variant: Variant) -> Heuristic:
    """Give the evaluation for a variant."""
    return FlyingHeuristic(variant) if variant.movement.kings_fly else Heuristic(variant)


def _inside(board: Board, margin: int) -> int:
    inner = range(margin, board.size - margin)
    return board.bitboard(square for square in board.squares if all(at in inner for at in board.place(square)))


def _double_corners(board: Board) -> int:
    """Find the squares beside the two corners that are not played on."""
    ends = {(0, 1), (1, 0)}
    edge = board.size - 1
    return board.bitboard(
        square for square in board.squares if tuple(min(at, edge - at) for at in board.place(square)) in ends
    )


@cache
def _squares_within(board: Board, start: int) -> list[int]:
    """List the squares that are at most 0, 1, 2 and more rows and columns from a bit."""
    row, column = board.place(board.square[start])
    distances = {
        square: max(abs(board.place(square)[0] - row), abs(board.place(square)[1] - column)) for square in board.squares
    }
    return [
        board.bitboard(square for square, distance in distances.items() if distance <= most)
        for most in range(board.size)
    ]
