"""Games between levels."""

from checkers_core import Game, Side, choose_move
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.players import Casual

CASUAL_LEVELS = [name for name, level in LEVELS.items() if isinstance(level, Casual)]


def play_out(red: str, white: str, seed: int, variant: str = "english") -> Game:
    """Play one whole game from the start."""
    game = Game(variant=variant)
    while not game.outcome:
        game.play(choose_move(game, red if game.position.turn is Side.RED else white, seed))
    return game


def winner(game: Game) -> Side | None:
    return game.outcome.winner if game.outcome else None
