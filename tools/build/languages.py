"""The languages in locales/, each packed as three files: for the page, for Python, and the help."""

import json
import sys
from importlib import invalidate_caches
from importlib.util import find_spec

from checkers_core import app, language
from checkers_core.app.help import contents as help_contents
from tools.build import ROOT, packages
from tools.build.files import Files, PackedFile

FOLDER = ROOT / "locales"

Languages = dict[str, dict[str, PackedFile]]
"""By language tag, the catalogues for "page" and "python", and the "help"."""


def add_to(files: Files) -> Languages:
    """Pack every language, and give each to this Python too, for the sentences that the build itself writes."""
    paths = sorted(FOLDER.glob("*.po"))
    if not paths:
        return {}
    _provide_babel()
    from tools.build import catalogues  # noqa: PLC0415 - it imports Babel

    languages = {}
    for path in paths:
        tag = path.stem.replace("_", "-")
        catalogue = catalogues.read(path)
        compiled = catalogues.for_python(catalogue)
        language.add_catalogue(tag, compiled)
        with language.speaking(tag):
            for_page = {**catalogues.for_page(catalogue), "opening": app.opening()}
            help_text = help_contents()
        languages[tag] = {
            "page": files.add_packed(f"language-{tag}.json", _as_json(for_page)),
            "help": files.add_packed(f"language-{tag}.help.json", _as_json(help_text)),
            "python": files.add_packed(f"language-{tag}.mo", compiled),
        }
    return languages


def _as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _provide_babel() -> None:
    if not find_spec("babel"):
        sys.path.append(str(packages.distribution("babel").locate_file("")))
        invalidate_caches()
