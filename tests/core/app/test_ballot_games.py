import pytest

from checkers_core import CheckersError
from checkers_core.app.saved_game import SavedGame
from checkers_core.rules.ballots import BALLOTS
from tests.core.app.asking import apply, ask, game_of
from tests.core.app.coaching import said
from tests.games import TWO_KINGS

MOVES = ["11-15", "23-18", "8-11"]


def test_a_ballot_is_dealt_once_and_named():
    answer = ask("view", game_of("human", "easy", ballot=121))
    assert (answer["game"]["moves"], answer["game"]["ballot"], answer["view"]["opening"]) == (MOVES, 121, "Cross")
    assert ask("view", answer["game"]) == answer


def test_a_free_game_has_no_ballot():
    assert "ballot" not in ask("view", game_of("human", "easy"))["game"]


def test_the_seed_can_pick_any_ballot():
    games = (SavedGame.from_json(game_of("human", "easy", ballot="random", seed=seed)) for seed in range(-78, 78))
    assert {tuple(saved.to_json()["moves"]) for saved in games} == set(BALLOTS.values())


@pytest.mark.parametrize(
    ("red", "white", "played", "kept"),
    [
        ("human", "easy", "27-23 4-8 23-19", ["27-23"]),
        ("easy", "human", "27-23 4-8", []),
        ("human", "human", "27-23", []),
        ("human", "friend", "27-23 4-8", ["27-23"]),
        ("friend", "human", "27-23", []),
    ],
)
def test_undo_stops_at_the_ballot(red, white, played, kept):
    answer = apply("undo", game_of(red, white, " ".join([*MOVES, played]), ballot=121))
    assert (answer["game"]["moves"], answer["view"]["canUndo"]) == (MOVES + kept, False)
    assert apply("undo", answer["game"]) == answer
    assert apply("redo", answer["game"])["game"]["moves"] == MOVES + played.split()


def test_a_link_carries_the_ballots_moves():
    answer = ask("open", code=ask("link", game_of("human", "friend", ballot=121))["code"])
    assert (answer["game"]["moves"], answer["game"]["players"]["white"]) == (MOVES, "human")
    assert not answer["view"]["canUndo"]


@pytest.mark.parametrize("ballot", [3, 0, 175, True, 1.0, "121", [], {}])
def test_a_ballot_outside_the_deck_is_refused(ballot):
    with pytest.raises(CheckersError, match="no ballot"):
        ask("view", game_of("human", "easy", ballot=ballot))


@pytest.mark.parametrize("fields", [{"start": TWO_KINGS}, {"moves": "11-15"}])
def test_a_ballot_needs_the_usual_start_and_all_its_moves(fields):
    with pytest.raises(CheckersError, match="first three moves"):
        ask("view", game_of("human", "easy", ballot=121, **fields))


def test_the_deck_is_listed_by_first_move_with_names():
    groups = {said(group["label"]): group["ballots"] for group in ask("ballots")["groups"]}
    assert [ballot["number"] for ballots in groups.values() for ballot in ballots] == [*BALLOTS]
    cross = {"number": 121, "label": [11, "-", 15, " ", 23, "-", 18, " ", 8, "-", 11, " · Cross"]}
    assert cross in groups["Three-move ballots after 11-15"]
