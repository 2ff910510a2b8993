"""Node, npm and the programs that npm installs."""

import shutil
import subprocess
from pathlib import Path

from tools.build import WEB, BuildError
from tools.build.cache import digest

OLDEST_NODE = 20
MODULES = WEB / "node_modules"


def install_packages() -> None:
    """Run `npm ci`, unless what is installed already matches the lock file."""
    _require_node()
    wanted = digest((WEB / "package-lock.json").read_bytes())
    stamp = MODULES / ".installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("npm is needed, but it is not on the PATH: it comes with Node, from https://nodejs.org")
    print("Installing the npm packages...", flush=True)
    run(npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    stamp.write_text(wanted)


def program(name: str) -> str:
    """The path of a program from `package.json`."""
    path = shutil.which(name, path=MODULES / ".bin")
    if path is None:
        raise BuildError(f"{name} is missing: delete {MODULES} and try again")
    return path


def run(command: str, *arguments: str | Path) -> bytes:
    """Run a command in `web/` and return its output."""
    done = subprocess.run([command, *arguments], cwd=WEB, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"{Path(command).name} failed:\n{done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def _require_node() -> None:
    needed = f"Node {OLDEST_NODE} or newer is needed"
    if shutil.which("node") is None:
        raise BuildError(f"{needed}, but it is not on the PATH: see https://nodejs.org")
    version = run("node", "--version").decode().strip().removeprefix("v")
    if int(version.split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}, but this is {version}: see https://nodejs.org")
