"""A move as people type it: `11-15`, `11 15`, `9x27`, `c3d4`, `C3 to D4`."""

import re

from checkers_core import words
from checkers_core.errors import IllegalMoveError, InvalidMoveError
from checkers_core.notation.labels import COLUMNS, Labels
from checkers_core.rules.game import Game
from checkers_core.rules.move import LONGEST_MOVE_TEXT, Move
from checkers_core.rules.position import Side
from checkers_core.rules.referee import find_path, objection, what_is_legal

_DASHES = "\\-\u00ad\u2010-\u2015\u2043\u2212\u2e3a\u2e3b\ufe58\ufe63\uff0d"
_SEPARATOR = re.compile(f"to|[{_DASHES}x\u00d7\u2192>,.:\u200b]")
_NAME = re.compile(r"(?:([a-z])\s*)?([0-9]+)")


def read_move(game: Game, text: str, labels: Labels, bottom: Side) -> Move | int:
    """Find the legal move that `text` names, or the square, if it names only a piece that can move.

    Every way of naming squares works. `labels` is the one on show, which a message uses when the text has none.
    """
    position, legal = game.position, game.legal_moves
    if not legal:
        raise IllegalMoveError(words.GAME_OVER)
    text = text.strip()
    names = labels.names(bottom)
    try:
        typed = _split(text)
        names = _labels_of(typed, labels, bottom).names(bottom)
        squares = tuple(_square(name, names, text) for name in typed)
    except InvalidMoveError as error:
        raise InvalidMoveError(f"{error} {what_is_legal(position, legal, names.__getitem__)}") from None
    if len(squares) > 1:
        return find_path(position, legal, squares, text, names.__getitem__)
    if any(move.path[0] == squares[0] for move in legal):
        return squares[0]
    why = objection(position, legal, squares, names.__getitem__)
    raise IllegalMoveError(words.TYPED_CANNOT_MOVE.format(text=words.quoted(text), why=why))


def _split(text: str) -> list[str]:
    """Pick out the names of squares, in small letters."""
    if not text:
        raise InvalidMoveError(words.TYPED_NOTHING)
    if len(text) > LONGEST_MOVE_TEXT:
        raise InvalidMoveError(words.MOVE_TOO_LONG.format(limit=LONGEST_MOVE_TEXT))
    spaced = _SEPARATOR.sub(" ", text.lower())
    typed = [f"{column}{int(number)}" for column, number in _NAME.findall(spaced)]
    if not typed or _NAME.sub("", spaced).strip():
        raise InvalidMoveError(words.TYPED_SHAPE.format(text=words.quoted(text)))
    return typed


def _labels_of(typed: list[str], shown: Labels, bottom: Side) -> Labels:
    """Choose one way of naming for the whole move. Square by square, a slip such as `c3-d5` would pass for a move."""
    if typed[0].isdigit():
        return Labels.NUMBERS

    def fit(labels: Labels) -> tuple[int, bool, bool]:
        known = {name.lower() for name in labels.names(bottom).values()}
        return sum(name in known for name in typed), labels is shown, typed[0] in known

    return max(Labels.LETTERS, Labels.TIMEX, key=fit)


def _square(typed: str, names: dict[int, str], text: str) -> int:
    for square, name in names.items():
        if name.lower() == typed:
            return square
    if typed.isdigit() != names[1].isdigit():
        raise InvalidMoveError(words.TYPED_MIXED.format(text=words.quoted(text)))
    if typed.isdigit():
        raise InvalidMoveError(words.NO_SUCH_SQUARE.format(square=typed))
    typed, columns = (typed.upper(), COLUMNS.upper()) if names[1].isupper() else (typed, COLUMNS)
    if typed[0] in columns and 1 <= int(typed[1:]) <= len(COLUMNS):
        raise InvalidMoveError(words.TYPED_LIGHT_SQUARE.format(square=typed))
    raise InvalidMoveError(words.TYPED_OFF_BOARD.format(square=typed, first=columns[0], last=columns[-1]))
