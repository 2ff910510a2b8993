"""Endings in which the 40-move count decides."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from checkers_core import Game, Limit, Position, Rules, Side, analyse, choose_move
from checkers_core.coach.hints import hint, reason_for
from checkers_core.engine.draws import objection_to_draw
from checkers_core.engine.endgame_play import best_in_ending
from checkers_core.engine.endgame_results import Result, exact_result, table_verdict
from checkers_core.engine.endgames import DRAWN
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.lines import search_lines
from checkers_core.engine.root import RootSearch
from checkers_core.engine.scores import DECIDED, WIN
from checkers_core.engine.search import Search
from checkers_core.engine.thinking import finish
from tests.games import game_after
from tools.bench.draw_count import compare, games_near_the_limit, with_plies_left
from tools.bench.endings import random_ending

FORCED_CAPTURE = "B:WK16:BK7,K18"
RUNNING_OUT = "W:W19,K29:BK12,K13"
BOTH = pytest.mark.parametrize(("fen", "left", "move"), [(FORCED_CAPTURE, 2, "7-11"), (RUNNING_OUT, 9, "29-25")])
STRONG_LEVELS = pytest.mark.parametrize("level", ["hard", "expert", "master"])


def near_the_draw(fen, left):
    game = with_plies_left(Position.from_fen(fen), left)
    assert (game.fen, game.plies_to_draw) == (fen, left)
    return game


@BOTH
@STRONG_LEVELS
def test_a_level_finds_the_only_move(level, fen, left, move):
    game = near_the_draw(fen, left)
    assert {str(choose_move(game, level, seed)) for seed in range(4)} == {move}


@BOTH
def test_the_hint_finds_the_only_move(fen, left, move):
    assert str(finish(hint(near_the_draw(fen, left))).move) == move


def test_the_best_of_some_moves_is_found_when_the_best_of_all_is_left_out():
    game = near_the_draw(FORCED_CAPTURE, 2)
    others = [move for move in game.legal_moves if str(move) != "7-11"]
    assert finish(exact_result(game, finish(best_in_ending(game, others)))) is Result.DRAW


def test_analyse_proves_the_win_with_a_line_that_wins():
    game = near_the_draw(FORCED_CAPTURE, 2)
    found = analyse(game, Limit(depth=1))
    assert (str(found.move), found.score > DECIDED) == ("7-11", True)
    for move in found.line:
        game.play(move)
    assert game.outcome.winner is Side.RED
    assert analyse(near_the_draw(FORCED_CAPTURE, 1), Limit(depth=1)).score == 0


def test_analyse_sees_the_draw():
    found = analyse(near_the_draw(RUNNING_OUT, 9), Limit(depth=1))
    assert (str(found.move), found.score) == ("29-25", 0)
    assert analyse(Game(RUNNING_OUT), Limit(depth=1)).score < -DECIDED


def test_the_best_lines_give_each_move_its_result():
    win, *others = finish(search_lines(near_the_draw(FORCED_CAPTURE, 2), Limit(nodes=1))).lines
    assert (str(win.moves[0]), win.score > DECIDED) == ("7-11", True)
    assert [(line.score, line.plies_to_win) for line in others] == [(0, None)] * 7
    draw, *others = finish(search_lines(near_the_draw(RUNNING_OUT, 9), Limit(nodes=1))).lines
    assert (str(draw.moves[0]), draw.score) == ("29-25", 0)
    assert [line.score < -DECIDED for line in others] == [True, True]


@STRONG_LEVELS
@pytest.mark.parametrize(
    ("fen", "left", "side", "accepts"),
    [
        (FORCED_CAPTURE, 2, Side.RED, False),
        (FORCED_CAPTURE, 2, Side.WHITE, True),
        (FORCED_CAPTURE, 1, Side.RED, True),
        (RUNNING_OUT, 9, Side.RED, True),
        (RUNNING_OUT, 9, Side.WHITE, True),
        (RUNNING_OUT, 60, Side.RED, False),
    ],
)
def test_the_computer_accepts_a_draw_unless_it_wins_in_time(level, fen, left, side, accepts):
    assert (finish(objection_to_draw(LEVELS[level], near_the_draw(fen, left), side)) is None) == accepts


@pytest.mark.parametrize(("left", "says_so"), [(3, True), (2, False)])
def test_the_hint_says_that_a_move_wins_only_if_it_wins_in_time(left, says_so):
    game = near_the_draw("B:WK29:BK18", left)
    move = next(move for move in game.legal_moves if str(move) == "18-22")
    assert (finish(reason_for(game, move)) == "It wins the game.") == says_so


def test_a_sample_agrees_with_the_plain_solver():
    found = [compare(game) for game in islice(games_near_the_limit(seed=1, most_left=5), 70)]
    assert [name for each in found for name, holds in each.items() if holds and name.startswith("wrong")] == []
    assert sum(each["drawn by the count"] for each in found) >= 5
    assert sum(each["won only by making the loser reset the count"] for each in found) >= 5


@cache
def value_under_short_limit(position, left, limit):
    """Try every line to the end of the game, with no tables."""
    if not (moves := position.moves()):
        return -1
    if not left:
        return 0
    replies = ((position.after(move), left - 1 if position.is_quiet(move) else limit) for move in moves)
    return max(-value_under_short_limit(*reply, limit) for reply in replies)


def test_a_short_limit_is_also_kept_after_the_count_is_reset():
    chance, saved_later = Random(0), 0
    for _ in range(40):
        position = random_ending(chance, chance.choice([(0, 2, 0, 1), (0, 1, 0, 2), (1, 0, 0, 1)] * 2 + [(1, 1, 0, 1)]))
        result = finish(exact_result(Game(position, Rules(draw_plies=3))))
        assert result == value_under_short_limit(position, 3, 3), position
        saved_later += result is Result.DRAW and table_verdict(position, Rules(draw_plies=3)) != DRAWN
    assert saved_later >= 3


def test_a_capture_into_the_tables_proves_nothing_that_a_short_limit_takes_away():
    fen = "B:W6,14,K32:BK1,K5"
    assert analyse(Game(fen), Limit(depth=4)).score > DECIDED
    assert analyse(Game(fen, Rules(draw_plies=4)), Limit(depth=4)).score < DECIDED


@pytest.mark.parametrize(("left", "proved"), [(2, ["7-11"]), (1, [])])
def test_a_table_hit_in_the_search_counts_only_if_it_is_in_time(left, proved):
    game = near_the_draw(FORCED_CAPTURE, left)
    search = RootSearch(game, 10**6, tables=True)
    assert [str(move) for move in game.legal_moves if finish(search.score(move, 0, 2, -WIN)) > DECIDED] == proved


def test_the_hash_table_does_not_carry_a_proof_to_a_higher_count():
    game = near_the_draw("B:WK29:BK14,K15", 2)
    search = Search(game, 10**6, lambda: False, tables=False)
    early, late = (finish(search.search(*game.position.raw, 96, -WIN, WIN, 0, quiet)) for quiet in (0, 78))
    assert (early > DECIDED, late) == (True, 0)


@STRONG_LEVELS
def test_the_winner_gives_the_loser_no_repetition_to_claim(level):
    start = "B:WK32:BK1,K5"
    quickest = analyse(Game(start), Limit(depth=1)).move
    there_and_back = "{0}-{1} 32-28 {1}-{0} 28-32 ".format(*quickest.path)
    game = game_after(there_and_back * 2, start)
    for seed in range(4):
        game.play(choose_move(game, level, seed))
        assert (game.can_claim_repetition, finish(exact_result(game))) == (False, Result.LOSS)
        game.undo()
