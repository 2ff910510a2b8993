"""Whether Master really wins what the tables say is won."""

import argparse
from random import Random

from checkers_core import VARIANTS, FenError, Game, Outcome, Position, Side, choose_move, probe
from checkers_core.engine.endgame_play import merit
from checkers_core.engine.endgame_results import exact_result
from checkers_core.engine.endgames import Material, materials
from checkers_core.engine.thinking import finish
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named


def random_ending(chance: Random, material: Material, variant: Variant = ENGLISH) -> Position:
    board = variant.board
    while True:
        squares = chance.sample(board.squares, sum(material))
        own_men, own_kings, other_men, other_kings = (board.bitboard(squares.pop() for _ in range(n)) for n in material)
        turn = chance.choice(list(Side))
        red, white = (own_men | own_kings, other_men | other_kings)[:: 1 if turn is Side.RED else -1]
        position = Position(turn, red, white, own_kings | other_kings, variant)
        try:
            position.validate()
        except FenError:
            continue
        return position


def against_perfect_defence(game: Game, level: str) -> Outcome:
    """Play on, with `level` for the side to move. The defender holds out longest, and takes any draw it is given."""
    attacker = game.turn
    while not game.outcome:
        if game.turn is attacker:
            game.play(choose_move(game, level))
        elif game.can_claim_repetition:
            game.claim_repetition()
        else:
            game.play(
                max(game.legal_moves, key=lambda move: (finish(exact_result(game, move)), merit(game.position, move)))
            )
    return game.outcome


def options(description: str | None, positions: int) -> tuple[Variant, int]:
    """Read the rule set and the number of positions from the command line."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--variant", choices=VARIANTS, default=ENGLISH)
    parser.add_argument("--positions", type=int, default=positions)
    chosen = parser.parse_args()
    return variant_named(chosen.variant), chosen.positions


def main() -> None:
    (variant, count), chance = options(__doc__, 200), Random(0)
    won: list[int] = []
    for _ in range(count):
        while probe(position := random_ending(chance, chance.choice(materials(variant)), variant)) != "win":
            pass
        game = Game(position)
        if against_perfect_defence(game, "master").winner is position.turn:
            won.append(len(game.moves))
        else:
            print(f"not won: {position.fen}")
    print(f"Master won {len(won)} of {count}; the longest took {max(won)} plies")


if __name__ == "__main__":
    main()
