"""Whether Master really wins what the tables say is won."""

from random import Random

from checkers_core import FenError, Game, Outcome, Position, Side, choose_move, probe
from checkers_core.engine.endgame_play import merit
from checkers_core.engine.endgames import MATERIALS, Material
from checkers_core.rules.bitboards import SQUARES, bitboard

ENDINGS = 200


def random_ending(chance: Random, material: Material) -> Position:
    while True:
        squares = chance.sample(SQUARES, sum(material))
        own_men, own_kings, other_men, other_kings = (bitboard(squares.pop() for _ in range(n)) for n in material)
        turn = chance.choice(list(Side))
        red, white = (own_men | own_kings, other_men | other_kings)[:: 1 if turn is Side.RED else -1]
        position = Position(turn, red, white, own_kings | other_kings)
        try:
            position.validate()
        except FenError:
            continue
        return position


def against_perfect_defence(game: Game, level: str) -> Outcome:
    """Play on, with `level` for the side to move. The defender holds out longest, and takes any draw it is given."""
    attacker = game.position.turn
    while not game.outcome:
        if game.position.turn is attacker:
            game.play(choose_move(game, level))
        else:
            game.play(max(game.legal_moves, key=lambda move: merit(game.position, move)))
    return game.outcome


def main() -> None:
    chance = Random(0)
    won: list[int] = []
    for _ in range(ENDINGS):
        while probe(position := random_ending(chance, chance.choice(MATERIALS))) != "win":
            pass
        game = Game(position)
        if against_perfect_defence(game, "master").winner is position.turn:
            won.append(len(game.moves))
        else:
            print(f"not won: {position.fen}")
    print(f"Master won {len(won)} of {ENDINGS}; the longest took {max(won)} plies")


if __name__ == "__main__":
    main()
