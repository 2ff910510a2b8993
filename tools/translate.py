"""Build the game in another language: `python3 -m tools.translate FOLDER [the flags of build.py]`.

A folder that does not exist yet is made, with the English words in it to start from. Whatever it leaves out stays
English.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tools.build import ROOT, BuildError, node

WORDS = {"page": Path("web/words"), "python": Path("checkers_core/words")}
KINDS = {".html", ".json", ".py"}
SOURCES = ("checkers_core", "tools", "web")
UNWANTED = shutil.ignore_patterns("__pycache__", "node_modules", ".*")


def start(language: Path) -> None:
    for part, folder in WORDS.items():
        shutil.copytree(ROOT / folder, language / part, ignore=UNWANTED)


def build_in(language: Path, flags: list[str]) -> int:
    """Run the ordinary build in a copy of the sources, so that the game itself needs no notion of languages."""
    node.install_packages()
    with tempfile.TemporaryDirectory() as name:
        checkout = Path(name)
        for source in SOURCES:
            shutil.copytree(ROOT / source, checkout / source, ignore=UNWANTED)
        for file in ("build.py", "LICENSE"):
            shutil.copy(ROOT / file, checkout)
        (ROOT / ".cache").mkdir(exist_ok=True)
        for shared in (".cache", "web/node_modules"):
            (checkout / shared).symlink_to(ROOT / shared, target_is_directory=True)
        lay_over(checkout, language)
        out = ROOT / "dist" / language.resolve().name
        command: list[str | Path] = [sys.executable, checkout / "build.py", "--out", out, *flags]
        return subprocess.run(command, check=False).returncode


def lay_over(checkout: Path, language: Path) -> None:
    files = [(part, path) for part in WORDS for path in (language / part).rglob("*") if path.suffix in KINDS]
    if not files:
        raise BuildError(f"{language} has no words in {' or '.join(f'{part}/' for part in WORDS)}")
    for part, path in files:
        english = checkout / WORDS[part] / path.relative_to(language / part)
        if not english.is_file():
            raise BuildError(f"{path} translates no file of {WORDS[part]}")
        try:
            text = _combined(english.read_text(encoding="utf-8"), path.read_text(encoding="utf-8-sig"), path.suffix)
        except ValueError as error:
            raise BuildError(f"{path}: {error}") from None
        english.write_text(text, encoding="utf-8")


def _combined(english: str, translation: str, suffix: str) -> str:
    if suffix == ".json":
        return json.dumps(_merged(json.loads(english), json.loads(translation), ""), ensure_ascii=False)
    # In Python the later definition of a name is the one that stands.
    return f"{english}\n{translation}" if suffix == ".py" else translation


def _merged(english: Any, translation: Any, key: str) -> Any:  # noqa: ANN401 - any JSON value
    if type(english) is not type(translation):
        raise ValueError(f"{key.lstrip('.') or 'the file'} does not match the English words")
    if not isinstance(english, dict):
        return translation
    return english | {name: _merged(english.get(name), value, f"{key}.{name}") for name, value in translation.items()}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    language = Path(sys.argv[1])
    try:
        if language.exists():
            sys.exit(build_in(language, sys.argv[2:]))
        start(language)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"Made {language}. Translate the words in it, and run this again.")


if __name__ == "__main__":
    main()
