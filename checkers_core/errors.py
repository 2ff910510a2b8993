"""Every error that input can cause."""

from checkers_core import words


class CheckersError(ValueError):
    """Something was wrong with the input; the message says what."""


class FenError(CheckersError):
    """The text is not a FEN, or the position could never occur."""


class LinkError(CheckersError):
    """The text is not the code of a game that this release can open."""


class InvalidMoveError(CheckersError):
    """The text is not a move at all."""


class IllegalMoveError(CheckersError):
    """The move can be read, but the rules forbid it here."""


class AmbiguousMoveError(CheckersError):
    """The text fits more than one legal move."""


def require_kind(value: object, kind: type) -> None:
    """Refuse an argument of the wrong type, such as a FEN where a game is wanted."""
    if not isinstance(value, kind):
        raise CheckersError(words.WRONG_KIND.format(wanted=kind.__name__, given=words.kind_of(value)))
