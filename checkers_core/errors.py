"""Every error that input can cause.

A message that a player can meet is translated. One that only tells a programmer of a wrong argument is plain English.
"""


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

    def __init__(self, message: str, tried: tuple[int, ...] = ()) -> None:
        """Keep the squares that were refused, for this package alone."""
        super().__init__(message)
        self.tried = tried


class AmbiguousMoveError(CheckersError):
    """The text fits more than one legal move."""


def require_kind(value: object, kind: type) -> None:
    """Refuse an argument of the wrong type, such as a FEN where a game is wanted."""
    if not isinstance(value, kind):
        raise CheckersError(f"A {kind.__name__} is needed here, not {kind_of(value)}.")


def kind_of(value: object) -> str:
    """Name the type of an argument, as in 'a str', 'an int' or 'None'."""
    name = type(value).__name__
    return "None" if value is None else f"{'an' if name[0] in 'aeiouAEIOU' else 'a'} {name}"
