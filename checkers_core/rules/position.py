"""Where the pieces stand and whose turn it is. A position has no history."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from operator import itemgetter
from typing import TYPE_CHECKING

from checkers_core.errors import CheckersError, FenError
from checkers_core.language import tr, trn, untranslated
from checkers_core.phrases import side_name
from checkers_core.rules.fen import format_fen, parse_fen, two_pieces_error
from checkers_core.rules.generator import RawPosition, raw_moves
from checkers_core.rules.legal_moves import LegalMoves
from checkers_core.rules.move import Move, move_of, square_of
from checkers_core.rules.side import Piece, Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named

if TYPE_CHECKING:
    from checkers_core.rules.drawing.layout import LabelChoice
    from checkers_core.rules.drawing.marks import Path, Square

_UNCROWNED = {
    "red": untranslated("Red’s man on {square} stands on the far row, so it would be a king."),
    "black": untranslated("Black’s man on {square} stands on the far row, so it would be a king."),
    "white": untranslated("White’s man on {square} stands on the far row, so it would be a king."),
}


class _AsAtStart(int):
    """The default of a side's pieces, in whose place a position puts those of its variant's start."""


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable, hashable position. `Position()` or `Position(variant=name)` is a start; `from_fen` gives any other.

    The bitboards `red`, `white` and `kings`, and the methods from `start` on, are for this package alone.
    """

    turn: Side = Side.RED
    red: int = _AsAtStart()
    white: int = _AsAtStart()
    kings: int = 0
    variant: Variant = ENGLISH

    def __post_init__(self) -> None:
        has_bitboards = type(self.red) is type(self.white) is type(self.kings) is int
        if type(self.turn) is not Side or type(self.variant) is not Variant or not has_bitboards:
            self._become_start()

    def _become_start(self) -> None:
        if self.turn is not Side.RED or self.kings or not type(self.red) is type(self.white) is _AsAtStart:
            raise CheckersError("Position() is the start. Make any other with Position.from_fen(text).")
        start = Position.start(variant_named(self.variant))
        for field in fields(self):
            object.__setattr__(self, field.name, getattr(start, field.name))

    @classmethod
    def from_fen(cls, text: str, variant: str = ENGLISH) -> Position:
        """Read a FEN, refusing a position that could never occur."""
        variant = variant_named(variant)
        red_to_move, red, white, kings = parse_fen(text, variant)
        position = cls(Side.RED if red_to_move else Side.WHITE, red, white, kings, variant)
        position.validate()
        return position

    def __repr__(self) -> str:
        variant = "" if self.variant is ENGLISH else f", variant={self.variant!r}"
        return f"Position.from_fen({self.fen!r}{variant})"

    def __str__(self) -> str:
        return self.diagram()

    def _repr_svg_(self) -> str:
        return self.svg()

    @property
    def fen(self) -> str:
        """The position as text, such as `B:W21,K22:B1,2`."""
        return format_fen(self.turn is Side.RED, self.red, self.white, self.kings, self.variant.board)

    @property
    def legal_moves(self) -> LegalMoves:
        """The moves of the side to move, with compulsory captures, in the order of their paths."""
        return LegalMoves(self.moves())

    def piece_at(self, square: int | str) -> Piece | None:
        """Give the piece on a square such as 11 or "c3", if there is one."""
        bit = self.variant.board.bit[square_of(square, self.variant)]
        if not bit & (self.red | self.white):
            return None
        return Piece(Side.RED if bit & self.red else Side.WHITE, bool(bit & self.kings))

    def squares(self, side: Side) -> list[int]:
        """List the squares of a side's pieces in ascending order."""
        return self.variant.board.squares_of(self.red if Side(side) is Side.RED else self.white)

    def diagram(self, *, flipped: bool = False, labels: LabelChoice = True) -> str:
        """Draw the position as text, with the side that moves first at the bottom unless it is `flipped`.

        `labels` is "numbers", "letters", True for the rule set's own notation, or False.
        """
        from checkers_core.rules.drawing import layout, text  # noqa: PLC0415 - the browser has no drawing

        return text.draw(self, layout.Layout(self.variant, flipped=flipped, labels=labels))

    def svg(
        self,
        *,
        arrows: Iterable[Path] = (),
        squares: Iterable[Square] = (),
        last_move: Path | None = None,
        flipped: bool = False,
        labels: LabelChoice = True,
        size: float | None = None,
    ) -> str:
        """Draw the position as SVG, `size` pixels wide. `flipped` and `labels` are as in `diagram`.

        An arrow or the last move is a move, its text or a tuple of squares. `squares` are tinted. Give a dict, as in
        `arrows={"11-15": "green"}`, to choose the colours.
        """
        from checkers_core.rules.drawing import layout, svg  # noqa: PLC0415 - the browser has no drawing

        board = layout.Layout(self.variant, flipped=flipped, labels=labels)
        return svg.draw(self, board, arrows=arrows, squares=squares, last_move=last_move, size=size)

    @classmethod
    def start(cls, variant: Variant) -> Position:
        """Give the position in which a variant's games begin."""
        rows, count = variant.board.rows, variant.rows_of_men
        return cls(variant.first, sum(rows[:count]), sum(rows[-count:]), 0, variant)

    @property
    def is_start(self) -> bool:
        """Whether its variant's games begin with it."""
        return self == Position.start(self.variant)

    def side_name(self, side: Side) -> str:
        """Name a side as its variant does, for a label or as the subject that opens a sentence."""
        return side_name(self.variant.colour(side))

    @property
    def raw(self) -> RawPosition:
        """The position as the move generator takes it."""
        if self.turn is Side.RED:
            return True, self.red, self.white, self.kings
        return False, self.white, self.red, self.kings

    def moves(self, *, must_capture: bool = True) -> list[Move]:
        """List the moves under the usual rules, in the order of their paths. `Rules.moves` serves any rules."""
        variant = self.variant
        found = raw_moves(variant.generator if must_capture else variant.free_generator, self.raw, must_capture)
        return [move_of(raw, variant) for raw in sorted(found, key=itemgetter(3))]

    def is_quiet(self, move: Move) -> bool:
        """Tell whether a move is a king's plain step: the only kind that brings the draw nearer."""
        return not move.captures and bool(self.kings & self.variant.board.bit[move.path[0]])

    def after(self, move: Move) -> Position:
        """Give the position after one of `moves()`. `Game.play` is the way to play a move that needs checking."""
        board = self.variant.board
        origin, target = board.bit[move.path[0]], board.bit[move.path[-1]]
        captured = board.bitboard(move.captures)
        kings = self.kings & ~captured & ~origin | (target if move.crowns or self.kings & origin else 0)
        if self.turn is Side.RED:
            return Position(Side.WHITE, self.red ^ origin ^ target, self.white ^ captured, kings, self.variant)
        return Position(Side.RED, self.red ^ captured, self.white ^ origin ^ target, kings, self.variant)

    def validate(self) -> None:
        """Raise a `FenError` that says why, if no game could reach this position."""
        variant, board, occupied = self.variant, self.variant.board, self.red | self.white
        if occupied & ~board.all or self.kings & ~occupied:
            raise FenError(tr("A piece stands off the board, or a crown is on an empty square."))
        if shared := self.red & self.white:
            raise two_pieces_error(variant.square_name(board.squares_of(shared)[0]))
        if not occupied:
            raise FenError(tr("There are no pieces on the board."))
        for side, pieces in ((Side.RED, self.red), (Side.WHITE, self.white)):
            if pieces.bit_count() > variant.pieces_a_side:
                raise FenError(_too_many(self.side_name(side), pieces.bit_count(), variant.pieces_a_side))
            if uncrowned := pieces & board.far_row[side] & ~self.kings:
                square = variant.square_name(board.squares_of(uncrowned)[0])
                raise FenError(tr(_UNCROWNED[variant.colour(side)], square=square))
            if not pieces and side is not self.turn:
                name = self.side_name(side)
                raise FenError(tr("{side} has no pieces, so it cannot have made the last move.", side=name))


def _too_many(side: str, count: int, limit: int) -> str:
    return trn(
        "{side} has {count} piece, but a side starts with only {limit}.",
        "{side} has {count} pieces, but a side starts with only {limit}.",
        count,
        side=side,
        limit=limit,
    )


def position_of(red_to_move: bool, own: int, other: int, kings: int, variant: Variant) -> Position:
    """Give the position whose `raw` form this is."""
    if red_to_move:
        return Position(Side.RED, own, other, kings, variant)
    return Position(Side.WHITE, other, own, kings, variant)
