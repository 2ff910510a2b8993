import csv
from random import Random

import pytest

from checkers_core import Game, Limit, Position, Rules, Side, analyse, choose_move, probe
from checkers_core.engine.levels import LEVELS
from tools.bench.endings import against_perfect_defence, random_ending

DOUBLE_CORNER = "B:WK32:BK1,K5"
VALUE = "cake_value_for_side_to_move"


def test_every_value_agrees_with_an_outside_database(shared):
    with (shared / "data" / "endgame_values.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 6747
    assert [row for row in rows if probe(Position.from_fen(row["fen"]))[0].upper() != row[VALUE]] == []


@pytest.mark.parametrize(
    ("fen", "value"),
    [
        (DOUBLE_CORNER, "win"),
        ("W:WK32:BK1,K5", "loss"),
        ("B:WK32:BK1", "draw"),
        ("B:WK1,K32:BK14,K15,K19", "win"),
        ("B:W18:B14", "win"),
        ("W:W:B14", "loss"),
        ("B:W32:B28", "loss"),
        ("B:WK1,K32:B14,K15,K19", None),
        ("B:WK32:BK1,K2,K3,K4", None),
        ("B:W21-32:B1-12", None),
    ],
)
def test_probe(fen, value):
    assert probe(Position.from_fen(fen)) == value


@pytest.mark.parametrize(
    ("level", "fen"),
    [("hard", DOUBLE_CORNER), ("expert", "B:WK1,K32:BK14,K15,K19"), ("master", "B:WK28,K32:BK1,K2,K3")],
)
def test_a_won_ending_is_won_against_the_best_defence(level, fen):
    assert against_perfect_defence(Game(fen), level).winner is Side.RED


def test_the_double_corner_is_won_and_defended_move_for_move():
    game = Game(DOUBLE_CORNER)
    expected = analyse(game, Limit(depth=1)).line
    against_perfect_defence(game, "master")
    assert len(game.moves) == len(expected) == 31


def test_in_a_drawn_ending_it_keeps_the_draw_and_leaves_the_most_ways_to_lose():
    chance, mattered = Random(2), 0
    for _ in range(25):
        position = random_ending(chance, (0, 2, 0, 2))
        drawing = [position.after(move) for move in position.moves() if probe(position.after(move)) == "draw"]
        if probe(position) == "draw":
            risks = {after: share_of_losing_moves(after) for after in drawing}
            chosen = position.after(choose_move(Game(position), "master"))
            # A trap one move later may be worth up to half as much.
            assert risks[chosen] + (1 - risks[chosen]) / 2 >= max(risks.values())
            mattered += risks[chosen] > min(risks.values())
    assert mattered >= 10


def share_of_losing_moves(position):
    return sum(probe(position.after(move)) == "win" for move in position.moves()) / len(position.moves())


def test_a_win_that_comes_after_the_draw_is_no_win():
    assert analyse(Game(DOUBLE_CORNER, Rules(draw_plies=10)), Limit(depth=1)).score == 0
    assert analyse(Game(DOUBLE_CORNER), Limit(depth=1)).score > 27_000


def test_the_loser_runs_out_the_count_with_its_king_and_leaves_its_man_alone():
    game = Game("W:WK13,25:BK14,K27", Rules(draw_plies=1))
    game.play(choose_move(game, "expert"))
    assert game.outcome.winner is None
    assert analyse(Game("B:W16,K21:BK22,K26", Rules(draw_plies=2)), Limit(depth=1)).score == 0


def test_expert_thinks_longer_to_finish_an_ending_that_it_leads():
    fens = ("B:WK27,K32:BK1,K2,3", "W:WK27,K32:BK1,K2,3", "B:W22-32:B1-12")
    assert [LEVELS["expert"].budget(Game(fen)) for fen in fens] == [30_000, 3_000, 3_000]
