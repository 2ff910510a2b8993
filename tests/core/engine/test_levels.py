import gc

import pytest

from checkers_core import CheckersError, Game, Rules, Side, choose_move
from checkers_core.engine.levels import LEVELS
from tests.games import game_after, shuffling

SEEDS = range(12)
CAREFUL = ["medium", "hard"]


def choices(game, level, seeds=SEEDS):
    return {str(choose_move(game, level, seed)) for seed in seeds}


ONLY_GOOD_MOVES = {
    "a win at once": ("W:WK27:B28", {"27-32"}),
    "a win in three plies, not in five": ("B:W25:BK17,18", {"17-21"}),
    "another": ("B:W31:B11,K18", {"18-23"}),
    "a loss in four plies, not in two": ("B:WK13,27:B14", {"14-18"}),
    "either of two slow losses": ("B:WK13,K18:BK26", {"26-30", "26-31"}),
    "two for one": ("B:W22,24,29:B6,10,14", {"14-18"}),
    "a trade when a man up": ("B:W17,23,31:B3,7,11,16", {"16-19"}),
    "another trade": ("B:W16,26,29:B6,13,17,20", {"17-22"}),
}


@pytest.mark.parametrize("level", CAREFUL)
@pytest.mark.parametrize(("fen", "moves"), ONLY_GOOD_MOVES.values(), ids=ONLY_GOOD_MOVES)
def test_the_careful_levels_find(level, fen, moves):
    assert choices(Game(fen), level) == moves


def test_the_levels_look_two_four_and_six_plies_ahead():
    assert [LEVELS[name].plies for name in ("easy", "medium", "hard")] == [2, 4, 6]


def test_easy_follows_captures_past_its_horizon_but_sometimes_moves_at_random():
    # Two plies after 14-18 Red is a man down. Only the third shows that it takes two back.
    game = Game("B:W22,24,29:B6,10,14")
    played = [str(choose_move(game, "easy", seed)) for seed in range(200)]
    assert 150 < played.count("14-18") < 190
    assert set(played) == {str(move) for move in game.legal_moves}


def after_shuffling(fen, round_trip, plies):
    return game_after(shuffling(plies, round_trip), fen, draw_plies=plies + 1)


@pytest.mark.parametrize("level", CAREFUL)
def test_the_side_ahead_gives_up_a_man_rather_than_let_the_count_run_out(level):
    game = after_shuffling("B:W20,K29:BK1,K2,K4,12", "1-5 29-25 5-1 25-29", 40)
    assert choices(game, level) == {"12-16"}
    assert "12-16" not in choices(Game(game.fen), level)


@pytest.mark.parametrize("level", CAREFUL)
def test_the_side_behind_lets_the_count_run_out(level):
    game = after_shuffling("B:WK29,K30,K31:BK1,12", "1-5 29-25 5-1 25-29", 40)
    assert choices(game, level) == {"1-5", "1-6"}


@pytest.mark.parametrize("level", CAREFUL)
def test_an_optional_capture_is_taken_or_declined_on_its_merits(level):
    optional = Rules(must_capture=False)
    assert choices(Game("B:W14,23,K32:B1,9", optional), level) == {"9x18x27"}
    # Taking the man on 19 would give White three back.
    assert "15x24" not in choices(Game("B:W19,22,28,32:B8,14,15,16", optional), level)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_seed_fixes_the_move_and_the_game_is_untouched(level):
    game = Game()
    game.play("11-15")
    before = game.positions
    first, second = ([choose_move(game, level, seed) for seed in SEEDS] for _ in range(2))
    assert first == second
    assert game.positions == before


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_other_seeds_give_other_games(level):
    def line(seed):
        game = Game()
        for _ in range(10):
            game.play(choose_move(game, level, seed))
        return tuple(game.moves)

    assert len({line(seed) for seed in range(6)}) >= 4


@pytest.mark.parametrize("seed", range(3))
def test_hard_finishes_off_a_lone_king(seed):
    game = Game("B:WK32:BK1,K2,K3")
    while not game.outcome:
        game.play(choose_move(game, "hard" if game.position.turn is Side.RED else "medium", seed))
    assert game.outcome.winner is Side.RED


@pytest.mark.parametrize(
    ("fen", "level", "seed", "message"),
    [
        (None, "ace", 0, "no level “ace”. Choose dozy, hasty, easy, .*, master or timex."),
        (None, ["hard"], 0, "There is no level"),
        (None, "easy", "1", "seed must be a whole number"),
        ("W:W:B1", "easy", 0, "game is over"),
    ],
)
def test_an_impossible_request_is_refused(fen, level, seed, message):
    with pytest.raises(CheckersError, match=message):
        choose_move(Game(fen), level, seed)


@pytest.mark.parametrize("level", ["timex", "easy", "hard", "expert"])
def test_a_move_leaves_nothing_for_the_garbage_collector(level):
    game = Game("W:W21,25,26,27,28,30,31,32:B1,2,3,6,7,8,9,12")
    choose_move(game, level, seed=1)
    gc.freeze()  # Hides what earlier tests left.
    gc.disable()
    try:
        choose_move(game, level, seed=1)
        assert gc.collect() == 0
    finally:
        gc.enable()
        gc.unfreeze()
