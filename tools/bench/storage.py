"""How the page starts with 5,000 past games, beside none, and whether they fit: the real build in a real browser."""

import json
import time
from statistics import mean, median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from checkers_core import Game
from checkers_core.notation import packed
from tools import browser
from tools.bench.games import play_out
from tools.preview import preview

GAMES = 5_000
ROUNDS = 21
REPLIES = 7
LEVEL = "medium"

PROBE = """const getItem = Storage.prototype.getItem;
Storage.prototype.getItem = function (key) {
  const start = performance.now();
  const text = getItem.call(this, key);
  window.firstRead ??= performance.now() - start;
  return text;
};
const when = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && requestAnimationFrame(() => resolve(performance.now()));
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-fen", "data-engine"] });
});
Object.assign(window, { shown: when("[data-fen]"), ready: when("[data-engine=ready]") })"""
TIME_RECORDS = """(button) => new Promise((resolve) => {
  const start = performance.now();
  const look = () => (document.querySelector("#export") ? resolve(performance.now() - start) : nextFrame());
  const nextFrame = () => requestAnimationFrame(look);
  button.click();
  nextFrame();
})"""
TIME_REPLY = """(square) => new Promise((resolve) => {
  const [start, game] = [performance.now(), document.querySelector("#game")];
  const look = () => game.dataset.phase === "human" && resolve(performance.now() - start);
  new MutationObserver(look).observe(game, { attributeFilter: ["data-phase"] });
  square.click();
})"""
HAS_PROGRESS = "() => 'checkers:cache:progress' in localStorage"
USED = "Object.entries(localStorage).flat().join('').length"
FREE = """() => {
  let text = "";
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try { text = localStorage.filler = text + "x".repeat(size); } catch {}
  }
  delete localStorage.filler;
  return text.length;
}"""


def export_of(games: list[Game]) -> bytes:
    values: dict[str, object] = {}
    for number in range(GAMES):
        moves, name, at = games[number % len(games)].moves, f"{number:013}", 1_700_000_000_000 + number
        game = {"seed": 4_000_000_000, "players": {"red": "human", "white": LEVEL}, "moves": packed.pack(moves)}
        values[f"result:{name}"] = {"level": LEVEL, "result": "win", "at": at, "helped": False, "plies": len(moves)}
        values[f"past:{name}"] = {"game": game}
    return json.dumps({"format": "checkers-export", "version": 1, "values": values}).encode()


def open_records(page: Page) -> float:
    """Give the milliseconds from the click in the menu to the first frame with the dialog."""
    page.click("#open-menu")
    return float(page.get_by_role("button", name="Records").evaluate(TIME_RECORDS))


def time_replies(page: Page) -> float:
    """Give the median milliseconds from a first move to the player's next turn, with its pause and its animations."""
    times = []
    for _ in range(REPLIES):
        page.click('[data-square="11"]')
        times.append(page.locator('[data-square="15"]').evaluate(TIME_REPLY))
        page.keyboard.press("u")
        page.wait_for_selector(f'#game[data-phase=human][data-fen="{Game().fen}"]')
    return float(median(times))


def fill(page: Page) -> None:
    games = [play_out(LEVEL, LEVEL, seed) for seed in range(10)]
    open_records(page)
    page.set_input_files("#import-file", {"name": "a.json", "mimeType": "text/plain", "buffer": export_of(games)})
    print(page.locator("#transfer-news", has_text="Added").inner_text(timeout=600_000))
    start = time.monotonic()
    page.keyboard.press("Escape")
    replies = time_replies(page)
    if page.evaluate(HAS_PROGRESS):
        raise SystemExit("The games were replayed before the replies had been timed.")
    page.wait_for_function(HAS_PROGRESS, polling=200, timeout=600_000)
    print(f"Replaying them for the badges takes {time.monotonic() - start:.0f} s.")
    print(f"From a move to the reply: {replies:.0f} ms meanwhile, and {time_replies(page):.0f} ms afterwards.")
    used = page.evaluate(USED)
    share = used / (used + page.evaluate(FREE))
    plies = mean(len(game.moves) for game in games)
    print(f"At {plies:.0f} plies a game they take {used:,} characters, {share:.0%} of the storage.")


def visit(context: BrowserContext, url: str) -> dict[str, float]:
    """Give some times in a new tab, in milliseconds. At the first read, the browser loads all of the storage."""
    with context.new_page() as page:
        page.goto(url)
        shown = page.evaluate("shown")
        return {
            "Until the board is shown": shown,
            "The same, less the first read": shown - page.evaluate("firstRead"),
            "Until the engine is ready": page.evaluate("ready"),
            "Opening the records": open_records(page),
        }


def main() -> None:
    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        empty, full = contexts = [chromium.new_context(service_workers="block") for _ in range(2)]
        for context in contexts:
            context.add_init_script(PROBE)
        with full.new_page() as page:
            page.goto(url)
            fill(page)
        rounds = [(visit(empty, url), visit(full, url)) for _ in range(ROUNDS)]
    for name in rounds[0][0]:
        none, many = (median(each[side][name] for each in rounds) for side in (0, 1))
        ratio = median(second[name] / first[name] for first, second in rounds)
        print(f"{name}: {many:.0f} ms, and {none:.0f} ms with no past game: {ratio:.2f} times")


if __name__ == "__main__":
    main()
