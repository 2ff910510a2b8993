"""Lessons, as a player meets them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from checkers_core import Game
from checkers_core.coach.lessons.course import ANY, LESSONS
from checkers_core.words import lessons as said
from tests.browser.axe import EVERY_RULE, RUN_AXE, add_axe
from tests.browser.player import Player
from tests.browser.senses import Ear

WORDS = json.loads((Path(__file__).parents[2] / "web/words/coach/lessons.json").read_text(encoding="utf-8"))


def test_a_child_learns_the_rules_and_goes_on_to_an_ending(new_page):
    page = new_page(reduced_motion="reduce", viewport={"width": 320, "height": 568})
    ear = Ear(page)
    player = Player(page).open("./#coach=lessons")
    text, card = player.find("#lesson-text"), player.find("#lesson")
    player.find("#lesson-list").get_by_text("How to play").click()
    add_axe(page)

    for step, words in zip(LESSONS["rules"].steps, said.LESSONS["rules"].steps, strict=True):
        ear.until(words.task)
        if step.line == "15-19":
            player.play("15-18")
            expect(text).to_have_text(words.wrong)
            assert player.fen == "B:W15:B"
            assert page.evaluate(RUN_AXE, EVERY_RULE) == []
            player.press("Enter")
            expect(player.game).to_have_attribute("data-fen", step.fen)
        move = step.line.split()[0]
        player.play(str(Game(step.fen).legal_moves[0]) if move == ANY else move)
        expect(text).to_have_text(words.praise)
        assert text.evaluate("(text) => text.scrollHeight <= text.clientHeight + 1")
        expect(card.locator(".primary")).to_be_focused()
        player.press("Enter")

    expect(player.find("#plate-far .detail")).to_have_text("Easy")
    expect(player.find("[role=gridcell]:focus")).to_have_count(1)
    assert [key for key in player.stored() if ":lesson:" in key] == ["checkers:lesson:rules"]

    player.from_menu("Records")
    with page.expect_download() as download:
        player.button("Export").click()
    page.evaluate("localStorage.removeItem('checkers:lesson:rules')")
    player.find("#import-file").set_input_files(download.value.path())
    expect(player.find("#transfer-news")).to_have_text("Added 1 finished lesson.")
    player.press("Escape")

    page.evaluate("location.hash = 'coach=lessons&lesson=no-such'")
    expect(player.status).to_contain_text("There is no lesson")
    expect(player.find("#lesson-list").get_by_role("img", name=WORDS["done"])).to_have_count(1)
    assert page.evaluate(RUN_AXE, EVERY_RULE) == []

    player.find("#lesson-list").get_by_text("First Position").click()
    player.play("6-2")
    expect(text).to_have_text(said.STANDINGS["drawn"])
    page.get_by_role("button", name="Hint").click()
    expect(player.status).to_have_text("Try 6 to 1.")
    expect(player.find("#grid [data-label]")).to_have_count(32)
    fen = player.play("6-1").wait_for_turn().fen
    assert player.reload().wait_until_ready().wait_for_turn().fen == fen
    expect(text).to_have_text(said.LESSONS["first-position"].steps[0].cues[0])
