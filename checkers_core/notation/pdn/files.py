"""Reading a whole file, as the library and the command do."""

from collections.abc import Iterator
from itertools import chain, islice

from checkers_core.notation.pdn.decoding import Source, decode
from checkers_core.notation.pdn.game_types import names_game, names_of
from checkers_core.notation.pdn.guessing import guesses
from checkers_core.notation.pdn.reading import Place, read_on
from checkers_core.notation.pdn.record import Record
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named

_FIRST_GAMES = 8
"""If these are legal, the file is taken to be English, and no time goes into judging it."""
_CLEAR_LEAD = 2
"""One game that is legal only elsewhere may be a slip."""


def read(data: Source, *, encoding: str | None = None, variant: str | None = None) -> Iterator[Record]:
    """Yield a record for each game, good or bad. Only a file that is too large, or is no text, raises an error.

    `variant` is the rule set of the games whose tags name none. Without it they are English, unless the file as a whole
    is plainly of another rule set: then they are refused.
    """
    named = None if variant is None else variant_named(variant)
    text = "".join(decode(data, encoding))
    return _records(text, named) if named else _as_english(text)


def _records(text: str, variant: Variant, refusal: str = "") -> Iterator[Record]:
    return (record for record, _ in read_on(text, Place(), variant, refusal) if record)


def _as_english(text: str) -> Iterator[Record]:
    records = _records(text, ENGLISH)
    first = list(islice(records, _FIRST_GAMES))
    is_suspect = len(first) > 1 and any(record.error and not names_game(record.tags) for record in first)
    if is_suspect and (likely := _likely_instead(text)):
        yield from _records(
            text,
            ENGLISH,
            f"The file seems to be {names_of(likely)}, not English, and this game has no GameType tag. "
            f'Name its rule set: variant="{likely[0]}" in Python, or --variant {likely[0]} for the command.',
        )
    else:
        yield from chain(first, records)


def _likely_instead(text: str) -> list[Variant]:
    *_, found = guesses(text)
    assert found, "the last is no pause"
    fitting, legal_games, _ = found
    return fitting if legal_games[fitting[0]] >= legal_games[ENGLISH] + _CLEAR_LEAD else []
