"""FEN, the one-line text of a position: `B:W21,K22:B1,2`. FEN calls Red "Black"."""

import re

from checkers_core.errors import FenError, kind_of
from checkers_core.language import tr
from checkers_core.phrases import quoted
from checkers_core.rules.board import Board
from checkers_core.rules.move import no_such_square
from checkers_core.rules.variant import Variant

LONGEST_FEN = 400

_DASH = re.compile("[-\u2010-\u2015\u2212]{1,2}")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_QUOTE = "[\"'`\u2018\u2019\u201c-\u201e\u00ab\u00bb]"
_WRAPPING = re.compile(rf"\A\[?\s*+(?:FEN\s*+:?)?\s*+{_QUOTE}*+|{_QUOTE}*+\s*+\]?\Z")
"""The tag or the quotes that a FEN is often copied with."""
_SHAPE = re.compile(r"([BW]):([BW])([^:]*):([BW])([^:]*?)\.?")
_ITEM = re.compile(r"(K?)([0-9]{1,3})(?:-K?([0-9]{1,3}))?")
_LETTERED_ITEM = re.compile(r"(K?)([A-J])(10|[1-9])")


def parse_fen(text: str, variant: Variant) -> tuple[bool, int, int, int]:
    """Read `(red_to_move, red, white, kings)`.

    Squares are numbers, ranges or letters. Case, spaces, list order, a closing dot and a tag around it do not matter.
    """
    if not isinstance(text, str):
        raise FenError(f"A FEN must be text, such as B:W18:B1,14, not {kind_of(text)}.")
    if len(text) > LONGEST_FEN:
        raise FenError(tr("A FEN is at most {limit} characters long.", limit=LONGEST_FEN))
    shape = _SHAPE.fullmatch(_tidied(text))
    if not shape or shape[2] == shape[4]:
        raise FenError(
            tr(
                "{text} is not a FEN. It needs the side to move and both sides’ pieces, as in B:W18:B1,14.",
                text=quoted(text),
            )
        )
    pieces = {"B": 0, "W": 0}
    kings = 0
    for colour, items in (shape.group(2, 3), shape.group(4, 5)):
        for item in filter(None, items.split(",")):
            crowned, squares = _parse_item(item.strip(), variant)
            for square in squares:
                bit = variant.board.bit[square]
                if bit & (pieces["B"] | pieces["W"]):
                    raise two_pieces_error(variant.square_name(square))
                pieces[colour] |= bit
                kings |= bit if crowned else 0
    return shape[1] == "B", pieces["B"], pieces["W"], kings


def two_pieces_error(square: str) -> FenError:
    """Refuse a position with two pieces on one square."""
    return FenError(tr("Square {square} holds two pieces.", square=square))


def _tidied(text: str) -> str:
    bare = _WRAPPING.sub("", _INVISIBLE.sub("", text).strip().upper())
    return re.sub(r"\s*([:,.-])\s*", r"\1", _DASH.sub("-", bare).strip())


def _parse_item(text: str, variant: Variant) -> tuple[bool, range]:
    if lettered := _LETTERED_ITEM.fullmatch(text):
        square = _lettered_square(lettered[2].lower(), int(lettered[3]), variant)
        return bool(lettered[1]), range(square, square + 1)
    item = _ITEM.fullmatch(text)
    if not item or int(item[3] or item[2]) < int(item[2]):
        raise FenError(
            tr("{text} in the FEN is not a square. Write squares as 18, K18, 1-12 or c3.", text=quoted(text))
        )
    first, last = int(item[2]), int(item[3] or item[2])
    for square in (first, last):
        if square not in variant.board.squares:
            raise FenError(no_such_square(square, variant))
    return bool(item[1]), range(first, last + 1)


def _lettered_square(column: str, row: int, variant: Variant) -> int:
    name = f"{column}{row}"
    if name in variant.lettered_squares:
        return variant.lettered_squares[name]
    if row > variant.board.size or ord(column) - ord("a") >= variant.board.size:
        raise FenError(tr("{text} in the FEN is off the board.", text=quoted(name)))
    raise FenError(
        tr(
            "{text} in the FEN is a light square. Pieces stand on the dark ones, such as {example}.",
            text=quoted(name),
            example=min(variant.lettered_squares),
        )
    )


def format_fen(red_to_move: bool, red: int, white: int, kings: int, board: Board) -> str:
    """Write the one canonical form: White's list first, squares ascending."""

    def listed(pieces: int) -> str:
        return ",".join(f"K{each}" if board.bit[each] & kings else str(each) for each in board.squares_of(pieces))

    return f"{'B' if red_to_move else 'W'}:W{listed(white)}:B{listed(red)}"
