"""Run the linters, the type checkers and the tests: `python3 -m tools.check [pytest arguments]`.

`--all-browsers` also plays every edition of the game in Chromium, Firefox and WebKit.
"""

import os
import subprocess
import sys
import tomllib
import venv
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.build import ROOT, BuildError, node

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Browser tests spend much of their time waiting, so two cores keep three processes busy.
PYTEST: list[str | Path] = [PYTHON, "-m", "pytest", "--numprocesses=3", "--dist=worksteal"]

Command = Sequence[str | Path]


def linters() -> dict[str, Command]:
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
    }


def passes(name: str, command: Command) -> bool:
    print(f"== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def run_quietly(command: Command) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def failed_checks(pytest_arguments: list[str]) -> list[str]:
    """Run the linters beside the tests, and print what they say after them."""
    tests: dict[str, Command] = {"browser": [PYTHON, "-m", "tools.browser"], "pytest": [*PYTEST, *pytest_arguments]}
    with ThreadPoolExecutor(max_workers=1) as background:
        runs = {name: background.submit(run_quietly, command) for name, command in linters().items()}
        failed = [name for name, command in tests.items() if not passes(name, command)]
    for name, run in runs.items():
        print(f"== {name}\n{run.result().stdout.decode(errors='replace')}", end="")
    return failed + [name for name, run in runs.items() if run.result().returncode]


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
        failed = failed_checks(sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print("All checks passed.")


if __name__ == "__main__":
    main()
