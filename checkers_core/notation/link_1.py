"""Reads the links of version 1, which are all English. They have been sent, so nothing here may change."""

from operator import attrgetter

from checkers_core.notation.choices import Choices
from checkers_core.notation.envelope import damaged_error
from checkers_core.rules.game import Game
from checkers_core.rules.options import Rules
from checkers_core.rules.outcome import Outcome, Reason
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side
from checkers_core.rules.variants import ENGLISH

_ID_LENGTHS = range(1, 17)
_ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NO_OR_YES = (False, True)
_SIDES = (Side.RED, Side.WHITE)
_OFFERS = (None, *_SIDES)
_ENDINGS = (
    None,
    Outcome(Side.RED, Reason.RESIGNATION),
    Outcome(Side.WHITE, Reason.RESIGNATION),
    Outcome(None, Reason.AGREEMENT),
    Outcome(None, Reason.REPETITION),
)
_SQUARES = range(1, 33)
_PIECES = (None, *(Piece(side, king) for side in _SIDES for king in _NO_OR_YES))
_PLIES = range(2_001)
_DRAW_PLIES = (None, *_PLIES[1:])


def take_game(choices: Choices) -> tuple[str, Game, Side, Side | None]:
    """Give the id, the game, the sender, and the side that offers a draw."""
    game_id = "".join(choices.take(_ID_CHARACTERS) for _ in range(choices.take(_ID_LENGTHS)))
    sender, draw_offer, ending = choices.take(_SIDES), choices.take(_OFFERS), choices.take(_ENDINGS)
    rules = Rules(draw_plies=choices.take(_DRAW_PLIES), must_capture=choices.take(_NO_OR_YES))
    game = Game(_take_position(choices) if choices.take(_NO_OR_YES) else None, rules, ENGLISH)
    for _ in range(choices.take(_PLIES)):
        game.play(choices.take(sorted(game.legal_moves, key=attrgetter("path"))))
    if ending:
        game.declare(ending)
    if choices.number:
        raise damaged_error()
    return game_id, game, sender, draw_offer


def _take_position(choices: Choices) -> Position:
    turn, bitboard = choices.take(_SIDES), ENGLISH.board.bitboard
    pieces = {square: piece for square in _SQUARES if (piece := choices.take(_PIECES))}
    red, white = (bitboard(square for square, piece in pieces.items() if piece.side is side) for side in _SIDES)
    return Position(turn, red, white, bitboard(square for square, piece in pieces.items() if piece.king), ENGLISH)
