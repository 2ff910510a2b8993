"""Everything fits on every screen, whatever the font, and the page never scrolls."""

import json

import pytest
from playwright.sync_api import expect

from checkers_core import Side
from checkers_core.app.saved_game import FRIEND
from tests.browser.coaching import ARCHIVE, SEND
from tests.browser.layout import assert_fits, resizable_frame
from tests.browser.network import FAILED_LOAD, hung_up
from tests.browser.player import Player
from tests.browser.stage import hold_python, saved_game, without_python
from tests.games import TWO_KINGS, shuffling

BALLOT_WITH_A_JUMP_DUE = "63"
LOST_ENDING = ("B:W19,23,27:B6,10,11", ["10-15", "19x10x1", "11-16", "1-5", "16-19", "23x16"])

AROUND = "#board, .tools button, #typing > *, .status-box > :is(p, label, button):not(:empty)"
GAME = f"{AROUND}, .plate, .plate :is(.who, .score)"
COACH = f"{AROUND}, #coach-head > *, #coach-panel, #coach-panel > * :is(button, input, p, ul, h3, [id])"
CONTROLS = "button, label, input:not([type=radio]), select, summary"
DIALOG = f"dialog:modal > *, dialog:modal :is({CONTROLS}, p:not(.spoken), h2, h3)"


@pytest.fixture
def new_player(new_page):
    """A player in a frame that `assert_fits` can resize. The options are those of `new_page`."""

    def make(*, python=False, **options):
        page = new_page(reduced_motion="reduce", **options)
        if not python:
            hold_python(page)
        return Player(resizable_frame(page))

    return make


def test_the_board_is_large_and_keeps_still_during_a_move(new_page):
    player = without_python(new_page())
    for width, height in [(320, 568), (568, 320), (1920, 1080), (768, 1024), (390, 844)]:
        player.page.set_viewport_size({"width": width, "height": height})
        board = player.find("#board").bounding_box()
        assert board["width"] == pytest.approx(board["height"], abs=1)
        assert board["width"] > 0.8 * min(width, height)
    player.pick(11)
    expect(player.cell(15)).to_have_attribute("aria-label", "15, empty, move here")
    assert player.find("#board").bounding_box() == board


def test_the_first_screen_fits_and_so_does_the_field_for_typed_moves(new_player):
    player = new_player().open()
    expect(player.find("#loading")).to_be_visible()
    assert_fits(player.frame, GAME)
    expect(player.from_menu("Type moves").find("#typed")).to_be_visible()
    assert_fits(player.frame, GAME)


def test_the_timex_theme_fits(new_player):
    player = new_player().open(theme="timex")
    expect(player.button("Yes")).to_be_visible()
    assert_fits(player.frame, DIALOG)
    player.button("Yes").click()
    expect(player.play("11-15").find("#last-to")).to_be_visible()
    assert_fits(player.frame, GAME)


def test_the_embedded_game_fits_even_with_a_notice(new_player):
    player = new_player()
    player.page.add_init_script("Object.defineProperty(window, 'localStorage', { value: null })")
    expect(player.open(embed=1).status).to_contain_text("This browser allows no storage here")
    assert_fits(player.frame, GAME)


def test_the_longest_failure_fits(new_player):
    player = new_player(python=True)
    player.page.add_init_script("window.origin = 'null'; window.fetch = () => Promise.reject(new TypeError())")
    expect(player.open(embed=1).status).to_contain_text("The single file, checkers.html, works in this place.")
    assert_fits(player.frame, GAME)


def test_a_lack_of_knowledge_fits(new_player, network):
    network.faults["knowledge-russian"] = hung_up  # Its message is the longest.
    player = new_player(python=True, base_url=network.url, allow_errors=[FAILED_LOAD])
    player.open(variant="russian", level="expert")
    expect(player.find("#knowledge-note")).not_to_be_empty()
    assert_fits(player.frame, GAME)
    expect(player.play("22-18").status).to_contain_text("The opponents below Hard still play.")
    assert_fits(player.frame, GAME)


def test_a_long_message_fits_beside_the_countdown_and_a_claim(new_player, site_url):
    player = new_player(storage_state=saved_game(site_url, TWO_KINGS, shuffling(64)))
    expect(player.open(level="a level that nobody has heard of").status).to_contain_text("No level")
    expect(player.find("#countdown")).to_have_text("Draw in 8 moves")
    expect(player.button("Claim a draw by repetition")).to_be_visible()
    assert_fits(player.frame, GAME)


