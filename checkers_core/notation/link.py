"""A whole game as a short code, to send to a friend.

The game is a series of choices, such as which of the legal moves was played. Each is one digit of a large number,
in the base of how many options there were. Links that were sent must go on opening: a change to the choices or to
the order of their options, `Position.moves` included, needs a new `VERSION`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.notation.envelope import damaged_error, decode, encode
from checkers_core.rules.bitboards import SQUARES, bitboard
from checkers_core.rules.game import DECLARABLE, Game, Rules
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side

VERSION = 1
MOST_PLIES = 2_000

T = TypeVar("T")

_ID_LENGTHS = range(1, 17)
_ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NO_OR_YES = (False, True)
_SIDES = (Side.RED, Side.WHITE)
_OFFERS = (None, *_SIDES)
_ENDINGS = (None, *DECLARABLE)
_PIECES = (None, *(Piece(side, king) for side in _SIDES for king in _NO_OR_YES))
_PLIES = range(MOST_PLIES + 1)
_DRAW_PLIES = (None, *_PLIES[1:])


@dataclass(frozen=True, slots=True)
class SentGame:
    """What a link holds."""

    id: str
    game: Game
    sender: Side
    draw_offer: Side | None = None


class _Choices:
    """The large number. It gives the choices back in the order in which they were put."""

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self._place = 1

    def put(self, options: Sequence[T], chosen: T) -> None:
        self.number += options.index(chosen) * self._place
        self._place *= len(options)

    def take(self, options: Sequence[T]) -> T:
        if not options:
            raise damaged_error()
        self.number, index = divmod(self.number, len(options))
        return options[index]


def format_code(sent: SentGame) -> str:
    """Write a game in small letters and digits."""
    game, rules, start = sent.game, sent.game.rules, sent.game.positions[0]
    if len(sent.id) not in _ID_LENGTHS or not set(sent.id) <= set(_ID_CHARACTERS):
        raise CheckersError(
            tr("Only a game whose id is 1 to {limit} small letters and digits can be sent.", limit=_ID_LENGTHS[-1])
        )
    if len(game.moves) > MOST_PLIES or rules.draw_plies not in _DRAW_PLIES:
        raise CheckersError(tr("This game is too long to fit in a link."))
    choices = _Choices()
    choices.put(_ID_LENGTHS, len(sent.id))
    for character in sent.id:
        choices.put(_ID_CHARACTERS, character)
    choices.put(_SIDES, sent.sender)
    choices.put(_OFFERS, sent.draw_offer)
    choices.put(_ENDINGS, game.declared)
    choices.put(_DRAW_PLIES, rules.draw_plies)
    choices.put(_NO_OR_YES, rules.must_capture)
    choices.put(_NO_OR_YES, start != Position())
    if start != Position():
        choices.put(_SIDES, start.turn)
        for square in SQUARES:
            choices.put(_PIECES, start.piece_at(square))
    choices.put(_PLIES, len(game.moves))
    for position, move in zip(game.positions, game.moves, strict=False):
        choices.put(rules.moves(position), move)
    return encode(VERSION, choices.number)


def parse_code(pasted: str) -> SentGame:
    """Read a code, or an address that holds one. Whatever is wrong with it raises a `LinkError`."""
    choices = _Choices(decode(VERSION, pasted))
    try:
        sent = _take_game(choices)
    except CheckersError:
        raise damaged_error() from None
    if choices.number or (sent.draw_offer and sent.game.outcome):
        raise damaged_error()
    return sent


def _take_game(choices: _Choices) -> SentGame:
    game_id = "".join(choices.take(_ID_CHARACTERS) for _ in range(choices.take(_ID_LENGTHS)))
    sender, draw_offer, ending = choices.take(_SIDES), choices.take(_OFFERS), choices.take(_ENDINGS)
    rules = Rules(draw_plies=choices.take(_DRAW_PLIES), must_capture=choices.take(_NO_OR_YES))
    game = Game(_take_position(choices) if choices.take(_NO_OR_YES) else None, rules)
    for _ in range(choices.take(_PLIES)):
        game.play(choices.take(game.legal_moves))
    if ending:
        game.declare(ending)
    return SentGame(game_id, game, sender, draw_offer)


def _take_position(choices: _Choices) -> Position:
    turn = choices.take(_SIDES)
    pieces = {square: piece for square in SQUARES if (piece := choices.take(_PIECES))}
    red, white = (bitboard(square for square, piece in pieces.items() if piece.side is side) for side in _SIDES)
    return Position(turn, red, white, bitboard(square for square, piece in pieces.items() if piece.king))
