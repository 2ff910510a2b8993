"""What a side can force in the next few plies, by the count of pieces alone. No evaluation comes into it."""

from dataclasses import replace

from checkers_core.engine.thinking import Thinking
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.movegen import STEPS, jumpers, jumps, steps
from checkers_core.rules.position import Position

WON = 100
"""The lead of a side that has won the game."""

_PLIES_BETWEEN_PAUSES = 2


def lead_of(position: Position) -> int:
    """Count how many more pieces the side to move has than the other."""
    _, own, other, _ = position.raw
    return own.bit_count() - other.bit_count()


def secures(game: Game, move: Move | None, lead: int, plies: int) -> Thinking[bool]:
    """Tell whether a move, or a pass if None, leaves its side this lead against any defence.

    The pieces are counted `plies` after the move, once the captures then under way are over.
    """
    position, must_capture = game.position, game.rules.must_capture
    quiet_limit = game.rules.quiet_limit
    # The defender would claim a draw in these, so no win leads through them.
    claimable = {seen.raw for seen in game.claimable_positions} if lead == WON else set()

    def reaches(red: bool, own: int, other: int, kings: int, goal: int, depth: int, left: int) -> Thinking[bool]:
        """Answer for the side to move; `left` counts the quiet plies until the draw."""
        starters = jumpers(red, own, other, kings)
        quiet = () if starters and must_capture else steps(red, own, other, kings)
        if not starters and not quiet:
            return False
        enough = own.bit_count() - other.bit_count() >= goal
        if not left or (red, own, other, kings) in claimable:
            return enough
        if depth <= 0 and quiet:
            if enough:
                return True
            quiet = ()
        if depth >= _PLIES_BETWEEN_PAUSES:
            yield
        captures = jumps(red, own, other, kings, starters) if starters else ()
        for moved, captured, crowns, _ in (*captures, *(STEPS[step] for step in quiet)):
            left_after = left - 1 if moved & kings and not captured else quiet_limit
            reply = reaches(not red, other ^ captured, own ^ moved, kings ^ crowns, 1 - goal, depth - 1, left_after)
            if not (yield from reply):
                return True
        return False

    after = position.after(move) if move else replace(position, turn=position.turn.other)
    left = quiet_limit - game.quiet_plies_after(move) if move else quiet_limit
    return not (yield from reaches(*after.raw, 1 - lead, plies, left))
