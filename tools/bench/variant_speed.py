"""Perft under CPython, beside py-draughts and pydraughts; and English perft and search, beside the first release.

Both libraries import as `draughts`, and both releases as `checkers_core`, so each has a process of its own. The
processes take turns, and are timed by the CPU time that they use.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from checkers_core import VARIANTS
from tools.bench.speed import positions

ROOT = Path(__file__).parents[2]
PY_DRAUGHTS = "py-draughts==1.10.1"
FIRST_RELEASE = "08d15c7"
ROUNDS = 9
DEPTHS = {"ours": 6, "py-draughts": 6, "pydraughts": 3}


class Runner:
    """A process of `speed_runner.py`."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def rate(self, *task: object) -> tuple[int, float] | None:
        """Give what a task counted, and how many a second; or None, if the library lacks the rule set."""
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(task), file=self._process.stdin, flush=True)
        count, seconds = json.loads(self._process.stdout.readline())
        return (count, count / seconds) if count else None


@contextmanager
def runner(path: Path) -> Iterator[Runner]:
    """Start a process that imports from `path` first."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("speed_runner.py"))]
    environment = {**os.environ, "PYTHONPATH": str(path), "PYTHONHASHSEED": "0"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        yield Runner(process)


def beside_libraries() -> None:
    folder = ROOT / ".cache" / PY_DRAUGHTS
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", folder, PY_DRAUGHTS], check=True)
    with runner(ROOT) as here, runner(folder) as apart:
        runners = {"ours": here, "py-draughts": apart, "pydraughts": here}
        for variant in VARIANTS:
            rounds = [
                {name: each.rate(name, variant, DEPTHS[name]) for name, each in runners.items()} for _ in range(3)
            ]
            for name in runners:
                if found := [result for each in rounds if (result := each[name])]:
                    rate = median(rate for _, rate in found)
                    print(f"{variant}, {name}: {found[0][0]:,} leaves, {rate:,.0f} a second", flush=True)


def beside_first_release() -> None:
    tasks = {"perft": ("ours", None, 7), "search": ("search", positions()[::2], 5_000)}
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "checkers_core"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with runner(ROOT) as now, runner(Path(folder)) as then:
            for name, task in tasks.items():
                rounds = [(now.rate(*task), then.rate(*task)) for _ in range(1 + ROUNDS)][1:]  # The first loads tables.
                ratios = [ours[1] / theirs[1] for ours, theirs in rounds if ours and theirs]
                print(f"English {name}: {median(ratios):.2f} times (rounds: {min(ratios):.2f}-{max(ratios):.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beside", choices=["libraries", "first-release"])
    if parser.parse_args().beside == "libraries":
        beside_libraries()
    else:
        beside_first_release()


if __name__ == "__main__":
    main()
