"""Every error that input can cause."""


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
