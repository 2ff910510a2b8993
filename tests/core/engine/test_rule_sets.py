"""The levels and the hints, outside English."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from checkers_core import (
    VARIANTS,
    Game,
    Position,
    Rules,
    Side,
    choose_move,
)
from checkers_core.coach.hints import hint, reason_for
from checkers_core.coach.material import WON, secures
from checkers_core.engine import knowledge
from checkers_core.engine.draws import claims_repetition, objection_to_draw
from checkers_core.engine.endgame_file import tables_of
from checkers_core.engine.ending_counts import EndingCounts
from checkers_core.engine.habits import Habit
from checkers_core.engine.heuristic import heuristic
from checkers_core.engine.levels import HOUSE_RULE_LEVELS, LEVELS
from checkers_core.engine.lookahead import best_and_score
from checkers_core.engine.thinking import finish
from checkers_core.engine.three_kings import moves_to_win
from checkers_core.rules.move import move_of
from checkers_core.rules.variants import variant_named

FULL_OF_KINGS = "W:WK26,K36,K41,K46,K47,K48,K49,K50,31,37:BK1,K2,K3,K4,K5,K10,K15,K25,14,20"


def pauses(thinking):
    return sum(1 for _ in thinking)


@pytest.mark.parametrize("must_capture", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_levels_below_hard_read_no_data_and_with_optional_captures_nothing_does(variant, must_capture, monkeypatch):
    monkeypatch.setattr(knowledge, "read", None)
    tables_of.cache_clear()
    game, chance = Game(rules=Rules(must_capture=must_capture), variant=variant), Random(1)
    ending = Game("B:WK30:BK3,6", game.rules, variant)
    for level in HOUSE_RULE_LEVELS:
        if not (must_capture and level == "hard"):
            game.play(choose_move(game, level))
            game.play(chance.choice(game.legal_moves))
            assert choose_move(ending, level) in ending.legal_moves
    if not must_capture:
        assert all(finish(hint(each)).move in each.legal_moves for each in (game, ending))
        assert finish(LEVELS["hard"].assess(ending, Side.RED)) > 0


def test_a_board_full_of_kings_is_searched_within_the_budget():
    game = Game(FULL_OF_KINGS, variant="international")
    assert not any(Habit.TRAP.fits(game.position, move) for move in game.legal_moves)
    counts = [pauses(LEVELS[level].think(game, seed=0)) for level in ("medium", "sly", "hard")]
    assert 10 < counts[0] <= counts[1] < counts[2] < 300
    assert pauses(hint(game)) < 700


@pytest.mark.parametrize("level", ["dozy", "bold", "hard"])
def test_countless_captures_do_not_hold_a_level_up(level):
    squares = Random(0).sample(range(1, 51), 30)
    white, black = (",".join(f"K{square}" for square in half) for half in (squares[:15], squares[15:]))
    game = Game(f"W:W{white}:B{black}", Rules(must_capture=False), "international")
    assert pauses(islice(LEVELS[level].think(game, seed=0), 300)) < 300


@pytest.mark.parametrize("variant", VARIANTS)
def test_both_colours_are_judged_alike(variant):
    board, evaluate, chance, game = variant.board, heuristic(variant).evaluate, Random(0), Game(variant=variant)
    while not game.outcome:
        red_to_move, *boards = game.position.raw
        turned = [
            board.bitboard(len(board.squares) + 1 - square for square in board.squares_of(each)) for each in boards
        ]
        assert evaluate(red_to_move, *boards) == evaluate(not red_to_move, *turned)
        game.play(chance.choice(game.legal_moves))


BETTER_THAN = {
    "a king for two men": ("W:WK48,31,32,33:B1-5", "W:W47,48,31,32,33:B1-5"),
    "the long diagonal": ("W:WK46,31,32,33:B1-4", "W:WK47,31,32,33:B1-4"),
    "the centre": ("W:W28,36-50:B1-16", "W:W26,36-50:B1-16"),
    "no trade into a drawn ending": ("W:WK47,K48,K49,K50:BK1,2", "W:WK47,K48:BK1"),
}


@pytest.mark.parametrize(("better", "worse"), BETTER_THAN.values(), ids=BETTER_THAN)
def test_what_the_evaluation_prefers_where_kings_fly(better, worse):
    better, worse = (Position.from_fen(fen, "international") for fen in (better, worse))
    evaluate = heuristic(better.variant).evaluate
    assert evaluate(*better.raw) > evaluate(*worse.raw)


@pytest.mark.parametrize("variant", [each for each in VARIANTS if each.drawn_endings])
@pytest.mark.parametrize("fen", ["W:WK29,K31,K32:BK1", "W:WK29,K31,10:BK1"])
def test_a_search_counts_down_to_a_drawn_ending_as_the_game_does(variant, fen):
    for seed in range(10):
        game, chance = Game(fen, variant=variant), Random(seed)
        while not game.outcome:
            endings, raw = EndingCounts(game), chance.choice(game.rules.raw_moves(game.position.raw, variant))
            running = game.running_endings.keys()
            game.play(move_of(raw, variant))
            expected = min((left for ending, left in game.running_endings.items() if ending in running), default=99)
            assert endings.after(endings.now, raw, game.position.raw, 99)[1] == expected


def two_kings_against_one(plies):
    """Play this many plies of the ten that the ending has."""
    game = Game("W:WK47,K48:BK1", variant="international")
    for move in ["47-36", "1-6", "36-47", "6-1"] * 3:
        if len(game.moves) < plies:
            game.play(move)
    return game


def test_a_lead_is_nothing_once_the_ending_runs_out():
    early, late = two_kings_against_one(0), two_kings_against_one(8)
    assert finish(best_and_score(early, early.legal_moves, 2))[1] > 0
    assert finish(best_and_score(late, late.legal_moves, 2))[1] == 0


def test_a_win_that_a_drawn_ending_comes_before_is_not_promised():
    def wins(waiting_plies):
        game = Game("W:WK2,K45:BK1", variant="international")
        for move in (["2-8", "1-6", "8-2", "6-1"] * 2)[:waiting_plies]:
            game.play(move)
        return any(finish(secures(game, move, WON, 4)) for move in game.legal_moves)

    assert wins(0)
    assert not wins(8)


def test_draws_are_answered_by_what_the_rule_set_allows():
    hard = LEVELS["hard"]
    assert finish(objection_to_draw(hard, two_kings_against_one(0), Side.WHITE)) is None
    assert finish(claims_repetition(hard, two_kings_against_one(8)))
    assert "ahead" in finish(objection_to_draw(hard, Game("W:WK30,K31:BK1", variant="italian"), Side.WHITE))
    assert "only just begun" in finish(objection_to_draw(hard, Game(variant="international"), Side.WHITE))


def test_a_hint_calls_the_dark_side_black():
    game = Game("W:W27,48,49:B1,2,22,18", variant="international")
    reasons = {finish(reason_for(game, move)) for move in game.legal_moves}
    assert "It saves a piece: Black was threatening to win one." in reasons


def quickest(position):
    """Count the moves in which the side to move takes a lone king by the table, or give 0."""
    moves = position.moves()
    if moves and moves[0].captures:
        return 1
    needed = (moves_to_win(after.white, after.red) for after in map(position.after, moves))
    return min((count + 1 for count in needed if count), default=0)


def test_the_table_of_three_kings_follows_from_the_rules():
    chance, found = Random(0), set()
    for _ in range(300):
        lone, *hunters = chance.sample(range(1, 33), chance.choice([3, 4, 4, 4]))
        position = Position.from_fen(f"B:W{','.join(f'K{square}' for square in hunters)}:BK{lone}", "russian")
        needed = [quickest(position.after(move)) for move in position.moves()]
        assert moves_to_win(position.white, position.red) == (max(needed) if all(needed) else 0)
        found.add(moves_to_win(position.white, position.red))
    assert found >= {0, 1, 5, 10}


@pytest.mark.parametrize("level", ["dozy", "hard"])
@pytest.mark.parametrize("variant", ["russian", "brazilian", "pool", "spanish"])
def test_three_kings_beat_one_that_holds_out_longest(variant, level):
    # The same bits are the same position on every board, however it is numbered.
    game = Game(replace(Position.from_fen("W:WK29,K30,K31:BK1"), variant=variant_named(variant)))
    assert quickest(game.position) > 8
    while not game.outcome:
        game.play(choose_move(game, level))
        if not game.outcome:
            game.play(max(game.legal_moves, key=lambda move: quickest(game.position.after(move)) or 99))
    assert game.outcome.winner is Side.WHITE


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_trained_levels_search_more_at_each_rung_and_more_where_men_take_backwards(variant):
    names = ["steady", "fierce", "sharp", "expert", "wise", "master"]
    budgets = [LEVELS[name].budget(Game(variant=variant)) for name in names]
    assert budgets == sorted(set(budgets))
    assert (budgets[0] > LEVELS["steady"].nodes) == variant.movement.men_take_backwards
    assert budgets[-1] == LEVELS["master"].nodes
