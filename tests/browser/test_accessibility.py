"""The game without sight or a mouse, and axe-core on every screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import COLOUR_RULES, EVERY_RULE, RUN_AXE, add_axe
from tests.browser.network import FAILED_LOAD, missing
from tests.browser.player import Player
from tests.browser.senses import COMPUTERS_PAUSE, HEAR_DECISIONS, Ear, Timer, wait_for_decision
from tests.browser.stage import ONE_JUMP_TO_WIN, hold_python, saved_game, without_python
from tests.games import TWO_KINGS, shuffling
from tools.build import themes

THEMES = themes.names()
# Most themes change nothing but colours, as the dark scheme does. Timex has a layout of its own, and one scheme.
COLOURS_BY_SCHEME = {"light": COLOUR_RULES, "dark": COLOUR_RULES}
RULES_BY_SCHEME = {"walnut": {"light": EVERY_RULE, "dark": COLOUR_RULES}, "timex": {"light": EVERY_RULE}}
FOCUS_IS_SEEN = """() => {
  const focused = document.activeElement;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const isOnTop = focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return focused !== document.body && isOnTop && getComputedStyle(focused).outlineStyle !== "none";
}"""
SPILLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog:modal .body")]
  .some((box) => box.scrollWidth > box.clientWidth)"""


def screens(player):
    """Goes from the end of a game through a new one and each dialog, and names each while it shows."""

    def dialog(name, *buttons):
        for button in buttons:
            player.button(button).dispatch_event("click")
        expect(player.find(f"#{name}")).to_be_visible()
        yield name
        player.press("Escape")

    if player.find("html").get_attribute("data-theme") == "timex":
        yield from dialog("title-screen")
    expect(player.find("#end-card")).to_be_visible()
    yield "end-card"
    player.find("#rematch").dispatch_event("click")
    player.wait_for_turn()
    yield "game"
    player.from_menu("Type moves").pick(1)
    yield "warning"
    player.cell(11).scroll_into_view_if_needed()
    player.play("11-15")
    yield from dialog("new-game-dialog", "New game")
    yield from dialog("help-dialog", "More", "Help")
    yield from dialog("game-dialog", "This game")
    yield from dialog("menu-dialog", "More")
    for name in ["Games", "Settings", "Records", "Share"]:
        yield from dialog(f"{name.lower()}-dialog", "More", name)
    yield from dialog("link-dialog", "More", "Play by link")
    yield from dialog("confirm-dialog", "This game", "Resign")


@pytest.fixture
def after_a_win(new_page, site_url):
    def open_player(theme, **options):
        state = saved_game(site_url, ONE_JUMP_TO_WIN, ["14x23"])
        win = {"version": 1, "level": "easy", "result": "win", "at": 0, "helped": False, "plies": 1}
        state["origins"][0]["localStorage"].append({"name": "checkers:result:staged", "value": json.dumps(win)})
        page = new_page(storage_state=state, reduced_motion="reduce", **options)
        hold_python(page)
        return Player(page).open(theme=theme)

    return open_player


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_on_any_screen(after_a_win, theme):
    player = after_a_win(theme)
    add_axe(player.page)
    found = []
    for screen in screens(player):
        for scheme, rules in RULES_BY_SCHEME.get(theme, COLOURS_BY_SCHEME).items():
            player.page.emulate_media(color_scheme=scheme)
            found += [f"{screen}, {scheme}: {violation}" for violation in player.page.evaluate(RUN_AXE, rules)]
    assert not found, "\n".join(found)


def test_axe_finds_nothing_when_python_fails_or_in_a_link_to_send(new_page, network):
    network.faults["pyodide"] = missing
    player = Player(new_page(base_url=network.url, allow_errors=[FAILED_LOAD], reduced_motion="reduce")).open()
    add_axe(player.page)
    expect(player.button("Try again")).to_be_visible()
    assert player.page.evaluate(RUN_AXE, EVERY_RULE) == []

    network.faults.clear()
    player.button("Try again").click()
    player.start_game("By link", "White").button("Send to friend").click()
    expect(player.find("#link-out")).to_be_visible()
    assert player.page.evaluate(RUN_AXE, EVERY_RULE) == []


