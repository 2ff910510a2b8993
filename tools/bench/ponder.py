"""How deep Master searches with a new hash table, with one that it keeps, and with one that it has pondered on too."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean

from checkers_core import LADDER, VARIANTS, Game, Limit, choose_move
from checkers_core.app.computer import think_ahead
from checkers_core.engine.analysis import deepen
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.players import Serious
from checkers_core.engine.thinking import finish
from checkers_core.engine.transpositions import HashTable

TABLES = ("new", "kept", "kept and pondered")
MOST_PLIES = 60
FEWEST_PIECES = 10
"""With fewer, proved results end searches early, and depths say little."""


def depths_in_a_game(game: Game, opponent: str, nodes: int, seed: int) -> Iterator[list[int]]:
    """Search each of Master's positions with each of `TABLES`."""
    master = LEVELS["master"]
    assert isinstance(master, Serious)
    kept, pondered = HashTable(), HashTable()
    while not game.outcome and len(game.moves) < MOST_PLIES:
        if (game.position.red | game.position.white).bit_count() < FEWEST_PIECES:
            return
        if game.turn is game.variant.first:
            if game.moves:
                finish(think_ahead(replace(master, nodes=nodes, book=False), game, None, pondered))
            game.play(choose_move(game, opponent, seed))
        elif len(game.legal_moves) == 1:
            game.play(game.legal_moves[0])
        else:
            found = [
                finish(deepen(game, game.legal_moves, Limit(nodes=nodes), tables=True, clock=None, table=table))
                for table in (None, kept, pondered)
            ]
            yield [each.depth for each in found]
            game.play(found[1].move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="games to play (default: %(default)s)")
    parser.add_argument("--nodes", type=int, default=10_000, help="for each search (default: %(default)s)")
    parser.add_argument("--opponent", choices=LADDER, default="hard")
    parser.add_argument("--variant", choices=[each.name for each in VARIANTS], default="english")
    options = parser.parse_args()
    if options.games < 1 or options.nodes < 1:
        parser.error("--games and --nodes must be above zero")

    searches = [
        depths
        for seed in range(options.games)
        for depths in depths_in_a_game(Game(variant=options.variant), options.opponent, options.nodes, seed)
    ]
    print(f"The mean depth in plies, over {len(searches)} positions:")
    for name, depths in zip(TABLES, zip(*searches, strict=True), strict=True):
        print(f"  {name}: {mean(depths):.1f}")


if __name__ == "__main__":
    main()
