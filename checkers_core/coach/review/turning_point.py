"""The turning point of a game that has been reviewed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from checkers_core.coach.review.reasons import written
from checkers_core.coach.scale import FAULTS, Verdict, cost, for_side, leader, standing
from checkers_core.language import tr, untranslated
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

_TURNED = {
    ("red", Verdict.MISTAKE): untranslated("The game turned on Red’s {move}, a mistake at move {number}."),
    ("red", Verdict.BLUNDER): untranslated("The game turned on Red’s {move}, a blunder at move {number}."),
    ("black", Verdict.MISTAKE): untranslated("The game turned on Black’s {move}, a mistake at move {number}."),
    ("black", Verdict.BLUNDER): untranslated("The game turned on Black’s {move}, a blunder at move {number}."),
    ("white", Verdict.MISTAKE): untranslated("The game turned on White’s {move}, a mistake at move {number}."),
    ("white", Verdict.BLUNDER): untranslated("The game turned on White’s {move}, a blunder at move {number}."),
}
_OWN_TURNED = {
    Verdict.MISTAKE: untranslated("The game turned on your {move}, a mistake at move {number}."),
    Verdict.BLUNDER: untranslated("The game turned on your {move}, a blunder at move {number}."),
}
_COSTLIEST = {
    ("red", Verdict.MISTAKE): untranslated("The costliest was Red’s {move}, a mistake at move {number}."),
    ("red", Verdict.BLUNDER): untranslated("The costliest was Red’s {move}, a blunder at move {number}."),
    ("black", Verdict.MISTAKE): untranslated("The costliest was Black’s {move}, a mistake at move {number}."),
    ("black", Verdict.BLUNDER): untranslated("The costliest was Black’s {move}, a blunder at move {number}."),
    ("white", Verdict.MISTAKE): untranslated("The costliest was White’s {move}, a mistake at move {number}."),
    ("white", Verdict.BLUNDER): untranslated("The costliest was White’s {move}, a blunder at move {number}."),
}
_OWN_COSTLIEST = untranslated("No one move decided it, but your costliest was {move}, at move {number}.")
_ONE_INACCURACY = untranslated(
    "There was no mistake or blunder, but most of the lead came from {move}, an inaccuracy at move {number}."
)
_GREW = {
    "red": untranslated("There was no single turning point: Red’s lead grew little by little."),
    "black": untranslated("There was no single turning point: Black’s lead grew little by little."),
    "white": untranslated("There was no single turning point: White’s lead grew little by little."),
}


class Swing(NamedTuple):
    """A move's verdict, and Red's chances before and after it."""

    verdict: Verdict
    before: float
    after: float


def turning_point(game: Game, swings: Sequence[Swing], player: Side | None = None) -> tuple[int | None, str]:
    """Find the mistake that set the game on the course that it kept. Give its index, if any, and a sentence.

    If no move did, it is the costliest fault of the `player`, or the costliest mistake of either side.
    """
    sides, colour = [position.turn for position in game.positions], game.variant.colour
    faults = [index for index, swing in enumerate(swings) if swing.verdict in FAULTS]
    mistakes = [index for index in faults if swings[index].verdict is not Verdict.INACCURACY]

    def lasting(measure: Callable[[float], object]) -> list[int]:
        """List the mistakes that changed this measure to what it was at the end."""
        final = measure(swings[-1].after)
        return [index for index in mistakes if measure(swings[index].before) != measure(swings[index].after) == final]

    def cost_of(index: int) -> float:
        _, before, after = swings[index]
        return cost(max(before, after), min(before, after))

    def about(index: int, message: str) -> str:
        return tr(message, move=written([game.moves[index]]), number=move_number(game.positions[0], index + 1))

    # If no mistake changed who was ahead, one that made the better game a won one will do.
    if deciding := lasting(leader) or lasting(standing):
        index = deciding[-1]
        side, verdict = sides[index], swings[index].verdict
        return index, about(index, _OWN_TURNED[verdict] if side is player else _TURNED[colour(side), verdict])
    if own := [index for index in faults if sides[index] is player]:
        index = max(own, key=cost_of)
        return index, about(index, _OWN_COSTLIEST)
    if mistakes and player:
        return None, tr("No one move decided it, and the review finds no fault in your moves.")
    if mistakes:
        index = max(mistakes, key=cost_of)
        costliest = about(index, _COSTLIEST[colour(sides[index]), swings[index].verdict])
        return index, sentences(tr("No one move decided it."), costliest)
    if (ahead := leader(swings[-1].after)) and ahead is not leader(swings[0].before):
        gained = for_side(ahead, swings[-1].after) - for_side(ahead, swings[0].before)
        if large := [index for index in faults if sides[index] is not ahead and cost_of(index) > gained / 2]:
            return None, about(max(large, key=cost_of), _ONE_INACCURACY)
        return None, tr(_GREW[colour(ahead)])
    return None, tr("There was no turning point: the review finds no mistake or blunder on either side.")


def move_number(start: Position, ply: int) -> int:
    """Give the number that a game's score puts before a move. The first move after the start is ply 1."""
    return (ply + 1 + (start.turn is not start.variant.first)) // 2
