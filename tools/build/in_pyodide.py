"""Runs inside Pyodide: imports the modules that job.json names, and writes bytecode to out/."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipimport
from pathlib import Path

# Flags, then eight bytes that describe the source. Those are zero: no source is shipped, and a date would vary.
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2


def write_bytecode(path: str, source: bytes | ast.Module) -> None:
    target = Path("out", path).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    code = compile(source, path, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
    target.write_bytes(PYC_HEADER + marshal.dumps(code))


def compile_loaded() -> None:
    """Compile each module that was loaded from a zip. The others are built into the interpreter."""
    for _, module in sorted(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimport.zipimporter):
            path = spec.origin.removeprefix(f"{spec.loader.archive}/")
            write_bytecode(path, spec.loader.get_data(path))


def without_signatures(module: ast.Module) -> ast.Module:
    """Drop the type hints of functions, which compile to a second function each. Those of a class's fields are used."""
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return module


def compile_core() -> None:
    for path in sorted(Path("checkers_core").rglob("*.py")):
        write_bytecode(path.as_posix(), without_signatures(ast.parse(path.read_bytes())))


if __name__ == "__main__":
    job = json.loads(Path("job.json").read_bytes())
    sys.path += map(str, Path().glob("library.zip"))
    for name in job["modules"]:
        importlib.import_module(name)
    {"stdlib": compile_loaded, "decoder": compile_loaded, "core": compile_core}[job["task"]]()
