"""The languages in locales/. Each is packed as a file for the first script, one for the second, and one for Python."""

import json
import sys
from collections.abc import Collection
from dataclasses import dataclass
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from checkers_core import app, language
from checkers_core.app.help import contents as help_contents
from tools.build import ROOT, first_replies, packages, themes
from tools.build.files import Files, PackedFile

FOLDER = ROOT / "locales"


@dataclass(frozen=True)
class Language:
    first: PackedFile
    """Mirrors `Catalogue` in web/src/language.js. It names the other files, so the page lists only this one."""
    others: list[PackedFile]


def add_to(files: Files, replies: Files, first_sources: Collection[str]) -> dict[str, Language]:
    """Pack every language, and give each to this Python too, for the sentences that the build itself writes."""
    if not find_spec("babel"):
        sys.path.append(str(packages.distribution("babel").locate_file("")))
        invalidate_caches()
    english = _words()
    return {_tag(path): _add(path, english, files, replies, first_sources) for path in sorted(FOLDER.glob("*.po"))}


def _tag(path: Path) -> str:
    return path.stem.replace("_", "-")


def _add(
    path: Path, english: dict[str, object], files: Files, replies: Files, first_sources: Collection[str]
) -> Language:
    from tools.build import catalogues  # noqa: PLC0415 - it imports Babel, which may only just have been installed

    tag = _tag(path)
    compiled = catalogues.compiled(path, first_sources)
    language.add_catalogue(tag, compiled.for_build)
    with language.speaking(tag):
        changes = _changes(english, _words())
        changes["firstReplies"] = first_replies.add_to(replies, tag, compiled.for_worker)
        suggestion, help_text = app.suggestion(tag), help_contents()

    rest = Files()
    others = {
        "later": rest.add_packed(
            f"language-{tag}.later.json", _as_json({"messages": compiled.later, "help": help_text})
        ),
        "python": rest.add_packed(f"language-{tag}.mo", compiled.for_worker),
    }
    first = {"messages": compiled.first, "pluralForms": compiled.plural_forms, "suggestion": suggestion, **others}
    packed = files.add_packed(f"language-{tag}.first.json", _as_json({**first, "changes": changes}))
    files.update(rest)
    return Language(packed, list(others.values()))


def _words() -> dict[str, object]:
    """The parts of the page's `buildInfo` that hold words."""
    names = {theme: language.tr(name) for theme, name in themes.names().items()}
    return {"opening": app.opening(), "themes": names}


def _changes(old: Any, new: Any) -> Any:  # noqa: ANN401 - any JSON
    """What `patched` in web/src/language.js needs to make `new` from `old`. It is a third of the size of `new`."""
    if isinstance(old, dict):
        return {key: _changes(old[key], value) for key, value in new.items() if value != old[key]}
    if isinstance(old, list) and len(old) == len(new):
        return [None if before == after else _changes(before, after) for before, after in zip(old, new, strict=True)]
    return new


def _as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
