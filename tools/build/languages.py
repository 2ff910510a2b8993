"""The languages in locales/, each packed as three files: for the page, for Python, and the help."""

import json
import subprocess
import sys
import tomllib
from importlib import invalidate_caches
from importlib.util import find_spec

from checkers_core import app, language
from checkers_core.app.help import contents as help_contents
from tools.build import ROOT, BuildError
from tools.build.files import Files, PackedFile

FOLDER = ROOT / "locales"

Languages = dict[str, dict[str, PackedFile]]
"""By language tag, the catalogues for "page" and "python", and the "help"."""


def add_to(files: Files) -> Languages:
    """Pack every language, and give each to this Python too, for the sentences that the build itself writes."""
    paths = sorted(FOLDER.glob("*.po"))
    if not paths:
        return {}
    if not provide_babel():
        print("Building in English only: the other languages need Babel, or pip to install it.", file=sys.stderr)
        return {}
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


def provide_babel() -> bool:
    """Make Babel importable, by installing it into .cache if need be. Return False if this Python has no pip."""
    if find_spec("babel"):
        return True
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pinned = next(name for name in project["dependency-groups"]["dev"] if name.startswith("babel=="))
    folder = ROOT / ".cache" / pinned.replace("==", "-")
    if not (folder / "babel").is_dir():
        if not find_spec("pip"):
            return False
        print("Installing Babel...", flush=True)
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder), pinned]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"pip could not install {pinned}:\n{done.stderr.strip()}")
    sys.path.append(str(folder))
    invalidate_caches()
    return True
