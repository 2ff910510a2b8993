"""The traditional names of the English openings."""

from functools import cache

from checkers_core.rules.position import Position
from checkers_core.rules.referee import find_move
from checkers_core.rules.variants import ENGLISH

NAMES = {
    "9-13": "Edinburgh",
    "9-14": "Double Corner",
    "10-14": "Denny",
    "10-14 24-19 6-10": "Nemesis",
    "10-15": "Kelso",
    "10-15 23-18": "Kelso Cross",
    "11-15": "Old Faithful",
    "11-15 21-17": "Switcher",
    "11-15 22-17 8-11 17-13 4-8 25-22": "Douglas",
    "11-15 22-17 8-11 17-13 15-18": "Maid of the Mill",
    "11-15 22-17 9-13 17-14": "Boston",
    "11-15 22-17 15-19": "Dyke",
    "11-15 22-18": "Single Corner",
    "11-15 23-18": "Cross",
    "11-15 23-18 8-11 18-14": "Waterloo",
    "11-15 23-18 8-11 27-23 11-16": "Slip Cross",
    "11-15 23-19 8-11 22-17 3-8": "Alma",
    "11-15 23-19 8-11 22-17 4-8": "Old Fourteenth",
    "11-15 23-19 8-11 22-17 9-13": "Laird and Lady",
    "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14": "Black Doctor",
    "11-15 23-19 8-11 22-17 11-16": "Glasgow",
    "11-15 23-19 8-11 22-17 15-18": "Centre",
    "11-15 23-19 8-11 26-23": "Nailor",
    "11-15 23-19 9-13": "Will o' the Wisp",
    "11-15 23-19 9-14 22-17 5-9": "Fife",
    "11-15 23-19 9-14 22-17 6-9": "Souter",
    "11-15 23-19 9-14 22-17 7-11": "Whilter",
    "11-15 23-19 9-14 27-23": "Defiance",
    "11-15 24-19": "Second Double Corner",
    "11-15 24-20": "Ayrshire Lassie",
    "11-16": "Bristol",
    "11-16 23-18": "Bristol Cross",
    "11-16 24-19": "Paisley",
    "12-16": "Dundee",
}

_LONGEST = max(len(moves.split()) for moves in NAMES)


def opening_name(positions: list[Position]) -> str | None:
    """Name the last named position that a game's moves have reached, in whatever order they were played."""
    if positions[0].variant is not ENGLISH:
        return None
    for position in reversed(positions[1 : _LONGEST + 1]):
        if name := _names_by_position().get(position):
            return name
    return None


@cache
def _names_by_position() -> dict[Position, str]:
    return {_position_after(moves): name for moves, name in NAMES.items()}


@cache
def _position_after(moves: str) -> Position:
    """Play a line. Most lines begin alike, and the cache plays each beginning once."""
    earlier, _, last = moves.rpartition(" ")
    before = _position_after(earlier) if earlier else Position()
    return before.after(find_move(before, before.moves(), last))
