"""The compiled twin against the real engine, and the tools that are built on it."""

import zlib
from random import Random

import pytest

from checkers_core import Game, Limit, Position, perft
from checkers_core.engine import endgames, knowledge, patterns, scores
from checkers_core.engine.analysis import deepen
from checkers_core.engine.thinking import finish
from checkers_core.rules.variants import ENGLISH
from tools import book, train, twin
from tools import endgames as endgame_tool
from tools.twin import player, tables

pytestmark = pytest.mark.skipif(not twin.compiler(), reason="the twin needs a C compiler")

SMALL_ENDINGS = [material for material in endgames.MATERIALS if sum(material) <= 3]
KINGS_IN_A_RING = "B:W6,7,14,15,22,23,K24:BK2,K11,12"


def positions(seed):
    """From a random game: every stage, with and without kings and captures."""
    chance, game = Random(seed), Game()
    while not game.outcome:
        yield game.position
        game.play(chance.choice(game.legal_moves))


@pytest.fixture(scope="module")
def net():
    return twin.library().new_net(knowledge.read(ENGLISH, knowledge.PATTERNS))


@pytest.fixture(scope="module")
def small_endings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "FOLDER", tmp_path_factory.mktemp("endgames"))
        tables.solve(SMALL_ENDINGS)


def test_perft():
    assert twin.library().perft(twin.board(Position()), 8) == 845_931
    for position in (Position.from_fen(KINGS_IN_A_RING), *list(positions(1))[::8]):
        assert twin.library().perft(twin.board(position), 4) == perft(position, 4)


def test_the_same_evaluation(net):
    for position in (each for seed in range(10) for each in positions(seed)):
        assert twin.library().score_of(net, twin.board(position)) == patterns.evaluation()(*position.raw)


@pytest.mark.parametrize("start", [None, KINGS_IN_A_RING, "B:WK29,K30,K31,21:BK1,K2,K3,12"])
def test_the_same_search(start):
    chance, game = Random(0), Game(start)
    while not game.outcome and len(game.moves) < 50:
        if len(game.moves) % 5 == 0:
            ours = finish(deepen(game, game.legal_moves, Limit(nodes=4_000), tables=False, clock=None))
            theirs = player.opinion(game, game.legal_moves, 4_000, tables=False)
            assert ours.move == game.legal_moves[theirs.move]
            assert (ours.score, ours.depth) == (scores.in_hundredths(theirs.score), theirs.depth)
        # Quiet moves where there are any, so that repetitions and the fading of scores come into it.
        game.play(
            chance.choice([move for move in game.legal_moves if game.position.is_quiet(move)] or game.legal_moves)
        )


@pytest.mark.usefixtures("small_endings")
def test_the_shipped_tables_are_what_the_tool_makes():
    for material in SMALL_ENDINGS:
        assert zlib.decompress(endgame_tool.packed_verdicts(material)) == endgames._verdicts(material)
        assert zlib.decompress(endgame_tool.packed_slack(material)) == endgames._slack(material)


@pytest.mark.usefixtures("small_endings")
def test_training_learns_that_pieces_matter_and_resumes_to_the_same_weights(tmp_path):
    schedule = (train.Generation(20_000, 30, 1.0, 200_000, 5e-4),) * 3
    weights = train.train(schedule, tmp_path / "whole")
    evaluate = patterns.evaluation_by(weights)
    ahead, behind = (evaluate(*Position.from_fen(f"{turn}:W28,32:B1,2,3,7,10").raw) for turn in "BW")
    assert ahead > 200
    assert behind < -200

    assert train.train(schedule[:2], tmp_path / "parts") != weights
    assert train.train(schedule, tmp_path / "parts") == weights


def test_the_book_drops_a_move_whose_refutation_lies_beyond_its_own_search():
    start = Game()
    start.play("11-15")
    start.play("21-17")
    trap = start.position

    def judge(position):
        return -500 if position == trap else 0

    made = book.build(12, judge)
    assert trap in made.scores
    moves, _ = made.survey()
    assert sorted(map(str, moves[Position()])) == sorted(
        str(move) for move in Position().moves() if str(move) != "11-15"
    )


def test_the_scout_finds_a_two_for_one_and_the_slip_that_allows_it():
    before = Game("B:W22,24,29,30,31:B1,3,6,10,14").position
    shots = (twin.Shot * 50)()
    found = shots[: twin.library().find_shots(twin.board(before), 2, shots, len(shots))]
    game = Game(before)
    for move in ("1-5", "29-25"):
        game.play(move)
    assert 3 in [shot.plies for shot in found if (shot.after.own, shot.after.other) == game.position.raw[1:3]]
