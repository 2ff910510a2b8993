"""The review: from the end card to trying again, and on a game from a file."""

import re

from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.coaching import DESKTOP, PASTE
from tests.browser.player import Player
from tests.browser.senses import Ear
from tests.browser.stage import hold_python, release_python, sabotage, saved_game

# Red throws away a win, and then the draw.
ENDING = "B:WK2,13:B3,K5"
MOVES = ["3-8", "2-7", "8-11", "7x16", "5-9", "13x6"]
# Holds each request to judge a move until the test lets it through, and counts them.
HOLD_JUDGEMENTS = """{
  const post = Worker.prototype.postMessage;
  Object.assign(window, { held: [], asked: 0, isHolding: true });
  Worker.prototype.postMessage = function (message, ...rest) {
    const send = () => post.call(this, message, ...rest);
    if (!JSON.stringify(message).includes("review.judge")) return send();
    asked += 1;
    if (isHolding) held.push(send);
    else send();
  };
}"""
SPILLS = """() => [document.documentElement, document.querySelector(".review")]
  .some((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)"""


def saying(text):
    """A move in a sentence has a word joiner after its hyphen."""
    return re.compile(re.escape(text).replace("-", "-\u2060?"))


def test_a_lost_game_is_reviewed_stopped_explored_and_tried_again(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ENDING, MOVES), viewport={"width": 320, "height": 568})
    page.add_init_script(HOLD_JUDGEMENTS)
    hold_python(page)
    ear, player = Ear(page), Player(page).open()
    graph, progress = player.find("#review-graph"), player.find(".review [role=progressbar]")

    # The review is asked for before Python is there, and a reload does not forget it.
    player.find("#review").click()
    expect(player.game).to_have_attribute("data-room", "analysis")
    release_python(page)
    # A request that was let through before the knowledge would be sent, and held, a second time.
    expect(player.reload().game).to_have_attribute("data-knowledge", "ready")
    page.wait_for_function("() => held.length === 1")
    page.evaluate("held.pop()()")
    expect(progress).to_have_text("Reviewing… 1 of 6")
    expect(graph.locator(".fault")).to_have_count(1)
    player.button("Stop").click()
    expect(progress).to_have_text("Stopped at 1 of 6")
    assert faults(page) == []

    # It goes on from where it was, and ends at the turning point.
    page.evaluate("isHolding = false")
    player.button("Go on").press("Enter")
    ear.until("The review is done. You: 0 inaccuracies, 0 mistakes, 2 blunders.")
    expect(player.status).to_have_text(
        saying("The game turned on Red’s 8-11, a blunder at move 2. It turns a draw into a loss.")
    )
    expect(player.game).to_have_attribute("data-fen", "B:WK7,13:BK5,8")
    expect(graph).to_be_focused()
    expect(graph).to_have_attribute("aria-valuetext", "Move 2, Red, 8-11, blunder. White is winning")
    assert page.evaluate("asked") == len(MOVES) + 1
    assert faults(page) == []
    for size in ((640, 360), (320, 568)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert not page.evaluate(SPILLS)

    player.press("End", "ArrowLeft")
    expect(player.status).to_have_text(saying("5-9 is good."))
    expect(player.find(".review li:visible")).to_have_text(["You:", "2 blunders"])
    box = graph.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 5, box["y"] + 10)
    page.mouse.down()
    expect(graph).to_have_attribute("aria-valuenow", "6")
    page.mouse.move(0, 0, steps=4)
    page.mouse.up()
    expect(graph).to_have_attribute("aria-valuenow", "0")
    player.button("Next mistake").click()
    expect(player.status).to_have_text(saying("3-8 is a blunder. It turns a win into a draw."))
    expect(player.button("Previous mistake")).to_be_disabled()
    player.find("#review-better").click()
    expect(player.game).to_have_attribute("data-fen", "W:WK2,13:BK1,3")

    player.reload()
    expect(player.find(".review")).to_have_attribute("data-stage", "done")
    assert page.evaluate("asked") == 0
    player.button("Turning point").click()
    player.button("Try again from here").click()
    expect(player.find("#room-head")).to_be_hidden()
    assert player.wait_for_turn().fen == "B:WK7,13:BK5,8"
    expect(player.status).to_have_text(saying("Find a better move than 8-11."))
    player.reload().button("Back to the review").click()
    expect(graph).to_have_attribute("aria-valuenow", "3")

    # On a small phone, a file's game shows its moves and not the engine's lines.
    page.evaluate(PASTE, "1. 11-15 23-19 *")
    expect(player.find("#study-moves").get_by_role("button", name="23-19")).to_be_visible()


def test_a_review_joins_a_files_own_notes_once_and_outlives_the_worker(new_page):
    page = new_page(viewport=DESKTOP)
    player = Player(page).open().wait_until_ready()

    def reviewed(text, before_review=lambda: None):
        page.evaluate(PASTE, text)
        expect(player.find("#study-moves")).to_contain_text("Bold")
        player.wait_for_turn()
        before_review()
        player.find("#study-review").click()
        expect(player.find(".review")).to_have_attribute("data-stage", "done")
        player.find("#study-copy").click()
        written = player.find("#copy-pdn").input_value()
        player.press("Escape")
        player.find("#room-more").click()
        player.find("#room-menu [data-close=leave]").click()
        expect(player.find("#room-head")).to_be_hidden()
        return written

    first = reviewed("1. 12-16 24-19 2. 10-15!? {Bold [sic]} (2. 8-12) 19x12 *", lambda: sabotage(page, "throw 0"))
    text = " ".join(first.split())
    assert (
        "10-15!? {Bold [sic] [Coach: Blunder. It gives away a piece: White jumps 19x12.]} (2. 8-12) (2. 16-20" in text
    )
    assert "[Coach: The game turned on Red’s 10-15, a blunder at move 2.]" in text
    assert reviewed(first) == first

    # The verdict on the game goes with its moves.
    page.evaluate(PASTE, first)
    player.find("#study-moves").get_by_role("button", name="24-19").click()
    player.find("#study-remove").click()
    player.find("#confirm-yes").click()
    player.expect_shown("12-16")
    expect(player.find("#study-moves")).not_to_contain_text("The game turned")
    player.wait_for_turn().find("#study-copy").click()
    expect(player.find("#copy-pdn")).to_have_value(re.compile(r"\]\s+1\. 12-16 \*\s*$"))


def test_the_coachs_notes_name_squares_as_the_player_does(new_page):
    page = new_page(viewport=DESKTOP)
    player = Player(page).open().from_menu("Settings")
    player.find("select[name=labels]").select_option("letters")
    player.press("Escape")
    page.evaluate(PASTE, "1. 11-15 {Not 9-13 [Coach: At move 2, 22-18 gets a king on 4.]} *")
    expect(player.find("#study-moves")).to_contain_text("Not 9-13 At move 2, f6-e5 gets a king on a1.")
