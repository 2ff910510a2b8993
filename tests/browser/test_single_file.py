"""checkers.html, opened from the disk."""

from playwright.sync_api import expect

from tests.browser.network import skip_python
from tests.browser.player import Player
from tests.browser.stage import without_python


def test_the_download_plays_from_the_disk_and_asks_for_nothing(new_page, tmp_path):
    visitor = without_python(new_page())
    visitor.from_menu("Help")
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="download the game").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == "checkers.html"

    page = new_page(base_url=file.as_uri(), offline=True, reduced_motion="reduce")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    player = Player(page).open(file.as_uri(), variant="russian", level="expert").play("22-18").wait_for_turn()
    assert len(player.saved()["game"]["moves"]) == 2
    fen = player.fen
    assert player.reload().fen == fen

    player.from_menu("Help")
    expect(player.find("#download")).to_be_hidden()
    player.find("#notices summary").click()
    expect(player.find("#notices pre")).to_contain_text("Mozilla Public License")
    expect(player.find("#notices pre")).to_contain_text("PYTHON SOFTWARE FOUNDATION LICENSE")
    assert {url.partition("?")[0] for url in requests if not url.startswith(("blob:", "data:"))} == {file.as_uri()}


def test_a_file_that_was_cut_short_says_so(new_page, dist, tmp_path):
    file = tmp_path / "checkers.html"
    file.write_bytes((dist / "checkers.html").read_bytes()[:1_000_000])
    player = Player(new_page(base_url=file.as_uri())).open(file.as_uri())
    expect(player.status).to_contain_text("a file arrived damaged or cut short")


def test_a_rule_set_whose_data_is_cut_short_says_so_and_is_read_only_when_played(new_page, dist, tmp_path):
    whole = (dist / "checkers.html").read_bytes()
    file = tmp_path / "checkers.html"
    file.write_bytes(whole[: whole.index(b'id="assets/knowledge-spanish') + 1000])
    page = new_page(base_url=file.as_uri())
    skip_python(page)
    player = Player(page).open(file.as_uri())
    expect(player.game).to_have_attribute("data-knowledge", "ready")
    expect(player.start_game("Spanish").find("#knowledge-note")).to_contain_text("a file is damaged")


def test_the_site_opened_from_the_disk_points_to_the_single_file(new_page, dist):
    address = (dist / "site" / "index.html").as_uri()
    player = Player(new_page(base_url=address, allow_errors=["CORS", "Failed to load", "Fetch API"])).open(address)
    expect(player.status).to_contain_text("The single file, checkers.html, works in this place.")
