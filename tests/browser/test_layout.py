"""Everything fits on every screen, with no scrolling."""

import pytest
from playwright.sync_api import expect

from checkers_core import Side
from checkers_core.app.saved_game import FRIEND
from tests.browser.network import FAILED_LOAD, missing
from tests.browser.player import WORDS, Player
from tests.browser.stage import hold_python, saved_game, without_python
from tests.games import TWO_KINGS, shuffling

UPRIGHT = [(320, 568), (360, 640), (375, 667), (390, 844), (600, 700), (768, 1024), (1080, 1920)]
SCREENS = [*UPRIGHT, *[(height, width) for width, height in UPRIGHT], (600, 600), (1366, 768)]
FRAMES = [(320, 480), (480, 320), (640, 360), (836, 470), (1031, 580)]
BALLOT_WITH_A_JUMP_DUE = "63"

FAULTS = """(selector) => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  if (parts.length === 0) faults.push("nothing is shown");
  const name = (part) => part.id || part.textContent.trim();
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(part)} is off the screen`);
    }
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is too narrow for its content`);
    for (const other of parts.slice(index + 1)) {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  return faults;
}"""
PANEL = ".plate, .tools button, #typing > *, .bulletin > :is(p, label, button)"


def faults_on_screens(player, selector, screens=SCREENS):
    found = {}
    for width, height in screens:
        player.page.set_viewport_size({"width": width, "height": height})
        if faults := player.page.evaluate(FAULTS, selector):
            found[f"{width}x{height}"] = faults
    return found


def test_the_first_screen_fits_and_the_board_is_large(new_page):
    player = without_python(new_page())
    expect(player.find("#loading")).to_be_visible()
    assert faults_on_screens(player, f"#board, {PANEL}") == {}
    for width, height in [(320, 568), (568, 320), (1080, 1920), (1920, 1080)]:
        player.page.set_viewport_size({"width": width, "height": height})
        board = player.find("#board").bounding_box()
        assert board["width"] == pytest.approx(board["height"], abs=1)
        assert board["width"] > 0.8 * min(width, height)


def test_the_embedded_game_fits_a_portals_frame_even_with_a_notice(new_page):
    player = Player(new_page())
    hold_python(player.page)
    player.page.add_init_script("Object.defineProperty(window, 'localStorage', { value: null })")
    expect(player.open(embed=1).status).to_have_text(WORDS["notices"]["denied"])
    assert faults_on_screens(player, f"#board, {PANEL}", FRAMES) == {}


def test_the_longest_failure_fits_a_portals_frame(new_page):
    player = Player(new_page())
    player.page.add_init_script("window.origin = 'null'; window.fetch = () => Promise.reject(new TypeError())")
    expect(player.open(embed=1).status).to_have_text(WORDS["failures"]["isolated"])
    assert faults_on_screens(player, f"#board, {PANEL}", FRAMES) == {}


def test_a_lack_of_knowledge_fits(new_page, network):
    network.faults["knowledge-book"] = missing
    player = Player(new_page(base_url=network.url, allow_errors=[FAILED_LOAD])).open(level="expert")
    expect(player.find("#knowledge-note")).not_to_be_empty()
    assert faults_on_screens(player, f"#board, {PANEL}") == {}
    expect(player.open(embed=1).play("11-15").status).to_contain_text(WORDS["knowledge"]["advice"])
    assert faults_on_screens(player, f"#board, {PANEL}", FRAMES) == {}


def test_a_long_message_fits_beside_the_countdown(new_page, site_url):
    player = Player(new_page(storage_state=saved_game(site_url, TWO_KINGS, shuffling(64))))
    hold_python(player.page)
    player.open(level="a level that nobody has heard of")
    expect(player.find("#countdown")).to_have_text("Draw in 8 moves")
    assert faults_on_screens(player, f"#board, {PANEL}") == {}


