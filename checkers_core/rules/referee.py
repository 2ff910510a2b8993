"""Matching a move's text to a legal move, or saying exactly why there is none and what would be legal."""

from collections.abc import Callable
from itertools import dropwhile, pairwise

from checkers_core.errors import AmbiguousMoveError, IllegalMoveError
from checkers_core.language import tr
from checkers_core.phrases import either, quoted, sentences
from checkers_core.rules.move import Move, parse_path
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

Naming = Callable[[int], str]
"""How a message writes a square."""


def find_move(position: Position, legal: list[Move], text: str) -> Move:
    """Find the one legal move that standard `text` names."""
    return find_path(position, legal, parse_path(text, position.variant), text, position.variant.square_name)


def find_path(position: Position, legal: list[Move], squares: tuple[int, ...], text: str, name: Naming) -> Move:
    """Find the move over `squares`, read from `text`. A jump may leave out landings, as long as only one path fits."""
    fitting = [move for move in legal if move.path == squares] or [move for move in legal if move.fits(squares)]
    if position.variant.movement.kings_fly:
        fitting = fitting or [move for move in legal if _passes_over(move, squares)]
        # Their players write only a capture's ends, and mean any path that takes those pieces.
        fitting = fitting[:1] if len({frozenset(move.captures) for move in fitting}) == 1 else fitting
    if len(fitting) > 1:
        raise AmbiguousMoveError(
            tr("{text} is ambiguous: it could be {moves}.", text=quoted(text), moves=_either(fitting, name))
        )
    if not fitting:
        raise IllegalMoveError(not_legal(text, objection(position, legal, squares, name)))
    return fitting[0]


def _passes_over(move: Move, squares: tuple[int, ...]) -> bool:
    """Tell whether `squares` follows a capture. A king that goes straight on may name any square on its way."""
    board = move.variant.board
    way = [each for start, end in pairwise(move.path) for each in (*board.between(start, end), end)]
    landings = [each for each in dropwhile(lambda each: each not in move.captures, way) if each not in move.captures]
    return bool(landings) and Move((move.path[0], *landings)).fits(squares)


def not_legal(text: str, why: str) -> str:
    """Say that a move is not legal, and why."""
    return sentences(tr("{text} is not legal.", text=quoted(text)), why)


def objection(position: Position, legal: list[Move], squares: tuple[int, ...], name: Naming) -> str:
    """Say why no move goes over `squares`."""
    origin = squares[0]
    piece = position.piece_at(origin)
    if not legal:
        return tr("The game is over.")
    if piece is None:
        why = tr("There is no piece on {square}.", square=name(origin))
    elif piece.side is not position.turn:
        why = _wrong_side(position, name(origin))
    elif unfinished := [move for move in legal if move.path[: len(squares)] == squares]:
        return tr("A jump must be played to its end: play {moves}.", moves=_either(unfinished, name))
    elif all(move.captures for move in legal):
        return tr("A jump is compulsory: play {moves}.", moves=_either(legal, name))
    elif possible := [move for move in legal if move.path[0] == origin]:
        return tr("The piece on {square} can play {moves}.", square=name(origin), moves=_either(possible, name))
    else:
        why = tr("The piece on {square} is blocked.", square=name(origin))
    return sentences(why, what_is_legal(position, legal, name))


def _wrong_side(position: Position, square: str) -> str:
    match position.variant.dark_colour, position.turn:
        case "red", Side.WHITE:
            return tr("The piece on {square} is Red’s, and it is White’s turn.", square=square)
        case "red", _:
            return tr("The piece on {square} is White’s, and it is Red’s turn.", square=square)
        case _, Side.WHITE:
            return tr("The piece on {square} is Black’s, and it is White’s turn.", square=square)
        case _:
            return tr("The piece on {square} is White’s, and it is Black’s turn.", square=square)


def what_is_legal(position: Position, legal: list[Move], name: Naming) -> str:
    """Name every legal move in a sentence."""
    return tr("{side} can play {moves}.", side=position.side_name(position.turn), moves=_either(legal, name))


def _either(moves: list[Move], name: Naming) -> str:
    return either(move.written(name) for move in moves)
