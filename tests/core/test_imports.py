"""The package's imports run one way, and never leave the standard library."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "checkers_core"
MODULES = sorted(PACKAGE.rglob("*.py"))

BASE = {"errors", "words"}
MAY_IMPORT = {
    "errors": {"words"},
    "words": set(),
    "rules": BASE,
    "notation": BASE | {"rules"},
    "pdn": {"notation"},
    "engine": BASE | {"rules"},
    "coach": BASE | {"rules", "notation", "engine"},
    "app": BASE | {"rules", "notation", "engine", "coach"},
    "cli": BASE | {"rules", "notation"},
    "__main__": {"cli"},
    "__init__": BASE | {"rules", "notation", "engine", "coach", "pdn"},
}
# Clocks and seeds are passed in, so that the same request always gets the same answer.
UNREPEATABLE = {"time", "datetime", "secrets", "uuid"}


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_a_module_imports_only_what_lies_below_it(path):
    layer = path.relative_to(PACKAGE).with_suffix("").parts[0]
    for top, *rest in imported_names(path):
        if top == "checkers_core":
            assert rest[0] in MAY_IMPORT[layer] | {layer}
        elif (path.name, top) != ("analysis.py", "time"):  # Only for a `Limit` in seconds.
            assert top in sys.stdlib_module_names - UNREPEATABLE


def test_the_package_was_found():
    assert PACKAGE / "rules" / "movegen.py" in MODULES


def test_pdn_is_loaded_only_when_it_is_used():
    script = (
        "import sys, checkers_core.app; print(any('pdn' in name for name in sys.modules));"
        "print(checkers_core.pdn.read.__name__, hasattr(checkers_core, 'pgn'))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True)
    assert printed.split() == ["False", "read", "False"]