def test_the_field_for_typed_moves_fits(new_page):
    player = without_python(new_page()).from_menu("Type moves")
    expect(player.find("#typed")).to_be_visible()
    assert faults_on_screens(player, f"#board, {PANEL}") == {}
    expect(player.open(embed=1).find("#typed")).to_be_visible()
    assert faults_on_screens(player, f"#board, {PANEL}", FRAMES) == {}


@pytest.mark.parametrize(
    ("moves", "details", "button"),
    [
        (shuffling(64), {}, "claimDraw"),
        (shuffling(2), {"level": FRIEND, "draw_offer": Side.WHITE}, "acceptDraw"),
        (shuffling(1), {"level": FRIEND}, "send"),
    ],
    ids=["claim", "accept", "send"],
)
def test_a_button_under_the_status_line_fits(new_page, site_url, moves, details, button):
    player = without_python(new_page(storage_state=saved_game(site_url, TWO_KINGS, moves, **details)))
    expect(player.button(WORDS["status"][button])).to_be_visible()
    assert faults_on_screens(player, f"#board, {PANEL}") == {}
    assert faults_on_screens(player.open(embed=1), f"#board, {PANEL}", FRAMES) == {}


def test_the_end_card_fits(new_page, site_url):
    moves = shuffling(80)
    player = without_python(new_page(storage_state=saved_game(site_url, TWO_KINGS, moves), reduced_motion="reduce"))
    expect(player.button("Rematch")).to_be_visible()
    assert faults_on_screens(player, f"#end-card, {PANEL}") == {}


def test_a_newcomer_is_led_to_a_lesson_and_a_ballot_is_explained(new_page):
    player = Player(new_page(reduced_motion="reduce")).open()
    invitation = player.button(WORDS["coach"]["learn"])
    expect(invitation).to_be_visible()
    assert faults_on_screens(player, f"#board, {PANEL}", SCREENS + FRAMES) == {}

    invitation.click()
    player.find("#lesson-list .due").click()
    expect(player.find("#lesson-text")).not_to_be_empty()
    lesson = "#board, #room-head > *, #status, #lesson > *, #room-tools > *"
    assert faults_on_screens(player, lesson, SCREENS + FRAMES) == {}
    player.button("Back").click()
    player.button("Back to the game").click()

    player.button("New game").click()
    player.choice("White").click()
    player.find("#ballot").select_option(BALLOT_WITH_A_JUMP_DUE)
    player.button("Start").click()
    expect(player.status).to_have_text(WORDS["status"]["mustJump"])
    expect(player.find("#opening")).to_be_visible()
    expect(invitation).to_be_hidden()
    assert faults_on_screens(player, f"#board, {PANEL}", SCREENS + FRAMES) == {}


def test_the_levels_are_not_squeezed_on_a_low_screen(new_page):
    player = without_python(new_page(viewport={"width": 480, "height": 320}))
    player.button("New game").click()
    spills = player.find("#opponents .choice").evaluate_all(
        "(all) => all.map((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)"
    )
    assert spills == [False] * 8


@pytest.mark.parametrize(
    ("buttons", "title"),
    [
        (["New game"], "New game"),
        (["New game", "Start"], "Leave this game?"),
        (["Help"], "Help"),
        (["More"], "More"),
        (["More", "Share"], "Share"),
        (["More", "Settings"], "Settings"),
        (["More", "Records"], "Records"),
        (["More", "Play by link"], "Play by link"),
    ],
    ids=["new game", "question", "help", "menu", "share", "settings", "records", "link"],
)
def test_each_dialog_fits(new_page, buttons, title):
    player = without_python(new_page(reduced_motion="reduce")).play("11-15")
    for name in buttons:
        player.button(name).click()
    expect(player.page.get_by_role("dialog", name=title)).to_be_visible()
    assert faults_on_screens(player, ".sheet[open] > :is(header, .body, footer)", SCREENS + FRAMES) == {}
