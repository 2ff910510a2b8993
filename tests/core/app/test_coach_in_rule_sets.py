"""The analysis board, the review, the puzzles, Set up and the lessons, outside English."""

import json
import re
from urllib.parse import parse_qsl

import pytest

from checkers_core import Game, Side, pdn
from checkers_core.app.coaching.protocol import AddressError
from checkers_core.app.requests import serve
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.coach import puzzles
from checkers_core.coach.lessons.course import LESSONS
from checkers_core.engine.thinking import finish
from checkers_core.rules.variants import ENGLISH, VARIANTS
from tests.core.app.analysing import as_pdn, fen, heard, items, listed, open_pdn, studies
from tests.core.app.coaching import Visit, said

OTHERS = [variant for variant in VARIANTS if variant is not ENGLISH]
RUSSIAN = '[GameType "25"]\n[White "Anna"]\n[Black "Boris"]\n1. c3-d4 b6-c5 2. d4:b6 1-0'


def playing(variant):
    visit = Visit()
    visit.variant = variant
    return visit


def play_first_moves(visit, count):
    for _ in range(count):
        visit.move(visit.screen["view"]["moves"][0]["text"])
    return visit


@pytest.mark.parametrize("variant", OTHERS)
def test_a_study_with_a_variation_is_kept_and_written_in_its_rule_set(variant):
    visit = play_first_moves(playing(variant).open("analysis"), 12)
    end = fen(visit)
    visit.key("home").move(visit.screen["view"]["moves"][1]["text"])
    [stored] = studies(visit).values()
    assert (stored["study"]["variant"], visit.screen["bottom"]) == (variant, variant.first)
    assert listed(visit)[1].startswith(".1. ")
    assert not re.search(r"\bRed\b", json.dumps(visit.screen))
    [record] = pdn.read(as_pdn(visit))
    assert (record.error, record.game.variant, record.game.fen) == (None, variant, end)
    assert [step["move"] for step in stored["study"]["line"]] == [move.numbered for move in record.game.moves]

    link = dict(parse_qsl(visit.answer["dialog"]["fragment"]))
    view = Visit().open(link.pop("coach"), **link).screen["view"]
    assert (view["variant"], view["fen"]) == (variant, fen(visit))
    practice = visit.send({"type": "practise", "setup": {"opponent": "easy", "side": "red"}}).answer["practise"]
    assert practice["setup"]["variant"] == variant


def test_a_files_game_has_its_own_first_side_capture_sign_and_result():
    visit = open_pdn(RUSSIAN).key("end")
    assert listed(visit) == ["Start 1. 22-18 9-14 2. 18:9", "White won."]
    assert [item["mover"] for item in items(visit) if "mover" in item] == ["first", "second", "first"]
    assert visit.panel["moves"]["heading"] == "Anna against Boris"
    assert visit.status == "After 2. 18:9: White won."
    assert visit.send({"type": "download"}).answer["download"]["name"] == "Anna-Boris.pdn"


def test_the_lines_are_scored_for_the_side_that_begins_a_game():
    visit = Visit().open("analysis", variant="russian", fen="B:W21,22,25,26,29,30:B1,2").send({"type": "deepen"})
    best = visit.panel["lines"]["rows"][0]
    assert (best["leader"], best["chances"] < 0.5, (best["score"] or 1) > 0) == ("white", True, True)
    visit = visit.open("analysis", variant="russian", fen="B:W29,30:B1,2,5,6,9,10").send({"type": "deepen"})
    assert visit.panel["lines"]["rows"][0]["outlook"].startswith("Black ")


def test_one_position_has_a_study_for_each_rule_set_and_is_english_unless_named():
    visit, position = playing("russian"), "B:W21,22:B9,10"
    visit.open("analysis", fen=position, variant="pool").move("9-13")
    assert visit.open("analysis", fen=position).screen["view"]["variant"] == "english"
    assert "9-13" not in listed(visit)[0]
    assert [row["rules"] for row in visit.press("earlier").answer["dialog"]["rows"]] == ["Pool"]
    assert "9-13" in listed(visit.open("analysis", fen=position, variant="pool"))[0]
    assert visit.open("analysis", variant="italian").screen["view"]["variant"] == "italian"


@pytest.mark.parametrize("activity", ["analysis", "puzzles", "setup"])
def test_an_unknown_rule_set_is_refused(activity):
    with pytest.raises(AddressError, match="“variant” must be english, international"):
        Visit().open(activity, variant="chess")


def lost_russian_game():
    game = Game("B:W21,22,25,26,29,30,32:B1,2,3,4,5,9,10", variant="russian")
    for move in ("4-8", "22-18", "10-15", "18x11x4"):
        game.play(move)
    game.resign(Side.RED)
    saved = SavedGame(id="mine", seed=0, players={Side.RED: HUMAN, Side.WHITE: "easy"}, game=game)
    return json.loads(json.dumps(saved.to_json()))


def test_the_look_after_a_loss_finds_the_turning_point_and_keeps_the_rule_set_with_the_mistake():
    found = finish(serve({"type": "afterLoss", "game": lost_russian_game(), "now": 1, "cache": None}))
    assert said(found["text"]).startswith("The game turned on your 10-15")
    assert ("10-15", "russian") in [(each["played"], each["variant"]) for each in found["mistakes"].values()]


