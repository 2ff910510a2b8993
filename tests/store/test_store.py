"""The page's store needs no browser, so its tests run under Node."""

import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.mjs")), ids=lambda path: path.name)
def test_under_node(path):
    done = subprocess.run(["node", "--test", path], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
