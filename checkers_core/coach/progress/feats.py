"""What a player did in one game that is worth a badge. It is read from the moves alone, with no search."""

from enum import IntFlag, auto
from itertools import pairwise

from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.outcome import Reason
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side

_TRIPLE = 3
_COMEBACK_DEFICIT = 2
_ENDING_PIECES = 7
"""On the board, of both sides."""


class Feat(IntFlag):
    """The page caches a game's feats as one number, until the next release."""

    NONE = 0
    KING = auto()
    DOUBLE_JUMP = auto()
    TRIPLE_JUMP = auto()
    SHOT = auto()
    KING_TAKEN = auto()
    BACK_ROW = auto()
    TRADE = auto()
    COMEBACK = auto()
    ENDING = auto()
    BLOCKADE = auto()
    SWEEP = auto()
    SECOND_PLAYER = auto()
    HELD_DRAW = auto()


def feats_of(game: Game, side: Side) -> Feat:
    """Find what a side did in a finished game."""
    positions, moves, outcome = game.positions, game.moves, game.outcome
    feats = Feat.NONE
    for position, move in zip(positions, moves, strict=False):
        if position.turn is side:
            feats |= _of_move(position, move)
    # Pieces are counted only where no capture is due, or every exchange would look like a lost piece.
    calm = [ply for ply, move in enumerate(moves) if not move.captures]
    if not any(move.captures for move in positions[-1].moves()):
        calm.append(len(moves))
    counts = {ply: _counts(positions[ply], side) for ply in calm}
    has_won = outcome is not None and outcome.winner is side

    for start, end in pairwise(calm):
        lost, taken = (before - after for before, after in zip(counts[start], counts[end], strict=True))
        # What follows a step of the player's own, and begins with the other side's jump, was offered.
        if lost and positions[start].turn is side:
            if taken > lost:
                feats |= Feat.SHOT
            elif taken == lost and has_won and counts[start][0] > counts[start][1]:
                feats |= Feat.TRADE
    if has_won:
        feats |= _of_win(game, side, list(counts.values()))
    elif outcome and outcome.winner is None and calm and counts[calm[-1]][0] < counts[calm[-1]][1]:
        feats |= Feat.HELD_DRAW
    return feats


def _of_move(position: Position, move: Move) -> Feat:
    feats = Feat.KING if move.crowns else Feat.NONE
    if len(move.captures) > 1:
        feats |= Feat.DOUBLE_JUMP
    if len(move.captures) >= _TRIPLE:
        feats |= Feat.TRIPLE_JUMP
    if Piece(position.turn.other, king=True) in map(position.piece_at, move.captures):
        feats |= Feat.KING_TAKEN
    return feats


def _of_win(game: Game, side: Side, counts: list[tuple[int, int]]) -> Feat:
    crowned = {position.turn for position, move in zip(game.positions, game.moves, strict=False) if move.crowns}
    done = {
        Feat.BACK_ROW: side.other not in crowned,
        Feat.COMEBACK: any(other - own >= _COMEBACK_DEFICIT for own, other in counts),
        Feat.ENDING: any(other and own - other <= 1 and own + other <= _ENDING_PIECES for own, other in counts),
        Feat.BLOCKADE: game.outcome is not None and game.outcome.reason is Reason.BLOCKED,
        Feat.SWEEP: 3 * len(game.position.squares(side)) >= 2 * game.variant.pieces_a_side,
        Feat.SECOND_PLAYER: side is not game.positions[0].turn,
    }
    return Feat(sum(feat for feat, is_done in done.items() if is_done))


def _counts(position: Position, side: Side) -> tuple[int, int]:
    return len(position.squares(side)), len(position.squares(side.other))
