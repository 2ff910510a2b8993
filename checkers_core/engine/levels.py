"""The levels that a player can choose."""

from dataclasses import dataclass
from random import Random

from checkers_core import words
from checkers_core.engine.lookahead import look_ahead
from checkers_core.engine.thinking import Thinking, finish
from checkers_core.errors import CheckersError
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move


@dataclass(frozen=True, slots=True)
class Level:
    """How far a level looks, and how often it moves without looking at all."""

    plies: int
    carelessness: float = 0.0


LEVELS = {
    "easy": Level(plies=2, carelessness=0.2),
    "medium": Level(plies=4),
    "hard": Level(plies=6),
}


def level_named(name: str) -> Level:
    """Look up a level, or say which ones there are."""
    if not isinstance(name, str) or name not in LEVELS:
        raise CheckersError(words.NO_SUCH_LEVEL.format(text=words.quoted(name), levels=words.either(LEVELS)))
    return LEVELS[name]


def choose_move(game: Game, level: str, seed: int = 0) -> Move:
    """Give the move that a level plays. The same game and seed always give the same move."""
    return finish(think(game, level, seed))


def think(game: Game, level: str, seed: int) -> Thinking[Move]:
    """Do the work of `choose_move`, with pauses."""
    skill = level_named(level)
    if not isinstance(seed, int):
        raise CheckersError(words.BAD_SEED)
    if game.outcome:
        raise CheckersError(words.GAME_OVER)
    # One seed serves a whole game, so each ply draws from its own stream. Only `random()` is used, because it alone
    # is promised to give the same numbers in every Python.
    chance = Random(seed * 1_000_003 + len(game.moves)).random
    candidates = sorted(game.legal_moves, key=lambda _: chance())
    if len(candidates) == 1 or chance() < skill.carelessness:
        return candidates[0]
    return (yield from look_ahead(game, candidates, skill.plies))
