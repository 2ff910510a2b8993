"""FEN, the one-line text of a position: `B:W21,K22:B1,2`. FEN calls Red "Black"."""

import re

from checkers_core import words
from checkers_core.errors import FenError
from checkers_core.rules.bitboards import BIT, squares_of

LONGEST_FEN = 400

_SHAPE = re.compile(r"([BW]):([BW])([^:]*):([BW])([^:]*?)\.?")
_ITEM = re.compile(r"(K?)([0-9]{1,3})(?:-K?([0-9]{1,3}))?")


def parse_fen(text: str) -> tuple[bool, int, int, int]:
    """Read `(red_to_move, red, white, kings)`. Case, spaces, list order, ranges and a closing dot are all accepted."""
    if not isinstance(text, str):
        raise FenError(words.FEN_NOT_TEXT.format(given=words.kind_of(text)))
    if len(text) > LONGEST_FEN:
        raise FenError(words.FEN_TOO_LONG.format(limit=LONGEST_FEN))
    shape = _SHAPE.fullmatch(re.sub(r"\s*([:,.-])\s*", r"\1", text.strip().upper()))
    if not shape or shape[2] == shape[4]:
        raise FenError(words.FEN_SHAPE.format(text=words.quoted(text)))
    pieces = {"B": 0, "W": 0}
    kings = 0
    for colour, items in (shape.group(2, 3), shape.group(4, 5)):
        for item in filter(None, items.split(",")):
            crowned, squares = _parse_item(item.strip())
            for square in squares:
                if BIT[square] & (pieces["B"] | pieces["W"]):
                    raise FenError(words.SQUARE_TWICE.format(square=square))
                pieces[colour] |= BIT[square]
                kings |= BIT[square] if crowned else 0
    return shape[1] == "B", pieces["B"], pieces["W"], kings


def _parse_item(text: str) -> tuple[bool, range]:
    item = _ITEM.fullmatch(text)
    if not item or int(item[3] or item[2]) < int(item[2]):
        raise FenError(words.FEN_ITEM.format(text=words.quoted(text)))
    first, last = int(item[2]), int(item[3] or item[2])
    for square in (first, last):
        if square not in BIT:
            raise FenError(words.NO_SUCH_SQUARE.format(square=square))
    return bool(item[1]), range(first, last + 1)


def format_fen(red_to_move: bool, red: int, white: int, kings: int) -> str:
    """Write the one canonical form: White's list first, squares ascending."""

    def listed(pieces: int) -> str:
        return ",".join(f"K{square}" if BIT[square] & kings else str(square) for square in squares_of(pieces))

    return f"{'B' if red_to_move else 'W'}:W{listed(white)}:B{listed(red)}"
