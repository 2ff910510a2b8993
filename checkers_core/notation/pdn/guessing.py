"""Which rule sets the games with no game type are legal in. A file is judged by a sample from all its parts."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from checkers_core.notation.pdn.draft import Draft
from checkers_core.notation.pdn.game_types import names_game
from checkers_core.notation.pdn.reading import drafts, trial
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS

_PARTS = 16
_SHORTEST_PART = 4_000  # Characters
_MOST_GAMES = 64
_SAFE_LEAD = 4
"""A rule set is tried no further once another has this many more legal games."""
_NEARLY = 0.9
"""A slip may happen to be legal in another rule set, so a few more legal moves do not decide."""


class Guess(NamedTuple):
    """What a sample shows."""

    fitting: list[Variant]
    """The rule sets that fit best, in their usual order. All do, if nothing tells them apart."""
    legal_games: Counter[Variant]
    has_moves: bool
    """Whether any move is legal in them. If none is, only positions have been judged."""


def guesses(text: str, at: int = 0) -> Iterator[Guess | None]:
    """Judge the games from a place on. It yields None often, so that the caller can pause, and at last the guess."""
    left = list(VARIANTS)
    games: Counter[Variant] = Counter()
    plies: Counter[Variant] = Counter()
    for draft in _sample(text, at):
        yield None
        if not draft or names_game(draft.tags):
            continue
        trials = {}
        for variant in left:
            trials[variant] = trial(text, draft.main.at, variant)
            yield None
        longest = max(each.plies for each in trials.values())
        for variant, (is_legal, count) in trials.items():
            # A game can also seem legal because its moves, being illegal, were taken for part of a note.
            games[variant] += is_legal and count * 2 >= longest
            plies[variant] += count
        left = [variant for variant in left if games[variant] + _SAFE_LEAD > max(games.values())]
        if len(left) == 1:
            break
    left = [variant for variant in left if games[variant] == max(games[each] for each in left)]
    most = max(plies[variant] for variant in left)
    yield Guess([variant for variant in left if plies[variant] >= most * _NEARLY], games, most > 0)


def _sample(text: str, at: int) -> Iterator[Draft | None]:
    """Take a game from each part of a text in turn. None is a pause."""
    length = max(_SHORTEST_PART, (len(text) - at) // _PARTS + 1)
    parts = [_part(text, start, start + length, is_first=start == at) for start in range(at, len(text), length)]
    count = 0
    while parts and count < _MOST_GAMES:
        part = parts.pop(0)
        for draft in part:
            yield draft
            if draft:
                count += 1
                parts.append(part)
                break


def _part(text: str, start: int, end: int, *, is_first: bool) -> Iterator[Draft | None]:
    """Yield the games of one part, and the first of the next. A part may begin within a game, which it passes over."""
    is_whole = is_first
    for at, draft in drafts(text, start):
        yield draft if is_whole else None
        is_whole = is_whole or bool(draft)
        if at >= end and (draft or at >= end + _SHORTEST_PART):
            return
