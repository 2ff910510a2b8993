from dataclasses import replace
from functools import cache

import pytest

from checkers_core import LADDER, Game, Position, Rules, Side, choose_move
from checkers_core.engine import knowledge
from checkers_core.engine.blind_spots import BlindSpot
from checkers_core.engine.habits import Habit, appeal
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.lookahead import best_and_score
from checkers_core.engine.thinking import finish

MIXED = "B:W21,23,30:B1,6,14,K32"
CLOSING_IN = [name for name, level in LEVELS.items() if getattr(level, "closes_in", False)]


@pytest.mark.parametrize(
    ("habit", "fen", "moves"),
    [
        (Habit.CENTRE, MIXED, "6-10 14-18"),
        (Habit.RUN, MIXED, "14-17 14-18"),
        (Habit.FOLLOW, MIXED, "6-9 6-10"),
        (Habit.OPEN, MIXED, "1-5"),
        (Habit.INVADE, MIXED, "14-17 14-18"),
        (Habit.CHASE, MIXED, "14-18 32-27"),
        (Habit.OFFER, MIXED, "14-17 14-18"),
        (Habit.TRAP, "B:W22,24,29:B1,10,14", "1-6"),
    ],
)
def test_a_habit_fits_the_same_moves_of_either_side(habit, fen, moves):
    position = Position.from_fen(fen)
    assert [str(move) for move in position.moves() if habit.fits(position, move)] == moves.split()

    def turned(side):
        return ",".join("K" * position.piece_at(square).king + str(33 - square) for square in position.squares(side))

    white = Position.from_fen(f"W:W{turned(Side.RED)}:B{turned(Side.WHITE)}")
    found = {move.written(lambda square: str(33 - square)) for move in white.moves() if habit.fits(white, move)}
    assert found == set(moves.split())


def test_habits_add_up_and_stop_in_an_ending():
    def appeal_of_first_move(fen):
        position = Position.from_fen(fen)
        return appeal({Habit.OPEN: 5, Habit.RUN: -2, Habit.OFFER: 100}, position, position.moves()[0])

    assert appeal_of_first_move("B:W27-32:B1-4") == 3
    assert appeal_of_first_move("B:W28-32:B1-4") == 0


@pytest.mark.parametrize(
    ("spot", "fen", "slip"),
    [
        (BlindSpot.MOVED_PIECE, "B:W22,32:B1,14", "14-18"),
        (BlindSpot.OTHER_PIECES, "B:W23,27,32:B1,2,18", "1-5"),
        (BlindSpot.BACKWARD, "B:WK10,32:B4,9", "9-14"),
        (BlindSpot.SECOND_JUMP, "B:W22,32:B1,11,14", "14-18"),
        (BlindSpot.RECAPTURE, "B:W18,27,32:B1,14", "14x23"),
        (BlindSpot.SACRIFICE, "W:W22,28,29:B6,10,14", "28-24"),
    ],
)
def test_a_blind_spot_hides_the_loss_of_a_piece(spot, fen, slip):
    def score(blind):
        move = Game(fen).play(slip)
        return finish(best_and_score(Game(fen), [move], 3 if spot is BlindSpot.SACRIFICE else 1, blind))[1]

    assert score(spot) > score(BlindSpot.NONE) + 100


@pytest.mark.parametrize("spot", [BlindSpot.OTHER_PIECES, BlindSpot.BACKWARD, BlindSpot.RECAPTURE, BlindSpot.SACRIFICE])
def test_a_blind_spot_hides_no_other_capture(spot):
    game = Game("B:W22,32:B1,14")
    slip = [move for move in game.legal_moves if str(move) == "14-18"]
    assert finish(best_and_score(game, slip, 1, spot))[1] < -100


def test_a_weak_level_makes_its_mistake_every_time():
    def choices(level):
        return {str(choose_move(Game("B:W22,28-32:B1-5,14"), level, seed)) for seed in range(12)}

    assert choices("dozy") == {"14-18"}
    assert choices("hasty").isdisjoint({"14-17", "14-18"})


@cache
def middle_games():
    found = []
    for seed in range(3):
        game = Game()
        while len(game.moves) < 26:
            game.play(choose_move(game, "medium", seed))
            if len(game.moves) > 8 and not game.legal_moves[0].captures:
                found.append(game.position)
    return found


@pytest.mark.parametrize(
    ("name", "habit"), [(name, habit) for name in LADDER for habit in LEVELS[name].habits], ids=str
)
def test_a_habit_shows_in_a_levels_moves(name, habit):
    level, other_habits = LEVELS[name], {}
    if hasattr(level, "nodes"):
        # With no habit the nodes would be shared out differently, which changes more moves than a slight habit does.
        level, other_habits = replace(level, nodes=min(level.nodes, 500)), {habit: -level.habits[habit]}

    def count(player):
        return sum(habit.fits(position, finish(player.think(Game(position), 0))) for position in middle_games())

    assert (count(level) - count(replace(level, habits=other_habits))) * level.habits[habit] > 0


@pytest.mark.parametrize("level", CLOSING_IN)
@pytest.mark.parametrize("must_capture", [True, False])
def test_a_weak_level_drives_a_king_out_of_the_double_corner(level, must_capture):
    game = Game("B:WK32:BK1,K5", Rules(must_capture=must_capture))
    while not game.outcome:
        game.play(choose_move(game, level if game.position.turn is Side.RED else "medium", 0))
    assert game.outcome.winner is Side.RED


@pytest.mark.parametrize("level", LADDER[: LADDER.index("hard") + 1])
def test_the_levels_up_to_hard_begin_a_game_without_data(level, monkeypatch):
    monkeypatch.delattr(knowledge, "read")
    game = Game()
    for _ in range(4):
        game.play(choose_move(game, level))
