from base64 import b64encode

import pytest

from checkers_core import CheckersError
from tests.core.app.asking import ask

FILE = 'A title\n[Black "José"]\n11-15 1-0\n\n% aside\n[Event "B"]\n9-14 9-13 *\n{Hi} 10-14! $7 ({Or} 11-16 {b}) 0-1'
STUDY = {
    "tags": {},
    "start": "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
    "mustCapture": True,
    "result": "0-1",
    "comment": "Hi",
    "line": [
        {
            "move": "10-14",
            "mark": "!",
            "glyphs": [7],
            "variations": [[{"move": "11-16", "before": "Or", "comment": "b"}]],
        }
    ],
}


def sent(text, key="a"):
    return {"file": key, "size": len(text), "data": b64encode(text.encode("cp1252")).decode()}


def test_a_file_is_sent_once_listed_in_parts_and_opened_by_place():
    named = {"file": "a", "size": len(FILE)}
    first = ask("pdn.list", **sent(FILE), count=1)
    rest = ask("pdn.list", **named, place=first["next"], count=5)
    good, bad, last = first["games"] + rest["games"]
    assert (good["tags"], good["result"], good["plies"], good["error"]) == ({"Black": "José"}, "1-0", 1, None)
    assert bad["error"].startswith("Game 2, line 7, move 1 (ply 2)")
    assert 0 < first["progress"] < rest["progress"] == 1
    assert rest["next"] is None
    assert ask("pdn.open", **named, place=last["place"]) == {"study": STUDY}


def test_a_worker_that_lacks_the_file_asks_for_it():
    ask("pdn.list", **sent(FILE), count=1)
    assert ask("pdn.list", file="b", size=1, count=1) == ask("pdn.open", file="b", size=1) == {"needsData": True}


def test_a_study_is_written_from_its_own_fields_and_not_from_stale_tags():
    tags = {"Event": "A", "FEN": "B:W18:B1", "Setup": "1", "Result": "1-0"}
    assert ask("pdn.write", study={**STUDY, "tags": tags})["text"] == (
        '[Event "A"]\n[Result "0-1"]\n[GameType "21"]\n\n{Hi} 1. 10-14! $7 ({Or} 1. 11-16 {b}) *\n\n'
    )


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("pdn.list", {**sent("Buy milk"), "count": 1}, "No game was found"),
        ("pdn.list", {"file": "c", "size": 21 * 2**20, "count": 1}, "20 MB"),
        ("pdn.list", {**sent(FILE), "data": "é", "count": 1}, "“data”"),
        ("pdn.open", {**sent(FILE), "place": [-1, 1, 1]}, "“place”"),
        ("pdn.write", {"study": {**STUDY, "line": [{"move": "9-18"}]}}, "not legal"),
        ("pdn.write", {"study": {**STUDY, "line": [{"move": "9-14", "mark": " 22-18"}]}}, "“mark”"),
        ("pdn.write", {"study": {**STUDY, "line": [{"move": "9-14", "variations": [3]}]}}, "“variations”"),
        ("pdn.write", {"study": {**STUDY, "tags": {"Event": 3}}}, "“Event”"),
    ],
)
def test_a_bad_request_names_its_cause(kind, fields, message):
    with pytest.raises(CheckersError, match=message):
        ask(kind, **fields)
