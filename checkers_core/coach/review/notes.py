"""A review's notes in a study's comments, where they are saved with the game. An author's own words are kept."""

import re

from checkers_core.coach.review.reasons import CROWNINGS
from checkers_core.coach.scale import Verdict
from checkers_core.coach.study import Step, Study
from checkers_core.language import square, tr, untranslated, with_names
from checkers_core.notation.pdn.arrow_commands import without_arrows
from checkers_core.phrases import sentences
from checkers_core.rules.variant import Variant

# This wrapping is in saved files, and tells a later review which words it may replace. It is never translated.
_NOTE = re.compile(r"\s*\[Coach:\s([^\]]*)\]")
_MOVE = r"[0-9]{1,2}(?:[-x][0-9]{1,2})+"
_LETTERED_SQUARE = re.compile(r"(?:\b|(?<=[0-9]x))[a-h][1-8]")
FAULTS: dict[str, tuple[str, str]] = {
    Verdict.INACCURACY: ("?!", untranslated("Inaccuracy.")),
    Verdict.MISTAKE: ("?", untranslated("Mistake.")),
    Verdict.BLUNDER: ("??", untranslated("Blunder.")),
}
"""The mark of each fault, and how its note begins."""


def fault_note(verdict: str, reason: str) -> tuple[str, str]:
    """Give a fault's mark, and the sentences of its note."""
    mark, name = FAULTS[verdict]
    return mark, sentences(tr(name), reason)


def with_note(comment: str, sentence: str, variant: Variant) -> str:
    """Put a note after a comment, in place of any earlier note. It is in the variant's own notation."""
    return f"{_NOTE.sub('', comment).strip()} [Coach: {with_names(sentence, variant.square_name)}]".strip()


def write_note(holder: Step | Study, sentence: str, variant: Variant) -> None:
    """Put a note in the comment of a step or a study."""
    holder["comment"] = with_note(holder.get("comment", ""), sentence, variant)


def erase_note(holder: Step | Study) -> None:
    """Take the note out of the comment, if it has one."""
    if rest := _NOTE.sub("", holder.get("comment", "")).strip():
        holder["comment"] = rest
    else:
        holder.pop("comment", None)


def _squares() -> re.Pattern[str]:
    """Match a move, or a lone square by the words before it, as in "king on 2". Other numbers are counts."""
    said = [tr(message, line="", move="", side="", square="{square}") for message in CROWNINGS.values()]
    leads = [each.partition("{square}")[0][-len("one on ") :] for each in (*CROWNINGS.values(), *said)]
    return re.compile(rf"{_MOVE}|(?:{'|'.join(map(re.escape, leads))})[0-9]{{1,2}}\b")


def readable(comment: str, variant: Variant) -> str:
    """Give a comment's words for `for_page`: a note loses its wrapping, and its squares are named as the board's."""

    def lettered(name: re.Match[str]) -> str:
        return square(variant.lettered_squares[name[0]]) if name[0] in variant.lettered_squares else name[0]

    def numbered(squares: re.Match[str]) -> str:
        return re.sub("[0-9]+", lambda number: square(int(number[0])), squares[0])

    def unwrapped(note: re.Match[str]) -> str:
        text = _LETTERED_SQUARE.sub(lettered, note[1]) if variant.is_lettered else _squares().sub(numbered, note[1])
        return f" {text}"

    return _NOTE.sub(unwrapped, without_arrows(comment)).strip()
