"""Many games in one tab, with animation and sound, and what the page and its worker hold as they go by."""

import argparse
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

from tools import browser
from tools.bench import worker
from tools.preview import open_from_menu, preview

PROBE = Path(__file__).with_name("memory_probe.js")
WHOLE = "medium"
LEVELS = ("easy", "timex", "easy", "timex", "easy", "timex", "easy", "hard", "easy", WHOLE)
"""After each round of these, the last game is opened on the analysis board, and the records are looked at."""
REPORT_EVERY = 20


def play_a_round(page: Page, moves: int | None) -> None:
    for level in LEVELS:
        page.evaluate(
            "([level, picks]) => playGame(level, picks)", [level, 2 * moves if moves and level != WHOLE else None]
        )
    open_from_menu(page, "game", "Analyse")
    page.click("#game[data-room]:has(#study-moves button) #coach-back")
    open_from_menu(page, "menu", "Records")
    page.click("#records-dialog .close")


def memory_in_use(page: Page, tools: CDPSession) -> str:
    for _ in range(3):  # What one collection frees can hold more.
        tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"] / worker.MEGABYTE
    counts = tools.send("Memory.getDOMCounters")
    return (
        f"heap {heap:.2f} MB, {counts['nodes']} nodes, {counts['jsEventListeners']} listeners; "
        f"worker {worker.memory(page)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games to play, in tens (default: %(default)s)")
    parser.add_argument("--moves", type=int, help="resign nine games in ten after about this many, to save time")
    options = parser.parse_args()

    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        page = chromium.new_page(
            service_workers="block", viewport={"width": 320, "height": 568}, device_scale_factor=0.5
        )
        page.set_default_timeout(120_000)
        page.add_init_script(path=worker.PROBE)
        page.add_init_script(path=PROBE)
        page.goto(url)
        page.wait_for_function("() => document.querySelector('#game').dataset.knowledge === 'ready'", polling=10)
        page.click("#open-menu")  # Sound waits for a gesture, and the probe needs the dialogs to have loaded.
        page.click("#menu-dialog .close")
        tools = page.context.new_cdp_session(page)
        print(f"At the start: {memory_in_use(page, tools)}", flush=True)
        for played in range(len(LEVELS), options.games + 1, len(LEVELS)):
            play_a_round(page, options.moves)
            if played % REPORT_EVERY == 0:
                results = page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':result:')).length")
                print(f"After {played} games ({results} results): {memory_in_use(page, tools)}", flush=True)


if __name__ == "__main__":
    main()
