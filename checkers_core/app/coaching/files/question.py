"""Which rule set a file's games are of, if their tags do not say: what is plain, and what is left to the player."""

from checkers_core.app.fields import Json
from checkers_core.app.view import scene_of
from checkers_core.language import tr
from checkers_core.notation.pdn.guessing import Guess
from checkers_core.rules.position import Position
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
    return {"choices": [_choice(variant) for variant in choices(guess, played)]}


def _choice(variant: Variant) -> Json:
    scene = scene_of(Position.start(variant))
    return {
        "variant": variant,
        "label": tr(variant.label),
        "picture": {"shape": scene["shape"], "board": scene["board"], "arrows": []},
    }
