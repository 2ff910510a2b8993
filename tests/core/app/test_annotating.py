"""Comments, marks, tags, arrows and printing on the analysis board."""

import json
import random

import pytest

from checkers_core import VARIANTS, Game, pdn
from checkers_core.app import export_file
from checkers_core.app.studies import study_of
from checkers_core.engine.thinking import finish
from tests.core.app.analysing import (
    as_pdn,
    click,
    heard,
    items,
    listed,
    new_visit,
    open_pdn,
    own_game,
    studies,
    written,
)
from tests.core.app.coaching import Visit, said


def save(visit, tags=None, **values):
    return visit.send({"type": "saveNotes", "values": values, "tags": tags or {}})


def draw(visit, start, end):
    return visit.send({"type": "square", "from": start, "square": end})


def drawn(visit):
    return [arrow["path"] for arrow in visit.panel["arrows"]]


def form(visit):
    return visit.key("c").answer["dialog"]


def kept(visit):
    return studies(visit)[visit.address["study"]]["study"]


def random_game(variant, plies):
    game, chance = Game(variant=variant), random.Random(1)
    while len(game.moves) < plies and not game.outcome:
        game.play(chance.choice(game.legal_moves))
    return game


def printed(visit, **choice):
    return visit.send({"type": "print", **choice}).answer["dialog"]["pages"]


def captions(pages):
    return [said(each["diagram"]["caption"]) for each in pages["sections"] if "diagram" in each]


@pytest.mark.parametrize("variant", VARIANTS)
def test_all_that_is_annotated_reads_back_the_same_from_pdn_and_from_an_export(variant):
    game = random_game(variant, 4)
    visit = open_pdn(pdn.write(game))
    tags = {"StudyName": 'Ann’s "best" \\ [1]', "White": "Żuk", "Black": "B", "annotator": " A\nB "}
    draw(save(visit, tags, comment="From  the\nclub {1-0}", result="0-1"), 1, 32)
    draw(draw(save(visit.key("."), comment='<b>Or 9-14 (sic</b> [Event "x"] *', mark="!?"), 9, 5), 20, 11)
    game = Game(variant=variant)
    other = next(move for move in game.legal_moves if move.numbered != kept(visit)["line"][0]["move"])
    draw(save(visit.key("home").move(other.numbered), before="Also", mark="??"), 3, 4)

    study = kept(visit)
    assert (study["result"], study["tags"]["Annotator"]) == ("0-1", "A B")
    [record] = pdn.read(as_pdn(visit))
    again = study_of(record)
    assert record.error is None
    assert again.pop("tags").items() >= study["tags"].items()
    assert again == {name: value for name, value in study.items() if name != "tags"}
    reopened = open_pdn(as_pdn(visit))
    assert drawn(reopened) == [[1, 32]]
    assert drawn(reopened.key(".")) == [[9, 5], [20, 11]]

    values = {key: value for key, value in visit.stored.items() if key.startswith("study:") and value["edited"]}
    data = json.dumps({"format": "checkers-export", "version": 2, "values": values}).encode()
    [imported] = finish(export_file.serve({"data": data, "games": []}))["values"].values()
    assert imported["study"] == study


def test_the_form_holds_the_words_and_leaves_the_arrows_alone():
    visit = open_pdn('[Result "1-0"] [Opening "Cross"] 11-15! {Best [%cal R1115] by far} 23-18 1-0')
    assert form(visit)["values"] == {"comment": "", "result": "1-0"}
    assert [tag["label"] for tag in form(visit)["tags"]][-2:] == ["Round", "Opening"]
    assert form(visit.key("."))["values"] == {"comment": "Best by far", "mark": "!", "result": "1-0"}
    save(visit, {"Opening": ""}, comment="", mark="", result="*")
    assert (visit.answer["dialog"], kept(visit)["tags"]) == (None, {})
    assert kept(visit)["line"][0] == {"move": "11-15", "comment": "[%cal R1115]"}
    assert listed(visit) == ["Start 1. 11-15 23-18"]
    assert [written(item) for item in items(visit) if item.get("hasArrows")] == ["1. 11-15"]