@pytest.mark.parametrize(
    ("plies", "draw_offer", "button"), [(2, Side.WHITE, "Accept the draw offered"), (1, None, "Send to friend")]
)
def test_a_button_under_the_status_line_fits(new_player, site_url, plies, draw_offer, button):
    stored = saved_game(site_url, TWO_KINGS, shuffling(plies), level=FRIEND, draw_offer=draw_offer)
    player = new_player(storage_state=stored).open()
    expect(player.button(button)).to_be_visible()
    assert_fits(player.frame, GAME)


def test_the_end_card_fits(new_player, site_url):
    player = new_player(storage_state=saved_game(site_url, TWO_KINGS, shuffling(80))).open()
    expect(player.button("Rematch")).to_be_visible()
    assert_fits(player.frame, GAME.replace("#board", "#end-card, #end-card :is(h2, p, button)"))


def test_each_dialog_fits(new_player, site_url):
    stored = saved_game(site_url, moves=["11-15", "22-18", "15x22", "25x18"])
    win = {"version": 1, "level": "easy", "result": "win", "at": 0, "helped": False, "plies": 1}
    stored["origins"][0]["localStorage"].append({"name": "checkers:result:earlier", "value": json.dumps(win)})
    player = new_player(storage_state=stored).open()
    from_menu = [["More", name] for name in ("Help", "Games", "Records", "Settings", "Play by link", "Share")]
    for buttons in [["New game"], ["This game"], ["This game", "Resign"], ["More"], *from_menu]:
        for name in buttons:
            player.button(name).click()
        expect(player.frame.get_by_role("dialog", name=buttons[-1])).to_be_visible()
        if player.find(".more-options").count():
            player.unfold()
        assert_fits(player.frame, DIALOG)
        player.press("Escape")


def test_a_newcomer_is_led_to_a_lesson_and_a_ballot_is_explained(new_player):
    player = new_player(python=True).open()
    invitation = player.button("Learn to play")
    expect(invitation).to_be_visible()
    assert_fits(player.frame, GAME)

    invitation.click()
    expect(player.find("#lesson-list")).to_be_visible()
    assert_fits(player.frame, COACH)
    player.find("#lesson-list .due").click()
    expect(player.find("#lesson-text")).not_to_be_empty()
    assert_fits(player.frame, COACH)
    player.button("Back").click()
    player.button("Back to the game").click()

    player.button("New game").click()
    player.choice("White").click()
    player.unfold().find("#ballot").select_option(BALLOT_WITH_A_JUMP_DUE)
    player.button("Start").click()
    expect(player.status).to_contain_text("You must jump!")
    expect(player.find("#opening")).to_be_visible()
    expect(invitation).to_be_hidden()
    assert_fits(player.frame, GAME)


def test_each_of_the_coachs_screens_fits(new_player, site_url):
    player = new_player(python=True, storage_state=saved_game(site_url, *LOST_ENDING)).open()
    for address, when_shown in [
        ("puzzles", "[data-phase=human] #puzzle-card"),
        ("setup", "#set-up"),
        ("files", "#files-invitation"),
        ("analysis&fen=B:W18,22:BK1,K2", "#lines[data-exact]"),
        ("analysis&own=staged&review=1", ".review[data-stage=done] #review-better"),
    ]:
        player.frame.evaluate("(address) => { location.hash = `coach=${address}` }", address)
        expect(player.find(when_shown)).to_be_visible()
        assert_fits(player.frame, COACH)
    player.button("Last").click()
    expect(player.find("#review-turn")).to_be_visible()
    assert_fits(player.frame, COACH)
    player.button("More").click()
    assert_fits(player.frame, DIALOG)


def test_a_files_problems_search_and_explorer_fit(new_player):
    player = new_player(python=True).open("./#coach=files").wait_until_ready()
    problem = '[Event "The long title of an old problem"] [GameType "21"] [FEN "W:W22,27:B7,10"] 27-23 0-1\n'
    player.frame.evaluate(SEND, ["drop", problem + ARCHIVE])
    expect(player.status).to_contain_text("301 games")
    assert_fits(player.frame, "#coach-head > *, #coach-tools > *, #files-searching > *, #files-tally > *")
    player.frame.get_by_role("option").first.click()
    expect(player.play("22-17").button("Play on")).to_be_visible()
    assert_fits(player.frame, COACH)
    player.button("Solution").click()
    expect(player.button("Next game")).to_be_visible()
    assert_fits(player.frame, "#coach-head > *")
    player.button("Back").click()
    player.button("More ways to search").click()
    expect(player.button("Search")).to_be_visible()
    assert_fits(player.frame, DIALOG)
    player.press("Escape")
    player.button("Explore").click()
    expect(player.find("#explorer-move-0")).to_be_visible()
    assert_fits(player.frame, COACH)
