"""Where one game ends and the next begins, in a post that has no tags, results or move numbers to show it."""

from checkers_core.notation.pdn import tags, tokens
from checkers_core.notation.pdn.draft import Entry, Line
from checkers_core.notation.pdn.replaying import Replay
from checkers_core.rules.game import Rules

_MOST_REPLAYED = 400
"""No more plies than these are replayed, so that time stays in proportion to the text."""


def begins_game(text: str, at: int, horizon: int, played: list[Entry], *, after_gap: bool) -> bool:
    """Tell whether an opening follows: under a heading, or after a blank line if it cannot go on from `played`."""
    found = tokens.FRESH_START.match(text, at, horizon)
    if not found or not (found["heading"] or after_gap):
        return False
    opening = [tokens.squares_in(move) for move in tokens.MOVE.findall(found["moves"])]
    if _legal_plies(opening) < len(opening):
        return False
    if found["heading"]:
        return True
    if len(played) > _MOST_REPLAYED:
        return False
    return _legal_plies([*(entry.squares for entry in played), *opening]) == len(played)


def _legal_plies(paths: list[tuple[int, ...]]) -> int:
    line = Line(0)
    line.entries += [Entry("", squares, 0) for squares in paths]
    return len(Replay(Rules()).follow(line, tags.start_of({}).raw))
