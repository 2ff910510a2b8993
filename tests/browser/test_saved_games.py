"""What a reload keeps, and what enters the records."""

from playwright.sync_api import expect

from checkers_core import Game, choose_move
from checkers_core.engine.levels import LEVELS
from tests.browser.player import START, Player, skip_pause
from tests.browser.stage import ONE_JUMP_TO_WIN, release_python, saved_game, without_python

OPENING = ["11-15", "23-19"]
NO_REPLY = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!sessionStorage.thinkAgain && JSON.stringify(message).includes("decide")) window.isThinking = true;
    else post.call(this, message, ...rest);
  };
}"""


def test_a_reload_resumes_with_a_pending_move_while_thinking_and_on_the_players_turn(new_page):
    page = new_page()
    skip_pause(page)
    page.add_init_script(NO_REPLY)
    game = Game()
    game.play("11-15")

    player = without_python(page).start_game("Hard").play("11-15").reload()
    expect(player.status).to_have_text("Your move is kept. The computer will answer as soon as it has loaded.")
    assert (player.fen, player.phase) == (game.fen, "computer")

    release_python(page)
    player.reload()
    page.wait_for_function("() => window.isThinking")
    expect(player.status).to_have_text("Hard is thinking…")
    page.evaluate("sessionStorage.thinkAgain = true")
    game.play(choose_move(game, "hard", player.saved()["game"]["seed"]))
    assert player.reload().wait_for_turn().fen == game.fen

    page.evaluate("delete sessionStorage.pythonReleased")
    assert (player.reload().fen, player.phase) == (game.fen, "human")
    assert player.saved()["game"]["moves"] == [str(move) for move in game.moves]
    assert all(key.startswith("checkers:") and "version" in value for key, value in player.stored().items())


def test_a_result_counts_once_across_reloads_and_tabs(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, ONE_JUMP_TO_WIN, level="master"))
    other_tab = without_python(page.context.new_page()).play("14x23")
    assert other_tab.results() == []

    page.bring_to_front()
    player = Player(page).open()
    expect(player.find("#end-record")).to_have_text("You: 1 won · 0 lost · 0 drawn")
    expect(other_tab.find("#plate-near")).to_contain_text("1 won")

    player = without_python(page)
    expect(page.get_by_role("dialog", name="You win!")).to_contain_text("1 won · 0 lost · 0 drawn")
    player.button("See the board").click()
    expect(player.find("#end-card")).to_be_hidden()
    assert player.phase == "over"

    player.button("New game").click()
    names = [*(level.name for level in LEVELS.values()), "Two players", "By link"]
    expect(player.find("#opponent-choices strong")).to_have_text(names)
    expect(player.find("#introduction")).to_contain_text("1 won · 0 lost · 0 drawn")
    expect(player.choice("Master").get_by_role("img", name="beaten")).to_be_visible()
    player.choice("Hard").click()
    player.button("Start").click()
    expect(player.game).to_have_attribute("data-fen", START)
    expect(player.find("#plate-near")).to_contain_text("0 won")
    assert player.results() == [("master", "win")]


def test_a_new_game_keeps_the_last_one_until_the_player_deletes_it(new_page, site_url):
    player = without_python(new_page(storage_state=saved_game(site_url, moves=OPENING), reduced_motion="reduce"))
    expect(player.start_game("Hard").status).to_have_text("Your other game is kept under More, Games.")
    expect(player.reload().find("#plate-far")).to_contain_text("Hard")
    assert player.fen == START

    unbegun = player.saved()["game"]["id"]
    player.press("n")
    games = {key.removeprefix("checkers:game:") for key in player.stored() if key.startswith("checkers:game:")}
    assert games == {"staged", player.saved()["game"]["id"]} - {unbegun}

    player.from_menu("Games").find("#kept-games .game").click()
    player.reload().expect_shown(*OPENING)
    for answer, is_kept in [("Keep it", True), ("Delete", False)]:
        player.reload().from_menu("Games").find("#kept-games .close").click()
        player.button(answer).click()
        assert ("checkers:game:staged" in player.stored()) == is_kept
    assert (player.reload().fen, player.results()) == (START, [])
