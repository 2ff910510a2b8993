"""What the page does while the player does nothing: frames, timers, the worker's messages and processor time."""

from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools import browser
from tools.preview import open_from_menu, play_a_move, preview

PROBE = Path(__file__).with_name("idle_probe.js")
OUT_OF_BOOK = "B:W21,25,26,27,28,30,31,32:B1,2,3,4,6,7,9,12"
WARM_UP_MS = 30_000
"""Long enough for the audio to be suspended, and for the browser to collect its garbage."""
WATCHING_MS = 10_000


def spent(chromium: Browser, page: Page) -> Counter[str]:
    """Give the running totals. The processes are all of Chromium's but its own window's."""
    totals = Counter(page.evaluate("woken"))
    tools = chromium.new_browser_cdp_session()
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    totals["ms of CPU"] = round(1000 * sum(each["cpuTime"] for each in processes if each["type"] != "browser"))
    tools.detach()
    return totals


def watch(chromium: Browser, page: Page, scene: str) -> None:
    tools = page.context.new_cdp_session(page)
    page.wait_for_timeout(WARM_UP_MS)
    before = spent(chromium, page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.wait_for_timeout(WATCHING_MS)
    metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
    used = ", ".join(f"{count - before[name]} {name}" for name, count in spent(chromium, page).items())
    animations = page.evaluate("document.getAnimations().filter(({ playState }) => playState === 'running').length")
    print(f"{scene}: {used}, {1000 * metrics['TaskDuration']:.1f} ms of tasks, {animations} animations", flush=True)
    tools.detach()


def wait_for(page: Page, selector: str) -> None:
    page.wait_for_selector(selector, state="attached", timeout=600_000)


def main() -> None:
    with preview() as url, sync_playwright() as playwright, browser.launch(playwright) as chromium:
        page = chromium.new_page()
        page.add_init_script(path=PROBE)
        print(f"Over {WATCHING_MS // 1000} s each:")
        page.goto("data:text/html,")
        watch(chromium, page, "A blank page")

        page.goto(url)
        wait_for(page, "#game[data-offline=ready]")
        play_a_move(page, "easy", 0)
        wait_for(page, "#game[data-phase=human]")
        watch(chromium, page, "In a game")

        open_from_menu(page, "game", "Resign")
        page.click("#confirm-yes")
        wait_for(page, "#end-card[open]")
        watch(chromium, page, "At the end card")

        page.evaluate("location.hash = 'coach=analysis&fen=B:W18,21,22,30:B1,2,10,11'")
        wait_for(page, "#lines-note:has-text('is a man up')")
        watch(chromium, page, "On the analysis board")

        page.goto(f"{url}?level=master&fen={OUT_OF_BOOK}")
        wait_for(page, "#game[data-knowledge=ready][data-phase=human]")
        play_a_move(page, "easy", 0)
        wait_for(page, "#game[data-phase=human]")
        watch(chromium, page, "In a game against Master, once it has pondered")

        page.goto(f"{url}?theme=timex")
        wait_for(page, "#game[data-knowledge=ready]")
        watch(chromium, page, "At Timex's title screen")
        page.click("#title-screen [data-key=y]")
        watch(chromium, page, "In a game on Timex")


if __name__ == "__main__":
    main()
