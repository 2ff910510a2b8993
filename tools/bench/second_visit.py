"""The time to a ready engine on a second visit, beside that of another build."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from tools import browser
from tools.bench.startup import summary
from tools.preview import preview, served

STOPWATCH = """window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#game[data-engine=ready]")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] }))"""
SETTLE_MS = 1500


def visit(playwright: Playwright, url: str, profile: Path) -> float:
    """Start a browser on this profile, and stay until the game is held for offline play. Give the milliseconds."""
    with browser.launch_with_profile(playwright, profile) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(SETTLE_MS)  # The browser's own start is not to be measured.
        page.goto(url)
        taken: float = page.evaluate("ready")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other build's site folder")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    with (
        preview() as ours,
        served(options.other) as theirs,
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        profiles = {ours: Path(folder, "ours"), theirs: Path(folder, "theirs")}
        rounds = []
        for number in range(options.rounds + 1):
            order = (ours, theirs) if number % 2 else (theirs, ours)
            times = {url: visit(playwright, url, profiles[url]) for url in order}
            rounds.append((times[ours], times[theirs]))
    print(f"The median of {options.rounds} rounds: {summary(rounds[1:])}")


if __name__ == "__main__":
    main()
