"""Games between levels."""

from checkers_core import Game, Side, choose_move


def play_out(red: str, white: str, seed: int) -> Game:
    """Play one whole game from the start."""
    game = Game()
    while not game.outcome:
        game.play(choose_move(game, red if game.position.turn is Side.RED else white, seed))
    return game


def winner(game: Game) -> Side | None:
    return game.outcome.winner if game.outcome else None
