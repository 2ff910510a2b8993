"""Undo and redo, which go from one human turn to the next."""

from checkers_core.app.saved_game import FRIEND, HUMAN, SavedGame
from checkers_core.engine.levels import LEVELS
from checkers_core.rules.outcome import Reason


def can_undo(saved: SavedGame) -> bool:
    """Tell whether `undo` would change anything."""
    ending = saved.game.declared
    if ending and ending.reason is Reason.TIME:
        return False
    if FRIEND in saved.players.values() and (saved.clock or HUMAN not in saved.players.values()):
        # A live game that has lost its room could go on only by link, which has no clocks and no watchers.
        return False
    if ending and FRIEND in saved.players.values():
        # A friend's resignation, or a draw in which a friend may have had a say, is not ours to take back.
        return ending.winner is not None and saved.players[ending.winner] == FRIEND
    return bool(ending or _plies_back(saved))


def can_redo(saved: SavedGame) -> bool:
    """Tell whether `redo` would change anything."""
    return bool(saved.undone) and not saved.game.outcome


def undo(saved: SavedGame) -> None:
    """Take back a declared ending, or else the moves since a human last had the turn."""
    if not can_undo(saved):
        return
    saved.helped = True
    if FRIEND not in saved.players.values():  # An offer to a friend may have been sent already.
        saved.draw_offer = None
    game, ending = saved.game, saved.game.declared
    game.resume()
    # Left to move in a repeated position, the computer would claim the draw again, and undo could never get past it.
    if ending and not (ending.reason is Reason.REPETITION and saved.player_to_move in LEVELS):
        return
    for _ in range(_plies_back(saved)):
        saved.undone = (game.moves[-1], *saved.undone)
        game.undo()
    if saved.clock:
        saved.clock.follow(game)
        saved.undone = ()  # A move that was redone would earn its increment in no time.


def redo(saved: SavedGame) -> None:
    """Replay what was taken back, as far as the next human turn."""
    if not can_redo(saved):
        return
    waiting = iter(saved.undone)
    for move in waiting:
        saved.advance(move)
        if saved.player_to_move == HUMAN:
            break
    saved.undone = tuple(waiting)


def _plies_back(saved: SavedGame) -> int:
    """Count the plies since a human last had the turn: none if that never was, or if a friend has answered."""
    for plies, position in enumerate(reversed(saved.game.positions[saved.dealt_plies : -1]), 1):
        player = saved.players[position.turn]
        if player in {HUMAN, FRIEND}:
            return plies if player == HUMAN else 0
    return 0