def test_a_lost_game_is_reviewed_in_its_own_terms_and_its_mistake_stays_in_its_rule_set():
    visit = Visit({"game:mine": {"game": lost_russian_game(), "counted": False}})
    visit.open("analysis", own="mine", review="1").settle()
    assert "White jumps 18:11:4." in visit.status
    assert "Black" in said(visit.panel["review"]["description"])
    assert not re.search(r"\bRed\b", json.dumps(visit.screen))
    assert "White jumps 18:11:4." in " ".join(listed(visit))
    assert "White jumps d4:f6:h8.]" in " ".join(as_pdn(visit).split())

    assert "puzzle" in visit.open("puzzles").address
    visit.variant = "russian"
    name = visit.open("puzzles").address["mistake"]
    assert visit.stored[f"mistake:{name}"]["variant"] == "russian"
    visit.reload().settle().move(visit.state["mistake"]["better"][0])
    assert visit.panel["card"]["state"] == "solved"


@pytest.mark.parametrize("variant", OTHERS)
def test_set_up_has_the_rule_sets_start_names_and_limits(variant):
    visit, start = playing(variant).open("setup"), Game(variant=variant)
    assert Game(visit.panel["fen"], variant=variant).fen == start.fen
    empty = next(square for square in variant.board.squares if not start.position.piece_at(square))
    visit.key("1").send({"type": "square", "square": empty})
    assert heard(visit) == f"{empty}, black man."
    assert visit.status.startswith(f"Black has {variant.pieces_a_side + 1} pieces")
    assert not re.search(r"\bRed\b", json.dumps(visit.screen))
    visit.variant = "english"
    assert visit.reload().screen["view"]["variant"] == variant
    assert visit.press("set-up-start").press("set-up-done").screen["view"]["fen"] == start.fen
    assert visit.press("setUp").screen["view"]["variant"] == variant


def test_set_up_keeps_the_pieces_when_the_rules_change_on_a_board_of_the_same_size():
    def change(name):
        return visit.send({"type": "rules", "variant": name}).panel["fen"]

    visit = Visit().open("setup")
    assert change("russian").startswith("W:Wa3,c3,e3,g3,b2,")
    visit.send({"type": "typeFen", "text": "W:WKa1:Bc3"}).send({"type": "load"})
    assert change("english") == "W:WK29:B22"
    assert change("international") == Game(variant="international").fen
    assert visit.send({"type": "typeFen", "text": "B:WK50:B1"}).send({"type": "load"}).panel["turn"] == "Black to move"


def test_a_board_in_an_address_is_english_unless_named():
    assert playing("russian").open("setup", board="r" + "." * 30 + "w").screen["view"]["variant"] == "english"


@pytest.mark.parametrize("variant", OTHERS)
def test_the_list_leads_through_the_rule_sets_lesson_to_a_game_of_it(variant):
    visit, name = playing(variant).open("lessons"), f"rules-{variant}"
    [[entry]] = [group["lessons"] for group in visit.panel["groups"]]
    visit.send(entry["event"])
    for _ in LESSONS[name].steps:
        assert (visit.screen["bottom"], visit.screen["view"]["variant"]) == (variant.first, variant)
        [path] = visit.key("h").screen["arrows"]
        visit.move("-".join(map(str, path))).settle().reload()
        visit.send(visit.panel["card"]["actions"][0]["event"])
    assert [*visit.stored] == [f"lesson:{name}"]
    assert (visit.answer["play"]["variant"], visit.answer["play"]["side"]) == (variant, variant.first)


def solve(visit):
    for move in puzzles.named(visit.screen["view"]["variant"], visit.state["puzzle"]).line[::2]:
        visit.settle().move(move)
    return visit


@pytest.mark.parametrize("variant", OTHERS)
def test_each_rule_set_has_its_own_puzzles_and_rating(variant):
    visit = playing(variant).open("puzzles").settle()
    first = visit.panel["standing"]["figure"]
    assert (visit.screen["view"]["variant"], visit.address["variant"]) == (variant, variant)
    assert not re.search(r"\bRed\b", json.dumps(visit.screen))
    assert solve(visit).panel["standing"]["figure"] != first

    visit.variant, address = "english", visit.address
    assert visit.press("puzzle-analyse").reload().screen["view"]["variant"] == variant
    assert visit.send(visit.screen["back"]).address == address
    assert visit.press("puzzle-next").screen["view"]["variant"] == variant
    assert visit.open("puzzles").panel["standing"]["figure"] == first


def test_a_streak_goes_on_in_another_rule_set():
    visit = solve(Visit().open("puzzles", daily="1"))
    visit.variant, visit.today = "italian", visit.today + 1
    assert solve(visit.open("puzzles", daily="1")).panel["standing"]["figure"] == "2"
    assert visit.screen["view"]["variant"] == "italian"


def test_a_link_to_a_puzzle_is_english_unless_named():
    for address in ({"daily": "2027-03-02"}, {"puzzle": "000f46a8"}):
        assert playing("russian").open("puzzles", **address).screen["view"]["variant"] == "english"


@pytest.mark.parametrize(
    ("variant", "start", "move", "written"),
    [
        ("international", "W:W33,50:B1,27,28", "33x22x31", "33x31"),
        ("international", "W:W33,50:B1,18,19,28,29", "33x22x13x24x33", "33x22x13x24x33"),
        ("english", "B:W14,23,32:B9", "9x18x27", "9x18x27"),
    ],
)
def test_lists_write_an_international_capture_by_its_ends_unless_another_has_them(variant, start, move, written):
    visit = playing(variant).open("analysis", fen=start, variant=variant)
    assert written in [said(each["notation"]) for each in visit.screen["view"]["moves"]]
    visit.move(move)
    assert said(visit.screen["view"]["history"][-1]) == written
    assert said(items(visit)[-1]["text"]) == written
