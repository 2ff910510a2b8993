"""The oldest browsers that the game supports, and the check that its CSS works in them."""

import json
import tempfile
from pathlib import Path

from tools.build import WEB, BuildError, node
from tools.build.cache import cached

OLDEST = {"chrome": "112", "firefox": "113", "safari": "16.4"}
"""The first that run Pyodide and have DecompressionStream. A test holds the page's "too old" sentence to them."""
ESBUILD_TARGET = ",".join(name + version for name, version in OLDEST.items())

ENHANCEMENTS = {
    "properties.cursor": "A phone has no cursor.",
    "properties.font-family.ui-monospace": "The next font in the list is used.",
    "properties.font-family.ui-serif": "The next font in the list is used.",
    "properties.forced-color-adjust": "Safari never forces colours.",
    "properties.resize": "It only takes away a handle, which a phone does not draw.",
    "properties.scrollbar-width": "A scroll bar has its usual width.",
    "properties.text-wrap": "The lines of a sentence are less even in length.",
}
"""Features that may be used all the same, by their names in MDN's data, each with why a browser can do without it."""

_SCRIPT = Path(__file__).with_name("css_support.mjs")


def check_css(css: bytes) -> None:
    """Refuse a bundled stylesheet that needs a newer browser. What esbuild can rewrite or prefix is gone by then."""
    faults = [
        f"  {feature}, in `{code}`, is not in {', '.join(f'{name} {OLDEST[name]}' for name in lacking)}"
        for feature, code, lacking in unsupported_css(css)
        if not any(f"{feature}.".startswith(f"{allowed}.") for allowed in ENHANCEMENTS)
    ]
    if faults:
        advice = "Do without it, or, if nothing is lost without it, add it to ENHANCEMENTS in tools/build/browsers.py."
        raise BuildError("\n".join(["The CSS in web/styles is too new for the supported browsers:", *faults, advice]))


def unsupported_css(css: bytes) -> list[tuple[str, str, list[str]]]:
    """Give each use of a feature that is too new: its name, the code that has it, and the browsers that lack it."""
    oldest = json.dumps(OLDEST)

    def look_up() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            stylesheet = Path(folder, "bundle.css")
            stylesheet.write_bytes(css)
            return node.run("node", _SCRIPT, stylesheet, oldest)

    inputs = [css, oldest.encode(), _SCRIPT.read_bytes(), (WEB / "package-lock.json").read_bytes()]
    return [(feature, code, lacking) for feature, code, lacking in json.loads(cached("css", inputs, look_up))]
