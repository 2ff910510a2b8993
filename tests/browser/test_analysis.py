"""The analysis board: stepping, variations, the engine's lines, setting up, and what is kept."""

import re

from playwright.sync_api import expect

from checkers_core import Game, pdn
from tests.browser.axe import faults
from tests.browser.coaching import DESKTOP, PASTE
from tests.browser.player import START, Player
from tests.browser.senses import Ear
from tests.browser.stage import saved_game
from tests.games import game_after

OLD_FOURTEENTH = ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13"]
COUNT_SEARCHES = """{
  const post = Worker.prototype.postMessage;
  window.searches = 0;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (JSON.stringify(message).includes("analysis.lines")) searches += 1;
    post.call(this, message, ...rest);
  };
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def expect_position(player, *moves):
    player.expect_shown(*moves)
    player.wait_for_turn()


def listed(player):
    """The move list: a line of text for each paragraph, with a dot for each level of variation."""
    return player.find("#study-moves p:has(button)").evaluate_all(
        """(all) => all.map((each) => ".".repeat(each.dataset.depth) + [...each.querySelectorAll("button")]
          .flatMap((button) => button.textContent.match(/\\d+[-x][\\dx]+/) ?? []).join(" "))"""
    )


def pieces(fen):
    """White's squares, and Red's."""
    return [set(side[1:].split(",")) for side in fen.split(":")[1:]]


def studies(player):
    return [key.split(":")[2] for key in player.stored() if key.startswith("checkers:study:")]


def from_room_menu(player, name):
    player.find("#room-more").click()
    player.find("#room-menu").get_by_role("button", name=name).click()


def nested_variations(depth):
    """PDN in which each variation has another inside it: two kings a side, walking up and down."""
    game, text = Game("B:WK29,K32:BK1,K4"), ""
    for _ in range(depth):
        calm = [move for move in game.legal_moves if move.path[1] < 13 or move.path[1] > 20]
        game.play(calm[1])
        following = next(move for move in game.legal_moves if move.path[1] < 13 or move.path[1] > 20)
        text += f"{calm[0]} ({calm[1]} "
        game = Game(game.fen)
    return f'[FEN "B:WK29,K32:BK1,K4"]\n{text}{following} {{<b>deepest</b>}}{")" * depth} *'


def test_a_game_is_stepped_through_branched_and_kept(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=OLD_FOURTEENTH), viewport=DESKTOP, has_touch=True)
    ear, player = Ear(page), Player(page).open()

    # An unfinished game is analysed only by a player who knows that it is help.
    player.from_menu("Analyse").find("#confirm-no").click()
    expect(player.find("#room-head")).to_be_hidden()
    assert not player.saved()["game"]["helped"]
    player.from_menu("Analyse").find("#confirm-yes").click()
    expect(player.status).to_have_text("After 3… 17-13: Red to move.")
    assert player.saved()["game"]["helped"]

    # The arrows step after a click on the board, and only the last of many quick steps is shown.
    player.pick(15)
    player.press(*["ArrowLeft"] * 5, "ArrowRight", "ArrowRight", "ArrowLeft")
    expect_position(player, "11-15", "23-19")
    ear.until("White moved from 23 to 19.")
    # From the keyboard the board keeps its cursor, and the full stop steps.
    player.press("Enter", "ArrowLeft", ".")
    expect_position(player, "11-15", "23-19", "8-11")
    expect(player.find("#grid :focus")).to_have_count(1)

    player.play("22-18").play("15x22").wait_for_turn()
    assert listed(player) == ["11-15 23-19 8-11 22-17", ".22-18 15x22", "4-8 17-13"]
    player.find("#study-promote").click()
    assert listed(player) == ["11-15 23-19 8-11 22-18", ".22-17 4-8 17-13", "15x22"]
    player.press("ArrowLeft", "ArrowDown")
    expect_position(player, *OLD_FOURTEENTH[:4])
    assert faults(page) == []

    # A reload loses nothing, even with a review under way.
    player.find("#study-review").click()
    player.reload()
    expect_position(player, *OLD_FOURTEENTH[:4])
    expect(player.find(".review")).to_have_attribute("data-stage", "done")
    assert player.fen == game_after(OLD_FOURTEENTH[:4]).fen

    # A review of other moves is dropped.
    player.find("#study-promote").click()
    expect(player.find("#study-review")).to_have_attribute("aria-pressed", "false")
    player.press("ArrowDown")
    player.find("#study-promote").click()

    # The game has waited, and is the main line again when it is next analysed.
    player.find("#room-back").click()
    expect_position(player, *OLD_FOURTEENTH)
    player.from_menu("Analyse")
    expect(player.status).to_have_text("After 3… 17-13: Red to move.")
    assert listed(player) == ["11-15 23-19 8-11 22-17", ".22-18 15x22", "4-8 17-13"]

    player.find("#study-copy").click()
    expect(player.find("#copy-fen")).to_have_value(player.fen)
    expect(player.find("#copy-link")).to_have_value(f"{site_url}#coach=analysis&fen={player.fen}")
    [record] = pdn.read(player.find("#copy-pdn").input_value())
    assert [str(move) for move in record.game.moves] == OLD_FOURTEENTH
    assert (record.tags["Black"], record.tags["White"]) == ("Player", "Computer (Easy)")
    assert faults(page) == []
    player.press("Escape")

    # Another game does not cost this one its variations.
    page.evaluate(PASTE, nested_variations(100))
    expect(player.find("#study-moves button")).to_have_count(202)
    expect(player.find("#study-moves")).to_contain_text("<b>deepest</b>")
    player.find("#study-moves button").last.click()
    expect(player.status).to_contain_text("Variation 51. ")
    from_room_menu(player, "Earlier analyses")
    player.find("#earlier-studies").get_by_text("Player against Computer").click()
    player.find("#study-moves").get_by_role("button", name="22-18").click()
    player.press("Delete")
    player.find("#confirm-yes").click()
    expect_position(player, *OLD_FOURTEENTH[:3])
    assert listed(player) == [" ".join(OLD_FOURTEENTH)]

    # Another study is deleted from the list, by keys, and only if the player means it.
    assert len(studies(player)) == 2
    from_room_menu(player, "Earlier analyses")
    assert faults(page) == []
    player.press("Tab", "Tab", "Enter")
    player.button("Keep").press("Enter")
    expect(player.find("#earlier-studies").get_by_role("button", name="Delete: From a position")).to_be_focused()
    player.press("Enter")
    player.find("#confirm-yes").press("Enter")
    expect(player.find("#earlier-studies")).to_contain_text("The analysis is deleted.")
    expect(player.button("Close")).to_be_focused()
    assert studies(player) == ["staged"]
    player.press("Escape")

    # The one on the board is deleted from the menu, by touch. Its game stays.
    player.find("#room-more").tap()
    player.button("Delete this analysis").tap()
    player.find("#confirm-yes").tap()
    expect(player.status).to_have_text("The analysis is deleted.")
    expect_position(player, *OLD_FOURTEENTH)
    assert studies(player) == []


def test_a_position_is_set_up_weighed_and_played_out(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=OLD_FOURTEENTH), viewport={"width": 320, "height": 568})
    page.add_init_script(COUNT_SEARCHES)
    ear, player = Ear(page), Player(page, by="keys").open("./#coach=analysis&fen=B:W33:B1")
    expect(player.status).to_contain_text("There is no square 33")
    assert player.wait_for_turn().fen == START

    # Three lines deepen; one is read out and played. A hidden tab, or the switch, stops the search.
    rows = player.find("#lines button")
    expect(rows).to_have_count(3)
    page.wait_for_function("() => searches >= 2")
    player.press("b")
    assert re.search(r"\d+-\d+: About level\. Then", ear.until("Depth"))
    page.evaluate(SET_HIDDEN, True)
    searches, move = page.evaluate("searches"), rows.locator(".spoken").first.text_content().split(":")[0]
    rows.first.click()
    expect_position(player, move)
    player.press("e")
    expect(player.find("#study-engine")).to_be_focused()
    page.evaluate(SET_HIDDEN, False)
    assert page.evaluate("searches") == searches
    player.press("e")

    from_room_menu(player, "Set up a position")
    # A drag moves a piece of either side, whichever is chosen. One that ends where it began changes nothing.
    player.drag(1, 16)
    player.drag(32, 17)
    with player.holding(2):
        for point in player.centres(19, 2):
            page.mouse.move(*point)
    before = game_after([move]).fen
    assert pieces(player.fen) == [pieces(before)[0] - {"32"} | {"17"}, pieces(before)[1] - {"1"} | {"16"}]
    page.mouse.click(*player.centres(2)[0])
    assert "2" not in pieces(player.fen)[1]
    player.find("#set-up-clear").click()
    player.pick(29)
    ear.until("29, red man")
    expect(player.status).to_have_text("Red’s man on 29 stands on the far row, so it would be a king.")
    from_room_menu(player, "Read out the position")
    ear.until("29, red man. Red’s man on 29")
    player.find("#set-up-done").click()
    expect(player.find(".bulletin")).to_have_attribute("data-tone", "warning")
    player.press("4")
    player.pick(29)
    player.press("2")
    player.pick(18)
    assert player.fen == "B:WK29:BK18"
    assert faults(page) == []
    player.find("#set-up-fen").fill("w:wk29:bk18")
    player.press("Enter")
    expect(player.game).to_have_attribute("data-fen", "W:WK29:BK18")
    player.button("White to move").click()
    player.find("#set-up-done").click()

    expect(rows).to_have_count(4)
    expect(rows.first).to_have_accessible_name("18-22: Red wins in 2 moves. Then 29-25, 22x29.")
    assert faults(page) == []

    from_room_menu(player, "Play from here")
    player.find("#play-out .choice").filter(has_text="Master").click()
    assert faults(page) == []
    player.find("#play-out .primary").click()
    expect(player.find("#room-head")).to_be_hidden()
    expect(player.button("Back to the analysis")).to_be_visible()
    player.play("18-22").play("22x29")
    expect(player.find("#end-title")).to_have_text("You win!")
    assert player.results() == []
    assert player.saved()["game"]["moves"] == OLD_FOURTEENTH

    # A position that is played straight from Set up is kept too, and both are listed though they have no moves.
    player.button("Back to the analysis").click()
    from_room_menu(player, "Set up a position")
    player.find("#set-up-fen").fill("B:WK32:BK1")
    player.find("#set-up-play").click()
    player.find("#play-out .primary").click()
    player.button("Back to the analysis").click()
    expect(player.find("#game[data-room=analysis]")).to_have_attribute("data-fen", "B:WK32:BK1")
    from_room_menu(player, "Earlier analyses")
    player.find("#earlier-studies").get_by_text("No moves").click()
    expect(player.game).to_have_attribute("data-fen", "B:WK29:BK18")
