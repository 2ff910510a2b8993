"""The rating, the badges and the ladder's offers, on the end card and in Records."""

from playwright.sync_api import expect

from checkers_core import LADDER
from tests.browser.player import Player
from tests.browser.records import finished, open_records, put, show_tab
from tests.browser.stage import hold_python, saved_game

FIRST, SECOND = LADDER[:2]
DOUBLE_JUMP_TO_WIN = "B:W14,23:B9"


def test_a_win_is_rated_earns_badges_and_leads_up_the_ladder(new_page, site_url):
    state = saved_game(site_url, DOUBLE_JUMP_TO_WIN, level=FIRST)
    player = Player(new_page(storage_state=state, reduced_motion="reduce")).open()
    player.play("9x18x27")
    expect(player.find("#end-rating .change")).to_contain_text("+")
    rating = player.find("#end-rating b").text_content()

    player.find("#end-badges").click()
    expect(player.find("#badge-detail")).to_contain_text("Double jump Earned")
    player.frame.get_by_role("radio", name="Hat trick").check()
    expect(player.find("#badge-detail")).to_contain_text("Hat trick 1 of 3")
    show_tab(player, "Ladder")
    player.press("ArrowLeft")
    expect(player.frame.get_by_role("tab", name="History", selected=True)).to_be_focused()
    player.press("Escape")
    player.find("#end-card .primary").click()
    assert player.saved()["game"]["players"]["white"] == SECOND

    hold_python(player.page)
    open_records(player.reload())
    expect(player.find("#records-rating .figure")).to_have_text(rating)
    expect(player.frame.get_by_role("img", name=f"to {rating}.")).to_be_visible()


def test_a_third_loss_offers_the_rung_below_and_another_tab_follows_a_reset(new_page, site_url):
    state = saved_game(site_url, moves=["11-15", "22-18", "15x22", "25x18"], level=SECOND)
    player = Player(new_page(storage_state=state, reduced_motion="reduce")).open()
    put(player, finished(1, "loss", level=SECOND) | finished(2, "loss", level=SECOND))
    put(player, finished(3, level="hard") | finished(4, level="hard"))
    player.from_menu("Resign").find("#confirm-yes").click()
    expect(player.find("#other-rung")).to_be_visible()
    expect(player.find("#turning-point")).to_have_attribute("data-stage", "found")
    player.find("#other-rung").click()
    assert player.saved()["game"]["players"]["white"] == FIRST

    expect(open_records(player).find("#records-rating")).to_be_visible()
    expect(player.find("#level-records [data-level=hard]")).to_contain_text("Wins in a row: 2 now, 2 at best")
    other = player.page.context.new_page()
    hold_python(other)
    open_records(Player(other).open()).button("Reset records").click()
    other.click("#confirm-yes")
    expect(show_tab(player, "Badges").find("#badge-count")).to_contain_text("0 of")
    expect(player.find("#plate-near .rating")).to_be_hidden()
    assert not [key for key in player.stored() if ":cache:" in key]
