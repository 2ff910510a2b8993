"""Which rule set a file's games are of, if their tags do not say: what is plain, and what is left to the player."""

from checkers_core.app.fields import Json
from checkers_core.language import tr
from checkers_core.notation.pdn.guessing import Guess
from checkers_core.phrases import sentences
from checkers_core.rules.movement import Priority
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH


def choices(guess: Guess, played: Variant) -> list[Variant]:
    """List the rule sets that fit, with the one that the player plays first."""
    return sorted(guess.fitting, key=lambda variant: variant is not played)


def plain_choice(guess: Guess, played: Variant) -> Variant | None:
    """Give the rule set to read the file in, or None if the player has to be asked."""
    first, *others = choices(guess, played)
    # Bare positions fit nearly every rule set, so no answer could be checked. Books of them are mostly English.
    is_book = not guess.has_moves and first is played is ENGLISH
    fits_none = not guess.has_moves and not guess.legal_games[first]
    return first if not others or is_book or fits_none else None


def question(guess: Guess, played: Variant) -> Json:
    """Offer each rule set that fits."""
    return {"choices": [{"variant": variant, "note": _note(variant)} for variant in choices(guess, played)]}


def _note(variant: Variant) -> str:
    """Say what tells it from the others, for a player who knows the game but not its name."""
    movement = variant.movement
    return sentences(
        tr("Men also jump backwards.") if movement.men_take_backwards else tr("Men jump only forwards."),
        tr("Kings fly.") if movement.kings_fly else "",
        tr("A man is crowned even in the middle of a jump.") if movement.crowns_in_passing else "",
        tr("The longest jump is compulsory.") if Priority.MOST_PIECES in movement.priorities else "",
    )
