"""Matching a move's text to a legal move, or saying exactly why there is none and what would be legal."""

from checkers_core.errors import AmbiguousMoveError, IllegalMoveError
from checkers_core.language import tr
from checkers_core.phrases import either, quoted, sentences
from checkers_core.rules.legal_moves import Naming, from_column, over_squares
from checkers_core.rules.move import Move, parse_path, parse_short
from checkers_core.rules.position import Position
from checkers_core.rules.refusals import broken_rule, whose_turn


def find_move(position: Position, legal: list[Move], move: Move | str) -> Move:
    """Find the one legal move that equals a move, or that standard text names."""
    variant, text = position.variant, move.numbered if isinstance(move, Move) else move
    if short := parse_short(text, variant):
        return find_short(position, legal, *short, text, variant.square_name)
    return find_path(position, legal, parse_path(text, variant), text, variant.square_name)


def find_short(position: Position, legal: list[Move], column: str, end: int, text: str, name: Naming) -> Move:
    """Find a move such as `cd4`, which gives only the letter of its first square."""
    if fitting := from_column(legal, column, end, name):
        return _only(fitting, text, name)
    pieces = [square for square in position.squares(position.turn) if name(square)[0].lower() == column]
    origins = [square for square in pieces if position.variant.board.direction(square, end)]
    if len(origins) == 1:
        return find_path(position, legal, (*origins, end), text, name)
    raise IllegalMoveError(not_legal(text, what_is_legal(position, legal, name) if legal else tr("The game is over.")))


def find_path(position: Position, legal: list[Move], squares: tuple[int, ...], text: str, name: Naming) -> Move:
    """Find the move over `squares`, read from `text`. A jump may leave out landings, as long as only one path fits."""
    if fitting := over_squares(legal, squares):
        return _only(fitting, text, name)
    raise IllegalMoveError(not_legal(text, objection(position, legal, squares, name)), squares if legal else ())


def _only(fitting: list[Move], text: str, name: Naming) -> Move:
    if len(fitting) > 1:
        raise AmbiguousMoveError(
            tr("{text} is ambiguous: it could be {moves}.", text=quoted(text), moves=_either(fitting, name))
        )
    return fitting[0]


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
        why = whose_turn(position)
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


def what_is_legal(position: Position, legal: list[Move], name: Naming) -> str:
    """Name every legal move in a sentence."""
    return tr("{side} can play {moves}.", side=position.side_name(position.turn), moves=_either(legal, name))


def _either(moves: list[Move], name: Naming) -> str:
    return either(move.written(name) for move in moves)
