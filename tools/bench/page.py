"""How long a player waits for Hard, and whether the page stalls meanwhile: the real build in a real browser."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from tools import browser
from tools.preview import play_a_move, preview

FEWEST_REPLIES = 100
PROBE = Path(__file__).with_name("page_probe.js")
STALL = "setTimeout(() => { const end = performance.now() + 80; while (performance.now() < end); })"


@dataclass(frozen=True)
class Reply:
    """One move of the computer's. Times are in milliseconds from the click that ended the player's move."""

    chosen: float
    shown: float
    long_tasks: int


def replies_in_a_game(page: Page, seed: int) -> Iterator[Reply]:
    """Play Medium's moves by mouse until the game is over."""
    windows: list[tuple[float, float, float]] = []
    board = page.locator("#game")
    while board.get_attribute("data-phase") != "over":
        page.evaluate("probe.shown.splice(0, probe.shown.length - 1)")
        play_a_move(page, "medium", seed + len(windows))
        page.wait_for_function(
            """() => {
                const { phase } = document.querySelector("#game").dataset;
                return phase === "over" || (phase === "human" && probe.shown.at(-2)?.fen.startsWith("W"));
            }"""
        )
        match page.evaluate("probe.shown"):
            case [*_, ours, theirs] if theirs["fen"].startswith("B"):
                windows.append((ours["touched"], theirs["answered"], theirs["at"]))
    long_tasks = page.evaluate("probe.longTasks")
    for moved, chosen, shown in windows:
        yield Reply(chosen - moved, shown - moved, sum(start < shown and end > moved for start, end in long_tasks))


def prove_that_a_stall_is_seen(page: Page) -> None:
    page.evaluate(f"probe.longTasks.length = 0; {STALL}")
    page.wait_for_function("() => probe.longTasks.length > 0")


def measure(url: str) -> list[Reply]:
    replies: list[Reply] = []
    seeds = count(step=1000)
    with sync_playwright() as playwright, browser.launch(playwright) as chromium:
        print(f"Chromium {chromium.version}")
        while len(replies) < FEWEST_REPLIES:
            with chromium.new_page() as page:
                page.add_init_script(path=PROBE)
                page.goto(f"{url}?level=hard")
                page.wait_for_selector("#game[data-engine=ready][data-phase=human]")
                replies += replies_in_a_game(page, next(seeds))
                prove_that_a_stall_is_seen(page)
    return replies


def summary(times: list[float]) -> str:
    percentile = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.0f} ms, 95th percentile {percentile:.0f} ms, longest {max(times):.0f} ms"


def main() -> None:
    with preview() as url:
        replies = measure(url)
    print(f"Over {len(replies)} replies, from the player's move:")
    print(f"  until Hard has chosen: {summary([reply.chosen for reply in replies])}")
    print(f"  until its move starts: {summary([reply.shown for reply in replies])}")
    print(f"  long tasks on the page's thread: {sum(reply.long_tasks for reply in replies)}")


if __name__ == "__main__":
    main()
