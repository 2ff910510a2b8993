"""A simulated beginner, to measure the lowest rung against."""

from dataclasses import dataclass
from random import Random

from checkers_core import Game, Move
from checkers_core.engine.thinking import Thinking


@dataclass(frozen=True)
class Beginner:
    """Takes the most that it can. Half the time it also counts what the reply could take. The rest is chance."""

    def think(self, game: Game, seed: int, *_: object) -> Thinking[Move]:
        chance = Random(f"beginner {seed} {len(game.moves)}").random
        looks_ahead = chance() < 1 / 2

        def gain(move: Move) -> int:
            replies = game.rules.moves(game.position.after(move)) if looks_ahead else []
            return len(move.captures) - max((len(reply.captures) for reply in replies), default=0)

        yield
        return max(game.legal_moves, key=lambda move: (gain(move), chance()))
