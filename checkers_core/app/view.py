"""Everything that the page needs to show a game and take a move, so that it needs no rule of its own.

`web/src/game/types.js` describes the same shapes for the page.
"""

from checkers_core.app import narration, takebacks
from checkers_core.app.explanations import why_stuck
from checkers_core.app.fields import Json
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.language import Text, for_page
from checkers_core.notation.packed import pack
from checkers_core.rules.game import Game, game_until
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side

_COUNTDOWN_MOVES = 10
_LETTERS = {
    None: ".",
    Piece(Side.RED, king=False): "r",
    Piece(Side.RED, king=True): "R",
    Piece(Side.WHITE, king=False): "w",
    Piece(Side.WHITE, king=True): "W",
}

_Captured = dict[Side, str]
"""The letters of the pieces that each side has taken, in order."""


def with_view(saved: SavedGame) -> Json:
    """Give a game and its view, as the page stores them."""
    view = view_of(saved.game, can_undo=takebacks.can_undo(saved), can_redo=takebacks.can_redo(saved))
    if saved.clock:
        view["clock"] = saved.clock.view(saved.game)
    return {"game": saved.to_json(), "view": view}


def board_of(game: Game) -> Json:
    """Give the `game` and `view` of a coach's screen, on which the player moves both sides."""
    return with_view(SavedGame(id="", seed=0, players=dict.fromkeys(Side, HUMAN), game=game))


def view_of(game: Game, *, can_undo: bool = False, can_redo: bool = False) -> Json:
    """Describe a game as it stands. What can be taken back depends on who plays, so the caller says."""
    outcome, scene = game.outcome, scene_of(game)
    return {
        **scene,
        "lastMove": _last_move(game),
        "moves": [_describe_legal(game, move, scene["captured"]) for move in game.legal_moves],
        "history": _history(game),
        "mustJump": game.must_jump,
        "stuck": {} if outcome else why_stuck(game),
        "movesToDraw": None if outcome else _countdown(game),
        "outcome": outcome
        and {"winner": outcome.winner, "reason": outcome.reason, "text": narration.ending(game, outcome)},
        "packedMoves": outcome and pack(game.moves),
        "canClaimDraw": game.can_claim_repetition,
        "canUndo": can_undo,
        "canRedo": can_redo,
        "opening": game.opening,
        "readout": {
            "position": for_page(narration.position_readout(game)),
            "moves": for_page(narration.moves_readout(game)),
        },
    }


def scene_of(shown: Game | Position) -> Json:
    """Describe a board that takes no moves. A position need not be one that a game could reach."""
    if isinstance(shown, Game):
        scene = _scene(shown.position, _captured(shown))
    else:
        scene = _scene(shown, dict.fromkeys(Side, ""))
    board = shown.variant.board
    places = (board.place(square, Side.RED) for square in board.squares)
    shape = {"size": board.size, "cells": [row * board.size + column for row, column in places]}
    return {**scene, "variant": shown.variant, "shape": shape}


def earlier_position(game: Game, plies: int) -> Json:
    """Describe how a game stood after so many plies."""
    earlier = game_until(game, max(0, plies))
    readout = for_page(narration.position_readout(earlier))
    return {"scene": scene_of(earlier), "lastMove": _last_move(earlier), "readout": readout}


def animation_of(game: Game, move: Move) -> Json:
    """Describe a legal move that is about to be played, with the scenes before and after it."""
    position, captured = game.position, _captured(game)
    return {
        "move": _describe(move, position, game.rules),
        "before": _scene(position, captured),
        "after": _scene_after(position, move, captured),
    }


def _scene(position: Position, captured: _Captured) -> Json:
    return {
        "fen": position.fen,
        "turn": position.turn,
        "board": "".join(_LETTERS[position.piece_at(square)] for square in position.variant.board.squares),
        "counts": {side: len(position.squares(side)) for side in Side},
        "captured": captured,
    }


def _scene_after(position: Position, move: Move, captured: _Captured) -> Json:
    return _scene(position.after(move), _captured_after(position, move, captured))


def _captured(game: Game) -> _Captured:
    captured = dict.fromkeys(Side, "")
    for position, move in zip(game.positions, game.moves, strict=False):
        captured = _captured_after(position, move, captured)
    return captured


def _captured_after(position: Position, move: Move, captured: _Captured) -> _Captured:
    taken = "".join(_LETTERS[position.piece_at(square)] for square in move.captures)
    return {**captured, position.turn: captured[position.turn] + taken}


def _describe(move: Move, position: Position, rules: Rules) -> Json:
    return {
        "text": move.numbered,
        "path": move.path,
        "captures": move.captures,
        "crowns": move.crowns,
        "notation": for_page(narration.listed(move, position, rules)),
        "announcement": for_page(narration.announcement(move, position.turn)),
    }


def _last_move(game: Game) -> Json | None:
    return _describe(game.moves[-1], game.positions[-2], game.rules) if game.moves else None


def _describe_legal(game: Game, move: Move, captured: _Captured) -> Json:
    return {
        **_describe(move, game.position, game.rules),
        "after": _scene_after(game.position, move, captured),
        "ends": game.outcome_after(move) is not None,
        **_crowning_in_passing(game, move),
    }


def _crowning_in_passing(game: Game, move: Move) -> Json:
    """Say after how many hops a man goes on as a king, if it does."""
    if not (move.crowns and game.variant.movement.crowns_in_passing):
        return {}
    board = game.variant.board
    hops = [hop for hop, square in enumerate(move.path[:-1]) if board.bit[square] & board.far_row[game.turn]]
    return {"kingFrom": hops[0]} if hops else {}


def _history(game: Game) -> list[Text]:
    """Write each ply, after a placeholder if the side that usually moves second began."""
    plies = narration.listed_moves(game)
    return [["…"], *plies] if plies and game.positions[0].turn is not game.variant.first else plies


def _countdown(game: Game) -> int | None:
    """Count the moves that the side to move has left before the draw, once it is near."""
    if game.plies_to_draw is None:
        return None
    moves = (game.plies_to_draw + 1) // 2
    return moves if moves <= _COUNTDOWN_MOVES else None
