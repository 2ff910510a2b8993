"""Runs inside Pyodide: imports the modules that job.json names, and writes bytecode to out/."""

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


def write_bytecode(path: str, source: bytes) -> None:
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


def compile_core() -> None:
    for path in sorted(Path("checkers_core").rglob("*.py")):
        write_bytecode(path.as_posix(), path.read_bytes())


if __name__ == "__main__":
    job = json.loads(Path("job.json").read_bytes())
    sys.path += map(str, Path().glob("library.zip"))
    for name in job["modules"]:
        importlib.import_module(name)
    {"stdlib": compile_loaded, "decoder": compile_loaded, "core": compile_core}[job["task"]]()
