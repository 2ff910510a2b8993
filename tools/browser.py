"""Finds a Chromium for Playwright to drive. As a command, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "CHECKERS_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
ADVICE = f"install Chromium or Chrome, or set {SETTING} to its path"


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen!r}, which is not a program")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright) or sys.exit(f"No browser was found: {ADVICE}"))


def main() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode:
        sys.exit(f"Playwright could not download a browser: {ADVICE}")


if __name__ == "__main__":
    main()
