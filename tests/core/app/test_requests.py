import copy
import json

import pytest

from checkers_core import CheckersError, Game, choose_move
from checkers_core.app import opening
from tests.core.app.asking import NEW_GAME, ask

OPTIONAL = {"helped", "undone", "ending", "drawOffer"}
HOUSE_RULE = {"drawPlies": 80, "mustCapture": False}
WON = {"start": "B:W15:B11", "moves": ["11x18"]}


def test_the_opening_is_what_a_view_request_would_give():
    given = json.loads(json.dumps(opening()))
    assert ask("view", NEW_GAME).items() <= given.items()
    assert ask("view", {**NEW_GAME, "rules": HOUSE_RULE})["view"] == given["view"]
    assert given["levels"] == ["easy", "medium", "hard", "expert", "master", "timex"]
    assert given["houseRuleLevels"] == ["easy", "medium", "hard", "timex"]


def test_the_opening_labels_every_square():
    labels = json.loads(json.dumps(opening()))["labels"]
    lists = [labels["numbers"], labels["letters"], labels["timex"]["red"], labels["timex"]["white"]]
    assert [(len(set(names)), names[10]) for names in lists] == [(32, "11"), (32, "c3"), (32, "C6"), (32, "F3")]


def test_a_game_comes_back_as_it_was_sent():
    game = {
        "version": 1,
        "id": "abc",
        "seed": 2**40,
        "rules": {"drawPlies": None, "mustCapture": False},
        "start": "W:W18,K30:B1,14",
        "moves": ["30-25"],
        "players": {"red": "hard", "white": "human"},
        "helped": True,
        "undone": ["1-5", "18x9"],
        "ending": {"reason": "resignation", "side": "white"},
        "drawOffer": None,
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
    "Expert under the house rule": (
        "view",
        {"rules": HOUSE_RULE, "players": {"red": "human", "white": "expert"}},
        "up to Hard",
    ),
    "a friend against the computer": ("view", {"players": {"red": "friend", "white": "easy"}}, "one human"),
    "playing for a friend": ("play", {"players": {"red": "friend", "white": "human"}}, "friend’s turn"),
    "replying for a friend": ("reply", {"players": {"red": "friend", "white": "human"}}, "not the computer’s turn"),
    "resigning with no human": ("resign", {"players": {"red": "easy", "white": "easy"}}, "No human"),
    "an illegal move to redo": ("view", {"undone": ["22-18"]}, "“22-18” is not legal"),
    "an unknown ending": ("view", {"ending": {"reason": "boredom"}}, "“reason” must be"),
    "an ending that only moves bring": ("view", {"ending": {"reason": "blocked"}}, "only by resignation"),
    "nobody resigning": ("view", {"ending": {"reason": "resignation", "side": None}}, "“side”"),
    "a false repetition": ("view", {"ending": {"reason": "repetition", "side": None}}, "three times"),
    "an offer standing against the computer": ("view", {"drawOffer": "red"}, "Only a game by link"),
    "a hint after the end": ("hint", WON, "game is over"),
    "true for a seed": ("view", {"seed": True}, "“seed”"),
}


@pytest.mark.parametrize(("kind", "changes", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_request_says_why(kind, changes, message):
    with pytest.raises(CheckersError, match=message):
        ask(kind, {**NEW_GAME, **changes}, move="9-13")


@pytest.mark.parametrize(("kind", "name"), [("play", "move"), ("open", "code"), ("read", "labels")])
def test_a_request_names_the_field_that_it_lacks(kind, name):
    with pytest.raises(CheckersError, match=f"“{name}”"):
        ask(kind, NEW_GAME)


@pytest.mark.parametrize("name", NEW_GAME)
def test_a_mistyped_field_is_named(name):
    with pytest.raises(CheckersError, match=f"“{name}”"):
        ask("view", {**NEW_GAME, name: 1.5})


@pytest.mark.parametrize("name", NEW_GAME)
def test_a_missing_field_is_named_unless_it_is_optional(name):
    game = {key: value for key, value in NEW_GAME.items() if key != name}
    if name in OPTIONAL:
        assert ask("view", game)["game"] == NEW_GAME
    else:
        with pytest.raises(CheckersError, match=f"“{name}”"):
            ask("view", game)


def test_read_answers_a_move_or_a_square():
    assert ask("read", NEW_GAME, text="A6 to B5", labels="off", bottom="red") == {"move": "12-16"}
    assert ask("read", NEW_GAME, text="H3", labels="timex", bottom="white") == {"square": 12}


def test_hint_answers_a_move_and_a_reason():
    assert ask("hint", {**NEW_GAME, "start": "B:W22,24,29:B6,10,14"}) == {"move": "14-18", "reason": "It wins a piece."}
