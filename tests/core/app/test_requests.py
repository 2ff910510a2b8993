import copy
import json

import pytest

from checkers_core import CheckersError, Game, choose_move
from checkers_core.app import opening
from checkers_core.app.requests import serve
from checkers_core.engine.levels import LEVELS
from checkers_core.engine.thinking import finish

NEW_GAME = json.loads(json.dumps(opening()["game"]))
WON = {"start": "B:W15:B11", "moves": ["11x18"]}


def ask(kind, game, **fields):
    return json.loads(json.dumps(finish(serve({"type": kind, "game": game, **fields}, clock=lambda: 0.0))))


def test_the_opening_is_what_a_view_request_would_give():
    assert json.loads(json.dumps(opening())) == {**ask("view", NEW_GAME), "levels": list(LEVELS)}


def test_a_game_comes_back_as_it_was_sent():
    game = {
        "version": 1,
        "id": "abc",
        "seed": 2**40,
        "rules": {"drawPlies": None, "mustCapture": False},
        "start": "W:W18,K30:B1,14",
        "moves": ["30-25"],
        "players": {"red": "hard", "white": "human"},
    }
    assert ask("view", game)["game"] == game


def test_play_adds_the_full_path_and_leaves_the_request_alone():
    game = {**NEW_GAME, "start": "B:W14,23,32:B9"}
    sent = copy.deepcopy(game)
    assert ask("play", game, move="9x27")["game"] == {**sent, "moves": ["9x18x27"]}
    assert game == sent


@pytest.mark.parametrize("seed", range(4))
def test_reply_plays_the_levels_move_for_the_seed(seed):
    game = Game()
    game.play("11-15")
    answer = ask("reply", {**NEW_GAME, "seed": seed, "moves": ["11-15"]})
    assert answer["game"]["moves"] == ["11-15", str(choose_move(game, "medium", seed))]


def test_a_whole_game_can_be_played_from_the_views_alone():
    answer = ask("view", {**NEW_GAME, "players": {"red": "human", "white": "easy"}})
    while not answer["view"]["outcome"]:
        if answer["view"]["turn"] == "white":
            answer = ask("reply", answer["game"])
        else:
            move = answer["view"]["moves"][0]
            answer = ask("play", answer["game"], move=move["text"])
            assert move["after"].items() <= answer["view"].items()
            assert answer["view"]["lastMove"].items() <= move.items()
    assert len(answer["game"]["moves"]) > 10


REFUSED = {
    "an unknown type": ("dance", {}, "no request of type “dance”"),
    "no type": (None, {}, "“type”"),
    "no move": ("play", {}, "“move”"),
    "playing for the computer": ("play", {"moves": ["11-15"]}, "It is the computer’s turn"),
    "replying for the human": ("reply", {}, "not the computer’s turn"),
    "playing after the end": ("play", WON, "game is over"),
    "replying after the end": ("reply", WON, "game is over"),
    "a later format": ("view", {"version": 2}, "saved in format 2"),
    "an unknown level": ("view", {"players": {"red": "human", "white": "ace"}}, "no level “ace”"),
    "a missing player": ("view", {"players": {"red": "human"}}, "“white”"),
    "a bad start": ("view", {"start": "nonsense"}, "is not a FEN"),
    "an illegal history": ("view", {"moves": ["11-15", "15-19"]}, "“15-19” is not legal"),
    "a number for a move": ("view", {"moves": [11]}, "is not a move"),
    "a bad draw count": ("view", {"rules": {"drawPlies": 0, "mustCapture": True}}, "above 0"),
    "true for a seed": ("view", {"seed": True}, "“seed”"),
}


@pytest.mark.parametrize(("kind", "changes", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_request_says_why(kind, changes, message):
    with pytest.raises(CheckersError, match=message):
        ask(kind, {**NEW_GAME, **changes})


@pytest.mark.parametrize("name", NEW_GAME)
def test_a_missing_or_mistyped_field_is_named(name):
    for game in ({**NEW_GAME, name: 1.5}, {key: value for key, value in NEW_GAME.items() if key != name}):
        with pytest.raises(CheckersError, match=f"“{name}”"):
            ask("view", game)