@pytest.mark.parametrize(
    ("tags", "values", "cause"),
    [
        ({"my tag": "x"}, {}, "cannot name a tag"),
        ({" ": "x"}, {}, "needs a name"),
        ({"fen": "B:W1:B2"}, {}, "follows from the game"),
        ({"Event": "x" * 256}, {}, "more than 255"),
        ({}, {"before": "x" * 10_001}, "characters at most"),
        ({}, {"mark": "!!!"}, "not a mark"),
        ({}, {"result": "3-0"}, "not a result"),
    ],
)
def test_a_refused_form_stays_open_and_changes_nothing(tags, values, cause):
    visit = open_pdn("11-15 *").key(".")
    before = as_pdn(visit)
    assert cause in save(visit, {"Site": "Here", **tags}, comment="Good", **values).answer["dialog"]["refusal"]
    assert as_pdn(visit) == before


def test_a_form_that_is_being_filled_in_keeps_all_that_can_be_kept():
    changes = {"values": {"comment": "Good", "result": "3-0"}, "tags": {"Site": "Here", "my tag": "x"}}
    visit = open_pdn("11-15 *").send({"type": "keepNotes", **changes})
    assert (kept(visit)["comment"], kept(visit)["tags"], kept(visit)["result"]) == ("Good", {"Site": "Here"}, "*")
    assert "dialog" not in visit.answer


def test_a_result_typed_for_an_own_game_stays_until_the_game_changes():
    visit = new_visit(**own_game(["11-15", "22-18"], opponent="human", counted=False))
    save(visit.open("analysis", own="mine"), result="1-0")
    assert kept(visit.open("analysis", own="mine"))["result"] == "1-0"
    visit.stored["game:mine"]["game"]["ending"] = {"reason": "resignation", "side": "red"}
    assert kept(visit.open("analysis", own="mine"))["result"] == "0-1"
    save(visit, result="*")
    assert kept(visit.open("analysis", own="mine"))["result"] == "*"


def test_a_files_game_opens_again_with_the_result_that_was_typed():
    visit = save(open_pdn("11-15 23-19 *"), comment="Adjudicated", result="1-0")
    study = kept(open_pdn("11-15 23-19 *", visit))
    assert (study["result"], study["comment"], len(studies(visit))) == ("1-0", "Adjudicated", 1)


def test_a_named_study_is_listed_and_saved_by_its_name_and_frees_its_position():
    visit = save(new_visit().open("analysis").move("11-15"), {"StudyName": "My Cross"})
    assert visit.reload().panel["moves"]["heading"] == "My Cross"
    assert visit.send({"type": "download"}).answer["download"]["name"] == "My-Cross.pdn"
    assert kept(visit.open("analysis", fen=Game().fen))["line"] == []
    assert [row["title"] for row in visit.press("earlier").answer["dialog"]["rows"]] == ["My Cross"]


def test_arrows_are_drawn_by_two_picks_kept_for_each_move_and_read_out():
    visit = open_pdn("11-15 23-19 *", Visit()).key(".").key("a")
    assert visit.screen["board"] == "edit"
    assert visit.send({"type": "square", "square": 22}).status == "An arrow from 22: pick where it ends."
    assert heard(visit.send({"type": "square", "square": 18})) == "Drew an arrow from 22 to 18."
    draw(draw(visit, 8, 11), 9, 9)
    assert drawn(visit.key(".")) == []
    assert heard(visit.key(",")).endswith("An arrow points from 22 to 18. An arrow points from 8 to 11.")
    assert heard(draw(visit, 22, 18)) == "Removed the arrow from 22 to 18."
    visit.key("escape").send({"type": "deepen"})
    assert (visit.screen["board"], drawn(visit)) == ("play", [[8, 11]])
    assert visit.press("copy").answer["dialog"]["picture"] == {"name": "checkers.png", "arrows": visit.panel["arrows"]}
    assert visit.screen["arrows"] == []
    assert "{[%cal G0811]}" in as_pdn(visit)
    assert kept(visit.key("a").press("study-erase"))["line"][0] == {"move": "11-15"}


