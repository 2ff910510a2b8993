"""Tells what kind of text has been pasted on the page: one of our links, a position or games."""

import re

from checkers_core.app.fields import Json, field
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.notation.envelope import find_code

LONGEST_TEXT = 10_000
"""The page sends one character more than this, and keeps the rest."""

# These are loose on purpose. Text that is nearly right goes to its own reader, which says what is wrong with it.
_LINK = re.compile(r"#((?:coach|g)=\S+)")
_POSITION = re.compile(r"(?:[^\w\[]|FEN)*+[BW] ?: ?[BW](?:[,:]\s++|.)*+\s*+", re.IGNORECASE)
"""A lone FEN, which may be wrapped after a comma or a colon. A tag, or more lines, make a file."""
_GAME = re.compile(r"\d\s?[-x:\u00d7\u2010-\u2015\u2212]\s?[a-h\d]|[a-h]\d[a-h]\d|\[fen\s|\b[BW]:[BW]", re.IGNORECASE)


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
        return {"open": {"activity": "analysis", "address": {"fen": text.strip()}}}
    if is_cut or _GAME.search(text):
        return {"isFile": True}
    raise CheckersError(tr("The pasted text holds no game, position or link."))
