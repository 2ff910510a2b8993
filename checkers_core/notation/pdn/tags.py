"""Tags: their text, and what they say about the game's rules and its start."""

import re

from checkers_core.errors import FenError
from checkers_core.language import tr
from checkers_core.notation.pdn import tokens
from checkers_core.notation.pdn.decoding import plain
from checkers_core.notation.pdn.dialect import Dialect
from checkers_core.notation.pdn.draft import Draft
from checkers_core.notation.pdn.game_types import OtherGameError, names_game, names_of
from checkers_core.notation.pdn.record import PdnError
from checkers_core.phrases import quoted, sentences
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS

OPTIONAL = "optional"
"""The value of the tag `Captures` under the house rule."""

_SPELLING = {name.lower(): name for name in tokens.KNOWN_TAGS}
_ITALIAN = {
    "Bianco": "White",
    "Nero": "Black",
    "Risultato": "Result",
    "Evento": "Event",
    "Dati": "Event",
    "Data": "Date",
    "Anno": "Date",
    "Luogo": "Site",
    "Turno": "Round",
}
_ONLY_ITALIAN = frozenset({"Bianco", "Nero", "Risultato"})
_OTHER_COLOUR = {"White": "Black", "Black": "White"}


def parse_tag(text: str, at: int, horizon: int) -> tuple[str, str, int, bool]:
    """Read the tag at a place: its name, its value, where it ends, and whether it is whole."""
    whole = tokens.STRICT_TAG.match(text, at, horizon) or tokens.LOOSE_TAG.match(text, at, horizon)
    tag = whole or tokens.BROKEN_TAG.match(text, at, horizon)
    assert tag, "whatever starts like a tag is at least a broken one"
    value = re.sub(r'\\(["\\])', r"\1", tag[tag.lastindex or 0])
    return spelled(tag[1]), plain(value), tag.end(), bool(whole)


def format_tag(name: str, value: str) -> str:
    """Write a tag so that no value can break out of it."""
    if not tokens.TAG_NAME.fullmatch(name):
        raise PdnError(f"{quoted(name)} cannot name a tag. Use letters and digits, starting with a letter.")
    escaped = re.sub(r'["\\]', r"\\\g<0>", plain(value))
    return f'[{spelled(name)} "{escaped}"]'


def translate_names(draft: Draft) -> None:
    """Give tags that are named in Italian their standard names, where those are free."""
    if _ONLY_ITALIAN.isdisjoint(draft.tags):
        return
    translated: dict[str, str] = {}
    for name, value in draft.tags.items():
        standard = _ITALIAN.get(name, name)
        standard = name if standard in draft.tags or standard in translated else standard
        translated[standard], draft.tags_at[standard] = value, draft.tags_at[name]
    draft.tags = translated


def with_colours_swapped(tags: dict[str, str]) -> dict[str, str]:
    """Give White's tags, such as `WhiteElo`, to Black, and Black's to White."""
    return {re.sub("^(?:White|Black)", lambda side: _OTHER_COLOUR[side[0]], name): tags[name] for name in tags}


def larger_boards(variant: Variant, square: int) -> list[Variant]:
    """List the rule sets that have a square, if this one lacks it."""
    return [] if square in variant.board.squares else [each for each in VARIANTS if square in each.board.squares]


def on_larger_board(text: str, square: int, variant: Variant) -> OtherGameError:
    """Say that a move or a FEN has a square of a larger board."""
    likely = names_of(larger_boards(variant, square))
    return OtherGameError(
        sentences(
            tr("{text} has square {square}, as in {likely}.", text=quoted(text), square=square, likely=likely),
            tr("With no GameType tag, the game is read as {variant}.", variant=names_of([variant])),
        )
    )


def start_of(draft: Draft) -> Position:
    """Give the position that the game starts from, or raise a `PdnError` that says why there is none."""
    fen, dialect = draft.tags.get("FEN", ""), draft.dialect
    try:
        return _position(dialect.own_fen(fen), draft, dialect) if fen else dialect.start
    except FenError as error:
        for square in map(int, re.findall(r"\b[BWKbwk]*([0-9]{2})\b", fen)):
            if larger_boards(dialect.variant, square) and not names_game(draft.tags):
                raise on_larger_board(fen, square, dialect.variant) from None
        raise PdnError(str(error)) from None


def _position(fen: str, draft: Draft, dialect: Dialect) -> Position:
    """Read a FEN. If it leaves the turn open with a `?`, the first move shows it, or else it is the usual starter's."""
    if not fen.startswith("?:"):
        return Position.from_fen(fen, dialect.variant)
    usual = Position.from_fen(dialect.start.fen[0] + fen[1:], dialect.variant)
    opening = draft.main.entries[0].squares if draft.main.entries else ()
    if not opening or any(dialect.may_begin(move.path[0], opening) for move in usual.moves()):
        return usual
    return Position.from_fen(("W" if usual.fen[0] == "B" else "B") + fen[1:], dialect.variant)


def written_fen(position: Position) -> str:
    """Write a position in its rule set's own notation. Programs do not agree on the numbers of a lettered board."""
    return re.sub("[0-9]+", lambda number: position.variant.square_name(int(number[0])), position.fen)


def rules_of(tags: dict[str, str]) -> Rules:
    """Give the rules that the game's moves follow."""
    return Rules(draw_plies=None, must_capture=tags.get("Captures", "").lower() != OPTIONAL)


def spelled(name: str) -> str:
    """Give a tag's name its standard capitals."""
    return _SPELLING.get(name.lower(), name[:1].upper() + name[1:])
