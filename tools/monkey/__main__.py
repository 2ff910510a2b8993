"""Give the real page random input, and check the board and the records after every step."""

import argparse
import time
from collections import Counter

from playwright.sync_api import sync_playwright

from tools import browser
from tools.monkey.monkey import SCREEN, Monkey
from tools.monkey.run import Report, step
from tools.preview import preview

REPORT_EVERY = 500


def listed(counts: Counter[str]) -> str:
    return f"{counts.total():,} ({', '.join(f'{name} {count:,}' for name, count in counts.most_common())})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help="steps to take (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="fixes its choices, not the timing (default: %(default)s)")
    options = parser.parse_args()

    with preview() as url, sync_playwright() as playwright, browser.launch_for_tests(playwright) as chromium:
        monkey, report = Monkey(chromium.new_page(**SCREEN), url, options.seed), Report()
        began = time.monotonic()
        try:
            for number in range(1, options.steps + 1):
                step(monkey, report)
                if number % REPORT_EVERY == 0:
                    print(f"{number:,} steps in {time.monotonic() - began:.0f} s", flush=True)
        finally:
            results = monkey.snapshot.all_of("result").values()
            print(f"Steps: {listed(report.steps)}")
            print(f"Snapshots in the coach: {listed(report.activities)}")
            print(f"Games finished, by opponent: {listed(Counter(report.finished.values()))}")
            print(f"By ending: {listed(report.endings)}")
            print(f"Results: {listed(Counter(each['result'] + ' with help' * each['helped'] for each in results))}")
    print("Every check held.")


if __name__ == "__main__":
    main()
