"""Games of every rule set, played at random."""

import re
from random import Random

from checkers_core import Game, Rules, pdn


def random_game(variant, seed, *, must_capture=True):
    game, chance = Game(rules=Rules(draw_plies=None, must_capture=must_capture), variant=variant), Random(seed)
    while game.legal_moves and len(game.moves) < 150:
        game.play(chance.choice(game.legal_moves))
    return game


def games_of(variant, count):
    """A file in which no tag names the rule set."""
    return re.sub(r"\[GameType.*\n", "", "".join(pdn.write(random_game(variant, seed)) for seed in range(count)))
