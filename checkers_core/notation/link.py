"""A whole game as a short code, to send to a friend.

The game is a series of choices, such as which of the legal moves was played. Links that were sent must go on opening:
a change to the choices or to the order of their options, `Position.moves` included, needs a new `VERSION`.

Three things can be added without one: a rule set, an ending at the end of `_ENDINGS`, and a choice after the moves
whose first option means that it is absent. A release that lacks them says that the link is from a newer one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from checkers_core.errors import CheckersError, LinkError
from checkers_core.language import tr
from checkers_core.notation import link_1
from checkers_core.notation.choices import Choices
from checkers_core.notation.envelope import damaged_error, decode, encode, newer_error
from checkers_core.rules.game import Game
from checkers_core.rules.options import Rules
from checkers_core.rules.outcome import Outcome, Reason
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS

VERSION = 2
MOST_PLIES = 2_000

T = TypeVar("T")

_ID_LENGTHS = range(1, 17)
_ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NO_OR_YES = (False, True)
_SIDES = (Side.RED, Side.WHITE)
_OFFERS = (None, *_SIDES)
_GAME_TYPES = range(64)
_VARIANTS = {variant.game_type: variant for variant in VARIANTS}
_ENDING_NUMBERS = range(16)
_ENDINGS = (
    None,
    Outcome(Side.RED, Reason.RESIGNATION),
    Outcome(Side.WHITE, Reason.RESIGNATION),
    Outcome(None, Reason.AGREEMENT),
    Outcome(None, Reason.REPETITION),
    Outcome(Side.RED, Reason.TIME),
    Outcome(Side.WHITE, Reason.TIME),
)
_PIECES = (None, *(Piece(side, king) for side in _SIDES for king in _NO_OR_YES))
_PLIES = range(MOST_PLIES + 1)
_DRAW_PLIES = (None, *_PLIES[1:])
_KEY_BYTES = 16
_BYTES = range(256)
_SECONDS = range(24 * 60 * 60 + 1)


@dataclass(frozen=True, slots=True)
class Invitation:
    """What makes a game live."""

    secret: bytes
    """The relay's topic and the key of the messages follow from it."""
    host: bytes
    """The fingerprint of the key that the sender signs with."""
    seconds: int = 0
    """On each clock, or 0 for none."""
    increment: int = 0


@dataclass(frozen=True, slots=True)
class SentGame:
    """What a link holds."""

    id: str
    game: Game
    sender: Side
    draw_offer: Side | None = None
    invitation: Invitation | None = None


def format_code(sent: SentGame) -> str:
    """Write a game in small letters and digits."""
    game, rules, start = sent.game, sent.game.rules, sent.game.positions[0]
    if len(sent.id) not in _ID_LENGTHS or not set(sent.id) <= set(_ID_CHARACTERS):
        raise CheckersError(
            tr("Only a game whose id is 1 to {limit} small letters and digits can be sent.", limit=_ID_LENGTHS[-1])
        )
    if len(game.moves) > MOST_PLIES or rules.draw_plies not in _DRAW_PLIES:
        raise CheckersError(tr("This game is too long to fit in a link."))
    choices = Choices()
    choices.put(_GAME_TYPES, game.variant.game_type)
    choices.put(_ENDING_NUMBERS, _ENDINGS.index(game.declared))
    choices.put(_ID_LENGTHS, len(sent.id))
    for character in sent.id:
        choices.put(_ID_CHARACTERS, character)
    choices.put(_SIDES, sent.sender)
    choices.put(_OFFERS, sent.draw_offer)
    choices.put(_DRAW_PLIES, rules.draw_plies)
    choices.put(_NO_OR_YES, rules.must_capture)
    choices.put(_NO_OR_YES, not start.is_start)
    if not start.is_start:
        choices.put(_SIDES, start.turn)
        for square in game.variant.board.squares:
            choices.put(_PIECES, start.piece_at(square))
    choices.put(_PLIES, len(game.moves))
    for position, move in zip(game.positions, game.moves, strict=False):
        choices.put(rules.moves(position), move)
    choices.put(_NO_OR_YES, sent.invitation is not None)
    if invitation := sent.invitation:
        for byte in invitation.secret + invitation.host:
            choices.put(_BYTES, byte)
        for seconds in (invitation.seconds, invitation.increment):
            choices.put(_SECONDS, seconds)
    return encode(VERSION, choices.number)


def parse_code(pasted: str) -> SentGame:
    """Read a code of any version, or an address that holds one. Whatever is wrong with it raises a `LinkError`."""
    version, number = decode(VERSION, pasted)
    choices = Choices(number)
    try:
        sent = SentGame(*link_1.take_game(choices)) if version == 1 else _take_game(choices)
    except LinkError:
        raise
    except CheckersError:
        raise damaged_error() from None
    if sent.draw_offer and sent.game.outcome:
        raise damaged_error()
    return sent


def _take_game(choices: Choices) -> SentGame:
    variant = _known(_VARIANTS, choices.take(_GAME_TYPES))
    ending = _known(dict(enumerate(_ENDINGS)), choices.take(_ENDING_NUMBERS))
    game_id = "".join(choices.take(_ID_CHARACTERS) for _ in range(choices.take(_ID_LENGTHS)))
    sender, draw_offer = choices.take(_SIDES), choices.take(_OFFERS)
    rules = Rules(draw_plies=choices.take(_DRAW_PLIES), must_capture=choices.take(_NO_OR_YES))
    game = Game(_take_position(choices, variant) if choices.take(_NO_OR_YES) else None, rules, variant)
    for _ in range(choices.take(_PLIES)):
        game.play(choices.take(game.legal_moves))
    if ending:
        game.declare(ending)
    invitation = _take_invitation(choices) if choices.take(_NO_OR_YES) else None
    if choices.number:
        raise newer_error()
    return SentGame(game_id, game, sender, draw_offer, invitation)


def _take_invitation(choices: Choices) -> Invitation:
    secret, host = (bytes(choices.take(_BYTES) for _ in range(_KEY_BYTES)) for _ in range(2))
    return Invitation(secret, host, choices.take(_SECONDS), choices.take(_SECONDS))


def _known(options: Mapping[int, T], number: int) -> T:
    if number not in options:
        raise newer_error()
    return options[number]


def _take_position(choices: Choices, variant: Variant) -> Position:
    turn, bitboard = choices.take(_SIDES), variant.board.bitboard
    pieces = {square: piece for square in variant.board.squares if (piece := choices.take(_PIECES))}
    red, white = (bitboard(square for square, piece in pieces.items() if piece.side is side) for side in _SIDES)
    return Position(turn, red, white, bitboard(square for square, piece in pieces.items() if piece.king), variant)
