"""What a player brings to the coach, and how they solve a puzzle."""

from playwright.sync_api import expect

from checkers_core.coach import puzzles
from checkers_core.rules.variants import ENGLISH

DESKTOP = {"width": 1280, "height": 800}
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  window.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
GAME = (
    '[Event "Round {0}"]\n[GameType "21"]\n[Black "{1}"]\n[White "<b>Red</b>"]\n'
    "1. 11-15 22-18 {{A “note”}} 2. 15x22 1-0\n\n"
)
BAD_GAMES = '[Event "Slip"]\n[GameType "21"]\n11-15 9-14 *\n[Event "Abroad"]\n[GameType "29"]\nc3-d4 *\n'
ARCHIVE = BAD_GAMES + "".join(GAME.format(number, "Café" if number % 10 else "Club") for number in range(3, 301))
SEND = """([kind, text]) => {
  const data = new DataTransfer();
  if (kind === "drop") data.items.add(new File([text], "dropped.pdn"));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def wait_for(player, state):
    expect(player.find("#puzzle")).to_have_attribute("data-state", state)
    return player


def on_the_board(player):
    wait_for(player, "asking").wait_for_turn()
    puzzle = puzzles.named(ENGLISH, player.page.url.split("puzzle=")[1])
    assert player.fen == puzzle.game().fen
    return puzzle


def solve(player, puzzle):
    for move in puzzle.line[::2]:
        wait_for(player, "asking").play(move)
    wait_for(player, "solved")


def export_and_import(player, key):
    """Exports the records, loses this key, and imports them again. Gives what the page says of that."""
    player.from_menu("Records")
    with player.page.expect_download() as download:
        player.button("Export").click()
    player.page.evaluate("(key) => localStorage.removeItem(`checkers:${key}`)", key)
    player.find("#import-file").set_input_files(download.value.path())
    news = player.find("#transfer-news")
    expect(news).to_contain_text("Added")
    text = news.inner_text()
    player.press("Escape")
    return text
