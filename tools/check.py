"""Run the linters, the type checkers and the tests: `python3 -m tools.check [pytest arguments]`.

`--all-browsers` also plays every edition of the game in Chromium, Firefox and WebKit.
"""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from tools.build import ROOT, BuildError, node

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def checks(pytest_arguments: list[str]) -> dict[str, list[str | Path]]:
    tsc = node.program("tsc")
    return {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "biome": [node.program("biome"), "check", "--error-on-warnings"],
        "mypy": [PYTHON, "-m", "mypy"],
        "tsc (page)": [tsc, "--project", "web"],
        "tsc (worker)": [tsc, "--project", "web/src/worker"],
        "tsc (service worker)": [tsc, "--project", "web/src/offline"],
        "tsc (tools)": [tsc, "--project", "tools"],
        "browser": [PYTHON, "-m", "tools.browser"],
        "pytest": [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal", *pytest_arguments],
    }


def passes(name: str, command: list[str | Path]) -> bool:
    print(f"== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def install_python_packages() -> None:
    """Make .venv hold the `dev` group of pyproject.toml."""
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]["dev"]
    stamp = VENV / ".installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text().splitlines() == wanted:
        return
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    if not passes("pip install", [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted]):
        raise BuildError(f"The development packages could not be installed in {VENV}")
    stamp.write_text("\n".join(wanted))


def main() -> None:
    try:
        node.install_packages()
        install_python_packages()
        commands = checks(sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))
    failed = [name for name, command in commands.items() if not passes(name, command)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print("All checks passed.")


if __name__ == "__main__":
    main()
