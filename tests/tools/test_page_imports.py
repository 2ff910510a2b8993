"""The page's imports run one way, as the package's do."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "web" / "src"
MODULES = sorted(SOURCE.rglob("*.js"))
IMPORT = re.compile(r'(?:from |import\(?\s*)"(?P<path>\.[^"]+\.js)"')
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)

BASE = {"address", "build-info", "dom", "words"}
PARTS = BASE | {"runtime", "game", "board", "store", "portal"}
MAY_IMPORT = {
    **dict.fromkeys(["build-info", "dom", "words", "guard", "offline"], frozenset()),
    "address": BASE,
    "runtime": BASE,
    "worker": {"runtime"},
    "game": BASE | {"runtime"},
    **dict.fromkeys(["board", "store", "portal"], BASE | {"runtime", "game"}),
    "ui": PARTS,
    "kit": PARTS | {"ui"},
    "app": PARTS | {"ui", "kit"},
    "main": {"app"},
    "coach": PARTS | {"ui", "kit", "app"},
}
# These hold only the types of what Python and the worker send.
SHAPES = {SOURCE / "game" / "types.js", SOURCE / "runtime" / "protocol.js"}


def layer_of(path):
    return path.relative_to(SOURCE).parts[0].removesuffix(".js")


def layers_imported(path, text):
    return {
        layer_of(module) for found in IMPORT.findall(text) if (module := (path.parent / found).resolve()) not in SHAPES
    }


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(SOURCE).as_posix())
def test_a_module_imports_only_what_lies_below_it(path):
    layer = layer_of(path)
    assert layers_imported(path, path.read_text(encoding="utf-8")) <= MAY_IMPORT[layer] | {layer}


def test_the_coach_runs_only_its_own_code_and_the_kit():
    # Anything else would be bundled into it a second time, with a state of its own.
    code = {path: COMMENT.sub("", path.read_text(encoding="utf-8")) for path in MODULES if layer_of(path) == "coach"}
    assert set().union(*(layers_imported(path, text) for path, text in code.items())) == {"coach", "kit"}
