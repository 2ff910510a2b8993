"""The player's own mistakes as puzzles: which ones are kept, and when each comes back."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, NotRequired, TypedDict

from checkers_core.coach.puzzles import UNGRADED, Puzzle, Result, id_of
from checkers_core.coach.review.report import Finding
from checkers_core.coach.scale import FAULTS, Verdict, cost
from checkers_core.engine.levels import LEVELS
from checkers_core.errors import CheckersError
from checkers_core.rules.game import Game
from checkers_core.rules.options import Rules
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named

_MOST_FROM_A_GAME = 3
_WAITS = (1, 3, 7)
"""The days until a mistake comes back, by how often in a row it has been solved. Once more, and it is learnt."""
TIMES_TO_LEARN = len(_WAITS)


class Mistake(TypedDict):
    """The value of `mistake:<id>`. `docs/formats.md` explains each field."""

    before: str
    slip: str
    played: str
    better: list[str]
    level: str
    at: int
    variant: NotRequired[str]


class Schedule(NamedTuple):
    """How far a mistake is learnt."""

    solved: int = 0
    """How many times in a row."""
    due: int = 0
    """The day from which it is asked again, counted from 1970."""

    @property
    def is_learnt(self) -> bool:
        """Whether it never comes back."""
        return self.solved >= TIMES_TO_LEARN

    def is_due(self, day: int) -> bool:
        """Tell whether it is asked on this day."""
        return not self.is_learnt and day >= self.due


def gather(game: Game, findings: Mapping[int, Finding], player: Side, level: str, now: int) -> dict[str, Mistake]:
    """Choose the player's costliest mistakes among findings by ply, and name each by its position.

    A gift in a game that was already won or lost is left out, since many moves are as good as any other there.
    """

    def cost_at(ply: int) -> float:
        chances = findings[ply]["before"], findings[ply]["after"]
        return cost(max(chances), min(chances))

    # A puzzle begins with the opponent's move, which the first ply lacks.
    own = [ply for ply, found in findings.items() if ply > 1 and found["side"] == player and found["better"]]
    clear = sorted((ply for ply in own if cost_at(ply) >= FAULTS[Verdict.MISTAKE]), key=cost_at, reverse=True)
    mistakes = {
        id_of(game.positions[ply - 1]): Mistake(
            before=game.positions[ply - 2].fen,
            slip=game.moves[ply - 2].numbered,
            played=findings[ply]["move"],
            better=findings[ply]["better"],
            level=level,
            at=now,
        )
        for ply in clear[:_MOST_FROM_A_GAME]
    }
    if game.variant is not ENGLISH:
        for mistake in mistakes.values():
            mistake["variant"] = game.variant.name
    return mistakes


def variant_of(mistake: Mistake) -> Variant:
    """Read a mistake's rule set."""
    return variant_named(mistake.get("variant", ENGLISH))


def is_sound(name: str, mistake: Mistake) -> bool:
    """Tell whether a stored mistake is of a known level, and its moves can be played from the position of its name."""
    slip, played, better = mistake["slip"], mistake["played"], mistake["better"]
    try:
        for line in ([slip, *better], [slip, played]):
            game = Game(mistake["before"], Rules(draw_plies=None), variant_of(mistake))
            if [game.play(move).numbered for move in line] != line:
                return False
    except CheckersError:
        return False
    return id_of(game.positions[1]) == name and better[:1] not in ([], [played]) and mistake["level"] in LEVELS


def puzzle_of(name: str, mistake: Mistake) -> Puzzle:
    """Give the puzzle that asks for the better move."""
    return Puzzle(name, UNGRADED, mistake["before"], mistake["slip"], (mistake["better"][0],), variant_of(mistake))


def schedule(tries: Iterable[tuple[int, Result]]) -> Schedule:
    """Work out the schedule from each try's day and result. A try that came before it was due counts for nothing."""
    current = Schedule()
    for day, result in sorted(tries):
        if current.is_due(day):
            solved = current.solved + 1 if result is Result.SOLVED else 0
            current = Schedule(solved, day + _WAITS[min(solved, len(_WAITS) - 1)])
    return current
