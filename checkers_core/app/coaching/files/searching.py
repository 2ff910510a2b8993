"""Which of a file's games a search finds."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, product
from typing import TypedDict

from checkers_core.app.coaching.files.game_file import Entry, GameFile, folded
from checkers_core.app.coaching.files.rows import result_names
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.language import tr
from checkers_core.notation.packed import pack
from checkers_core.notation.pdn.record import RESULTS
from checkers_core.rules.game import Game
from checkers_core.rules.options import Rules
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, VARIANTS

_BETWEEN_TERMS = re.compile(r"[\s,]+|(?<=[^\W\d])[-\u2013\u2014](?=[^\W\d])")
_VERSUS = ("v", "vs", "versus", "-", "\u2013", "\u2014")
_BETWEEN_PAUSES = 2_000
_LONGEST_POSITION = 2_000
_BETWEEN_MOVES = re.compile(r"\b[0-9]+\.+|[,.!?*]")
_FEN = re.compile(r"\s*[BW]:[BW]", re.IGNORECASE)
_FIRST_MOVE = re.compile(
    r"\s*(?:1\.\s*)?(?:(?:9|[1-5][0-9])[-\u2013x][1-5][0-9]|[a-h][1-8]?[-\u2013]?[a-h][1-8])\b", re.IGNORECASE
)
"""No game begins with a move that looks like a result, such as 1-1."""


class Search(TypedDict, total=False):
    """A game is found if it meets all that is given."""

    query: str
    onlyBad: bool
    player: str
    side: str
    """The player's, or empty for either."""
    opening: str
    position: str
    """A FEN, or moves from the start."""
    variant: str
    """The rule set of the position. Without it, the position is tried in each of the file's."""


def search(file: GameFile, wanted: Search) -> Thinking[list[Entry]]:
    """Find games among those that have been read, in the file's order."""
    found = file.entries
    for test in _tests(file, wanted):
        candidates, found = found, []
        for start in range(0, len(candidates), _BETWEEN_PAUSES):
            found += filter(test, candidates[start : start + _BETWEEN_PAUSES])
            yield
    return found


def position_text(wanted: Search) -> str:
    """Give the moves or the FEN that the search asks for, which may have been typed in place of words."""
    query = wanted.get("query", "")
    return wanted.get("position") or (query if _is_position(query) else "")


def games_to(text: str, variants: list[Variant]) -> list[Game]:
    """Read a FEN or moves in each rule set that they fit. If they fit none, say what is wrong in the first."""
    games, refusals = [], []
    for variant in variants or [ENGLISH]:
        try:
            games.append(_game_to(text, variant))
        except CheckersError as refusal:
            refusals.append(refusal)
    if not games:
        raise refusals[0]
    return games


def address_of(game: Game) -> dict[str, str]:
    """Give the names with which the explorer opens where a game stands."""
    start = game.positions[0]
    address = {"variant": game.variant.name, "fen": "" if start.is_start else start.fen, "moves": pack(game.moves)}
    return {name: value for name, value in address.items() if value}


def _tests(file: GameFile, wanted: Search) -> Iterator[Callable[[Entry], object]]:
    if wanted.get("onlyBad"):
        yield lambda entry: entry.error
    if position := wanted.get("position"):
        reaching = _reaching(file, position, wanted.get("variant"))
        yield lambda entry: entry.place.number in reaching
    if opening := wanted.get("opening"):
        yield lambda entry: entry.opening == opening
    query = wanted.get("query", "")
    if _is_position(query):
        # An event may be named after its opening's moves.
        typed, words = _reaching(file, query, None), folded(query.strip())
        yield lambda entry: entry.place.number in typed or words in entry.searchable
    else:
        yield from map(_holding, _terms(query))
    if names := _terms(wanted.get("player", "")):
        yield from map(_holding, names)  # This is quicker, and leaves few games to look into.
        sides = [side for side in Side if wanted.get("side", "") in {"", side}]
        yield lambda entry: any(all(name in folded(entry.player(side)) for name in names) for side in sides)


def _holding(term: str) -> Callable[[Entry], bool]:
    """Test whether a word is a game's number, or is in its tags, its opening or its result."""
    results = {each for each in product(RESULTS, (*VARIANTS, None)) if term in result_names(*each)}
    return lambda entry: (
        term in entry.searchable or (entry.result, entry.variant) in results or term == str(entry.place.number)
    )


def _reaching(file: GameFile, text: str, only: str | None) -> set[int]:
    """Give the numbers of the games that reach a position. No game reaches one that cannot be read."""
    numbers: set[int] = set()
    with suppress(CheckersError):
        for game in games_to(text, file.variants):
            if game.variant in file.positions and only in {None, game.variant}:
                by_move = file.positions[game.variant].games(game.position)
                numbers.update(file.entries[index].place.number for index in chain(*by_move.values()))
    return numbers


def _is_position(query: str) -> bool:
    return bool(_FEN.match(query) or _FIRST_MOVE.match(query))


def _game_to(text: str, variant: Variant) -> Game:
    if len(text) > _LONGEST_POSITION:
        raise CheckersError(tr("A search is at most {limit} characters long.", limit=_LONGEST_POSITION))
    if _FEN.match(text):
        return Game(text, variant=variant)
    game = Game(rules=Rules(draw_plies=None), variant=variant)
    for move in _BETWEEN_MOVES.sub(" ", text.replace("\u2013", "-")).split():
        game.play(move)
    return game


def _terms(query: str) -> list[str]:
    """Split a query into words, leaving out the `v` of `Tinsley v. Hellman` and the dot of an initial."""
    words = [word for part in _BETWEEN_TERMS.split(folded(query)) if (word := part.rstrip("."))]
    return words[:1] + [word for word in words[1:] if word not in _VERSUS]