@pytest.mark.parametrize(
    ("command", "arrows"),
    [
        ("[%cal G0914, R9-13,1115]", [[9, 14], [9, 13], [11, 15]]),
        ("[%cal G0914] [%cal B0914]", [[9, 14]]),
        ("[%cal G0099,G3350,G1111,Ga2b3,nonsense,]", []),
        ("[%cal ]", []),
    ],
)
def test_other_programs_arrows_are_read_if_they_are_on_the_board(command, arrows):
    visit = open_pdn(f"11-15 {{Words {command}}} *").key(".")
    assert (drawn(visit), listed(visit)) == (arrows, ["Start 1. 11-15 Words"])


def test_a_files_arrows_have_its_colours():
    visit = draw(open_pdn("{[%cal R0914,B1015,1115]} 11-15 *"), 12, 16)
    assert [arrow["colour"] for arrow in visit.panel["arrows"]] == ["R", "B", "G", "G"]


def test_an_arrow_drawn_over_a_reviews_advice_belongs_to_the_position_on_the_board():
    visit = open_pdn("11-15 23-19 15-18 22x15 *").press("study-review").settle()
    draw(click(visit, "15-18"), 8, 11)
    assert (visit.status, drawn(visit)) == ("After 1… 23-19: Red to move.", [[8, 11]])


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_move_is_printed_with_a_diagram_every_ten_moves_and_at_the_end(variant):
    game = random_game(variant, 25)
    visit = open_pdn(pdn.write(game))
    pages = printed(visit)
    moves = [item for each in pages["sections"] for paragraph in each["paragraphs"] for item in paragraph["items"]]
    assert [item["place"] for item in moves] == list(range(1, 26))
    assert [caption.split()[1] for caption in captions(pages)] == ["10…", "13."]
    assert pages["sections"][1]["diagram"]["board"] == visit.key("end").screen["view"]["board"]
    assert [len(captions(printed(visit, every=every))) for every in (0, 5, 1)] == [1, 3, 13]


def test_a_print_has_the_tags_comments_variations_and_arrows():
    tags = '[Black "Ann"] [White "Bob"] [Date "????.??.??"] [FEN "W:W22,23:B9,10"]'
    pages = printed(open_pdn(f"{tags} {{Study}} 22-17? {{Slow}} (22-18 {{[%cal G1015]}} 9-13) 9-13 1/2-1/2"))
    assert (pages["title"], pages["result"]) == ("Ann against Bob", "1/2-1/2 · The game was drawn.")
    assert pages["facts"] == [["Red", "Ann"], ["White", "Bob"], ["Rules", "English"]]
    assert captions(pages) == ["White to move.", "Variation, after 1… 22-18", "After 2. 9-13"]
    paragraphs = [paragraph for each in pages["sections"] for paragraph in each["paragraphs"]]
    assert [(each["depth"], " ".join(map(written, each["items"]))) for each in paragraphs] == [
        (0, "Study"),
        (0, "1… 22-17? Slow"),
        (1, "1… 22-18"),
        (1, "2. 9-13"),
        (0, "2. 9-13"),
    ]


def test_a_study_that_is_listed_in_parts_is_printed_whole():
    visit = open_pdn('[FEN "B:WK29:BK4"] ' + "4-8 29-25 8-4 25-29 " * 300 + "*")
    sections = printed(visit)["sections"]
    assert sum(len(paragraph["items"]) for each in sections for paragraph in each["paragraphs"]) == 1200
