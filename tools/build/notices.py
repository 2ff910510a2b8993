"""notices.txt: our licence, and those of everything inside the runtime."""

import json
from pathlib import Path

from tools.build import PYODIDE, ROOT

LICENCES = Path(__file__).parent / "licences"
RULE = "\n\n" + "=" * 79 + "\n\n"


def text() -> bytes:
    versions = {
        "{pyodide}": json.loads((PYODIDE / "package.json").read_bytes())["version"],
        "{python}": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"],
    }
    ours = "Checkers\n\n" + (ROOT / "LICENSE").read_text(encoding="utf-8")
    theirs = [path.read_text(encoding="utf-8") for path in sorted(LICENCES.glob("*.txt"))]
    notices = RULE.join(notice.strip() for notice in [ours, *theirs]) + "\n"
    for placeholder, version in versions.items():
        notices = notices.replace(placeholder, version)
    return notices.encode()
