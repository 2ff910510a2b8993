"""Finding the games in a text, and making a record of each."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from checkers_core.language import tr
from checkers_core.notation.pdn import tags, tokens
from checkers_core.notation.pdn.decoding import Source, decode
from checkers_core.notation.pdn.draft import Draft, Fault
from checkers_core.notation.pdn.record import PdnError, Record, Tree
from checkers_core.notation.pdn.replaying import Replay, joined
from checkers_core.notation.pdn.scanning import scan

_LONGEST_MENTION = 9
"""The most moves that prose may quote without being taken for a game."""
_SEARCH_STEP = 20_000
"""The characters that are searched between two pauses."""


class Place(NamedTuple):
    """Where reading begins: the character, its line, and the number of the next game."""

    at: int = 0
    line: int = 1
    number: int = 1


def read(data: Source, *, encoding: str | None = None) -> Iterator[Record]:
    """Yield a record for each game, good or bad. Only a file that is too large, or is no text, raises an error."""
    return (record for record, _ in read_on("".join(decode(data, encoding)), Place()) if record)


def no_games_error() -> PdnError:
    """Refuse a text in which `read` finds nothing."""
    return PdnError(
        tr('No game was found. A game has tags, such as [Event "Club night"], or moves, such as 11-15 23-19.')
    )


def read_on(text: str, place: Place) -> Iterator[tuple[Record | None, Place]]:
    """Yield each game of a decoded text, with the place that follows it. A None in place of a game is a pause."""
    while (found := tokens.GAME_START.match(text, place.at)) or place.at + tokens.STRETCH < len(text):
        record, kind = None, found and found.lastgroup
        start, end = found.span(kind) if found and kind else (place.at, place.at + tokens.STRETCH)
        if kind and kind != "aside" and (kind != "comment" or tokens.FIRST_MOVE.match(text, end)):
            draft = scan(text, end if kind == "headed" else start)
            draft.has_prose |= kind == "sentence"
            end = (yield from _next_game(text, draft.end, place)) if draft.is_abandoned else draft.end
            is_only_game = place.number == 1 and end == len(text)
            if is_only_game or kind in ("numbered", "headed") or not _is_mention(draft):
                record = _record(draft, text, place)
        place = Place(end, place.line + text.count("\n", place.at, end), place.number + bool(record))
        yield record, place


def _next_game(text: str, at: int, place: Place) -> Generator[tuple[None, Place], None, int]:
    """Pass over the rest of the game that was begun at `place`."""
    while (end := tokens.end_of(tokens.NEXT_GAME, text, at, at + _SEARCH_STEP + tokens.STRETCH)) >= at + _SEARCH_STEP:
        at += _SEARCH_STEP
        yield None, place
    return end


def _is_mention(draft: Draft) -> bool:
    """Tell whether these are a few moves that a title or a sentence speaks of."""
    most = _LONGEST_MENTION if draft.has_prose else 1
    return not draft.tags and draft.result is None and len(draft.main.entries) <= most


def _record(draft: Draft, text: str, place: Place) -> Record:
    tagged = tokens.result_of(draft.tags.get("Result", ""))
    record = Record(draft.tags, tokens.result_of(draft.result or "") if tagged == "*" else tagged)
    if "Result" in record.tags:
        record.tags["Result"] = record.result
    if fault := _fill(record, draft):
        line = place.line + text.count("\n", place.at, fault.at)
        record.error = PdnError(_located(fault, place.number, line))
    return record


def _located(fault: Fault, number: int, line: int) -> str:
    where = {"number": number, "line": line, "move": (fault.ply + 1) // 2, "ply": fault.ply, "why": fault.why}
    if fault.in_variation:
        return tr("Game {number}, line {line}, move {move} (ply {ply}) of a variation: {why}", **where)
    if fault.ply:
        return tr("Game {number}, line {line}, move {move} (ply {ply}): {why}", **where)
    return tr("Game {number}, line {line}: {why}", **where)


def _fill(record: Record, draft: Draft) -> Fault | None:
    """Give the record its tree, and name the fault that matters most."""
    if other := tags.other_game(draft.tags):
        tag, why = other
        return Fault(draft.tags_at[tag], why)
    try:
        start = tags.start_of(draft.tags)
    except PdnError as error:
        return Fault(draft.tags_at["FEN"], str(error))

    tree = record.tree = Tree(start, must_capture=draft.tags.get("Captures", "").lower() != tags.OPTIONAL)
    replay = Replay(tree.rules)
    tree.line, tree.comment = replay.follow(draft.main, start.raw), joined(draft.main.opening.comments)
    if larger := _larger_board(draft, record.tree):
        record.tree = Tree()
        return larger
    # The tags say what is written back: square numbers, and the one form of a FEN.
    if "GameType" in record.tags:
        record.tags["GameType"] = tags.ENGLISH
    if record.tags.get("FEN"):
        record.tags["FEN"] = start.fen
    return min(filter(None, [*draft.faults, replay.fault]), default=None)


def _larger_board(draft: Draft, tree: Tree) -> Fault | None:
    """Find a square of the 10x10 board. It is only a typo if a tag, or a legal opening, shows the game to be ours."""
    entry = draft.beyond_board
    if not entry or draft.tags.get("GameType") or (tree.line and not draft.tags.get("FEN")):
        return None
    square = max(entry.squares)
    return Fault(entry.at, tags.on_larger_board(entry.text, square)) if square in tags.LARGER_BOARD else None
