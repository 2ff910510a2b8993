"""Which rule set the tags `GameType` and `Variant` name."""

import re
from collections.abc import Iterable
from functools import lru_cache

from checkers_core.language import tr, untranslated
from checkers_core.notation.pdn.dialect import Dialect, Layout, dialect_of
from checkers_core.notation.pdn.record import PdnError
from checkers_core.phrases import all_of, either, quoted, sentences
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS

TAGS = ("GameType", "Variant")

_PLAYED = {variant.game_type: variant for variant in VARIANTS}
_NAMES = {
    0: untranslated("chess"),
    1: untranslated("Chinese chess"),
    20: untranslated("10x10 International draughts"),
    21: untranslated("English draughts"),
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
_WORDS = {
    **{variant.game_type: {variant.name} for variant in VARIANTS},
    20: {"international", "polish", "10x10"},
    21: {"english", "american", "british", "straight"},
    23: {"pool", "american"},
}
"""What a name may consist of. "American" alone is English, which comes first."""
_SAYS_NOTHING = {"checkers", "draughts", "8x8", "standard", "normal", "from", "position", "3", "move", "gayp"}
_LIDRAUGHTS_STANDARD = 20
_NUMBER = re.compile(r"[0-9]{1,3}(?=$|[ ,])")
_LONG_FORM = re.compile(r"[0-9]+,([WB])(?:,([0-9]{1,2}),([0-9]{1,2})(?:,([ANS])([0-3])(?:,([01]))?)?)?,?")


class OtherGameError(PdnError):
    """The game is not of a rule set that it can be read in, so no move of it is read."""

    def __init__(self, message: str, tag: str = "") -> None:
        """Name the tag that shows it, if one does."""
        super().__init__(message)
        self.tag = tag


def named_dialect(tags: dict[str, str]) -> Dialect | None:
    """Give the rule set and notation that the tags name, if any. An `OtherGameError` refuses any other game."""
    return _named(tags.get("GameType", ""), tags.get("Variant", ""))


def names_game(tags: dict[str, str]) -> bool:
    """Tell whether the tags say which game this is, be it one of ours or not."""
    try:
        return bool(named_dialect(tags))
    except OtherGameError:
        return True


def is_other_than(variant: Variant, tags: dict[str, str]) -> bool:
    """Tell whether the tags name some game that is not this one."""
    try:
        named = named_dialect(tags)
    except OtherGameError:
        return True
    return bool(named and named.variant is not variant)


def standard_variant(tags: dict[str, str]) -> Variant | None:
    """Give what lidraughts means by a "Standard" game. Other sites mean their own game by it."""
    is_standard = tags.get("Variant", "").lower() in ("standard", "from position")
    return _PLAYED[_LIDRAUGHTS_STANDARD] if is_standard else None


def names_of(variants: Iterable[Variant]) -> str:
    """Name rule sets as alternatives, for use in a sentence."""
    names = [_NAMES.get(variant.game_type, variant.label) for variant in variants]
    return either(tr(name) for name in names)


@lru_cache(maxsize=64)
def _named(game_type: str, name: str) -> Dialect | None:
    by_name = _by_words("Variant", name)
    number = _NUMBER.match(game_type)
    by_type = _by_number(int(number[0]), game_type) if number else _by_words("GameType", game_type)
    if by_type and by_name and by_type is not by_name:
        why = tr(
            "The GameType tag says {one}, but the Variant tag says {other}.",
            one=names_of([by_type]),
            other=names_of([by_name]),
        )
        raise OtherGameError(why, "GameType")
    variant = by_type or by_name
    return dialect_of(variant, _layout(game_type, variant)) if variant else None


def _by_number(number: int, value: str) -> Variant:
    if number not in _PLAYED:
        raise _not_played("GameType", value, _NAMES.get(number))
    return _PLAYED[number]


def _by_words(tag: str, value: str) -> Variant | None:
    words = set(re.findall(r"\w+", value.lower())) - _SAYS_NOTHING
    if not words:
        return None
    for number, known in _WORDS.items():
        if words <= known:
            return _PLAYED[number]
    raise _not_played(tag, value, None)


def _layout(value: str, variant: Variant) -> Layout | None:
    form = _LONG_FORM.fullmatch(value.replace(" ", "").upper())
    if not form:
        return None
    colour, width, height, notation, corner, inverted = form.groups()
    if width and not int(width) == int(height) == variant.board.size:
        raise _not_played("GameType", value, None)
    is_mirrored = inverted == "1" if inverted else "a1" not in variant.lettered_squares
    # With no notation, letters from the bottom left leave every square the names that it has.
    return Layout(Side.WHITE if colour == "W" else Side.RED, notation != "N", int(corner or 0), is_mirrored)


def _not_played(tag: str, value: str, name: str | None) -> OtherGameError:
    if name:
        what = tr("This is {name}, as its {tag} tag says.", name=tr(name), tag=tag)
    else:
        what = tr("This is another game, {text}, as its {tag} tag says.", text=quoted(value), tag=tag)
    known = tr("The rule sets that are read are {variants}.", variants=all_of(tr(each.label) for each in VARIANTS))
    return OtherGameError(sentences(what, known), tag)
