"""What a lesson is made of. Its sentences are marked `untranslated`, and are given to `tr` when they are said."""

from dataclasses import dataclass
from enum import Enum, auto

from checkers_core.language import untranslated
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH

ANY = "*"
"""In a line, any legal move."""
MOVES_TO_HOLD = 6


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


@dataclass(frozen=True, kw_only=True)
class Step:
    """A position with a goal. The player has the side that moves first, in the position and in its rule set."""

    fen: str
    variant: Variant = ENGLISH
    line: str = ""
    """The moves taught, in numbers, with the replies between them."""
    goal: Goal = Goal.LINE
    arrows: bool = False
    """Whether the moves taught are drawn on the board."""
    task: str
    cues: tuple[str, ...] = ()
    """What is said before the player's second move in the line, the third, and so on."""
    praise: str
    wrong: str = untranslated("That move does not win a piece. Take it back, and look again.")


@dataclass(frozen=True, kw_only=True)
class Invitation:
    """A button that starts a game against a level, once the lesson is done."""

    level: str
    label: str


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """Steps, to be taken in order."""

    name: str
    """Stands in addresses and in stored progress, so it never changes."""
    title: str
    summary: str
    steps: tuple[Step, ...]
    invitation: Invitation | None = None
    pictured: int = 1
    """The number of the step whose position stands for the lesson in the list."""

    @property
    def variant(self) -> Variant:
        """The rule set of all its steps."""
        return self.steps[0].variant

    @property
    def numbers(self) -> range:
        """The steps' numbers, which start at 1."""
        return range(1, len(self.steps) + 1)
