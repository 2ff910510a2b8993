"""Matching a move's text to a legal move, or saying exactly why there is none and what would be legal."""

import re
from collections.abc import Callable
from itertools import dropwhile, pairwise

from checkers_core.errors import AmbiguousMoveError, IllegalMoveError
from checkers_core.language import tr
from checkers_core.phrases import either, quoted, sentences
from checkers_core.rules.move import Move, lettered_square, parse_path
from checkers_core.rules.position import Position
from checkers_core.rules.refusals import broken_rule
from checkers_core.rules.side import Side

Naming = Callable[[int], str]
"""How a message writes a square."""

_SHORT = re.compile(r"\s*([a-j])[-x:]?([a-j][0-9]{1,2})\s*")


def find_move(position: Position, legal: list[Move], text: str) -> Move:
    """Find the one legal move that standard `text` names."""
    variant = position.variant
    if variant.is_lettered and isinstance(text, str) and (short := _SHORT.fullmatch(text.lower())):
        return find_short(position, legal, short[1], lettered_square(short[2], variant), text, variant.square_name)
    return find_path(position, legal, parse_path(text, variant), text, variant.square_name)


def find_short(position: Position, legal: list[Move], column: str, end: int, text: str, name: Naming) -> Move:
    """Find a move such as `cd4`, which gives only the letter of its first square."""
    board = position.variant.board
    pieces = [square for square in position.squares(position.turn) if name(square)[0].lower() == column]
    fitting = [move for move in legal if move.path[0] in pieces and move.path[-1] == end]
    origins = {move.path[0] for move in fitting} or {square for square in pieces if board.direction(square, end)}
    if len(origins) == 1:
        return find_path(position, legal, (*origins, end), text, name)
    if fitting:
        raise _ambiguous(text, fitting, name)
    raise IllegalMoveError(not_legal(text, what_is_legal(position, legal, name) if legal else tr("The game is over.")))


def find_path(position: Position, legal: list[Move], squares: tuple[int, ...], text: str, name: Naming) -> Move:
    """Find the move over `squares`, read from `text`. A jump may leave out landings, as long as only one path fits."""
    fitting = [move for move in legal if move.path == squares] or [move for move in legal if move.fits(squares)]
    if position.variant.movement.kings_fly:
        fitting = fitting or [move for move in legal if passes_over(move, squares)]
        # Their players write only a capture's ends, and mean any path that takes those pieces.
        fitting = fitting[:1] if len({frozenset(move.captures) for move in fitting}) == 1 else fitting
    if len(fitting) > 1:
        raise _ambiguous(text, fitting, name)
    if not fitting:
        raise IllegalMoveError(not_legal(text, objection(position, legal, squares, name)), squares if legal else ())
    return fitting[0]


def _ambiguous(text: str, fitting: list[Move], name: Naming) -> AmbiguousMoveError:
    return AmbiguousMoveError(
        tr("{text} is ambiguous: it could be {moves}.", text=quoted(text), moves=_either(fitting, name))
    )


def passes_over(move: Move, squares: tuple[int, ...]) -> bool:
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
    elif unfinished := [move for move in legal if move.begins_with(squares)]:
        return tr("A jump must be played to its end: play {moves}.", moves=_either(unfinished, name))
    else:
        return sentences(broken_rule(position, squares), _instead(position, legal, origin, name))
    return sentences(why, what_is_legal(position, legal, name))


def _instead(position: Position, legal: list[Move], origin: int, name: Naming) -> str:
    if all(move.captures for move in legal):
        return tr("A jump is compulsory: play {moves}.", moves=_either(legal, name))
    if possible := [move for move in legal if move.path[0] == origin]:
        return tr("The piece on {square} can play {moves}.", square=name(origin), moves=_either(possible, name))
    blocked = tr("The piece on {square} is blocked.", square=name(origin))
    return sentences(blocked, what_is_legal(position, legal, name))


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
