"""Tells what kind of text has been pasted on the page: one of our links, a position or games."""

import re

from checkers_core.app.fields import Json, field, nullable_field
from checkers_core.coach.study import variant_field
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError, FenError
from checkers_core.language import tr
from checkers_core.notation.envelope import find_code
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, VARIANTS, variant_named

LONGEST_TEXT = 10_000
"""The page sends one character more than this, and keeps the rest."""

# These are loose on purpose. Text that is nearly right goes to its own reader, which says what is wrong with it.
_LINK = re.compile(r"#((?:coach|g)=\S+)")
_POSITION = re.compile(r"(?:[^\w\[]|FEN)*+[BW] ?: ?[BW](?:[,:]\s++|.)*+\s*+", re.IGNORECASE)
"""A lone FEN, which may be wrapped after a comma or a colon. A tag, or more lines, make a file."""
_COLUMN = "[a-h\u0430\u0432\u0441\u0435]"  # With the Cyrillic letters that look like them.
_SHORT_MOVE = rf"\b{_COLUMN}[x:]?{_COLUMN}[1-8]\b"
_GAME = re.compile(
    rf"\d\s?[-x:\u00d7\u2010-\u2015\u2212]\s?(?:\d|{_COLUMN})|(?:{_COLUMN}\d){{2}}|(?:\d\.|{_SHORT_MOVE})\s*+{_SHORT_MOVE}"
    r"|\[fen\s|\b[BW]:[BW]",
    re.IGNORECASE,
)


def serve(request: Json) -> Thinking[Json]:
    """Say where the `text` belongs. Any other text is refused, so that a stray paste does not take the board away."""
    text = field(request, "text", str)
    yield
    is_cut = len(text) > LONGEST_TEXT
    if not is_cut and (link := _LINK.search(text)):
        return {"fragment": link[1]}
    if not is_cut and (code := find_code(text)):
        return {"fragment": f"g={code}"}
    if _POSITION.fullmatch(text):
        return _position(text.strip(), variant_named(nullable_field(request, "variant", str) or ENGLISH))
    if is_cut or _GAME.search(text):
        return {"isFile": True}
    raise CheckersError(tr("The pasted text holds no game, position or link."))


def _position(fen: str, played: Variant) -> Json:
    """Open a FEN in the rule set that the player plays, unless its squares show that it is of another."""
    highest = max(map(int, re.findall(r"(?<![0-9])[0-9]{1,3}(?![0-9])", fen)), default=1)
    boards = [variant for variant in (played, *VARIANTS) if highest in variant.board.squares]
    variant = boards[0] if boards else played
    # Letters on a board where they cannot stand: the list of files finds the rule sets that fit, and asks.
    is_lettered = re.search(r"[a-h][1-8]\b", fen)
    if is_lettered and not _fits(fen, variant) and any(_fits(fen, each) for each in VARIANTS if each.is_lettered):
        return {"isFile": True}
    return {"open": {"activity": "analysis", "address": {"fen": fen, **variant_field(variant)}}}


def _fits(fen: str, variant: Variant) -> bool:
    try:
        Position.from_fen(fen, variant)
    except FenError:
        return False
    return True
