"""Game files on the page: listing a file's games, opening one as a study, and writing a study."""

from binascii import a2b_base64

from checkers_core.app.fields import Json, RequestError, field, nullable_field
from checkers_core.app.studies import record_of, study_of
from checkers_core.engine.thinking import Thinking
from checkers_core.notation.pdn.decoding import decode, require_size
from checkers_core.notation.pdn.reading import Place, read_on
from checkers_core.notation.pdn.record import PdnError, Record
from checkers_core.notation.pdn.writing import write
from checkers_core.words import BAD_FIELD
from checkers_core.words import pdn as words

_LISTED_TAGS = ("Black", "White", "P1", "P2", "Event", "Site", "Date")
_LONGEST_LISTED = 200

_texts: dict[str, str] = {}
"""The latest file, under the page's key for it. A new worker has none, and asks for the `data` again."""


def _list(request: Json) -> Thinking[Json]:
    """List up to `count` games from a `place`. The `next` place is null at the end of the file."""
    text = yield from _text(request)
    place, count = _place(request), field(request, "count", int)
    if text is None:
        return {"needsData": True}
    games = []
    for record, after in read_on(text, place):
        if record:
            games.append(_row(record, place))
        place = after
        if len(games) >= count:
            return {"games": games, "next": place, "progress": place.at / len(text)}
        yield
    if place.number == 1:
        raise PdnError(words.NO_GAMES)
    return {"games": games, "next": None, "progress": 1}


def _open(request: Json) -> Thinking[Json]:
    """Give the game that was listed with this `place`."""
    text = yield from _text(request)
    if text is None:
        return {"needsData": True}
    for record, _ in read_on(text, _place(request)):
        if record:
            return {"study": study_of(record)}
        yield
    raise PdnError(words.NO_GAMES)


def _write(request: Json) -> Thinking[Json]:
    record = yield from record_of(field(request, "study", dict))
    return {"text": write(record)}


def _text(request: Json) -> Thinking[str | None]:
    key, data = field(request, "file", str), nullable_field(request, "data", str)
    require_size(field(request, "size", int))  # Before the page goes to the trouble of sending it.
    if data is not None:
        _texts.clear()
        try:
            content = a2b_base64(data)
        except ValueError:
            raise RequestError(BAD_FIELD.format(name="data")) from None
        pieces = []
        for piece in decode(content):
            pieces.append(piece)
            yield
        _texts[key] = "".join(pieces)
    return _texts.get(key)


def _place(request: Json) -> Place:
    place = nullable_field(request, "place", list) or Place()
    if len(place) != len(Place._fields) or not all(type(part) is int and 0 <= part < 2**31 for part in place):
        raise RequestError(BAD_FIELD.format(name="place"))
    return Place(*place)


def _row(record: Record, place: Place) -> Json:
    return {
        "number": place.number,
        "place": place,
        "tags": {name: record.tags[name][:_LONGEST_LISTED] for name in _LISTED_TAGS if name in record.tags},
        "result": record.result,
        "plies": len(record.tree.line),
        "error": record.error and str(record.error),
    }


REQUESTS = {"list": _list, "open": _open, "write": _write}
