"""What the list says about a game, and which games a search finds."""

import re
from itertools import product

from checkers_core.app.coaching.files.game_file import Entry, folded
from checkers_core.app.fields import Json
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr, trn, untranslated
from checkers_core.notation.pdn.record import RESULTS
from checkers_core.notation.pdn.results import written_result
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Colour, Variant
from checkers_core.rules.variants import VARIANTS

_WON = {"red": untranslated("Red won"), "black": untranslated("Black won"), "white": untranslated("White won")}
_NOT_WON = {"1/2-1/2": untranslated("Drawn"), "0-0": untranslated("Both lost"), "*": untranslated("No result")}
_SIDE_TAGS = {Side.RED: "Black", Side.WHITE: "White"}
_UNKNOWN = re.compile(r"^[?.-]+$|(?:[.-]\?\?){1,2}$")
"""PDN writes what is unknown as `?`, also within a date: `1841.??.??`."""
_COLOURS = ("", "red", "black", "white")
"""Books of problems name the players after their colours."""
_BETWEEN_TERMS = re.compile(r"[\s,]+|(?<=[^\W\d])[-\u2013\u2014](?=[^\W\d])")
_VERSUS = ("v", "vs", "versus", "-", "\u2013", "\u2014")
_BETWEEN_PAUSES = 2_000


def row_of(entry: Entry, *, names_variant: bool) -> Json:
    """Describe a game in a line or two. The side that moves first is named first, as in the score."""
    tags = {name: _UNKNOWN.sub("", value) for name, value in entry.tags.items()}
    starter = entry.variant.first if entry.variant else Side.WHITE
    first = tags.get(_SIDE_TAGS[starter], tags.get("P1", ""))
    second = tags.get(_SIDE_TAGS[starter.other], tags.get("P2", ""))
    length = trn("{count} move", "{count} moves", (entry.plies + 1) // 2) if entry.plies else tr("No moves")
    is_bare_position = entry.fen and not entry.plies and not any(tags.values())
    details = [tags.get("Site"), tags.get("Date"), entry.fen if is_bare_position else length]
    if first.lower() in _COLOURS and second.lower() in _COLOURS:
        title = tags.get("Event") or tr("Game {number}", number=entry.place.number)
    else:
        title = f"{first or '?'} \u2013 {second or '?'}"
        details.insert(0, tags.get("Event"))
    if names_variant and entry.variant:
        details.insert(0, tr(entry.variant.label))
    score, outcome = _score_and_outcome(entry.result, entry.variant)
    return {
        "number": entry.place.number,
        "title": title,
        "score": score,
        "winner": _winner(entry.result, entry.variant),
        "outcome": outcome,
        "details": entry.error or " · ".join(filter(None, details)),
        "isBad": bool(entry.error),
    }


def search(entries: list[Entry], query: str, *, only_bad: bool) -> Thinking[list[Entry]]:
    """Find the games in which each word of the query is the number, or is in the tags or the result."""
    found = [entry for entry in entries if entry.error] if only_bad else entries
    for term in _terms(query):
        results = {each for each in product(RESULTS, (*VARIANTS, None)) if term in _names(*each)}
        candidates, found = found, []
        for start in range(0, len(candidates), _BETWEEN_PAUSES):
            found += [
                entry
                for entry in candidates[start : start + _BETWEEN_PAUSES]
                if term in entry.searchable
                or (entry.result, entry.variant) in results
                or term == str(entry.place.number)
            ]
            yield
    return found


def _terms(query: str) -> list[str]:
    """Split a query into words, leaving out the `v` of `Tinsley v. Hellman` and the dot of an initial."""
    words = [word for part in _BETWEEN_TERMS.split(folded(query)) if (word := part.rstrip("."))]
    return words[:1] + [word for word in words[1:] if word not in _VERSUS]


def _score_and_outcome(result: str, variant: Variant | None) -> tuple[str, str]:
    written = written_result(result, variant) if variant else result
    score = written.replace("1/2", "½").replace("-", "\u2013").strip("*")
    if result in _NOT_WON:
        return score, tr(_NOT_WON[result])
    winner = _winner(result, variant)
    return score, tr(_WON[winner]) if winner else score


def _winner(result: str, variant: Variant | None) -> Colour | None:
    """Give the colour that won. Of a game that we do not play, it is not known who moves first."""
    if not variant or result in _NOT_WON:
        return None
    return variant.colour(variant.first if result == "1-0" else variant.first.other)


def _names(result: str, variant: Variant | None) -> str:
    written = written_result(result, variant) if variant else result
    return folded("\n".join([written, *_score_and_outcome(result, variant)]))
