"""What the canvas really shows, at rest and in motion."""

import itertools

import pytest

from tests.browser import canvas
from tests.browser.player import Player
from tests.browser.stage import saved_game, without_python

MIXED = "B:WK5,21,30:B1,12,K19"
# How much brighter each pixel is than the last, along the very top of the board, where no piece reaches.
STEPS_IN_BRIGHTNESS = """(canvas) => {
  const reds = canvas.getContext("2d").getImageData(0, 0, canvas.width, 1).data.filter((_, index) => index % 4 === 0);
  return [...reds].slice(1).map((red, index) => Math.abs(red - reds[index]));
}"""
REPORT_ANSWER = """globalThis.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", ({ data }) => {
      if (data.json && JSON.parse(data.json).result?.event?.move === "27x18x9") console.log("answered");
    });
  }
};"""
PIXELS_TO_SPARE = "(canvas) => canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio"


@pytest.mark.parametrize(("ratio", "scheme"), [(1, "light"), (2, "dark"), (3, "light")])
def test_pieces_lie_under_their_cells_and_edges_are_sharp(new_page, site_url, ratio, scheme):
    page = new_page(storage_state=saved_game(site_url, MIXED), device_scale_factor=ratio, color_scheme=scheme)
    player = without_python(page)
    for width, height in [(375, 667), (901, 533)]:
        page.set_viewport_size({"width": width, "height": height})
        canvas.next_frame(player)
        canvas.next_frame(player)
        assert canvas.pieces(player) == canvas.pieces_in(MIXED)
        assert abs(player.find("#canvas").evaluate(PIXELS_TO_SPARE)) < 1
        edges = [step for step in player.find("#canvas").evaluate(STEPS_IN_BRIGHTNESS) if step > 20]
        assert len(edges) == 7
        assert min(edges) > 100


def test_red_is_at_the_bottom_with_square_4_in_the_corner(new_page):
    player = without_python(new_page())
    cells = player.find("[role=gridcell]").evaluate_all("(cells) => cells.map((cell) => cell.dataset.square ?? null)")
    assert (cells[:2], cells[-8:-6]) == ([None, "32"], ["4", None])
    (left, bottom), (right, top) = player.centres(4, 29)
    assert left < right
    assert top < bottom


def test_movable_pieces_are_outlined_targets_dotted_and_the_last_move_marked(new_page, site_url):
    player = without_python(new_page(storage_state=saved_game(site_url, moves=["12-16", "21-17"])))
    canvas.next_frame(player)
    assert (canvas.outlined(player), canvas.dotted(player)) == ({8, 9, 10, 11, 16}, set())
    assert canvas.tinted(player) == {21, 17}
    player.pick(16)
    canvas.next_frame(player)
    assert canvas.dotted(player) == {19, 20}


@pytest.mark.parametrize(("motion", "stops"), [("no-preference", [27, 18, 9]), ("reduce", [27, 9])])
def test_the_computer_pauses_and_then_jumps_hop_by_hop(new_page, site_url, motion, stops):
    page = new_page(storage_state=saved_game(site_url, "B:W27:B4,14,19"), reduced_motion=motion)
    page.clock.install()
    page.add_init_script(REPORT_ANSWER)
    player = Player(page).open().wait_until_ready()
    # From here on the page's time moves only as the test winds it, so every frame is seen on any machine.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    with page.expect_console_message(lambda message: message.text == "answered"):
        player.pick(19, 23)

    fens, seen = {}, []
    for time in range(20, 1400, 20):
        page.clock.run_for(20)
        fens[time] = player.fen
        seen += [square for square, piece in canvas.pieces(player).items() if piece == "w" and square in {27, 18, 9}]
    assert (fens[300], fens[500]) == ("W:W27:B4,14,23", "B:W9:B4")
    assert [square for square, _ in itertools.groupby(seen)] == stops
    page.clock.resume()
    canvas.next_frame(player.wait_for_turn())
    assert (canvas.pieces(player), canvas.tinted(player)) == ({4: "r", 9: "w"}, {27, 18, 9})
