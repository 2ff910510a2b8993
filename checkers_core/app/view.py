"""Everything that the page needs to show a game and take a move, so that it needs no rule of its own.

`web/src/game/types.js` describes the same shapes for the page.
"""

from checkers_core import words
from checkers_core.app.fields import Json
from checkers_core.app.narration import announcement, readout
from checkers_core.rules.bitboards import SQUARES
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.openings import opening_name
from checkers_core.rules.position import Piece, Position, Side

_COUNTDOWN_MOVES = 10
_LETTERS = {
    None: ".",
    Piece(Side.RED, king=False): "r",
    Piece(Side.RED, king=True): "R",
    Piece(Side.WHITE, king=False): "w",
    Piece(Side.WHITE, king=True): "W",
}


def view_of(game: Game, *, can_undo: bool = False, can_redo: bool = False) -> Json:
    """Describe a game as it stands. What can be taken back depends on who plays, so the caller says."""
    position, legal = game.position, game.legal_moves
    return {
        **_scene(position),
        "lastMove": _describe(game.moves[-1], position.turn.other) if game.moves else None,
        "moves": [_prospect(game, move) for move in legal],
        "mustJump": game.rules.must_capture and any(move.captures for move in legal),
        "stuck": _why_stuck(game, legal) if legal else {},
        "movesToDraw": _countdown(game) if legal else None,
        "outcome": _ending(game),
        "captured": _captured(game),
        "canClaimDraw": game.can_claim_repetition,
        "canUndo": can_undo,
        "canRedo": can_redo,
        "opening": opening_name(game),
        "readout": readout(game),
    }


def _scene(position: Position) -> Json:
    return {
        "fen": position.fen,
        "turn": position.turn,
        "board": "".join(_LETTERS[position.piece_at(square)] for square in SQUARES),
        "counts": {side: len(position.squares(side)) for side in Side},
    }


def _describe(move: Move, side: Side) -> Json:
    return {
        "text": str(move),
        "path": move.path,
        "captures": move.captures,
        "crowns": move.crowns,
        "announcement": announcement(move, side),
    }


def _prospect(game: Game, move: Move) -> Json:
    position = game.position
    after = position.after(move)
    ends = not after.moves() or (game.plies_to_draw == 1 and position.is_quiet(move))
    return {**_describe(move, position.turn), "after": _scene(after), "ends": ends}


def _captured(game: Game) -> dict[Side, str]:
    """List the pieces that each side has taken, in order."""
    taken = dict.fromkeys(Side, "")
    for position, move in zip(game.positions, game.moves, strict=False):
        taken[position.turn] += "".join(_LETTERS[position.piece_at(square)] for square in move.captures)
    return taken


def _why_stuck(game: Game, legal: list[Move]) -> dict[int, str]:
    """Say, for each piece that cannot be picked, why not."""
    position = game.position
    side, other = position.turn, position.turn.other
    theirs = words.PICKED_OTHER_SIDE.format(side=words.SIDES[side], other=words.SIDES[other])
    reasons = dict.fromkeys(position.squares(other), theirs)
    movable = {move.path[0] for move in legal}
    for square in set(position.squares(side)) - movable:
        if game.rules.must_capture and legal[0].captures:
            reasons[square] = words.PICKED_MUST_JUMP
        elif position.piece_at(square) == Piece(side, king=True):
            reasons[square] = words.PICKED_BLOCKED
        else:
            reasons[square] = words.PICKED_BLOCKED_MAN
    return reasons


def _countdown(game: Game) -> int | None:
    """Count the moves that the side to move has left before the draw, once it is near."""
    if game.plies_to_draw is None:
        return None
    moves = (game.plies_to_draw + 1) // 2
    return moves if moves <= _COUNTDOWN_MOVES else None


def _ending(game: Game) -> Json | None:
    outcome = game.outcome
    if outcome is None:
        return None
    loser = words.SIDES[outcome.winner.other] if outcome.winner else None
    text = words.ENDINGS[outcome.reason].format(loser=loser, moves=game.quiet_plies // 2)
    return {"winner": outcome.winner, "reason": outcome.reason, "text": text}
