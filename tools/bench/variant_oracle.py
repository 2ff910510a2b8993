"""Compare the legal moves of random positions with those of pydraughts, by their ends and their victims."""

import argparse
import sys
import time
from collections import Counter
from random import Random

from draughts.core.game import Game as TheirGame  # type: ignore[import-untyped]

from checkers_core import Piece, Position, Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import variant_named

THEIR_NAMES = {"international": "standard", "russian": "russian", "brazilian": "brazilian", "italian": "italian"}
_KING_SHARES = (0, 0.3, 0.6, 1)
_LETTERS = {
    None: "e",
    Piece(Side.RED, king=False): "b",
    Piece(Side.RED, king=True): "B",
    Piece(Side.WHITE, king=False): "w",
    Piece(Side.WHITE, king=True): "W",
}

Outcome = tuple[int, int, frozenset[int]]


def random_position(variant: Variant, chance: Random) -> Position:
    """Scatter the pieces. In a quarter of the positions all of them are kings."""
    board, share = variant.board, chance.choice(_KING_SHARES)
    reds, whites = (chance.randint(1, chance.randint(1, variant.pieces_a_side)) for _ in Side)
    bits = chance.sample(sorted(board.square), reds + whites)
    red, white = sum(bits[:reds]), sum(bits[reds:])
    crowned = red & board.far_row[Side.RED] | white & board.far_row[Side.WHITE]
    kings = crowned | sum(bit for bit in bits if chance.random() < share)
    return Position(chance.choice([*Side]), red, white, kings, variant)


def our_outcomes(position: Position) -> set[Outcome]:
    return {(move.path[0], move.path[-1], frozenset(move.captures)) for move in position.moves()}


def their_outcomes(position: Position) -> set[Outcome]:
    """Ask pydraughts' inner game, which numbers the squares as we do and is spared writing each move's notation."""
    letters = "".join(_LETTERS[position.piece_at(square)] for square in position.variant.board.squares)
    game = TheirGame(THEIR_NAMES[position.variant], position.fen[0] + letters)
    if not game.board.get_possible_capture_moves([]):  # `legal_moves` gives the same, but copies the game for each.
        return {(start, end, frozenset()) for start, end in game.get_possible_moves()}
    return {(hops[0][0], hops[-1][1], frozenset(taken)) for hops, taken in zip(*game.legal_moves(), strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the first position's number, to go on with a run")
    options = parser.parse_args()
    variants = [*map(variant_named, THEIR_NAMES)]
    tally: Counter[str] = Counter()
    for number in range(options.first, options.positions):
        variant = variants[number % len(variants)]
        position = random_position(variant, Random(number))
        ours, theirs = our_outcomes(position), their_outcomes(position)
        tally["positions"] += 1
        tally["with a capture"] += any(taken for *_, taken in ours)
        tally["with only kings"] += position.kings == position.red | position.white
        tally["differ"] += ours != theirs
        if ours != theirs:
            print(f"{number}: {position!r}: only ours {ours - theirs}, only theirs {theirs - ours}", flush=True)
        if (number + 1) % 5_000 == 0 or number + 1 == options.positions:
            print(f"{dict(tally)} in {time.process_time():.0f} s", flush=True)
    sys.exit(bool(tally["differ"]))


if __name__ == "__main__":
    main()
