"""Comments that keep the text which did not become moves, so that saving a game loses none of it."""

from checkers_core.language import grouped, tr
from checkers_core.notation.pdn.decoding import plain
from checkers_core.notation.pdn.dialect import Dialect
from checkers_core.notation.pdn.draft import MOST_CHARACTERS
from checkers_core.phrases import sentences

_ROUND_BRACKETS = str.maketrans("{}", "()")
_MOST_SEARCHED = MOST_CHARACTERS // 5


def as_comment(text: str) -> str:
    """Make any text fit between braces, which PDN cannot escape."""
    return plain(text).translate(_ROUND_BRACKETS)


def stopped(text: str, at: int, end: int, limit: int) -> str:
    """Say that reading stopped at a place, and give the text from there to the `end`, but none beyond the `limit`."""
    cut = min(end, max(at, limit))
    rest = as_comment(text[at:cut])
    said = tr("Reading stopped here. Not read: {text}", text=rest) if rest else tr("Reading stopped here.")
    return f"[{sentences(said, _left_out(end - cut))}]"


def passed_over(text: str, start: int, end: int, dialect: Dialect) -> str:
    """Give the lines of a text between games that name a move."""
    cut = min(end, start + _MOST_SEARCHED)
    lines = filter(dialect.names_move, text[start:cut].split("\n"))
    return as_comment(" ".join([*lines, _left_out(end - cut)]))


def _left_out(count: int) -> str:
    return tr("Characters that are only in the original file: {count}.", count=grouped(count)) if count else ""
