"""A first visit, with the runtime slow to come. tests/tools/test_first_replies.py checks the replies themselves."""

import pytest
from playwright.sync_api import expect

from checkers_core import LADDER, choose_move
from tests.browser.network import FAILED_LOAD, WASM, missing
from tests.browser.player import Player, skip_pause
from tests.games import game_after

KEPT = "Your move is kept. The computer will answer as soon as it has loaded."


@pytest.fixture
def newcomer(new_page, network):
    """The runtime arrives once `network.proceed` has been released for each time that the page has asked for it."""

    def held_back(handler, body):
        handler.proceed.acquire()
        handler.answer(body)

    network.faults[WASM] = held_back
    page = new_page(base_url=network.url, reduced_motion="reduce", allow_errors=[FAILED_LOAD])
    skip_pause(page)
    return Player(page)


def play_any_move(player):
    return player.play(str(game_after(player.wait_for_turn().saved()["game"]["moves"]).legal_moves[-1]))


def assert_replies_are_by(level, player, first_ply):
    game = player.wait_for_turn().saved()["game"]
    for ply in range(first_ply, len(game["moves"]), 2):
        assert game["moves"][ply] == str(choose_move(game_after(game["moves"][:ply]), level, game["seed"]))
    return len(game["moves"])


def test_three_moves_are_answered_across_a_reload_and_python_goes_on_from_there(newcomer, network):
    play_any_move(newcomer.open()).wait_for_turn().reload()
    for _ in range(3):
        play_any_move(newcomer)
    expect(newcomer.status).to_have_text(KEPT)
    network.proceed.release(2)
    assert assert_replies_are_by(LADDER[0], newcomer, 1) == 8
    assert len([stem for stem in network.requests if stem.startswith("replies")]) == 1


def test_another_opponent_opens_the_game_and_an_undo_is_kept_for_python(newcomer, network):
    play_any_move(newcomer.open()).wait_for_turn()
    play_any_move(newcomer.start_game("Easy", "White"))
    assert assert_replies_are_by("easy", newcomer, 0) == 3
    newcomer.button("Undo").click()
    network.proceed.release()
    game = newcomer.wait_until_ready().wait_for_turn().saved()["game"]
    assert (len(game["moves"]), len(game["undone"]), game["helped"]) == (1, 2, True)
    assert len([key for key in newcomer.stored() if key.startswith("checkers:game:")]) == 2


def test_without_its_replies_a_game_waits_for_python(newcomer, network):
    network.faults["replies-en-easy-red-0"] = missing
    expect(newcomer.open(level="easy").play("11-15").status).to_have_text(KEPT)
    network.proceed.release()
    assert assert_replies_are_by("easy", newcomer, 1) == 2
