"""Matching a wished-for move to a legal one, or saying exactly why there is none."""

from checkers_core import words
from checkers_core.errors import AmbiguousMoveError, IllegalMoveError
from checkers_core.rules.move import Move, parse_path
from checkers_core.rules.position import Position


def find_move(position: Position, legal: list[Move], text: str) -> Move:
    """Find the one legal move that `text` names. A jump may leave out landings, as long as only one path fits."""
    squares = parse_path(text)
    fitting = [move for move in legal if move.path == squares] or [move for move in legal if move.fits(squares)]
    if len(fitting) > 1:
        raise AmbiguousMoveError(words.MOVE_AMBIGUOUS.format(text=words.quoted(text), moves=words.either(fitting)))
    if not fitting:
        why = _objection(position, legal, squares)
        raise IllegalMoveError(words.MOVE_ILLEGAL.format(text=words.quoted(text), why=why))
    return fitting[0]


def _objection(position: Position, legal: list[Move], squares: tuple[int, ...]) -> str:
    origin = squares[0]
    piece = position.piece_at(origin)
    if not legal:
        return words.GAME_OVER
    if piece is None:
        return words.EMPTY_SQUARE.format(square=origin)
    if piece.side is not position.turn:
        return words.OTHER_SIDES_PIECE.format(
            square=origin, other=words.SIDES[piece.side], side=words.SIDES[position.turn]
        )
    if unfinished := [move for move in legal if move.path[: len(squares)] == squares]:
        return words.MUST_JUMP_ON.format(moves=words.either(unfinished))
    if all(move.captures for move in legal):
        return words.MUST_JUMP.format(moves=words.either(legal))
    if possible := [move for move in legal if move.path[0] == origin]:
        return words.CAN_PLAY.format(square=origin, moves=words.either(possible))
    return words.BLOCKED.format(square=origin)
