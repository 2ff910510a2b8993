import json
from gettext import NullTranslations
from itertools import count

import pytest

from checkers_core.app import Inbox, opening
from checkers_core.language import tr

NEW_GAME = opening()["variants"][0]["game"]
TO_REPLY = {"game": {**NEW_GAME, "moves": ["11-15"]}, "side": "white"}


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
    put(inbox, 1, "decide", **TO_REPLY)
    put(inbox, 2, "apply", game=NEW_GAME, event={"type": "move", "move": "1-5"})
    put(inbox, 3, "view", game={**NEW_GAME, "start": "B:W1:B2"})
    put(inbox, 4, "dance", game=NEW_GAME)
    put(inbox, 5, "view", game=NEW_GAME)
    assert codes(drain(inbox)) == [(1, "ok"), (2, "refused"), (3, "bad_position"), (4, "bad_request"), (5, "ok")]
    assert inbox.advance() is None


def test_slicing_does_not_change_the_answer(inbox):
    unhurried = Inbox(lambda: 0.0)
    for each in (inbox, unhurried):
        put(each, 1, "decide", **TO_REPLY)
    assert inbox.advance() == ""
    assert drain(inbox) == [json.loads(unhurried.advance())]


@pytest.mark.parametrize(("stopped", "other"), [(1, 2), (2, 1)], ids=["running", "waiting"])
def test_stop_ends_one_request_alone(inbox, stopped, other):
    for request_id in (1, 2):
        put(inbox, request_id, "decide", **TO_REPLY)
    assert inbox.advance() == ""
    inbox.stop(stopped)
    assert codes(drain(inbox)) == [(stopped, "stopped"), (other, "ok")]


def test_a_request_that_is_stopped_too_late_is_not_answered_twice(inbox):
    put(inbox, 1, "view", game=NEW_GAME)
    assert codes(drain(inbox)) == [(1, "ok")]
    inbox.stop(1)
    assert drain(inbox) == []


def test_background_work_gives_way_and_then_goes_on(inbox):
    put(inbox, 1, "decide", **TO_REPLY, background=True)
    assert inbox.advance() == ""
    put(inbox, 2, "view", game=NEW_GAME, background=True)
    put(inbox, 3, "view", game=NEW_GAME)
    assert codes(drain(inbox)) == [(3, "ok"), (1, "ok"), (2, "ok")]


def test_an_address_and_a_link_that_cannot_be_opened_have_codes_of_their_own(inbox):
    put(inbox, 1, "coach", activity="os.system")
    put(inbox, 2, "open", code="nonsense")
    assert codes(drain(inbox)) == [(1, "bad_address"), (2, "bad_link")]


def test_a_file_arrives_beside_the_json(inbox):
    inbox.put('{"type": "import", "id": 1}', b'{"format": "checkers-export", "version": 1, "values": {"tally": {}}}')
    assert drain(inbox)[0]["result"]["values"] == {"tally": {}}


def test_each_slice_of_a_request_speaks_its_language(inbox, monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message.upper()

    def serve(*_):
        first = tr("Yes")
        yield
        return [first, tr("Yes")]

    monkeypatch.setattr("checkers_core.language._catalogues", {"loud": Shouting()})
    monkeypatch.setattr("checkers_core.app.inbox.serve", serve)
    put(inbox, 1, "any", language="loud", background=True)
    assert (inbox.advance(), tr("Yes")) == ("", "Yes")
    put(inbox, 2, "any", language="unheard of")
    assert [answer["result"] for answer in drain(inbox)] == [["Yes", "Yes"], ["YES", "YES"]]


UNREADABLE = {
    "empty": ("", "not JSON"),
    "cut off": ('{"id": 1', "not JSON"),
    "too deep": ("[" * 90_000, "not JSON"),
    "too long": ("{}" + " " * 100_000, "at most 100000 characters"),
    "a list": ("[1]", "“id”"),
    "null": ("null", "“id”"),
    "no id": ('{"type": "view"}', "“id”"),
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
    monkeypatch.setattr("checkers_core.app.computer.decide", lambda *_: 1 / 0)
    put(inbox, 1, "decide", **TO_REPLY)
    put(inbox, 2, "view", game=NEW_GAME)
    answers = drain(inbox)
    assert codes(answers) == [(1, "internal"), (2, "ok")]
    assert "ZeroDivisionError" in answers[0]["error"]["message"]


@pytest.mark.parametrize(
    ("kind", "filler", "message"),
    [
        ("view", lambda: f'"{"x" * 100_000}"', "at most 100000"),
        ("coach", lambda: f'"{"x" * 30_000_000}"', "at most 30000000"),
        ("coach", lambda: "[" * 500_000 + "]" * 500_000, "not JSON"),
    ],
    ids=["too long", "too long for the coach", "too deep"],
)
def test_a_request_beyond_the_limits_is_refused_under_its_own_id(inbox, kind, filler, message):
    inbox.put(f'{{"type":"{kind}","game":{{"id":3}},"filler":{filler()},"id":41}}')
    [answer] = drain(inbox)
    assert answer["id"] == 41
    assert message in answer["error"]["message"]
