"""The analysis board: the ways onto it, stepping, edits, what is kept, and the engine's lines."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from checkers_core import CheckersError, Game, pdn
from checkers_core.app.coaching.analysis import engine_lines, session
from checkers_core.app.coaching.protocol import AddressError
from checkers_core.app.studies import empty_study, new_stored, study_id
from tests.core.app.analysing import (
    agree,
    as_pdn,
    click,
    fen,
    heard,
    items,
    listed,
    new_visit,
    open_pdn,
    own_game,
    studies,
)
from tests.core.app.coaching import Visit, said
from tests.games import game_after

OLD_FOURTEENTH = "11-15 23-19 8-11 22-17 4-8 17-13"
BRANCHED = "11-15 23-19 (22-18 15x22) 8-11 1-0"
SAMPLE = Path(__file__).parents[2] / "browser/samples/export-1.json"


@pytest.fixture(autouse=True)
def restart_worker(monkeypatch):
    """Starts each test with a new worker, and gives the way to restart it."""

    def restart():
        monkeypatch.setattr(session, "_trees", {})

    restart()
    return restart


def after(moves):
    return game_after(moves).fen


def test_steps_are_acted_out_forwards_and_announced_otherwise():
    visit = open_pdn("{Old} 11-15 {Usual} 23-19 (22-18 15x22) 8-11 1-0")
    assert (visit.status, heard(visit)) == ("Red to move.", "This is the start. Old")
    assert listed(visit) == ["Old", "Start 1. 11-15 Usual 1… 23-19", ".1… 22-18 2. 15x22", "2. 8-11", "Red won."]
    assert visit.control("study-previous")["event"] is None

    visit.key("arrowright")
    assert [each["move"]["text"] for each in visit.answer["moves"]] == ["11-15"]
    assert (visit.status, heard(visit)) == ("After 1. 11-15: White to move.", "Usual")
    assert heard(visit.key("arrowdown")) == "No other move was tried here."
    visit.key(".").key("arrowdown")
    assert (visit.status, heard(visit)) == ("Variation 1… 22-18: Red must jump.", "White moved from 22 to 18.")
    assert "moves" not in visit.answer
    assert fen(visit.key("end")) == after("11-15 22-18 15x22")
    assert heard(visit.key("arrowright")) == "This line has no more moves."
    assert fen(visit.key(",").key("arrowup").press("study-last")) == after("11-15 23-19 8-11")
    assert heard(visit.key("home").key("arrowleft")) == "This is the start. Old"


def test_moves_are_numbered_from_a_position_with_white_to_move():
    visit = open_pdn('[FEN "W:WK32:BK1"] 32-28 1-5 28-32 *')
    assert (listed(visit), visit.screen["bottom"]) == (["Start 1… 32-28 2. 1-5 28-32"], "white")


def test_a_move_branches_and_is_promoted_and_deleted():
    visit = click(open_pdn(f"{OLD_FOURTEENTH} *"), "8-11").move("22-18").move("15x22")
    assert "moves" not in visit.answer
    assert listed(visit) == ["Start 1. 11-15 23-19 2. 8-11 22-17", ".2… 22-18 3. 15x22", "3. 4-8 17-13"]
    assert heard(visit.press("promote")) == "The variation is promoted."
    assert listed(visit) == ["Start 1. 11-15 23-19 2. 8-11 22-18", ".2… 22-17 3. 4-8 17-13", "3. 15x22"]
    assert "promote" not in [item["id"] for item in visit.screen["menu"]]

    # Only the last move of a variation goes without a question.
    assert "question" not in click(visit, "17-13").key("delete").answer
    assert click(visit, "22-18").key("delete").answer["question"]["title"] == "Delete from here?"
    assert listed(agree(visit)) == ["Start 1. 11-15 23-19 2. 8-11 22-17 3. 4-8"]
    assert fen(visit) == after("11-15 23-19 8-11")
    with pytest.raises(CheckersError, match="1-5"):
        visit.move("1-5")


def test_a_reload_or_a_new_worker_finds_the_same_step(restart_worker):
    visit = click(open_pdn(BRANCHED), "15x22").move("25x18").send({"type": "flip", "bottom": "white"})
    assert visit.screen["bottom"] == "red"
    restart_worker()
    assert visit.key("arrowleft").status == "Variation 2. 15x22: White must jump."
    del visit.stored["tab:analysis"]
    assert (visit.reload().status, visit.screen["bottom"]) == ("Variation 2. 15x22: White must jump.", "white")
    assert listed(visit)[1] == ".1… 22-18 2. 15x22 25x18"


def test_an_edit_whose_answer_the_page_never_took_leaves_no_trace():
    visit = open_pdn("11-15 *").key("end")
    deepcopy(visit).move("23-19")
    assert heard(visit.key("arrowright")) == "This line has no more moves."


def test_a_step_in_a_study_of_50_000_sends_little_and_the_list_follows():
    line = [{"move": move} for move in ["1-5", "32-28", "5-1", "28-32"] * 12_500]
    visit = new_visit().open("analysis", {"study": {**empty_study(Game("B:WK32:BK1")), "line": line}})
    assert said(items(visit)[-1]["text"]) == "Later moves…"
    assert click(visit, "Later moves…").status == "After 500… 28-32: Red to move."
    assert said(items(visit)[0]["text"]) == "Earlier moves…"

    hidden = visit.stored.pop(key := f"study:{visit.address['study']}")
    visit.key("arrowright")
    assert list(visit.answer["store"]) == ["tab:analysis"]
    assert len(json.dumps(visit.answer)) < 12_000
    visit.stored[key] = hidden
    assert visit.reload().status == "After 501. 1-5: White to move."
    assert visit.press("setUp").stored[key]["place"] == 1001


def test_variations_100_deep_open_whole_and_are_written_again():
    game, text = Game("B:WK29,K32:BK1,K4"), ""
    for _ in range(100):
        calm = [move for move in game.legal_moves if not 13 <= move.path[1] <= 20]
        text += f"{calm[0]} ({calm[1]} "
        game = Game(game.position.after(calm[1]))
    following = next(move for move in game.legal_moves if not 13 <= move.path[1] <= 20)
    visit = open_pdn(f'[FEN "B:WK29,K32:BK1,K4"]\n{text}{following} {{deepest}}{")" * 100} *')
    assert listed(visit)[-1].startswith("....50… ")
    assert visit.send({"type": "go", "place": 201}).status.startswith("Variation 51. ")
    assert as_pdn(visit).count("(") == 100


def test_what_the_first_release_stored_opens_whole_and_keeps_its_id():
    [(key, stored)] = [
        each for each in json.loads(SAMPLE.read_text())["values"].items() if each[0].startswith("study:")
    ]
    visit = new_visit(**{key: deepcopy(stored)}).open("analysis").settle()
    assert visit.screen["title"] == "Review"
    assert visit.stored[key] == {**stored, "at": visit.now}
    assert listed(visit.open("analysis", fen="b:wk30,18:bk10,1"))[1] == "Start 1. 1-5"


def test_an_id_is_the_hash_that_the_first_release_made_of_any_text():
    study = {**empty_study(Game()), "tags": {"Black": 'Иванов "😀"\n'}}
    assert study_id(study) == "3c7vc8nkmvqid"


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ({"fen": "B:W33:B1"}, "There is no square 33"),
        ({"study": "lost"}, "The analysis is not stored on this device."),
        ({"own": "lost"}, "The analysis is not stored on this device."),
    ],
)
def test_what_cannot_be_opened_is_explained_on_the_opening_position(address, reason):
    visit = new_visit().open("analysis", **address)
    assert visit.answer["notice"].startswith("That cannot be opened. ")
    assert reason in visit.answer["notice"]
    assert listed(visit) == ["Start Move either side’s pieces in turn to try out a line."]
    assert "discard" not in [item["id"] for item in visit.screen["menu"]]


def test_a_stored_study_with_an_illegal_move_still_opens_to_be_deleted():
    stored = {**new_stored({**empty_study(Game()), "line": [{"move": "11-15"}, {"move": "zz"}]}, "bad"), "place": 2}
    visit = new_visit(**{"study:bad": stored}).open("analysis")
    assert ("zz" in visit.answer["notice"], fen(visit)) == (True, Game().fen)
    assert "zz" in visit.press("copy").answer["dialog"]["note"]
    assert studies(agree(visit.press("discard"))) == {}


@pytest.mark.parametrize("address", [{"from": "lessons"}, {"from": "puzzles", "daily": "2027-02-30"}])
def test_a_malformed_address_is_refused_by_name(address):
    with pytest.raises(AddressError, match=f"Its “{[*address][-1]}” must be"):
        new_visit().open("analysis", **address)


def test_back_leads_to_the_puzzle_even_after_set_up():
    visit = new_visit().open("puzzles")
    puzzle = visit.settle().address["puzzle"]
    visit.key("s").settle().key("a")
    assert (visit.panel["place"], visit.address["from"]) == (1, "puzzles")
    shown = fen(visit)
    assert fen(visit.press("setUp")) == shown
    visit.send(visit.screen["back"]).send(visit.screen["back"])
    assert (visit.activity, visit.address["puzzle"]) == ("puzzles", puzzle)
    assert "back" not in visit.open("analysis").screen


def test_an_unfinished_counted_game_is_analysed_only_by_a_player_who_knows_that_it_is_help():
    visit = new_visit(**own_game("11-15 23-19 8-11 22-17 4-8", pending="17-13")).open("analysis", own="mine")
    assert visit.answer["question"]["title"] == "Analyse an unfinished game?"
    assert ("helped" in visit.answer, studies(visit)) == (False, {})
    assert deepcopy(visit).send(visit.answer["question"]["otherwise"]).answer == {"leave": True}
    assert agree(visit).answer["helped"] == "mine"
    assert (visit.status, visit.address) == ("After 3… 17-13: Red to move.", {"study": "mine"})


@pytest.mark.parametrize(
    ("stored", "helped"),
    [
        (own_game("11-15", counted=False), "mine"),
        (own_game("11-15", helped=True), None),
        (own_game("11-15", opponent="human"), None),
        (own_game(""), None),
        (own_game("9-13 21-17 5-9", ballot=1), None),
        (own_game("14x23", "B:W18:B14"), None),
    ],
)
def test_other_games_open_without_a_question(stored, helped):
    answer = new_visit(**stored).open("analysis", own="mine").answer
    assert ("question" in answer, "notice" in answer, answer.get("helped")) == (False, False, helped)


def test_the_players_game_is_the_main_line_again_when_it_is_next_analysed():
    visit = new_visit(**own_game("11-15 23-19", helped=True)).open("analysis", own="mine")
    visit.key("arrowleft").move("22-18").press("promote")
    visit.stored |= own_game("11-15 23-19 8-11", helped=True)
    assert listed(visit.open("analysis", own="mine")) == ["Start 1. 11-15 23-19", ".1… 22-18", "2. 8-11"]
    assert visit.status == "After 2. 8-11: White to move."


def test_a_past_game_opens_with_its_date_and_result_and_is_saved_as_a_file():
    game = {"seed": 7, "players": {"red": "easy", "white": "human"}, "moves": "bfnj"}
    past = {"game": {**game, "ending": {"reason": "resignation", "side": "white"}}}
    visit = new_visit(**{"past:old": past, "result:old": {"at": 1_699_963_200_000}}).open("analysis", past="old")
    assert (visit.screen["bottom"], visit.panel["moves"]["heading"]) == ("white", "Computer (Easy) against Player")
    assert visit.press("copy").answer["dialog"]["fen"] == after("11-15 23-19")
    download = visit.send({"type": "download"}).answer["download"]
    [record] = pdn.read(download["text"])
    assert (record.result, record.game.fen) == ("1-0", after("11-15 23-19"))
    assert download["name"].startswith("Computer-Easy-Player-2023-11-1")


def test_the_plain_save_has_the_variations_in_comments():
    download = open_pdn("11-15 (9-13) 23-19 *").send({"type": "download", "plain": True}).answer["download"]
    assert download["text"].endswith("1. 11-15 {(1. 9-13)} 23-19 *\n\n")


def test_a_files_game_finds_its_variations_and_is_at_hand_after_moves_were_deleted():
    visit = open_pdn(BRANCHED).move("9-13")
    assert ".1. 9-13" in listed(open_pdn(BRANCHED, visit))
    cut = listed(agree(click(visit, "8-11").key("delete")))

    assert listed(open_pdn(BRANCHED, visit)) == listed(open_pdn(BRANCHED, new_visit()))
    assert "Your changed copy is under “Earlier analyses”" in visit.answer["notice"]
    [row] = visit.press("earlier").answer["dialog"]["rows"]
    assert listed(visit.send({"type": "openEarlier", "id": row["id"]})) == cut


@pytest.mark.parametrize("text", ["11-15 23-19 1-0", "11-15 23-19 {A note} *"])
def test_a_files_result_and_notes_are_at_hand_after_a_move_was_deleted_and_played_again(text):
    visit = agree(click(open_pdn(text), "23-19").key("delete")).move("23-19")
    assert as_pdn(open_pdn(text, visit)) == as_pdn(open_pdn(text))


def test_only_games_that_were_merely_looked_at_give_way_to_newer_ones():
    visit = open_pdn("11-15 *").move("9-13")
    visit.open("analysis", {"bottom": "white"}, fen="B:WK32:BK1")
    for number in range(7):
        open_pdn(f'[Black "{number}"] [White "Z"] 11-15 *', visit)
    rows = visit.press("earlier").answer["dialog"]["rows"]
    assert [(row["title"], row["size"], row["edited"]) for row in rows] == [
        *((f"{number} against Z", "1 move", False) for number in (5, 4, 3, 2)),
        ("From a position", "No moves", True),
        ("From a position", "1 move", True),
    ]


def test_a_study_is_deleted_from_the_list_or_from_the_board_after_a_question():
    visit = open_pdn("9-13 *", open_pdn("11-15 *"))
    [row] = visit.press("earlier").answer["dialog"]["rows"]
    assert len(studies(visit.send({"type": "discard", "id": row["id"]}))) == 2
    assert agree(visit).answer["dialog"] == {"name": "earlier-studies", "rows": [], "note": "The analysis is deleted."}
    assert list(studies(visit)) == [visit.address["study"]]
    agree(visit.press("discard"))
    assert (studies(visit), visit.answer["leave"], visit.answer["notice"]) == ({}, True, "The analysis is deleted.")


def test_a_study_that_is_changed_in_two_tabs_goes_on_as_two(monkeypatch):
    workers = {}

    def in_tab(visit):
        monkeypatch.setattr(session, "_trees", workers.setdefault(visit, {}))
        return visit

    one = open_pdn("11-15 *", in_tab(new_visit()))
    other = in_tab(Visit(one.stored)).open("analysis").move("9-13")
    theirs = deepcopy(studies(other))
    assert studies(in_tab(one).key("arrowright")) == theirs
    assert one.move("23-19").answer["notice"].startswith("Another tab has changed this analysis, so yours goes on")
    assert listed(one.reload()) == ["Start 1. 11-15 23-19"]
    assert listed(in_tab(other).reload()) == ["Start 1. 11-15", ".1. 9-13"]


def test_a_new_worker_follows_what_another_tab_has_stored():
    one = open_pdn("11-15 *")
    Visit(one.stored).open("analysis").move("9-13")
    assert listed(one.key("arrowright")) == ["Start 1. 11-15", ".1. 9-13"]
    assert one.answer["notice"] == "Another tab has changed this analysis."


def test_a_position_is_played_out_unless_the_game_is_over():
    visit = open_pdn('[FEN "B:W18:B14"] 14x23 *').press("play")
    assert visit.answer["dialog"] == {"name": "play-out", "turn": "red", "mustCapture": True}
    practice = visit.send({"type": "practise", "setup": {"opponent": "master", "side": "white"}}).answer["practise"]
    setup = {"opponent": "master", "side": "white", "variant": "english", "mustCapture": True}
    assert practice == {"fen": "B:W18:B14", "setup": setup, "study": visit.address["study"]}
    notice = visit.reload().key("end").press("play").answer["notice"]
    assert notice.endswith("Step back to a position that can be played.")


def test_the_board_is_numbered_unless_the_player_has_chosen_its_labels():
    assert new_visit().open("analysis").screen["namesSquares"]
    assert not new_visit(**{"setting:labels": {"value": "off"}}).open("analysis").screen["namesSquares"]


def first_lines(position):
    visit = Visit().open("analysis", fen=position)
    return visit.send(visit.screen["next"]["event"])


def test_the_lines_deepen_while_they_are_watched_and_start_again_at_each_position(monkeypatch):
    monkeypatch.setattr(engine_lines, "NODES_BY_ROUND", (100, 2000))
    visit = Visit().open("analysis")
    assert visit.screen["next"] == {"event": {"type": "deepen"}, "onlyIfVisible": True}
    assert visit.send({"type": "deepen"}).panel["lines"]["note"].endswith(", going deeper…")
    first_depth = visit.state["lines"]["depth"]
    assert visit.settle().state["lines"]["depth"] > first_depth
    assert visit.panel["lines"]["note"].endswith(". +1.00 is a man up for Red.")

    best, *_ = rows = visit.panel["lines"]["rows"]
    assert (len(rows), best["outlook"], best["leader"]) == (3, "About level", None)
    assert said(best["text"]).startswith(f"1. {best['move']} ")
    assert visit.screen["arrows"] == [[int(square) for square in best["move"].split("-")]]
    assert heard(visit.key("b")).startswith(f"{best['move']}: About level. Then ")

    visit.send({"type": "playLine", "move": best["move"]})
    assert visit.answer["moves"][0]["move"]["text"] == best["move"]
    assert (visit.panel["lines"], visit.screen["arrows"]) == ({"rows": [], "note": "Thinking…", "isExact": False}, [])


def test_the_switch_is_a_setting():
    visit = Visit().open("analysis")
    assert heard(visit.reload().key("e")) == "The engine is off."
    assert not visit.reload().control("study-engine")["pressed"]
    assert heard(visit.key("b")) == "The engine is off."


@pytest.mark.parametrize("turn", "BW")
@pytest.mark.parametrize(("pieces", "side", "sign"), [("W23-32:B1-12", "Red", 1), ("W21-32:B1-10", "White", -1)])
def test_scores_are_from_reds_side_whoever_moves(turn, pieces, side, sign):
    best = first_lines(f"{turn}:{pieces}").panel["lines"]["rows"][0]
    assert best["score"] * sign > 1
    assert (best["outlook"], best["leader"]) == (f"{side} is winning", side.lower())


@pytest.mark.parametrize(
    ("position", "outlooks"),
    [
        ("B:W18:B14", {"Red wins in 1 move"}),
        ("B:WK32:BK1", {"Draw"}),
        ("W:WK29:BK22", {"Red wins in 1 move"}),
        ("B:WK29:BK18", {"Red wins in 2 moves", "Red wins in 4 moves"}),
    ],
)
def test_the_tables_speak_in_results(position, outlooks):
    visit = first_lines(position)
    lines = visit.panel["lines"]
    assert (lines["isExact"], lines["note"].endswith("endgame tables."), "next" in visit.screen) == (True, True, False)
    assert {(row["outlook"], row["score"]) for row in lines["rows"]} == {(outlook, None) for outlook in outlooks}


def test_a_count_that_the_tables_do_not_hold_is_called_about():
    assert first_lines("B:WK28,K32:BK1,K2,K3").panel["lines"]["rows"][0]["outlook"].startswith("Red wins in about ")


@pytest.mark.parametrize(
    ("text", "note"), [('[Captures "optional"] 11-15 *', "house rule"), ('[FEN "W:W:B1"] *', "The game is over.")]
)
def test_where_the_engine_has_no_lines_it_says_why(text, note):
    visit = open_pdn(text).key("e")
    assert (note in visit.panel["lines"]["note"], "next" in visit.screen) == (True, False)
