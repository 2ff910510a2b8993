"""Sentences in the player's language, through gettext.

English stands in the source, where the build finds it by the names `tr`, `trn`, `trc` and `untranslated`.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

Text = list[str | int]
"""A sentence for the page, in which each number is a square. The page names it by the labels on the board."""

_ENGLISH = NullTranslations()
_catalogues: dict[str, NullTranslations] = {}
_current: ContextVar[NullTranslations] = ContextVar("catalogue", default=_ENGLISH)
# Private-use characters, which no player types and no translator needs.
_SQUARE = re.compile("\ue000([0-9]+)\ue001")


def add_catalogue(language: str, compiled: bytes) -> None:
    """Take a language's `.mo` file."""
    _catalogues[language] = GNUTranslations(BytesIO(compiled))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into this language meanwhile, or leave English if there is no catalogue for it."""
    token = _current.set(_catalogues.get(language, _ENGLISH))
    try:
        yield
    finally:
        _current.reset(token)


def tr(message: str, /, **values: object) -> str:
    """Translate a message, and fill each `{name}` in it."""
    return _current.get().gettext(message).format(**values)


def trn(one: str, other: str, count: int, /, **values: object) -> str:
    """Translate a message in the plural form that suits `{count}`, which is written as `grouped` does."""
    return _current.get().ngettext(one, other, count).format(count=grouped(count), **values)


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message that English also uses in another sense."""
    return _current.get().pgettext(context, message).format(**values)


def untranslated(message: str) -> str:
    """Mark a message in a table, to be given to `tr` when it is said."""
    return message


def grouped(number: int) -> str:
    """Write a number with the language's mark between its thousands."""
    return f"{number:,}".replace(",", trc("between thousands, as in 12,000", ","))


def square(number: int) -> str:
    """Stand for a square in a sentence, until `for_page` or `with_names` is given it."""
    return f"\ue000{number}\ue001"


def for_page(sentence: str) -> Text:
    """Split a sentence into its words and its squares."""
    return [int(part) if index % 2 else part for index, part in enumerate(_SQUARE.split(sentence)) if part]


def with_names(sentence: str, name: Callable[[int], str]) -> str:
    """Name the squares of a sentence for good, as a PDN comment needs."""
    return _SQUARE.sub(lambda found: name(int(found[1])), sentence)
