"""The page's modules that need no browser are tested under Node."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.build import node

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("name", sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.test.mjs")))
def test_under_node(name):
    node.install_packages()
    environment = {**os.environ, "PYTHON": sys.executable}
    done = subprocess.run(["node", FOLDER / name], capture_output=True, encoding="utf-8", env=environment, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
