import pytest

from checkers_core import CheckersError, Game, IllegalMoveError, Outcome, Position, Reason, Rules, Side
from tests.games import TWO_KINGS, game_after, shuffling


def test_red_moves_first_and_undo_goes_back():
    game = Game()
    assert game.position.turn is Side.RED
    played = [game.play(text) for text in ("11-15", "22-18", "15x22")]
    assert game.moves == played
    assert [game.undo() for _ in played] == played[::-1]
    assert game.positions == [Position()]
    with pytest.raises(CheckersError, match="no move to undo"):
        game.undo()


def test_the_lists_that_a_game_hands_out_are_copies():
    game = Game()
    game.play("11-15")
    for handed_out in (game.moves, game.positions, game.legal_moves):
        handed_out.clear()
    assert (len(game.moves), len(game.positions), len(game.legal_moves)) == (1, 2, 7)


@pytest.mark.parametrize(
    ("fen", "move", "outcome"),
    [
        ("B:W15:B11", "11x18", Outcome(Side.RED, Reason.NO_PIECES)),
        ("W:W15:B11", "15x8", Outcome(Side.WHITE, Reason.NO_PIECES)),
        ("W:WK27:B28", "27-32", Outcome(Side.WHITE, Reason.BLOCKED)),
        ("B:W29:B22,25,1", "1-5", Outcome(Side.RED, Reason.BLOCKED)),
    ],
)
def test_the_side_with_no_move_on_its_turn_loses(fen, move, outcome):
    game = Game(fen)
    assert game.outcome is None
    game.play(move)
    assert (game.outcome, game.legal_moves) == (outcome, [])
    game.undo()
    assert game.outcome is None


def test_eighty_quiet_plies_are_a_draw():
    game = game_after(shuffling(79), TWO_KINGS)
    assert (game.outcome, game.plies_to_draw) == (None, 1)
    game.play("28-32")
    assert (game.outcome, game.legal_moves) == (Outcome(None, Reason.NO_PROGRESS), [])
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.play("1-5")
    game.undo()
    assert (game.outcome, game.plies_to_draw) == (None, 1)


@pytest.mark.parametrize(
    ("fen", "moves"),
    [("B:WK32:BK1,12", ["12-16"]), ("B:WK32:BK1,25", ["25-29"]), ("B:WK32,K14:BK1", ["1-6", "14-10", "6x15"])],
    ids=["a man's step", "a crowning", "a king's capture"],
)
def test_progress_restarts_the_count_and_undo_restores_it(fen, moves):
    game = game_after(shuffling(4), fen)
    for move in moves:
        game.play(move)
    assert game.quiet_plies == 0
    game.undo()
    assert game.quiet_plies == 3 + len(moves)


@pytest.mark.parametrize(
    ("move", "outcome"), [("27-32", Outcome(Side.WHITE, Reason.BLOCKED)), ("27-31", Outcome(None, Reason.NO_PROGRESS))]
)
def test_a_win_on_the_last_ply_is_still_a_win(move, outcome):
    game = Game("W:WK27:B28", Rules(draw_plies=1))
    game.play(move)
    assert game.outcome == outcome


def test_the_draw_can_be_switched_off():
    game = game_after(shuffling(200), TWO_KINGS, draw_plies=None)
    assert (game.outcome, game.plies_to_draw) == (None, None)


def test_an_optional_capture_may_be_declined_but_not_cut_short():
    game = Game("B:W14,23:B1,9", Rules(must_capture=False))
    assert [str(move) for move in game.legal_moves] == ["1-5", "1-6", "9-13", "9x18x27"]
    with pytest.raises(IllegalMoveError, match="played to its end"):
        game.play("9x18")


def test_rules_are_a_value():
    assert {Game().rules} == {Rules(draw_plies=80, must_capture=True)}


@pytest.mark.parametrize(
    ("name", "value"),
    [*(("draw_plies", value) for value in (0, -1, 2.5, "80", True)), ("must_capture", "no"), ("must_capture", None)],
)
def test_senseless_rules_are_refused(name, value):
    with pytest.raises(CheckersError, match=name):
        Rules(**{name: value})


def test_a_line_is_playable_until_the_automatic_draw():
    line = game_after("1-5 32-28 12-16 28-32 5-1 32-28 1-5", "B:WK32:BK1,12").moves
    game = game_after("1-5", "B:WK32:BK1,12", draw_plies=3)
    assert game.playable_part(line[1:]) == line[1:6]
    assert game.moves == line[:1]
