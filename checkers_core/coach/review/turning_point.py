"""The turning point of a game that has been reviewed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from checkers_core.coach.review.reasons import written
from checkers_core.coach.scale import Verdict, cost, leader, standing
from checkers_core.rules.game import Game
from checkers_core.rules.position import Side
from checkers_core.words import SIDES
from checkers_core.words import review as words


class Swing(NamedTuple):
    """A move's verdict, and Red's chances before and after it."""

    verdict: Verdict
    before: float
    after: float


def turning_point(game: Game, swings: Sequence[Swing], player: Side | None = None) -> tuple[int | None, str]:
    """Find the mistake that set the game on the course that it kept. Give its index, if any, and a sentence.

    If no move did, it is the costliest fault of the `player`, or the costliest mistake of either side.
    """
    mistakes = [ply for ply, swing in enumerate(swings) if swing.verdict in {Verdict.MISTAKE, Verdict.BLUNDER}]

    def settling(measure: Callable[[float], object]) -> list[int]:
        final = measure(swings[-1].after)
        return [ply for ply in mistakes if measure(swings[ply].before) != measure(swings[ply].after) == final]

    def costliest(plies: list[int]) -> int:
        return max(plies, key=lambda ply: cost(*sorted((swings[ply].before, swings[ply].after), reverse=True)))

    def naming(ply: int, sentence: str) -> tuple[int, str]:
        return ply, sentence.format(
            number=move_number(game, ply),
            side=SIDES[game.positions[ply].turn],
            move=written([game.moves[ply]]),
            fault=words.FAULTS[swings[ply].verdict],
        )

    # Failing a mistake that changed who was ahead, one that made the better game a won one will do.
    if deciding := settling(leader) or settling(standing):
        return naming(deciding[-1], words.TURNED)
    faults = [ply for ply, swing in enumerate(swings) if swing.verdict in words.FAULTS]
    if own := [ply for ply in faults if game.positions[ply].turn is player]:
        return naming(costliest(own), words.OWN_COSTLIEST)
    if mistakes:
        return (None, words.NO_OWN_FAULT) if player else naming(costliest(mistakes), words.COSTLIEST)
    if (ahead := leader(swings[-1].after)) and ahead is not leader(swings[0].before):
        return None, words.NO_TURN_BUT_DRIFT.format(side=SIDES[ahead])
    return None, words.NO_TURN


def move_number(game: Game, index: int) -> int:
    """Give the number that a game's score puts before a move."""
    return (index + (game.positions[0].turn is Side.WHITE)) // 2 + 1
