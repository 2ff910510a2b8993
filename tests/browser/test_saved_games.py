"""What a reload keeps, and what enters the records."""

import pytest
from playwright.sync_api import expect

from checkers_core import Game, choose_move
from tests.browser.player import START, WORDS, Player, fix_seed
from tests.browser.stage import ONE_JUMP_TO_WIN, release_python, saved_game, without_python

OPENING = ["11-15", "23-19"]
NO_REPLY = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!sessionStorage.thinkAgain && JSON.stringify(message).includes("reply")) window.isThinking = true;
    else post.call(this, message, ...rest);
  };
}"""


@pytest.fixture
def in_mid_game(new_page, site_url):
    return without_python(new_page(storage_state=saved_game(site_url, moves=OPENING)))


def test_a_reload_resumes_with_a_pending_move_while_thinking_and_on_the_players_turn(new_page):
    page = new_page()
    fix_seed(page, 7)
    page.add_init_script(NO_REPLY)
    game = Game()
    game.play("11-15")

    player = without_python(page).play("11-15").reload()
    expect(player.status).to_have_text(WORDS["status"]["moveKept"])
    assert (player.fen, player.phase) == (game.fen, "computer")

    release_python(page)
    player.reload()
    page.wait_for_function("() => window.isThinking")
    expect(player.status).to_have_text(WORDS["status"]["thinking"])
    page.evaluate("sessionStorage.thinkAgain = true")
    game.play(choose_move(game, "medium", 7))
    assert player.reload().wait_for_turn().fen == game.fen

    assert (player.reload().fen, player.phase) == (game.fen, "human")
    assert player.saved()["game"]["moves"] == [str(move) for move in game.moves]
    assert all(key.startswith("checkers:") and "version" in value for key, value in player.stored().items())


def test_a_result_counts_once_across_reloads_and_tabs(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ONE_JUMP_TO_WIN))
    other_tab = without_python(page.context.new_page()).play("14x23")
    assert other_tab.results() == []

    page.bring_to_front()
    player = Player(page).open()
    expect(player.find("#end-record")).to_have_text("Easy: 1 won · 0 lost · 0 drawn")
    expect(other_tab.find("#plate-near")).to_contain_text("1 won")

    player.reload().wait_until_ready()
    expect(page.get_by_role("dialog", name="You win!")).to_contain_text("1 won · 0 lost · 0 drawn")
    player.button("See the board").click()
    expect(player.find("#end-card")).to_be_hidden()
    assert player.phase == "over"

    player.button("New game").click()
    expect(player.find("#opponents small")).to_have_text(["1 won · 0 lost · 0 drawn", *[""] * 7])
    player.choice("Hard").click()
    player.button("Start").click()
    expect(player.game).to_have_attribute("data-fen", START)
    expect(player.find("#plate-near")).to_contain_text("0 won")
    assert player.results() == [("easy", "win")]


def test_a_new_game_asks_first_and_the_abandoned_one_is_not_counted(in_mid_game):
    player = in_mid_game
    before = player.stored()
    question = player.page.get_by_role("dialog", name="Leave this game?")
    player.start_game().button("Keep playing").click()
    expect(question).to_be_hidden()
    player.press("n")
    expect(question).to_be_visible()
    player.press("Escape")
    expect(question).to_be_hidden()
    assert player.stored() == before

    player.press("N")
    player.button("Start a new game").click()
    expect(player.game).to_have_attribute("data-fen", START)
    assert (player.reload().fen, player.results()) == (START, [])


def test_another_level_asks_first_and_is_remembered(in_mid_game):
    player = in_mid_game
    for answer, level in [("Keep playing", "Easy"), ("Start a new game", "Hard")]:
        player.start_game("Hard").button(answer).click()
        expect(player.find("#plate-far")).to_contain_text(level)
    expect(player.reload().find("#plate-far")).to_contain_text("Hard")
    assert (player.fen, player.results()) == (START, [])


def test_a_game_with_no_move_is_left_without_a_question(new_page):
    player = without_python(new_page()).start_game("Easy")
    expect(player.find("#plate-far")).to_contain_text("Easy")
    first = player.saved()["game"]["id"]
    player.press("n")
    assert player.saved()["game"]["id"] != first
