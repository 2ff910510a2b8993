"""The package's imports run one way, and leave the standard library only for encodings and a progress bar."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "checkers_core"
MODULES = sorted(PACKAGE.rglob("*.py"))

BASE = {"errors", "language", "phrases"}
MAY_IMPORT = {
    "errors": set(),
    "language": set(),
    "phrases": {"language"},
    "rules": BASE,
    "notation": BASE | {"rules"},
    "pdn": {"notation"},
    "engine": BASE | {"rules"},
    "coach": BASE | {"rules", "notation", "engine"},
    "app": BASE | {"rules", "notation", "engine", "coach"},
    "cli": BASE | {"rules", "notation", "engine", "coach", "__version__"},
    "__main__": {"cli"},
    "__init__": BASE | {"rules", "notation", "engine", "coach", "pdn"},
}
OUTSIDE_LIBRARIES = {
    "charset_normalizer": PACKAGE / "notation" / "pdn" / "charsets.py",
    "tqdm": PACKAGE / "cli" / "reviewing.py",
}
# Clocks and seeds are passed in, so that the same request always gets the same answer.
UNREPEATABLE = re.compile(r"\b(?:secrets|uuid|urandom|monotonic|perf_counter)\b|\.(?:time|now|today)\(|localtime\(\)")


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
        else:
            assert top in sys.stdlib_module_names or OUTSIDE_LIBRARIES.get(top) == path


def test_only_a_limit_in_seconds_reads_a_clock():
    readers = [path for path in MODULES if UNREPEATABLE.search(path.read_text(encoding="utf-8"))]
    assert readers == [PACKAGE / name for name in ("cli/hub/stdio.py", "engine/analysis.py", "engine/lines.py")]


def test_the_outside_library_is_loaded_only_when_bytes_are_decoded():
    script = (
        "import sys; from checkers_core import pdn\n"
        "for data in ('11-15', b'11-15'): pdn.read(data); print('charset_normalizer' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent).split() == [b"False", b"True"]


def test_pdn_and_the_coachs_activities_are_loaded_only_when_they_are_used():
    script = (
        "import sys, checkers_core.app; print(*sys.modules);"
        "print(checkers_core.pdn.read.__name__, hasattr(checkers_core, 'pgn'))"
    )
    loaded, later = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True).splitlines()
    assert re.findall(r"pdn|lessons|puzzles|review|studies", loaded) == []
    assert later == "read False"
