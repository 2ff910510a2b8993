"""Sides, two players, the house rule, ballots, take-backs, hints, resigning and draws."""

import re

from playwright.sync_api import expect

from checkers_core.rules.ballots import BALLOTS
from tests.browser.player import START, Player, skip_pause
from tests.browser.senses import (
    COMPUTERS_PAUSE,
    HEAR_DECISIONS,
    ONLY_MOVE_PAUSE,
    TURNING_PAUSE,
    Ear,
    Timer,
    wait_for_decision,
)
from tests.browser.stage import hold_python, saved_game, without_python
from tests.games import TWO_KINGS, game_after, shuffling

EXCHANGE = ["11-15", "22-18"]


def expect_turn(player, *moves, start=START):
    expect(player.find(f'#game[data-phase=human][data-fen="{game_after(moves, start).fen}"]')).to_be_attached()


def bottom_left(player):
    return int(player.find("[role=row]:last-child [role=gridcell]:first-child").get_attribute("data-square"))


def switch_on(player, setting):
    player.from_menu("Settings")
    player.unfold().page.get_by_label(setting).check()
    player.press("Escape")


def resign(player):
    player.from_menu("Resign")
    player.find("#confirm-yes").click()
    expect(player.find("#end-card")).to_be_visible()


def test_as_white_the_computer_opens_and_hints_and_take_backs_are_counted_apart(new_page):
    page = new_page(reduced_motion="reduce")
    skip_pause(page)
    player = Player(page).open().start_game("Easy", "White").wait_for_turn()
    (opening,) = player.saved()["game"]["moves"]
    assert bottom_left(player) == 29
    expect(player.button("Undo")).to_be_disabled()
    player.from_menu("Flip the board")
    assert bottom_left(player) == 4

    player.from_menu("Offer a draw")
    expect(player.status).to_have_text("The computer declines the draw: the game has only just begun.")
    assert player.wait_for_turn().saved()["game"]["helped"] is False

    player.button("Hint").click()
    expect(player.status).to_contain_text("Try ")
    expect(player.find("#plate-far .detail")).to_have_text("With help")
    player.play(re.search(r"Try ([\dx-]+)\.", player.status.inner_text())[1]).wait_for_turn()
    moves = player.saved()["game"]["moves"]
    expect(player.find(".move-list li")).to_have_text([f"{moves[0]} {moves[1]}", moves[2]])
    player.button("Undo").click()
    expect_turn(player, opening)
    player.button("Redo").click()
    expect_turn(player, *moves)
    expect(player.button("Redo")).to_be_hidden()


def test_a_reply_that_was_never_shown_counts_for_nothing_and_a_first_result_stands(new_page, site_url):
    start = "B:W18:B10"
    page = new_page(storage_state=saved_game(site_url, start), reduced_motion="reduce")
    pause = Timer(page, COMPUTERS_PAUSE)
    page.add_init_script(HEAR_DECISIONS)
    player = Player(page).open().play("10-14")
    wait_for_decision(page)
    player.button("Undo").click()
    expect_turn(player, start=start)
    pause.ring()
    assert (player.fen, player.results()) == (start, [])

    player.play("10-15")
    wait_for_decision(page)
    resign(player)
    expect(player.find("#end-reason")).to_have_text("Red resigned.")
    assert (player.fen, player.results()) == (game_after("10-15", start).fen, [("easy", "loss")])

    player.button("Undo").click()
    expect(player.find("#plate-near .detail")).to_have_text("Not counted: the first result stands")
    wait_for_decision(page)
    pause.ring()
    expect(player.find("#end-reason")).to_have_text("Red has no pieces left.")
    expect(player.find("#end-record")).to_have_text("Not counted: the first result stands")
    assert player.results() == [("easy", "loss")]


def test_a_slip_is_taken_back_and_a_hint_waved_away_before_python_has_loaded(new_page):
    player = without_python(new_page(reduced_motion="reduce"))
    player.button("Hint").click()
    expect(player.status).to_have_text("Looking for a good move…")
    player.press("Escape")
    expect(player.status).to_contain_text("You are Red.")

    player.play("11-15").button("Undo").click()
    expect_turn(player)
    expect(player.button("Redo")).to_be_enabled()
    saved = player.play("9-13").saved()
    assert (saved["pending"], saved["game"]["helped"]) == ("9-13", True)


