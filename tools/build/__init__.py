"""The steps of the build. `build.py` runs them in order."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PYODIDE = WEB / "node_modules" / "pyodide"


class BuildError(Exception):
    """A failure whose message tells the reader all they need, without a traceback."""
