"""The compiled twin against the real engine, and the trainer that is built on it."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from checkers_core import VARIANTS, Game, Limit, Position, perft
from checkers_core.engine import patterns, scores
from checkers_core.engine.analysis import deepen
from checkers_core.engine.thinking import finish
from checkers_core.engine.transpositions import HashTable
from checkers_core.rules.variants import ENGLISH, variant_named
from tools import twin
from tools.bench.endings import random_ending
from tools.train.run import Training
from tools.train.schedules import SCHEDULES, Generation
from tools.twin import player

pytestmark = pytest.mark.skipif(not twin.compiler(), reason="the twin needs a C compiler")

KINGS_IN_A_RING = "B:W6,7,14,15,22,23,K24:BK2,K11,12"
KINGS_APART = "B:WK29,K30,K31,21:BK1,K2,K3"


def positions(variant, seed):
    """From a random game: every stage, with and without kings and captures."""
    chance, game = Random(seed), Game(variant=variant)
    while not game.outcome:
        yield game.position
        game.play(chance.choice(game.legal_moves))


def crowded(variant, seed):
    """Many kings among many men, so that every rule of capturing comes into it."""
    chance, board = Random(seed), variant.board
    middle = [bit for bit in board.square if not bit & (board.rows[0] | board.rows[-1])]
    bits = chance.sample(middle, variant.pieces_a_side)
    return Position(variant.first, sum(bits[::2]), sum(bits[1::2]), sum(bits[: len(bits) // 3]), variant)


def check_search(game, plies):
    """Both keep their hash tables from each search to the next."""
    chance, our_table, their_table = Random(0), HashTable(), HashTable()
    while not game.outcome and len(game.moves) < plies:
        if len(game.moves) % 8 in {0, 2}:
            moves = game.legal_moves
            ours = finish(deepen(game, moves, Limit(nodes=2_000), tables=False, clock=None, table=our_table))
            theirs = player.opinion(game, moves, 2_000, tables=False, table=their_table)
            assert ours.move == moves[theirs.move]
            assert (ours.score, ours.depth) == (scores.in_hundredths(theirs.score, game.variant), theirs.depth)
        # Quiet moves where there are any, so that repetitions, the counts and the fading of scores come into it.
        calm = [move for move in game.legal_moves if is_calm(game, move)]
        game.play(chance.choice([move for move in calm if game.position.is_quiet(move)] or game.legal_moves))


def check_tables(variant):
    """Endings of a piece or two more than the tables hold, with men and with kings alone."""
    chance, proved = Random(0), 0
    player.get_ready(variant, tables=True)
    for material in [(2, 1, 1, 1), (1, 2, 1, 1), (0, 3, 0, 3), (0, 4, 0, 2), (1, 3, 0, 1), (2, 1, 2, 1)] * 2:
        game = Game(random_ending(chance, material, variant))
        if moves := game.legal_moves:
            ours = finish(deepen(game, moves, Limit(nodes=500), tables=True, clock=None))
            theirs = player.opinion(game, moves, 500, tables=True)
            assert ours.move == moves[theirs.move]
            assert (ours.score, ours.depth) == (scores.in_hundredths(theirs.score, game.variant), theirs.depth)
            proved += scores.DECIDED < abs(ours.score) < scores.TABLE_WIN
    assert proved


def is_calm(game, move):
    return not any(reply.captures for reply in game.position.after(move).moves())


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_same_moves_evaluation_and_search(variant):
    """It is one test, since each variant's twin has to be compiled."""
    library, (net, _) = twin.library(variant), player.get_ready(variant, tables=False)
    for position in [*positions(variant, 1), *(crowded(variant, seed) for seed in range(150))]:
        assert library.perft(twin.board(position), 2) == perft(position, 2)
        assert library.score_of(net, twin.board(position)) == patterns.evaluation(variant)(*position.raw)
    check_search(Game(variant=variant), 30)
    check_search(Game(crowded(variant, 0)), 12)
    check_search(Game(KINGS_APART, variant=variant), 40)
    check_tables(variant)
    if variant is ENGLISH:
        check_search(Game(KINGS_IN_A_RING), 20)


def test_training_learns_that_pieces_matter_and_resumes_to_the_same_weights(tmp_path):
    def train(folder, generations):
        with ThreadPoolExecutor(2) as pool:
            schedule = (Generation(20_000, 30, 1.0, 200_000, 5e-4),) * generations
            return Training(ENGLISH, tmp_path / folder, None, pool).run(schedule)

    weights = train("whole", 3)
    evaluate = patterns.evaluation_by(ENGLISH, weights.evaluation)
    ahead, behind = (evaluate(*Position.from_fen(f"{turn}:W28,32:B1,2,3,7,10").raw) for turn in "BW")
    assert ahead > 200
    assert behind < -200
    assert any(weights.policy)

    assert train("parts", 2) != weights
    assert train("parts", 3) == weights


def test_every_variant_has_a_schedule_that_starts_from_a_board_of_its_size():
    assert set(SCHEDULES) == set(VARIANTS)
    for name, schedule in SCHEDULES.items():
        assert variant_named(schedule.starts_from or name).board.size == variant_named(name).board.size
