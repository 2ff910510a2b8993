"""notices.txt: our licence, and those of everything that ships with the game."""

import json
from pathlib import Path

from tools.build import PYODIDE, ROOT, node, packages, python_payload

LICENCES = Path(__file__).parent / "licences"
BUNDLED = ("Preact", "uqr")
RULE = "\n\n" + "=" * 79 + "\n\n"


def text() -> bytes:
    versions = {
        "{pyodide}": json.loads((PYODIDE / "package.json").read_bytes())["version"],
        "{python}": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"],
    }
    ours = "Checkers\n\n" + (ROOT / "LICENSE").read_text(encoding="utf-8")
    bundled = [
        f"{name}\n\n" + (node.MODULES / name.lower() / "LICENSE").read_text(encoding="utf-8") for name in BUNDLED
    ]
    decoder = f"{python_payload.DECODER}\n\n" + packages.licence(packages.distribution(python_payload.DECODER))
    theirs = [path.read_text(encoding="utf-8") for path in sorted(LICENCES.glob("*.txt"))]
    notices = RULE.join(notice.strip() for notice in [ours, *bundled, decoder, *theirs]) + "\n"
    for placeholder, version in versions.items():
        notices = notices.replace(placeholder, version)
    return notices.encode()
