"""Tags: their text, and what they say about the game, its rules and its start."""

import re

from checkers_core.errors import FenError
from checkers_core.language import tr, untranslated
from checkers_core.notation.pdn import tokens
from checkers_core.notation.pdn.decoding import plain
from checkers_core.notation.pdn.record import PdnError
from checkers_core.phrases import quoted, sentences
from checkers_core.rules.bitboards import SQUARES
from checkers_core.rules.game import Rules
from checkers_core.rules.position import Position

ENGLISH = "21"
OPTIONAL = "optional"
"""The value of the tag `Captures` under the house rule."""
LARGER_BOARD = range(len(SQUARES) + 1, 51)

_SPELLING = {name.lower(): name for name in tokens.KNOWN_TAGS}
_OUR_NAMES = {
    *("english", "american", "british", "straight", "checkers", "draughts", "8x8"),
    *("standard", "normal", "from", "position", "3", "move", "gayp"),
}
_GAME_TYPES = {
    0: untranslated("chess"),
    1: untranslated("Chinese chess"),
    20: untranslated("10x10 International draughts"),
    22: untranslated("Italian draughts"),
    23: untranslated("Pool checkers"),
    24: untranslated("Spanish draughts"),
    25: untranslated("Russian draughts"),
    26: untranslated("Brazilian draughts"),
    27: untranslated("12x12 Canadian draughts"),
    28: untranslated("Portuguese draughts"),
    29: untranslated("Czech draughts"),
    30: untranslated("Turkish draughts"),
    31: untranslated("Thai draughts"),
    40: untranslated("10x10 Frisian draughts"),
    41: untranslated("Spantsiretti draughts"),
    50: untranslated("Othello"),
}


def parse_tag(text: str, at: int, horizon: int) -> tuple[str, str, int, bool]:
    """Read the tag at a place: its name, its value, where it ends, and whether it is whole."""
    whole = tokens.STRICT_TAG.match(text, at, horizon) or tokens.LOOSE_TAG.match(text, at, horizon)
    tag = whole or tokens.BROKEN_TAG.match(text, at, horizon)
    assert tag, "whatever starts like a tag is at least a broken one"
    value = re.sub(r'\\(["\\])', r"\1", tag[tag.lastindex or 0])
    return _spelled(tag[1]), plain(value), tag.end(), bool(whole)


def format_tag(name: str, value: str) -> str:
    """Write a tag so that no value can break out of it."""
    if not tokens.TAG_NAME.fullmatch(name):
        raise PdnError(f"{quoted(name)} cannot name a tag. Use letters and digits, starting with a letter.")
    escaped = re.sub(r'["\\]', r"\\\g<0>", plain(value))
    return f'[{_spelled(name)} "{escaped}"]'


def other_game(tags: dict[str, str]) -> tuple[str, str] | None:
    """Give the tag that shows this not to be English draughts, and a sentence that says so."""
    for tag in ("GameType", "Variant"):
        value = tags.get(tag, "")
        if number := re.match(r"[0-9]{1,3}(?=$|[ ,])", value) if tag == "GameType" else None:
            if number[0] != ENGLISH:
                return tag, _not_english(tag, value, _GAME_TYPES.get(int(number[0])))
        elif not _OUR_NAMES.issuperset(re.findall(r"\w+", value.lower())):
            return tag, _not_english(tag, value, None)
    return None


def _not_english(tag: str, value: str, name: str | None) -> str:
    if name:
        what = tr("This is {name}, as its {tag} tag says.", name=tr(name), tag=tag)
    else:
        what = tr("This is another game, {text}, as its {tag} tag says.", text=quoted(value), tag=tag)
    return sentences(what, tr("Only English draughts (American checkers) is read."))


def on_larger_board(text: str, square: int) -> str:
    """Say that a move or a FEN has a square of the 10x10 board."""
    return sentences(
        tr("{text} has square {square}, as in 10x10 International draughts.", text=quoted(text), square=square),
        tr("Only English draughts (American checkers), on squares 1 to 32, is read."),
    )


def start_of(tags: dict[str, str]) -> Position:
    """Give the position that the game starts from, or raise a `PdnError` that says why there is none."""
    fen = tags.get("FEN", "")
    try:
        return Position.from_fen(fen) if fen else Position()
    except FenError as error:
        for square in map(int, re.findall(r"\b[BWKbwk]*([0-9]{2})\b", fen)):
            if square in LARGER_BOARD:
                raise PdnError(on_larger_board(fen, square)) from None
        raise PdnError(str(error)) from None


def rules_of(tags: dict[str, str]) -> Rules:
    """Give the rules that the game's moves follow."""
    return Rules(draw_plies=None, must_capture=tags.get("Captures", "").lower() != OPTIONAL)


def _spelled(name: str) -> str:
    return _SPELLING.get(name.lower(), name[0].upper() + name[1:])
