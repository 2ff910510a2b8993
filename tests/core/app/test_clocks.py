"""Timed games."""

from itertools import count

import pytest

from checkers_core import VARIANTS, CheckersError
from checkers_core.app import opening, past_games
from checkers_core.app.requests import serve
from checkers_core.engine.thinking import finish
from tests.core.app.asking import apply, ask, game_of

LOST_BY_RED = {"reason": "time", "side": "red"}


def timed(moves="", spent=(), white="human", **fields):
    return game_of("human", white, moves, **{"clock": {"base": 60_000, "increment": 2_000, "spent": [*spent]}} | fields)


RUNNING = timed("11-15 23-19", [0, 0])


def test_each_sides_first_move_is_free():
    first = apply("move", timed(), move="11-15", ms=99_000)
    assert first["view"]["clock"] == {"left": {"red": 60_000, "white": 60_000}, "isRunning": False}
    second = apply("move", first["game"], move="23-19", ms=99_000)
    assert second["game"] == RUNNING
    assert second["view"]["clock"] == {"left": {"red": 60_000, "white": 60_000}, "isRunning": True}


def test_the_free_moves_follow_a_ballot():
    answer = ask("view", timed(ballot=126))
    for _ in range(2):
        assert not answer["view"]["clock"]["isRunning"]
        answer = apply("move", answer["game"], move=answer["view"]["moves"][0]["text"], ms=5)
    assert answer["view"]["clock"]["isRunning"]
    assert answer["game"]["clock"]["spent"] == [0] * 5


@pytest.mark.parametrize(("ms", "left"), [(500, 61_500), (60_000, 2_000)])
def test_a_move_costs_its_time_and_earns_the_increment(ms, left):
    answer = apply("move", RUNNING, move="8-11", ms=ms)
    assert answer["game"]["clock"]["spent"] == [0, 0, ms]
    assert answer["view"]["clock"]["left"] == {"red": left, "white": 60_000}


@pytest.mark.parametrize("event", [{"type": "move", "move": "8-11", "ms": 60_001}, {"type": "flag", "side": "red"}])
def test_a_loss_on_time_is_final(event):
    answer = ask("apply", RUNNING, event=event)
    assert answer["game"] == RUNNING | {"ending": LOST_BY_RED}
    assert answer["view"]["outcome"] == {"winner": "white", "reason": "time", "text": "Red ran out of time."}
    assert answer["view"]["clock"] == {"left": {"red": 0, "white": 60_000}, "isRunning": False}
    assert apply("undo", answer["game"]) == answer
    assert apply("flag", answer["game"], side="white") == answer


def test_undo_returns_the_time_and_leaves_nothing_to_redo():
    answer = apply("undo", timed("11-15 23-19 8-11 22-17", [0, 0, 9_000, 700], white="easy"))
    assert answer["game"]["clock"]["spent"] == [0, 0]
    assert answer["game"]["helped"]
    assert not answer["view"]["canRedo"]


def test_a_claim_that_plays_a_move_keeps_a_time_for_it():
    game = timed("1-5 32-28 5-1 28-32 1-5 32-28 5-1", [0] * 7, start="B:WK32:BK1")
    claimed = apply("claimDraw", game, ms=40)["game"]
    assert claimed["ending"]["reason"] == "repetition"
    assert claimed["clock"]["spent"] == [0] * 7 + [40]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"base": 0}, "some time to start with"),
        ({"increment": -1}, "some time to start with"),
        ({"base": 1.5}, "“base”"),
        ({"spent": [0]}, "one time for each move"),
        ({"spent": [0, -1]}, "none below zero"),
        ({"spent": [0, "1"]}, "“spent”"),
    ],
)
def test_a_damaged_clock_is_refused(change, words):
    with pytest.raises(CheckersError, match=words):
        ask("view", RUNNING | {"clock": RUNNING["clock"] | change})


def test_a_past_game_keeps_its_time_control_for_pdn():
    game = {"seed": 1, "players": RUNNING["players"], "moves": "bfnj", "ending": LOST_BY_RED}
    saved = past_games.replayed({"game": game | {"clock": {"base": 300_000, "increment": 3_000}}}, "k3x9")
    assert saved.clock_tags == {"TimeControl": "300+3", "Termination": "time forfeit"}


def test_a_move_cannot_gain_time():
    with pytest.raises(CheckersError, match="less than no time"):
        apply("move", RUNNING, move="8-11", ms=-1)


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize("variant", range(len(VARIANTS)))
def test_the_computer_keeps_to_its_clock_on_a_slow_device(level, variant):
    """Each look at the time finds it 20 ms later."""
    game = opening()["variants"][variant]["game"]
    game |= {"players": {"red": level, "white": level}, "clock": {"base": 5_000, "increment": 0, "spent": []}}
    answer = ask("view", game)
    for _ in range(2):
        answer = apply("move", answer["game"], move=answer["view"]["moves"][0]["text"])
    now = count(0, 20)
    for _ in range(16):
        began, request = next(now), {"type": "decide", "game": answer["game"], "side": answer["view"]["turn"]}
        event = finish(serve(request, lambda: next(now) / 1000))["event"]
        answer = ask("apply", answer["game"], event=event | {"ms": next(now) - began})
    assert len(answer["game"]["moves"]) == 18
    assert min(answer["view"]["clock"]["left"].values()) > 3_000