def test_two_players_turn_the_board_once_a_move_has_landed_and_may_decline_a_jump(new_page):
    page = new_page(viewport={"width": 320, "height": 480})
    turning = Timer(page, TURNING_PAUSE)
    player = Player(page).open()
    player.button("New game").click()
    player.unfold()
    house_rule = page.get_by_label("House rule: jumps are optional")
    player.choice("Expert").click()
    expect(house_rule).to_be_disabled()
    player.choice("Two players").click()
    house_rule.check()
    player.button("Start").click()
    badge = player.find("#house-rule-badge")
    expect(badge).to_be_in_viewport(ratio=1)
    assert badge.evaluate("(badge) => badge.scrollWidth <= badge.clientWidth")

    player.play("11-15").play("22-18")
    expect(player.status).to_have_text("Red to move.")
    switch_on(player, "Turn the board for two players")
    page.emulate_media(reduced_motion="reduce")  # The wait is then all that the move takes.
    player.play("9-13")
    page.wait_for_function(f"() => held[{TURNING_PAUSE}].length > 0")
    assert bottom_left(player) == 4
    turning.ring()
    expect(player.status).to_have_text("White to move.")
    assert bottom_left(player) == 29

    player.from_menu("Resign")
    expect(player.find("#confirm-dialog h2")).to_have_text("Resign as White?")
    player.find("#confirm-yes").click()
    expect(player.find("#end-title")).to_have_text("Red wins!")
    assert (player.saved()["game"]["rules"]["mustCapture"], player.results()) == (False, [])


def test_a_third_repetition_is_a_draw_only_when_claimed(new_page, site_url):
    state = saved_game(site_url, TWO_KINGS, shuffling(6), level="human")
    player = Player(new_page(storage_state=state, reduced_motion="reduce")).open()
    claim = player.button("Claim a draw by repetition")
    expect(claim).to_be_hidden()
    player.play("5-1")
    claim.click()
    expect(player.find("#end-reason")).to_have_text("The same position came up three times, and a draw was claimed.")
    player.button("Undo").click()
    player.wait_for_turn().from_menu("Offer a draw")
    player.button("We agree").click()
    expect(player.find("#end-reason")).to_have_text("Both sides agreed to a draw.")


def test_an_only_move_plays_itself_but_not_behind_a_dialog_or_after_an_undo(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=EXCHANGE), reduced_motion="reduce")
    pause = Timer(page, ONLY_MOVE_PAUSE)
    hold_python(page)
    player = Player(page).open()
    pause.ring()
    player.from_menu("Settings")
    player.unfold().page.get_by_label("Move for me if there is no choice").check()
    pause.ring()
    assert player.fen == game_after(EXCHANGE).fen
    player.press("Escape")
    pause.ring()
    assert player.fen == game_after([*EXCHANGE, "15x22"]).fen

    player.button("Undo").click()
    pause.ring()
    assert player.fen == game_after(EXCHANGE).fen


def test_a_game_from_a_ballot(new_page):
    page = new_page(reduced_motion="reduce")
    ear = Ear(page)
    skip_pause(page)
    player = Player(page).open()
    ballot = page.get_by_role("combobox", name="Opening")

    player.button("New game").click()
    player.unfold()
    expect(ballot.locator("optgroup option")).to_have_count(156)
    ballot.select_option(label="11-15 23-18 8-11 · Cross")
    player.choice("White").click()
    player.button("Start").click()
    ear.until("Ballot: 11-15, 23-18, 8-11. Opening: Cross.")
    expect(player.find("#opening")).to_have_text("Ballot: 11-15, 23-18, 8-11. Opening: Cross.")
    expect(player.find("#undo")).to_have_attribute("aria-disabled", "true")
    assert (player.saved()["game"]["moves"], player.saved()["counted"]) == (list(BALLOTS[121]), True)

    player.button("New game").click()
    expect(ballot).to_have_value("121")
    ballot.select_option(label="Random ballot")
    player.choice("Red").click()
    player.button("Start").click()
    expect(player.find("#plate-near")).to_have_attribute("data-side", "red")
    player.wait_for_turn()
    first = player.saved()["game"]
    assert (tuple(first["moves"][:3]) in BALLOTS.values(), len(first["moves"])) == (True, 4)

    player.button("This game").click()
    expect(player.find("#menu-opening")).to_contain_text(", ".join(first["moves"][:3]))
