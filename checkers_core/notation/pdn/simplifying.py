"""The plain form of a game, for CheckerBoard: the main line, and at most one comment after each move.

CheckerBoard ends a variation at its first `)`, and keeps only the last thing that follows a move, be that a mark, a
comment or a variation. So all of these become the words of one comment.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from checkers_core.language import trn
from checkers_core.notation.pdn.arrow_commands import arrows_in, without_arrows
from checkers_core.notation.pdn.decoding import plain
from checkers_core.notation.pdn.movetext import Turn, annotations, first_turn, turns
from checkers_core.notation.pdn.record import Record, Step
from checkers_core.rules.variant import Variant

LONGEST_COMMENT = 1000
"""Bytes. CheckerBoard cuts a comment at 1,021."""
_CONTINUED = "..."
_QUOTE_BYTES = frozenset(b"\x93\x94")
"""CheckerBoard takes these for Windows' curly quotes, even in the middle of a UTF-8 character."""
_PUNCTUATION = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u2018\u2019", "'"),
    "\u2026": "...",
}
_DOUBLE_QUOTES = '"\u201c\u201d\u201e'
# CheckerBoard knows no escapes in a tag, and looks for a tag at every `[`.
_IN_TAG = str.maketrans(_PUNCTUATION | dict.fromkeys(_DOUBLE_QUOTES, "'") | {"\\": "/"})
_IN_COMMENT = str.maketrans(_PUNCTUATION | dict.fromkeys(_DOUBLE_QUOTES, '"') | dict(zip("[]{}", "()()", strict=True)))


def simplified(record: Record) -> Record:
    """Give the same game with its marks and variations in its comments, and with tags that CheckerBoard can read."""
    tree = record.tree
    line = list(turns(tree.line, first_turn(record)))
    notes = [_note(step, turn) for step, turn in line]
    opening = _words(" ".join(_as_prose(tree.start.variant, tree.comment)))
    if line:  # CheckerBoard drops what is said before the first move.
        notes[0], opening = opening + notes[0], []
    comments = _fitted(notes, [turn.numbered(step.move) for step, turn in line])
    steps = [Step(step.move, comment=comment) for step, comment in zip(tree.line, comments, strict=True)]
    tags = {name: "".join(map(_safe_in_tag, value.translate(_IN_TAG))) for name, value in record.tags.items()}
    return replace(record, tags=tags, tree=replace(tree, line=steps, comment=" ".join(opening)))


def _note(step: Step, turn: Turn) -> list[str]:
    """List the words of all that is said about a move."""
    as_prose = partial(_as_prose, turn.position.variant)
    return _words(" ".join([*as_prose(step.before), step.mark, *annotations(step, turn, as_prose)]))


def _as_prose(variant: Variant, comment: str) -> list[str]:
    """Give a comment's words, and then its arrows in words."""
    arrows = ["-".join(map(variant.square_name, arrow)) for arrow in arrows_in(comment, variant)]
    named = trn("Arrow: {arrows}.", "Arrows: {arrows}.", len(arrows), arrows=", ".join(arrows)) if arrows else ""
    return [text] if (text := plain(f"{without_arrows(comment)} {named}")) else []


def _words(text: str) -> list[str]:
    return plain(text).translate(_IN_COMMENT).split()


def _fitted(notes: list[list[str]], moves: list[str]) -> Iterator[str]:
    """Let a note that is too long run on after the next moves, whose own notes then name their move."""
    carried: list[str] = []
    for number, (note, move) in enumerate(zip(notes, moves, strict=True), 1):
        words = [_CONTINUED, *carried, *([f"{move}:", *note] if note else [])] if carried else note
        count = _fitting(words) if number < len(notes) else len(words)
        carried = words[count:]
        yield " ".join([*words[:count], _CONTINUED] if carried else words)


def _fitting(words: list[str]) -> int:
    """Count the words that fit in a comment. Two always do, so that one huge word cannot hold up the rest."""
    size = 0
    for count, word in enumerate(words):
        size += len(word.encode()) + 1
        if size > LONGEST_COMMENT and count > 1:
            return count
    return len(words)


def _safe_in_tag(character: str) -> str:
    """Find the nearest spelling without a quote's byte: the letter and its accent apart, or the other case."""
    spellings = (character, unicodedata.normalize("NFD", character), character.swapcase(), "?")
    return next(each for each in spellings if _QUOTE_BYTES.isdisjoint(each.encode(errors="ignore")))
