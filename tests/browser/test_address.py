"""The `level` and `fen` parameters."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import START, Player
from tests.browser.stage import ONE_JUMP_TO_WIN, hold_python, saved_game

OWN_GAME = "B:W19,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15"


@pytest.fixture
def player(new_page, site_url):
    """Someone in the middle of a game on Easy, who has not yet opened the page."""
    return Player(new_page(storage_state=saved_game(site_url, moves=["11-15", "23-19"]), reduced_motion="reduce"))


def assert_own_game_goes_on(player):
    expect(player.game).to_have_attribute("data-fen", OWN_GAME)
    game = player.saved()["game"]
    assert (game["id"], game["moves"], game["players"]["white"]) == ("staged", ["11-15", "23-19"], "easy")


def test_a_level_waits_for_the_next_game(player):
    hold_python(player.page)
    player.open(level="Hard")
    expect(player.status).to_have_text("Your game goes on. The next one will be as the link asks.")
    assert_own_game_goes_on(player)
    player.press("n")
    expect(player.find("#plate-far")).to_contain_text("Hard")


def test_a_reload_does_not_undo_a_later_choice_of_level(new_page):
    player = Player(new_page())
    hold_python(player.page)
    expect(player.open(level="hard").find("#plate-far")).to_contain_text("Hard")
    player.start_game("Easy")
    expect(player.find("#plate-far")).to_contain_text("Easy")
    expect(player.reload().find("#plate-far")).to_contain_text("Easy")
    assert player.fen == START


def test_a_bad_level_gets_a_message_and_leaves_the_game_alone(player):
    hold_python(player.page)
    for level in ["grandmaster", "<b>hard</b>", "constructor"]:
        expect(player.open(level=level).status).to_contain_text(f"No level “{level}”. Try ")
        assert_own_game_goes_on(player)


def test_a_fen_is_a_separate_game_that_is_not_counted(player):
    player.open(fen=ONE_JUMP_TO_WIN).wait_for_turn()
    assert player.fen == ONE_JUMP_TO_WIN
    player.play("14x23")
    card = player.page.get_by_role("dialog", name="You win!")
    expect(card).to_contain_text("Practice")
    player.button("Rematch").click()
    expect(player.game).to_have_attribute("data-fen", ONE_JUMP_TO_WIN)
    player.play("14x23")
    expect(card).to_be_visible()

    hold_python(player.page)
    assert player.reload().phase == "over"
    player.button("Back to my game").click()
    assert_own_game_goes_on(player)
    assert_own_game_goes_on(player.reload())
    assert player.results() == []


def test_a_fen_gives_the_player_the_side_to_move(player):
    assert player.open(fen="W:W18:B4,14").wait_for_turn().fen == "W:W18:B4,14"
    expect(player.find("#plate-near")).to_have_attribute("data-side", "white")


def test_a_bad_fen_gets_its_reason_and_leaves_the_game_alone(player):
    player.open(fen="B:W18:B18")
    expect(player.status).to_have_text("The link’s position cannot be used. Square 18 holds two pieces.")
    assert_own_game_goes_on(player)
    assert player.stored().keys() == {"checkers:current", "checkers:game:staged"}


def test_the_browsers_back_leads_from_practice_to_its_study_unless_that_is_gone(player):
    def practise():
        player.wait_for_turn().find("#coach-more").click()
        player.find("#coach-sheet").get_by_role("button", name="Play from here").click()
        player.find("#play-out").get_by_role("button", name="Start").click()
        expect(player.find("#own-game")).to_have_text("Back to the analysis")

    player.open().page.evaluate("location.hash = 'coach=analysis&fen=B:W18,32:B1,2'")
    expect(player.game).to_have_attribute("data-fen", "B:W18,32:B1,2")
    practise()
    player.button("New game").click()
    expect(player.find("#ballot :checked")).to_have_text("This position")
    player.press("Escape")
    player.page.go_back()
    expect(player.find("#game[data-room=analysis]")).to_have_attribute("data-fen", "B:W18,32:B1,2")

    practise()
    study = next(key for key in player.stored() if ":study:" in key)
    Player(player.page.context.new_page()).open("notices.txt").frame.evaluate(
        "(key) => delete localStorage[key]", study
    )
    player.wait_for_turn().button("Hint").click()
    expect(player.find("html")).to_have_attribute("data-labels", "numbers")
    player.button("Back to my game").click()
    assert_own_game_goes_on(player)
