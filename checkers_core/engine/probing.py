"""Asking the endgame tables about a position or a game, as the library does."""

from typing import Literal

from checkers_core.engine.endgame_results import Result, exact_result
from checkers_core.engine.endgames import in_tables
from checkers_core.engine.thinking import finish
from checkers_core.rules.game import Game, game_from
from checkers_core.rules.position import Position


def probe(position: Position | Game) -> Literal["win", "draw", "loss"] | None:
    """Give the result of perfect play for the side to move, or None if the tables do not hold the position.

    A game brings its counts towards a draw, and its ending if it has one. In a position the counts start afresh.
    """
    game = game_from(position)
    if not game.rules.must_capture or not in_tables(game.position):
        return None
    if outcome := game.outcome:
        return "draw" if outcome.winner is None else "win" if outcome.winner is game.turn else "loss"
    result = finish(exact_result(game))
    return "draw" if result is Result.DRAW else "win" if result is Result.WIN else "loss"
