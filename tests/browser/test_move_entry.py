"""Picking pieces and squares. None of it waits for Python."""

import pytest
from playwright.sync_api import expect

from tests.browser import canvas
from tests.browser.player import START
from tests.browser.stage import saved_game, without_python

# The man on 2 jumps to 11, and from there on to 18 or to 20.
FORK = "B:W7,15,16,32:B2,4"


@pytest.fixture
def seat(new_page, site_url):
    def at(fen, by="mouse"):
        state = saved_game(site_url, fen)
        return without_python(new_page(storage_state=state, has_touch=by == "touch", reduced_motion="reduce"), by)

    return at


@pytest.mark.parametrize("by", ["mouse", "touch", "keys"])
def test_a_multi_jump_is_picked_landing_by_landing_and_can_be_taken_back(seat, by):
    player = seat(FORK, by)
    player.pick(2)
    assert player.squares("move here") == {11}
    player.pick(11)
    expect(player.status).to_have_text("Keep jumping, or pick the piece again to go back.")
    assert (player.squares("move here"), player.squares("jumped")) == ({18, 20}, {7})
    assert (player.squares("red man"), player.fen) == ({4, 11}, FORK)

    player.pick(4)
    assert player.squares("move here") == {18, 20}
    player.pick(11)
    assert (player.squares("red man"), player.squares("jumped")) == ({2, 4}, set())
    player.pick(2, 11)
    player.press("Escape")
    assert (player.squares("red man"), player.saved()["pending"]) == ({2, 4}, None)

    player.play("2x11x20")
    assert (player.fen, player.saved()["pending"]) == ("W:W15,32:B4,20", "2x11x20")


def test_a_multi_jump_can_be_dragged(seat):
    assert seat(FORK, "drag").play("2x11x18").fen == "W:W16,32:B4,18"


def test_one_drag_through_the_landings_makes_the_whole_jump(seat):
    player = seat(FORK)
    with player.holding(2):
        player.page.mouse.move(*player.centres(11)[0])
        assert player.squares("jumped") == {7}
        player.page.mouse.move(*player.centres(20)[0])
    assert player.saved()["pending"] == "2x11x20"


def test_picking_the_end_of_a_jump_plays_the_only_path_there(seat):
    player = seat(FORK)
    player.pick(2, 18)
    assert player.saved()["pending"] == "2x11x18"


def test_a_king_can_jump_round_to_where_it_began(seat):
    player = seat("B:W14,15,22,23,32:BK10").play("10x19x26x17x10")
    assert (player.fen, player.saved()["pending"]) == ("W:W32:BK10", "10x19x26x17x10")


def test_a_dragged_piece_follows_the_mouse_and_goes_back_from_a_wrong_square(seat):
    player = seat(START)
    with player.holding(11):
        player.page.mouse.move(*player.centres(19)[0])
        canvas.next_frame(player)
        assert canvas.pieces(player).keys() & {11, 19} == {19}
    expect(player.status).to_have_text("It cannot go there. Pick a dotted square.")
    canvas.next_frame(player)
    assert canvas.pieces(player) == canvas.pieces_in(START)

    player.drag(11, 16)
    assert player.saved()["pending"] == "11-16"


def test_a_pick_can_be_changed_or_dropped(seat):
    player = seat(START)
    player.pick(11)
    assert player.squares("move here") == {15, 16}
    player.pick(9)
    assert player.squares("move here") == {13, 14}
    player.pick(9)
    assert player.squares("move here") == set()
    player.pick(12)
    expect(player.cell(12)).to_have_attribute("aria-selected", "true")
    player.press("Escape")
    expect(player.find("[aria-selected]")).to_have_count(0)


def test_a_pick_that_comes_to_nothing_says_why(seat):
    player = seat(START)
    for squares, why in [
        ([1], "That man is blocked"),
        ([22], "That piece is White’s, and it is Red’s turn."),
        ([18], "First pick one of the outlined pieces."),
        ([11, 14], "It cannot go there. Pick a dotted square."),
    ]:
        player.pick(*squares)
        expect(player.status).to_contain_text(why)
    assert player.fen == START


def test_a_compulsory_jump_is_announced_marked_and_enforced(seat):
    player = seat("B:W18,32:B4,14")
    expect(player.status).to_have_text("You must jump! Pick the marked piece.")
    canvas.next_frame(player)
    assert player.squares("must jump") == canvas.outlined(player) == {14}
    player.pick(4)
    expect(player.status).to_have_text("When you can jump, you must. Jump with a marked piece.")
    player.pick(14, 17)
    expect(player.status).to_have_text("This piece can jump, so it must. Pick a dotted square.")
    player.pick(18)
    expect(player.status).to_have_text("Jump over it: pick the square behind it.")
    player.pick(23)
    assert player.fen == "W:W32:B4,23"


def test_no_move_can_be_made_out_of_turn(seat):
    player = seat(START).play("11-15")
    player.pick(12, 16)
    assert (player.phase, player.saved()["pending"]) == ("computer", "11-15")


def test_space_picks_and_the_cursor_stops_at_the_edge(seat):
    player = seat(START)
    player.press(*["ArrowLeft"] * 9, *["ArrowDown"] * 9)
    expect(player.cell(4)).to_be_focused()
    player.press("ArrowUp", "ArrowUp", "Space", "ArrowUp", "ArrowRight", "Space")
    assert player.saved()["pending"] == "12-16"


def test_a_screen_readers_bare_clicks_make_a_move(seat):
    player = seat(START)
    for square in (11, 15):
        player.cell(square).dispatch_event("click")
    expect(player.find("#announcer p").last).to_have_text("Red moved from 11 to 15.")
