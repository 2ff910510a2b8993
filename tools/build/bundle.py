"""JavaScript and CSS, bundled by esbuild."""

import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from checkers_core.app.help import contents as help_contents
from tools.build import browsers, node

TARGET = f"--target={browsers.ESBUILD_TARGET}"
SHARED = "checkersShared"


class Scripts(NamedTuple):
    first: bytes
    """The board, its plates and its buttons."""
    later: bytes
    """Dialogs, the English help and the coach, with their styles."""


def scripts() -> Scripts:
    """Two classic scripts, since a module loads neither from the disk nor in a sandbox.

    The second imports all of the first, so esbuild splits that off as the code that both use. It leaves the exports
    that the second needs in a global.
    """
    style = stylesheet("styles/later.css").decode()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        split = ("--splitting", "--format=esm", f"--outdir={folder}", "--chunk-names=shared")
        english_help = folder / "help.json"
        english_help.write_text(json.dumps(help_contents()), encoding="utf-8")
        supplied = (f"--define:LATER_STYLE={json.dumps(style)}", f"--alias:english-help={english_help}")
        esbuild("src/main.js", "src/later.js", *split, "--target=es2022", *supplied)

        # A browser that reads ES2022 but lacks a feature is told so by the script; an older one, by the guard.
        first = esbuild(str(folder / "shared.js"), "--format=iife", f"--global-name={SHARED}")
        later = esbuild(str(folder / "later.js"), "--format=cjs", "--external:./shared.js")
        return Scripts(first, b'(require=>{"use strict";' + later + f"}})(()=>{SHARED});".encode())


def stylesheet(entry: str = "styles/main.css") -> bytes:
    css = esbuild(entry, TARGET, "--loader:.svg=dataurl")
    browsers.check_css(css)
    return css


def guard() -> bytes:
    return esbuild(
        "src/guard.js", "--format=iife", "--target=es2015", "--supported:arrow=false", "--minify-syntax=false"
    )


def worker() -> bytes:
    """A classic script, to follow `pyodide()` in one blob: the one kind of worker that starts everywhere."""
    return esbuild("src/worker/main.js", "--format=iife", TARGET)


def pyodide() -> bytes:
    return esbuild(
        "src/worker/pyodide.js",
        "--format=iife",
        "--global-name=pyodideBundle",
        TARGET,
        "--external:node:*",
        "--external:ws",
        '--define:import.meta.url="https://runtime.invalid/"',
    )


def service_worker(release: object) -> bytes:
    return esbuild("src/offline/service-worker.js", TARGET, f"--define:RELEASE={json.dumps(release)}")


def esbuild(entry: str, *flags: str) -> bytes:
    # npm's launcher for the binary is slower, and buries a syntax error under a stack trace of its own.
    binary = next(node.MODULES.glob("@esbuild/*/**/esbuild*"), None) or node.program("esbuild")
    return node.run(str(binary), entry, "--bundle", "--minify", "--log-level=error", *flags)
