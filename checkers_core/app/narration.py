"""The game in sentences, for a player who does not see the board."""

from checkers_core import words
from checkers_core.app.fields import Json
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Piece, Position, Side


def announcement(move: Move, side: Side) -> str:
    """Tell of a move that has been played."""
    who = {"side": words.SIDES[side], "start": words.square(move.path[0]), "end": words.square(move.path[-1])}
    if move.captures:
        sentence = words.JUMPED.format(
            **who, count=words.pieces(len(move.captures)), squares=words.squares(move.captures)
        )
    else:
        sentence = words.STEPPED.format(**who)
    return f"{sentence} {words.CROWNED}" if move.crowns else sentence


def readout(game: Game) -> Json:
    """Read out the position, and the legal moves."""
    position, legal = game.position, game.legal_moves
    turn = words.TO_MOVE.format(side=words.SIDES[position.turn]) if legal else words.GAME_OVER
    return {
        "position": " ".join([turn, *(_pieces(position, side) for side in Side)]),
        "moves": _moves(game, legal) if legal else words.GAME_OVER,
    }


def _pieces(position: Position, side: Side) -> str:
    def group(phrases: tuple[str, str], *, king: bool) -> str:
        squares = [square for square in position.squares(side) if position.piece_at(square) == Piece(side, king)]
        return phrases[len(squares) > 1].format(squares=words.squares(squares)) if squares else ""

    men, kings = group(words.MEN_ON, king=False), group(words.KINGS_ON, king=True)
    pieces = words.MEN_AND_KINGS.format(men=men, kings=kings) if men and kings else men or kings
    return (words.HAS if pieces else words.HAS_NOTHING).format(side=words.SIDES[side], pieces=pieces)


def _moves(game: Game, legal: list[Move]) -> str:
    sentence = words.HAS_MOVES[len(legal) > 1].format(
        side=words.SIDES[game.position.turn], count=len(legal), moves="; ".join(map(_option, legal))
    )
    return f"{words.JUMP_IS_COMPULSORY} {sentence}" if game.rules.must_capture and legal[0].captures else sentence


def _option(move: Move) -> str:
    path = words.path(move.path)
    return words.TAKING.format(path=path, squares=words.squares(move.captures)) if move.captures else path
