"""The Python packages that the build needs, at the versions that pyproject.toml pins."""

import subprocess
import sys
import tempfile
import tomllib
import venv
from importlib.metadata import Distribution, distributions
from importlib.util import find_spec
from pathlib import Path

from tools.build import ROOT, BuildError

FOLDER = ROOT / ".cache"
# Compiled code could not run in the browser, and would tie the cache to one Python.
PURE_WHEEL = ("--no-deps", "--only-binary=:all:", "--implementation=py", "--platform=any")


def distribution(name: str) -> Distribution:
    """The pinned version of a package: this Python's own if it has that, or else a copy in .cache."""
    version = _pinned_version(name)
    folder = FOLDER / f"{name}-{version}"
    for found in distributions(name=name, path=[*sys.path, str(folder)]):
        if found.version == version:
            return found
    _install(f"{name}=={version}", folder)
    return Distribution.at(next(folder.glob("*.dist-info")))


def sources(package: Distribution) -> dict[str, bytes]:
    """Its Python files, by path. They are the same in its pure wheel and in its compiled ones."""
    return {path.as_posix(): path.read_binary() for path in package.files or [] if path.suffix == ".py"}


def licence(package: Distribution) -> str:
    return next(path for path in package.files or [] if path.name == "LICENSE").read_text(encoding="utf-8")


def _pinned_version(name: str) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    versions: dict[str, str] = dict(pin.split("==") for pin in project["dependency-groups"]["dev"])
    return versions[name]


def _install(requirement: str, folder: Path) -> None:
    print(f"Installing {requirement}...", flush=True)
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
        python = _python_with_pip(requirement, Path(scratch, "venv"))
        draft = Path(scratch, "target")
        command = [python, "-m", "pip", "install", "--quiet", *PURE_WHEEL, "--target", str(draft), requirement]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"pip could not install {requirement}:\n{done.stderr.strip()}")
        if not folder.exists():  # A parallel build may have finished first.
            draft.rename(folder)


def _python_with_pip(requirement: str, spare_folder: Path) -> str:
    """Debian ships pip and venv apart from Python. Either will do, since a new environment has its own pip."""
    if find_spec("pip"):
        return sys.executable
    if not find_spec("ensurepip"):
        raise BuildError(
            f"pip is needed to fetch {requirement}, but this Python has none. On Debian: apt install python3-pip"
        )
    builder = venv.EnvBuilder(with_pip=True)
    builder.create(spare_folder)
    return str(builder.ensure_directories(spare_folder).env_exe)
