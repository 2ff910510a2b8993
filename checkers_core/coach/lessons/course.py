"""The lessons' positions. What each one says is in `words/lessons.py`, under the same name and in the same order."""

from enum import Enum, auto
from typing import NamedTuple

from checkers_core.rules.position import Position

ANY = "*"
"""In a line, any legal move."""


class Goal(Enum):
    """What ends a step. All but the first are played against the endgame tables, and allow any move that is sound."""

    LINE = auto()
    """Play the line, and no other move."""
    WIN = auto()
    CAPTURE = auto()
    """Take a piece, for nothing or in exchange, and still have the win."""
    ADVANCE = auto()
    """Make White move its man."""
    HOLD = auto()
    """Keep the draw for `MOVES_TO_HOLD` moves."""


MOVES_TO_HOLD = 6


class Step(NamedTuple):
    """A task. The player has Red, and moves first."""

    fen: str
    line: str = ""
    """The moves taught, with White's answers between them."""
    goal: Goal = Goal.LINE
    arrows: bool = False
    """Whether the moves taught are drawn on the board."""


class Lesson(NamedTuple):
    """Steps, to be taken in order."""

    group: str
    steps: tuple[Step, ...]
    invites: str | None = None
    """The level that the player is asked to meet afterwards."""


_FIRST_POSITION = "B:W21,K5:BK6,K10"

LESSONS = {
    "rules": Lesson(
        "rules",
        (
            Step("B:W30:B11", ANY, arrows=True),
            Step(Position().fen, f"{ANY} 24-20"),
            Step("B:W15,30:B11", "11x18", arrows=True),
            Step("B:W22:B15", "15-19"),
            Step("B:W18,29:B3,12,14", "14x23"),
            Step("B:W15,23,30:B11", "11x18x27", arrows=True),
            Step("B:W14,15,23,29:B4,10", "10x19x26"),
            Step("B:W20:B26", ANY),
            Step("B:W20:BK31", ANY),
            Step("B:W11,18,28:BK22", "22x15x8"),
            Step("B:W18:B8,14", "14x23"),
            Step("B:W21:B13,14", "13-17"),
        ),
        invites="easy",
    ),
    "two-for-one": Lesson(
        "shots",
        (
            Step("B:W22,24,27,30:B3,6,10,15", "15-18 22x15 10x19x28", arrows=True),
            Step("B:W14,16,29,31:B3,5,7,18", "7-11 16x7 3x10x17"),
            Step("B:W18,20,23,26,29:B3,4,8,10,11", "11-16 20x11 8x15x22x31"),
        ),
    ),
    "three-for-two": Lesson(
        "shots",
        (
            Step("B:W16,21,24:B2,7,14", "14-17 21x14 7-10 14x7 2x11x20x27", arrows=True),
            Step("B:W16,23,24,26:B2,10,13,14", "14-18 23x14x7 2x11x20x27"),
            Step("B:W18,25,27,30:B4,8,12,20", "20-24 27x20 12-16 20x11 8x15x22x29"),
        ),
    ),
    "in-and-out": Lesson(
        "shots",
        (
            Step("B:W12,18,25,31:B1,2,3,7", "3-8 12x3 2-6 3x10 6x15x22x29", arrows=True),
            Step("B:W11,18,26,28:B1,3,5,12", "3-7 11x2 1-6 2x9 5x14x23x30"),
        ),
    ),
    "breeches": Lesson(
        "shots",
        (
            Step("B:WK11,18:B12,K19", "19-15 18-14 15x8", arrows=True),
            Step("B:W19,K26,K28:B8,18,K27", "27-23 26-30 23x16"),
        ),
    ),
    "fork": Lesson(
        "shots",
        (
            Step("B:W18,19:B12,K26", "26-23 19-15 23x14", arrows=True),
            Step("B:W12,14,15:B19,K22,26", "22-18 15-10 18x9"),
        ),
    ),
    "two-against-one": Lesson(
        "endings",
        (
            Step("B:WK26:BK15,K32", "15-18 26-31 18-22", Goal.WIN, arrows=True),
            Step("B:WK32:BK19,K23", "19-24 32-28 23-19 28-32 24-28 32-27 28-32 27-31 19-15", Goal.WIN, arrows=True),
            Step("B:WK28:BK10,K11", goal=Goal.WIN),
        ),
    ),
    "three-against-two": Lesson(
        "endings",
        (
            Step("B:WK1,K32:BK10,K15,K19", "10-6", Goal.CAPTURE, arrows=True),
            Step("B:WK27,K32:BK18,K19,K20", "19-24 27-31 18-23 32-28 24-27", Goal.CAPTURE, arrows=True),
            Step(
                "B:WK5,K28:BK14,K15,K19",
                "15-18 5-1 14-9 28-32 19-23 1-5 9-14 32-28 14-9",
                Goal.CAPTURE,
                arrows=True,
            ),
            Step("B:WK1,K28:BK14,K18,K23", goal=Goal.CAPTURE),
        ),
    ),
    "first-position": Lesson(
        "endings",
        (
            Step(_FIRST_POSITION, "6-1 5-9 10-15 9-5 15-18 5-9 1-5 9-6 18-15 21-17", Goal.ADVANCE, arrows=True),
            Step("B:W17,K6:BK5,K15", "5-1 6-9 15-18 17-13", Goal.ADVANCE, arrows=True),
            Step("B:W13,K9:BK1,K18", "18-15 9-14 1-5 14-17 15-10 17-22 10-14", Goal.CAPTURE, arrows=True),
            Step("B:W14,K5:BK1,K22", "1-6 5-1 6-2 14-10 22-18 1-5 18-14", Goal.CAPTURE, arrows=True),
            Step(_FIRST_POSITION, goal=Goal.CAPTURE),
        ),
    ),
    "holding-a-draw": Lesson(
        "endings",
        (
            Step("B:WK18:BK10", goal=Goal.HOLD),
            Step("B:WK23,K27:B12,K28", goal=Goal.HOLD),
        ),
    ),
}
