"""The parts around the board: the opponent's face, the list of moves, the labels and the size of what is tapped."""

from playwright.sync_api import expect

from tests.browser import canvas
from tests.browser.player import Player
from tests.browser.stage import saved_game, without_python

MOVES = ["11-15", "22-18", "15x22", "25x18"]

TOO_SMALL = """() =>
  [...(document.querySelector("dialog:modal") ?? document).querySelectorAll("button, label, summary")]
  .filter((part) => part.checkVisibility() && part.id !== "loading")
  .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
  .map((part) => part.id || part.textContent)"""
# Labels are the only pure white on the board, and a red man is the only strong red.
LABELS_AND_CONTACTS = """() => {
  const { width } = document.querySelector("#canvas");
  const { data } = document.querySelector("#canvas").getContext("2d").getImageData(0, 0, width, width);
  const isWhite = (pixel) => data[4 * pixel + 2] > 215 && data[4 * pixel] === data[4 * pixel + 2];
  const isRed = (pixel) => data[4 * pixel] > 170 && data[4 * pixel + 1] < 115;
  const white = [...Array(width * width).keys()].filter(isWhite);
  return [white.length, white.filter((pixel) => [1, width].some((step) => isRed(pixel + step))).length];
}"""


def test_a_move_in_the_list_looks_back_at_its_position(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=MOVES), viewport={"width": 1280, "height": 800})
    player = Player(page).open().wait_until_ready()
    player.button("22-18").click()
    player.expect_shown(*MOVES[:2])
    player.press("ArrowRight")
    player.expect_shown(*MOVES[:3])
    expect(player.button("15x22")).to_be_focused()
    assert player.phase == "computer"

    player.button("Back to the game").click()
    player.expect_shown(*MOVES)
    assert (player.phase, player.saved()["game"]["moves"], player.saved()["game"]["helped"]) == ("human", MOVES, False)


def test_the_face_changes_the_opponent_and_a_random_side_is_remembered(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script("Math.random = () => 0.9")
    player = without_python(page)
    player.button("Change opponent").click()
    player.choice("Sly").click()
    player.choice("Random").click()
    player.button("Start").click()
    assert player.saved()["game"]["players"] == {"red": "sly", "white": "human"}
    player.reload().button("New game").click()
    expect(player.choice("Random").get_by_role("radio")).to_be_checked()


def test_on_a_phone_all_that_is_tapped_is_large_enough(new_page, site_url):
    stored = saved_game(site_url, moves=MOVES)
    player = without_python(new_page(storage_state=stored, viewport={"width": 390, "height": 844}, has_touch=True))
    player.press(",")
    expect(player.button("Back to the game")).to_be_visible()
    assert player.page.evaluate(TOO_SMALL) == []
    for buttons in (["New game"], ["This game"], ["More"], *(["More", name] for name in ("Settings", "Games", "Help"))):
        for name in buttons:
            player.button(name).click()
        expect(player.page.get_by_role("dialog", name=buttons[-1])).to_be_visible()
        if player.find(".more-options").count():
            player.unfold()
        assert player.page.evaluate(TOO_SMALL) == [], buttons
        player.press("Escape")


def test_square_numbers_touch_no_piece_on_the_smallest_board(new_page):
    player = without_python(new_page(viewport={"width": 320, "height": 480}, device_scale_factor=2))
    canvas.next_frame(player)
    without_labels, _ = player.page.evaluate(LABELS_AND_CONTACTS)
    player.from_menu("Settings").choice("Numbers").click()
    canvas.next_frame(player)
    with_labels, contacts = player.page.evaluate(LABELS_AND_CONTACTS)
    assert (with_labels > without_labels + 500, contacts) == (True, 0)
