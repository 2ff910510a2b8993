import pytest

from checkers_core import CheckersError, Game, Outcome, Reason, Side
from tests.games import TWO_KINGS, game_after, shuffling

ENDINGS = {
    "resigning in turn": (lambda game: game.resign(Side.RED), Outcome(Side.WHITE, Reason.RESIGNATION)),
    "resigning out of turn": (lambda game: game.resign("white"), Outcome(Side.RED, Reason.RESIGNATION)),
    "agreeing": (Game.agree_draw, Outcome(None, Reason.AGREEMENT)),
    "claiming": (Game.claim_repetition, Outcome(None, Reason.REPETITION)),
}


@pytest.mark.parametrize(("end", "outcome"), ENDINGS.values(), ids=ENDINGS)
def test_an_ending_stops_the_game_until_it_is_undone(end, outcome):
    game = game_after(shuffling(8), TWO_KINGS)
    end(game)
    for too_late in (lambda: game.play("1-5"), lambda: end(game), game.agree_draw):
        with pytest.raises(CheckersError, match="game is over"):
            too_late()
    assert (game.outcome, game.legal_moves, game.can_claim_repetition) == (outcome, [], False)
    assert str(game.undo()) == "28-32"
    assert game.outcome is None


def test_an_ending_before_the_first_move_can_be_undone():
    game = Game()
    game.resign(Side.RED)
    assert game.undo() is game.outcome is None


def test_only_a_side_can_resign():
    with pytest.raises(CheckersError, match="no side “black”"):
        Game().resign("black")


def test_the_third_occurrence_can_be_claimed_from_the_move_before_but_ends_nothing():
    games = [game_after(shuffling(plies), TWO_KINGS) for plies in range(10)]
    assert [game.can_claim_repetition for game in games] == [False] * 7 + [True] * 3
    assert games[-1].outcome is None
    with pytest.raises(CheckersError, match="three times"):
        games[6].claim_repetition()
    assert len(games[6].moves) == 6


def test_a_claim_that_rests_on_the_next_move_plays_it():
    game = game_after(shuffling(7), TWO_KINGS)
    game.claim_repetition()
    assert (list(map(str, game.moves)), game.outcome) == (shuffling(8), Outcome(None, Reason.REPETITION))
    game.undo()
    assert (len(game.moves), game.can_claim_repetition) == (7, True)


def test_a_claim_with_the_last_move_of_the_count_is_a_draw_by_the_count():
    game = game_after(shuffling(7), TWO_KINGS, draw_plies=8)
    game.claim_repetition()
    assert game.outcome == Outcome(None, Reason.NO_PROGRESS)


def test_a_recorded_repetition_must_be_on_the_board():
    with pytest.raises(CheckersError, match="has not come up often enough"):
        game_after(shuffling(7), TWO_KINGS).declare(Outcome(None, Reason.REPETITION))
