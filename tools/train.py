"""Remake the evaluation's weights from nothing, by self-play: `.venv/bin/python -m tools.train`.

An interrupted run goes on from its last generation. Delete .cache/train to start again.
"""

import mmap
import os
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from checkers_core.engine import knowledge
from checkers_core.rules.variants import ENGLISH
from tools import twin
from tools.build import ROOT
from tools.build.cache import write_whole
from tools.twin import tables


class Generation(NamedTuple):
    """Plays new positions with the weights so far, while the weights are fitted to the positions so far."""

    positions: int
    nodes: int
    hindsight: float
    """How much of a value comes from the rest of the game. At first the search knows nothing, so it is all."""
    lessons: int
    rate: float


SCHEDULE = (
    *[Generation(100_000, 60, 1.0, 1_500_000, 3e-4)] * 16,
    *[Generation(250_000, 150, 0.95, 4_000_000, 3e-4)] * 16,
    *[Generation(1_000_000, 300, 0.9, 15_000_000, 2.5e-4)] * 14,
    *[Generation(1_500_000, 700, 0.85, 25_000_000, 2e-4)] * 20,
    Generation(0, 0, 0.0, 400_000_000, 2e-4),
)
# Games are split the same way on every machine, so the number of cores changes nothing.
SHARDS = 50
SLOWING = 30


def train(schedule: tuple[Generation, ...], folder: Path) -> bytes:
    """Run what is left of a schedule, and give the weights."""
    starts = [0, *accumulate(generation.positions for generation in schedule)]
    done, learner = _resume(folder)
    with (folder / "positions").open("a+b") as file:
        file.truncate(starts[-1] * twin.SAMPLE_BYTES)
        with mmap.mmap(file.fileno(), 0) as samples, ThreadPoolExecutor(os.cpu_count()) as pool:
            for number in tqdm(range(done, len(schedule)), "generations", len(schedule), initial=done, disable=None):
                error = _run(schedule[number], starts[number], learner, samples, pool)
                samples.flush()
                write_whole(folder / "learner", (number + 1).to_bytes(4) + learner)
                tqdm.write(f"generation {number + 1}: {starts[number + 1]:,} positions, error {error:.4f}")
    return weights_of(learner)


def weights_of(learner: bytearray) -> bytes:
    stored = bytearray(twin.library().weights_size())
    twin.library().round_weights(twin.address(learner), twin.address(stored))
    return bytes(stored)


def _resume(folder: Path) -> tuple[int, bytearray]:
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / "learner").exists():
        checkpoint = (folder / "learner").read_bytes()
        return int.from_bytes(checkpoint[:4]), bytearray(checkpoint[4:])
    learner = bytearray(twin.library().learner_size())
    twin.library().start_learning(twin.address(learner), 1)
    return 0, learner


def _run(generation: Generation, start: int, learner: bytearray, samples: mmap.mmap, pool: Executor) -> float:
    """Run one generation, whose positions begin at `start`. Give the error of its fit."""
    library = twin.library()
    net = library.new_net(weights_of(learner))

    def at(position: int) -> int:
        return twin.address(samples, position * twin.SAMPLE_BYTES)

    def fit() -> float:
        oldest, rate = start * 2 // 5, generation.rate  # Older positions were valued by a weaker player.
        error: float = library.fit(
            twin.address(learner), at(oldest), start - oldest, generation.lessons, rate, rate / SLOWING, start
        )
        return error

    share = generation.positions // SHARDS

    def play(first: int) -> None:
        library.self_play(net, generation.nodes, generation.hindsight, first, at(first), share)

    fitting = pool.submit(fit) if start else None
    list(pool.map(play, range(start, start + generation.positions, share or 1)))
    library.free_net(net)
    return fitting.result() if fitting else 1.0


def main() -> None:
    tables.solve(tables.FOR_TEACHING)
    knowledge.path(ENGLISH, knowledge.PATTERNS).write_bytes(train(SCHEDULE, ROOT / ".cache" / "train"))


if __name__ == "__main__":
    main()
