"""JavaScript and CSS, bundled by esbuild."""

import json

from tools.build import node

# The oldest browsers that run Pyodide and have DecompressionStream.
BROWSERS = "chrome112,firefox113,safari16.4"


def script() -> bytes:
    # A browser that reads this but lacks a feature is told so by it; an older one, by the guard.
    return esbuild("src/main.js", "--format=iife", "--target=es2022")


def coach() -> bytes:
    """Defines a function, to which web/src/runtime/coach-script.js hands the page's own modules."""
    style = esbuild("styles/coach/main.css", f"--target={BROWSERS}").decode()
    module = esbuild("src/coach/main.js", "--format=cjs", f"--target={BROWSERS}", "--external:*/kit.js")
    start = f'self.checkersCoach=(require,module)=>{{"use strict";const COACH_STYLE={json.dumps(style)};'
    return start.encode() + module + b"return module.exports};"


def stylesheet() -> bytes:
    return esbuild("styles/main.css", f"--target={BROWSERS}", "--loader:.svg=dataurl")


def guard() -> bytes:
    return esbuild(
        "src/guard.js", "--format=iife", "--target=es2015", "--supported:arrow=false", "--minify-syntax=false"
    )


def worker() -> bytes:
    """A classic script, to follow `pyodide()` in one blob: the one kind of worker that starts everywhere."""
    return esbuild("src/worker/main.js", "--format=iife", f"--target={BROWSERS}")


def pyodide() -> bytes:
    return esbuild(
        "src/worker/pyodide.js",
        "--format=iife",
        "--global-name=pyodideBundle",
        f"--target={BROWSERS}",
        "--external:node:*",
        "--external:ws",
        '--define:import.meta.url="https://runtime.invalid/"',
    )


def service_worker(release: object) -> bytes:
    return esbuild("src/offline/service-worker.js", f"--target={BROWSERS}", f"--define:RELEASE={json.dumps(release)}")


def esbuild(entry: str, *flags: str) -> bytes:
    # npm's launcher for the binary is slower, and buries a syntax error under a stack trace of its own.
    binary = next(node.MODULES.glob("@esbuild/*/**/esbuild*"), None) or node.program("esbuild")
    return node.run(str(binary), entry, "--bundle", "--minify", "--log-level=error", *flags)
