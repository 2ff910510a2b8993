"""The review's wiring on a small phone, from the end card to trying again. `test_reviewing.py` has its logic."""

from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.coaching import PASTE
from tests.browser.player import Player
from tests.browser.senses import Ear
from tests.browser.stage import hold_python, release_python, saved_game

# Red throws away a win, then the draw, and then the last piece.
ENDING = "B:WK2,13:B3,K5"
MOVES = ["3-8", "2-7", "8-11", "7x16", "5-9", "13x6"]
# Keeps each request to judge a move from the worker, until the test lets them through.
HOLD_JUDGEMENTS = r"""{
  const post = Worker.prototype.postMessage;
  window.isHolding = true;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!isHolding || !/"judge\\?"/.test(JSON.stringify(message))) post.call(this, message, ...rest);
  };
}"""
SPILLS = """() => [document.documentElement, document.querySelector(".review")]
  .some((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)"""


def test_a_lost_game_is_reviewed_stopped_explored_and_tried_again(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ENDING, MOVES), viewport={"width": 320, "height": 568})
    page.add_init_script(HOLD_JUDGEMENTS)
    hold_python(page)
    ear, player = Ear(page), Player(page).open()
    graph, progress = player.find("#review-graph"), player.find(".review [role=progressbar]")

    # The review is asked for before Python is there, and a reload does not forget it.
    player.find("#turning-point button").click()
    expect(player.game).to_have_attribute("data-room", "analysis")
    release_python(page)
    expect(player.reload().game).to_have_attribute("data-knowledge", "ready")
    expect(progress).to_have_text("Reviewing… 0 of 6")
    player.button("Stop").click()
    expect(progress).to_have_text("Stopped at 0 of 6")
    assert faults(page) == []

    page.evaluate("isHolding = false")
    player.button("Go on").press("Enter")
    ear.until("The review is done.")
    expect(player.status).to_contain_text("The game turned on your 8-11, a blunder at move 2.")
    expect(player.game).to_have_attribute("data-fen", "B:WK7,13:BK5,8")
    expect(graph).to_be_focused()
    expect(graph).to_have_attribute("aria-valuetext", "Move 2, Red, 8-11, blunder. White is winning")
    expect(graph.locator(".fault")).to_have_count(3)
    assert faults(page) == []
    for width, height in ((640, 360), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        assert not page.evaluate(SPILLS)
        expect(player.find("#review-retry")).to_be_in_viewport(ratio=1)

    player.press("End", "ArrowLeft")
    expect(player.status).to_contain_text("5-9 is a mistake.")
    expect(player.find(".review").get_by_role("listitem")).to_have_text(["Your faults:", "1 mistake", "2 blunders"])
    box = graph.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 5, box["y"] + 10)
    page.mouse.down()
    expect(graph).to_have_attribute("aria-valuenow", "6")
    page.mouse.move(0, 0, steps=4)
    page.mouse.up()
    expect(graph).to_have_attribute("aria-valuenow", "0")
    player.button("Next mistake").click()
    expect(player.status).to_contain_text("3-8 is a blunder.")
    expect(player.button("Previous mistake")).to_be_disabled()
    player.find("#review-better").click()
    expect(player.game).to_have_attribute("data-fen", "W:WK2,13:BK1,3")

    player.button("Turning point").click()
    player.button("Try again from here").click()
    expect(player.find("#coach-head")).to_be_hidden()
    assert player.wait_for_turn().fen == "B:WK7,13:BK5,8"
    expect(player.status).to_contain_text("Find a better move than 8-11.")
    player.button("Back to the review").click()
    expect(graph).to_have_attribute("aria-valuenow", "3")

    # There is no room for the engine's lines beside the review. The best one fits above a file's moves.
    player.find("#study-engine").click()
    expect(graph).to_be_hidden()
    expect(player.find("#lines")).to_be_visible()
    page.evaluate(PASTE, "1. 11-15 23-19 *")
    player.find("#files-first-choice").click()
    expect(player.find("#study-moves").get_by_role("button", name="23-19")).to_be_in_viewport()
    expect(player.find("#lines .rows button:visible")).to_have_count(1)
    player.button("All the lines").click()
    expect(player.find("#lines .rows button:visible")).to_have_count(3)


def test_a_loss_leads_to_its_turning_point_which_comes_back_as_a_puzzle(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ENDING, MOVES), reduced_motion="reduce")
    page.add_init_script(HOLD_JUDGEMENTS)
    hold_python(page)
    player = Player(page).open()
    card, sentence = player.find("#end-card"), "The game turned on your 8-11, a blunder at move 2."
    expect(player.find("#turning-point")).to_have_attribute("data-stage", "looking")
    before = card.bounding_box()
    release_python(page)
    expect(player.reload().find("#turning-point [aria-live]")).to_have_text(sentence)
    assert card.bounding_box() == before
    expect(card.locator(".verdict")).to_have_text("??")
    expect(card.get_by_text("8-11", exact=True)).to_have_css("white-space", "nowrap")

    card.get_by_role("button", name=sentence).click()
    expect(player.status).to_contain_text(sentence)
    expect(player.game).to_have_attribute("data-fen", "B:WK7,13:BK5,8")

    player.button("Back to the game").click()
    expect(player.from_menu("Puzzles").find("#puzzle-card")).to_contain_text("From your game against Easy")
    expect(player.play("5-1").find("#puzzle-standing")).to_contain_text("1/3")
    assert faults(page) == []


def test_a_player_far_behind_has_the_game_looked_at_early_and_unseen(new_page, site_url):
    moves = ["12-16", "24-19", "10-15", "19x12", "15-19", "23x16", "11x20", "22-17", "20-24", "28x19"]
    player = Player(new_page(storage_state=saved_game(site_url, moves=moves))).open()
    player.page.wait_for_function("() => sessionStorage['checkers:turning-point']?.includes('blunder')")
    assert not [key for key in player.stored() if ":mistake:" in key]