def test_every_screen_fits_a_small_window_at_200_percent_zoom(after_a_win):
    player = after_a_win("walnut", viewport={"width": 320, "height": 256}, device_scale_factor=2)
    assert [screen for screen in screens(player) if player.page.evaluate(SPILLS_SIDEWAYS)] == []


def test_a_game_by_ear_says_each_thing_once_and_never_loses_the_focus(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, "B:W18,32:B4,8,10,25"), reduced_motion="reduce")
    ear, pause = Ear(page), Timer(page, COMPUTERS_PAUSE)
    page.add_init_script(HEAR_DECISIONS)
    player = Player(page, "keys").open()
    player.press("p", "l")
    assert "Red has men on 4, 8, 10 and 25. White has men on 18 and 32." in ear.until("Red has 6 moves: 8 to 11;")

    player.play("10-15")
    wait_for_decision(page)
    pause.ring()
    said = ear.until("You must jump! Pick the marked piece.")
    for news in ["Red moved from 10 to 15.", "White jumped from 18 to 11 and took one piece, on 15.", "must jump"]:
        assert said.count(news) == 1
    assert said.count("Red has one move: 8") == 1

    # What happens behind a dialog is said when it closes.
    player.play("8x15").button("More").press("Enter")
    wait_for_decision(page)
    pause.ring()
    player.wait_for_turn().press("Escape")
    said = ear.until("Your move.")
    assert [said.count(news) for news in ["Red jumped from 8 to 15", "White moved from 32"]] == [1, 1]
    expect(player.button("More")).to_be_focused()

    player.play("25-29")
    assert page.evaluate(FOCUS_IS_SEEN)
    player.button("This game").press("Enter")
    player.button("Resign").press("Enter")
    player.find("#confirm-yes").press("Enter")
    assert ear.until("Red resigned.").count("Red moved from 25 to 29. It is now a king.") == 1
    expect(player.find("#end-card")).to_be_focused()
    player.press("ArrowUp")
    expect(player.find("#end-card")).to_be_hidden()
    assert page.evaluate(FOCUS_IS_SEEN)


def test_each_pick_of_a_long_jump_is_spoken(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, "B:W6,15,24,30:B1,4"), reduced_motion="reduce")
    ear, player = Ear(page), without_python(page, "keys")
    player.press("u")
    ear.until("There is nothing to take back.")
    for square, news in [
        (1, "It can go to 10."),
        (10, "Over 6, to 10. It can go to 19."),
        (19, "Over 15, to 19. It can go to 28."),
        (12, "Keep jumping, or pick the piece again to go back."),
    ]:
        player.pick(square)
        ear.until(news)


def test_the_draw_countdown_and_a_claim_are_spoken(new_page, site_url):
    state = saved_game(site_url, TWO_KINGS, shuffling(72), level="human")
    page = new_page(storage_state=state, reduced_motion="reduce")
    ear = Ear(page)
    Player(page).open().play("1-5").play("32-28")
    assert ear.until("Draw in 3 moves.").count("Draw in 3 moves. You may claim a draw by repetition.") == 1


def test_the_letter_keys_can_be_switched_off_and_the_menu_does_their_work(new_page):
    page = new_page(reduced_motion="reduce")
    ear = Ear(page)
    player = without_python(page, "keys").from_menu("Settings")
    player.unfold()
    page.get_by_label("Single-letter keys").uncheck()
    player.press("Escape")
    before = player.play("11-15").stored()
    player.press(*"nmurhftpl")
    assert player.stored() == before
    expect(player.find("dialog:modal")).to_have_count(0)

    player.button("Undo").click()
    player.from_menu("Read out the legal moves")
    assert "Wait for your turn." not in ear.until("Red has 7 moves")
