import json
from itertools import count

import pytest

from checkers_core.app import Inbox, opening

NEW_GAME = opening()["game"]
TO_REPLY = {**NEW_GAME, "moves": ["11-15"]}


@pytest.fixture
def inbox():
    """An inbox whose clock leaps a second at each reading, so that every slice is as short as can be."""
    return Inbox(count().__next__)


def put(inbox, request_id, kind, **fields):
    inbox.put(json.dumps({"id": request_id, "type": kind, **fields}))


def drain(inbox):
    return [json.loads(answer) for answer in iter(inbox.advance, None) if answer]


def codes(answers):
    return [(answer["id"], answer["error"]["code"] if "error" in answer else "ok") for answer in answers]


def test_an_empty_inbox_has_nothing_to_do(inbox):
    assert inbox.advance() is None


def test_each_request_is_answered_once_and_in_order(inbox):
    put(inbox, 1, "reply", game=TO_REPLY)
    put(inbox, 2, "play", game=NEW_GAME, move="1-5")
    put(inbox, 3, "view", game={**NEW_GAME, "start": "B:W1:B2"})
    put(inbox, 4, "dance", game=NEW_GAME)
    put(inbox, 5, "view", game=NEW_GAME)
    assert codes(drain(inbox)) == [(1, "ok"), (2, "refused"), (3, "bad_position"), (4, "bad_request"), (5, "ok")]
    assert inbox.advance() is None


def test_slicing_does_not_change_the_answer(inbox):
    unhurried = Inbox(lambda: 0.0)
    for each in (inbox, unhurried):
        put(each, 1, "reply", game=TO_REPLY)
    assert inbox.advance() == ""
    assert drain(inbox) == [json.loads(unhurried.advance())]


def test_stop_ends_the_running_and_the_waiting_but_not_the_later(inbox):
    put(inbox, 1, "reply", game=TO_REPLY)
    put(inbox, 2, "view", game=NEW_GAME)
    assert inbox.advance() == ""
    put(inbox, 3, "stop")
    put(inbox, 4, "view", game=NEW_GAME)
    assert codes(drain(inbox)) == [(1, "stopped"), (2, "stopped"), (3, "ok"), (4, "ok")]


def test_stop_can_end_one_request_alone(inbox):
    for request_id in (1, 2):
        put(inbox, request_id, "reply", game=TO_REPLY)
    assert inbox.advance() == ""
    put(inbox, 3, "stop", only=1)
    assert codes(drain(inbox)) == [(1, "stopped"), (3, "ok"), (2, "ok")]


def test_background_work_gives_way_and_then_goes_on(inbox):
    put(inbox, 1, "reply", game=TO_REPLY, background=True)
    assert inbox.advance() == ""
    put(inbox, 2, "view", game=NEW_GAME, background=True)
    put(inbox, 3, "view", game=NEW_GAME)
    assert codes(drain(inbox)) == [(3, "ok"), (1, "ok"), (2, "ok")]


@pytest.mark.parametrize("kind", ["os.system", "review.dance", ".", "review..judge"])
def test_a_request_that_the_coach_does_not_know_is_refused(inbox, kind):
    put(inbox, 1, kind)
    assert codes(drain(inbox)) == [(1, "bad_request")]


def test_stop_with_nothing_to_stop_is_answered(inbox):
    put(inbox, 1, "stop")
    assert drain(inbox) == [{"id": 1, "result": None}]


UNREADABLE = {
    "empty": ("", "not JSON"),
    "cut off": ('{"id": 1', "not JSON"),
    "too deep": ("[" * 90_000, "not JSON"),
    "too long": ("{}" + " " * 100_000, "at most 100000 characters"),
    "a list": ("[1]", "“id”"),
    "null": ("null", "“id”"),
    "no id": ('{"type": "stop"}', "“id”"),
    "true for an id": ('{"id": true}', "“id”"),
}


@pytest.mark.parametrize(("text", "message"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_request_is_refused_and_the_next_is_served(inbox, text, message):
    inbox.put(text)
    put(inbox, 2, "view", game=NEW_GAME)
    answers = drain(inbox)
    assert codes(answers) == [(None, "bad_request"), (2, "ok")]
    assert message in answers[0]["error"]["message"]


def test_a_fault_of_our_own_is_answered_too(inbox, monkeypatch):
    monkeypatch.setattr("checkers_core.engine.lookahead.judge", lambda *_: 1 / 0)
    put(inbox, 1, "reply", game=TO_REPLY)
    put(inbox, 2, "view", game=NEW_GAME)
    answers = drain(inbox)
    assert codes(answers) == [(1, "internal"), (2, "ok")]
    assert "ZeroDivisionError" in answers[0]["error"]["message"]


@pytest.mark.parametrize(
    ("kind", "filler", "message"),
    [
        ("view", lambda: f'"{"x" * 100_000}"', "at most 100000"),
        ("pdn.write", lambda: f'"{"x" * 30_000_000}"', "at most 30000000"),
        ("pdn.write", lambda: "[" * 500_000 + "]" * 500_000, "not JSON"),
    ],
    ids=["too long", "too long for a file", "too deep"],
)
def test_a_request_beyond_the_limits_is_refused_under_its_own_id(inbox, kind, filler, message):
    inbox.put(f'{{"type":"{kind}","game":{{"id":3}},"filler":{filler()},"id":41}}')
    [answer] = drain(inbox)
    assert answer["id"] == 41
    assert message in answer["error"]["message"]
