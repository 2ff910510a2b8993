"""Finds the browsers that tests and tools drive. As a command, it installs a Chromium if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

SETTING = "CHECKERS_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
# A test ends before the optimising compiler's work on the interpreter has paid off, and it is half of a start's cost.
QUICK_START = "--js-flags=--liftoff-only --wasm-lazy-validation"
UNWANTED = (
    # Chromium would draw an address bar of its own for each context, which doubles the cost of opening one.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI"),
    # The flag replaces Playwright's own, so its list is repeated.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "BoundaryEventDispatchTracksNodeRemoval", "AutoDeElevate"),
    *("DestroyProfileOnBrowserClose", "DialMediaRouteProvider", "GlobalMediaControls", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "OptimizationHints", "PaintHolding", "RenderDocument", "ThirdPartyStoragePartitioning"),
    "Translate",
)
ADVICE = f"install Chromium or Chrome, or set {SETTING} to its path"
FIREFOX_SETTING = "CHECKERS_FIREFOX"
FIREFOX_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
FIREFOX_PREFERENCES: dict[str, str | float | bool] = {
    "security.fileuri.strict_origin_policy": True,  # The rule for file:// that players have, and Playwright turns off.
    "fission.webContentIsolationStrategy": 0,  # A driver's clicks do not reach a frame in another process.
    "javascript.options.wasm_optimizingjit": False,  # For the same reason as QUICK_START.
}


class MissingBrowserError(Exception):
    """Its message says what to install."""


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen!r}, which is not a program")
    own = playwright.chromium.executable_path
    return _first_program(NAMES) or (own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    """Chromium as players have it, for measuring."""
    return _launch(playwright, find(playwright))


def launch_with_profile(playwright: Playwright, profile: Path) -> BrowserContext:
    """The same, with its storage and caches on the disk."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=find(playwright), args=[f"--disable-features={','.join(UNWANTED)}"]
    )


def launch_for_tests(playwright: Playwright) -> Browser:
    """The same engine at half the cost: its headless shell if that is installed, and no optimising of WebAssembly."""
    shell = None if SETTING in os.environ else _first_program(HEADLESS_SHELLS)
    return _launch(playwright, shell or find(playwright), QUICK_START)


def launch_firefox(playwright: Playwright) -> Browser:
    """A stock Firefox, not Playwright's own."""
    chosen = os.environ.get(FIREFOX_SETTING)
    advice = f"install Firefox (on Debian, firefox-esr), or set {FIREFOX_SETTING} to its path"
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=_require((chosen,) if chosen else FIREFOX_NAMES, advice),
        firefox_user_prefs=FIREFOX_PREFERENCES,
    )


def find_webkit_driver() -> str:
    return _require(("WebKitWebDriver",), "install WebKitGTK's driver (on Debian, webkit2gtk-driver)")


def find_xvfb() -> str:
    return _require(("Xvfb",), "install it for WebKit to draw on (on Debian, xvfb)")


def _launch(playwright: Playwright, path: str | None, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=path or sys.exit(f"No browser was found: {ADVICE}"),
        args=[f"--disable-features={','.join(UNWANTED)}", *flags],
    )


def _first_program(names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _require(names: tuple[str, ...], advice: str) -> str:
    if path := _first_program(names):
        return path
    raise MissingBrowserError(f"{names[0]} was not found: {advice}")


def main() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode:
        sys.exit(f"Playwright could not download a browser: {ADVICE}")


if __name__ == "__main__":
    main()
