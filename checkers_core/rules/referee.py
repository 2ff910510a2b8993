"""Matching a wished-for move to a legal one, or saying exactly why there is none and what would be legal."""

from collections.abc import Callable

from checkers_core import words
from checkers_core.errors import AmbiguousMoveError, IllegalMoveError
from checkers_core.rules.move import Move, parse_path
from checkers_core.rules.position import Position

Naming = Callable[[int], str]
"""How a message writes a square."""


def find_move(position: Position, legal: list[Move], text: str) -> Move:
    """Find the one legal move that standard `text` names."""
    return find_path(position, legal, parse_path(text), text, str)


def find_path(position: Position, legal: list[Move], squares: tuple[int, ...], text: str, name: Naming) -> Move:
    """Find the move over `squares`, read from `text`. A jump may leave out landings, as long as only one path fits."""
    fitting = [move for move in legal if move.path == squares] or [move for move in legal if move.fits(squares)]
    if len(fitting) > 1:
        raise AmbiguousMoveError(words.MOVE_AMBIGUOUS.format(text=words.quoted(text), moves=_either(fitting, name)))
    if not fitting:
        why = objection(position, legal, squares, name)
        raise IllegalMoveError(words.MOVE_ILLEGAL.format(text=words.quoted(text), why=why))
    return fitting[0]


def objection(position: Position, legal: list[Move], squares: tuple[int, ...], name: Naming) -> str:
    """Say why no move goes over `squares`."""
    origin = squares[0]
    piece = position.piece_at(origin)
    if not legal:
        return words.GAME_OVER
    if piece is None:
        why = words.EMPTY_SQUARE.format(square=name(origin))
    elif piece.side is not position.turn:
        why = words.OTHER_SIDES_PIECE.format(
            square=name(origin), other=words.SIDES[piece.side], side=words.SIDES[position.turn]
        )
    elif unfinished := [move for move in legal if move.path[: len(squares)] == squares]:
        return words.MUST_JUMP_ON.format(moves=_either(unfinished, name))
    elif all(move.captures for move in legal):
        return words.MUST_JUMP.format(moves=_either(legal, name))
    elif possible := [move for move in legal if move.path[0] == origin]:
        return words.CAN_PLAY.format(square=name(origin), moves=_either(possible, name))
    else:
        why = words.BLOCKED.format(square=name(origin))
    return f"{why} {what_is_legal(position, legal, name)}"


def what_is_legal(position: Position, legal: list[Move], name: Naming) -> str:
    """Name every legal move in a sentence."""
    return words.LEGAL_MOVES.format(side=words.SIDES[position.turn], moves=_either(legal, name))


def _either(moves: list[Move], name: Naming) -> str:
    return words.either(move.written(name) for move in moves)
