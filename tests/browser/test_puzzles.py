"""Puzzles on the page."""

import json
from datetime import date, datetime

from playwright.sync_api import expect

from checkers_core.coach import puzzles
from tests.browser.axe import EVERY_RULE, RUN_AXE, add_axe
from tests.browser.coaching import on_the_board, solve, wait_for
from tests.browser.player import Player
from tests.browser.senses import Ear

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "reduced_motion": "reduce"}


def wrong_move(puzzle):
    return next(str(move) for move in puzzle.game().legal_moves if str(move) != puzzle.line[0])


def results(player):
    return {key.split(":")[2]: value["result"] for key, value in player.stored().items() if ":puzzle:" in key}


def test_by_touch_from_a_wrong_try_to_an_export(new_page):
    player = Player(new_page(**PHONE), by="touch").open().from_menu("Puzzles")
    first = on_the_board(player)
    expect(player.status).to_contain_text("to move and win a piece")
    wait_for(player.play(wrong_move(first)), "refuted")
    expect(player.status).to_contain_text("answers")
    player.button("Try again").tap()
    solve(player, on_the_board(player))
    expect(player.status).to_contain_text("You got there")

    player.button("Next puzzle").tap()
    second = on_the_board(player)
    assert on_the_board(player.reload()) == second != first
    expect(player.button("Analyse")).to_be_disabled()
    asked = player.fen
    solve(player, second)
    expect(player.find("#puzzle-standing")).to_contain_text("1 solved")
    assert results(player) == {first.id: "failed", second.id: "solved"}

    player.button("Analyse").tap()
    expect(player.game).to_have_attribute("data-room", "analysis")
    assert player.wait_for_turn().fen == asked
    player.find("#room-back").tap()
    expect(player.game).to_have_attribute("data-room", "puzzles")
    assert on_the_board(player) == second
    expect(player.status).to_contain_text("You have solved this one.")
    expect(player.button("Analyse")).to_be_enabled()
    player.button("More").tap()
    player.find("#room-menu").get_by_role("button", name="Back to the game").tap()
    expect(player.find("#room-head")).to_be_hidden()
    player.from_menu("Records")
    with player.page.expect_download() as download:
        player.button("Export").tap()
    assert json.loads(download.value.path().read_text())["values"][f"puzzle:{second.id}"]["result"] == "solved"
    player.page.evaluate("(id) => localStorage.removeItem(`checkers:puzzle:${id}`)", first.id)
    player.find("#import-file").set_input_files(download.value.path())
    expect(player.find("#transfer-news")).to_have_text("Added 1 puzzle result.")
    assert results(player) == {first.id: "failed", second.id: "solved"}


def test_by_keys_through_the_daily_puzzle_with_help(new_page):
    page = new_page(timezone_id="Pacific/Auckland", reduced_motion="reduce")
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-01T20:00Z"))
    daily = puzzles.daily((date(2027, 3, 2) - date(1970, 1, 1)).days)
    ear, player = Ear(page), Player(page, by="keys").open("./#coach=puzzles&puzzle=gone")
    expect(player.status).to_contain_text("There is no puzzle “gone”")

    player.press("d")
    assert wait_for(player, "asking").fen == daily.game().fen
    player.press("h")
    expect(player.status).to_contain_text("Look at the piece on")
    player.press("h")
    expect(player.status).to_contain_text("Play ")
    wait_for(player.play(wrong_move(daily)), "refuted")
    add_axe(page)
    assert page.evaluate(RUN_AXE, EVERY_RULE) == []
    player.press("Enter")
    wait_for(player, "asking").play(daily.line[0])
    wait_for(player, "asking").press("s")
    assert wait_for(player, "shown").fen == daily.game(len(daily.line)).fen
    assert page.url.endswith("#coach=puzzles&daily=2027-03-02")
    player.press("p")
    ear.until(" is to move.")
    expect(player.button("Daily, done today")).to_have_count(0)
    player.press("d")
    for move in daily.line[::2]:
        wait_for(player, "asking").play(move)
    expect(player.button("Daily, done today")).to_be_visible()
    assert results(player) == {daily.id: "helped"}

    player.button("Next puzzle").press("Enter")
    on_the_board(player)
    expect(player.find("[role=gridcell]:focus")).to_have_count(1)

    player.button("More").press("Enter")
    player.button("Reset puzzle progress").press("Enter")
    player.button("Reset").press("Enter")
    expect(player.button("Daily")).to_be_visible()
    assert results(player) == {}
