"""Where one game ends and the next begins, in a post that has no tags, results or move numbers to show it."""

from checkers_core.notation.pdn import tokens
from checkers_core.notation.pdn.draft import Line
from checkers_core.notation.pdn.tracking import Tracker


def begins_game(text: str, at: int, horizon: int, line: Line, tracker: Tracker, *, after_gap: bool) -> bool:
    """Tell whether an opening follows: under a heading, or after a blank line if the `line` cannot go on with it."""
    found = tokens.FRESH_START.match(text, at, horizon)
    if not found or not (found["heading"] or after_gap):
        return False
    opening = [tracker.dialect.squares_in(move) for move in tokens.MOVE.findall(found["moves"])]
    if not tracker.is_opening(opening):
        return False
    if found["heading"]:
        return True
    boards = tracker.boards(line)
    return bool(boards) and not tracker.legal_plies(boards, opening)
