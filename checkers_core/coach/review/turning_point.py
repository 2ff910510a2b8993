"""The turning point of a game that has been reviewed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from checkers_core.coach.review.reasons import written
from checkers_core.coach.scale import Verdict, leader, standing
from checkers_core.rules.game import Game
from checkers_core.rules.position import Side
from checkers_core.words import SIDES
from checkers_core.words import review as words


class Swing(NamedTuple):
    """A move's verdict, and Red's chances before and after it."""

    verdict: Verdict
    before: float
    after: float


def turning_point(game: Game, swings: Sequence[Swing]) -> tuple[int | None, str]:
    """Find the mistake that set the game on the course that it kept. Give its index, if any, and a sentence."""
    ahead = leader(swings[-1].after)
    mistakes = [ply for ply, swing in enumerate(swings) if swing.verdict in {Verdict.MISTAKE, Verdict.BLUNDER}]
    if not mistakes:
        if ahead and ahead is not leader(swings[0].before):
            return None, words.NO_TURN_BUT_DRIFT.format(side=SIDES[ahead])
        return None, words.NO_TURN

    def settling(measure: Callable[[float], object]) -> list[int]:
        final = measure(swings[-1].after)
        return [ply for ply in mistakes if measure(swings[ply].before) != measure(swings[ply].after) == final]

    # Failing a mistake that changed who was ahead, one that made the better game a won one will do.
    deciding = settling(leader) or settling(standing)
    ply = deciding[-1] if deciding else max(mistakes, key=lambda ply: abs(swings[ply].before - swings[ply].after))
    return ply, (words.TURNED if deciding else words.COSTLIEST).format(
        number=move_number(game, ply),
        side=SIDES[game.positions[ply].turn],
        move=written([game.moves[ply]]),
        fault=words.FAULTS[swings[ply].verdict],
    )


def move_number(game: Game, index: int) -> int:
    """Give the number that a game's score puts before a move."""
    return (index + (game.positions[0].turn is Side.WHITE)) // 2 + 1
