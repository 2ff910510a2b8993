"""One variant's training. It keeps each finished generation on disk, and goes on from there."""

import mmap
from concurrent.futures import Executor
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from checkers_core.engine.neighbourhoods import weight_count
from checkers_core.rules.variant import Variant
from tools import twin
from tools.build.cache import write_whole
from tools.train.schedules import Generation
from tools.twin.player import MOVES_KEPT

# Games are split the same way on every machine, so the number of cores changes nothing.
SHARDS = 50
SLOWING = 30
"""The learning rate falls by this factor in each fit."""
LAST_PASSES = 4
"""Over the positions, in the last fit of the evaluation and in that of the move order."""


class Weights(NamedTuple):
    """The contents of the two files."""

    evaluation: bytes
    policy: bytes


class Training:
    def __init__(self, variant: Variant, folder: Path, start: bytes | None, pool: Executor) -> None:
        """Resume from the folder, or else begin with the evaluation's weights `start`."""
        self._variant, self._folder, self._pool = variant, folder, pool
        self._twin = twin.library(variant)
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "learner").exists():
            checkpoint = (folder / "learner").read_bytes()
            self._done, self._learner = int.from_bytes(checkpoint[:4]), bytearray(checkpoint[4:])
        else:
            self._done, self._learner = 0, bytearray(self._twin.learner_size())
            self._twin.start_learning(twin.address(self._learner), start, 1)

    def run(self, generations: tuple[Generation, ...]) -> Weights:
        """Run the generations that are left. The last fit is not kept, so a longer schedule can follow on."""
        ends = [0, *accumulate(generation.positions for generation in generations)]
        if self._done > len(generations):
            raise ValueError(f"{self._folder} holds {self._done} generations, which is more than were asked for")
        with (self._folder / "positions").open("a+b") as file:
            file.truncate(ends[-1] * twin.SAMPLE_BYTES)
            with mmap.mmap(file.fileno(), 0) as self._samples:
                for generation in tqdm(generations[self._done :], self._variant, disable=None):
                    start, end = ends[self._done : self._done + 2]
                    self._play(generation, start)
                    error = self._fit(end, generation.lessons, generation.rate)
                    self._done += 1
                    write_whole(self._folder / "learner", self._done.to_bytes(4) + self._learner)
                    tqdm.write(f"generation {self._done}: {end:,} positions, error {error:.4f}")
                lessons = LAST_PASSES * ends[-1]
                self._fit(ends[-1], lessons, generations[-1].rate / 2)
                return Weights(self._evaluation(), self._policy(ends[-1], lessons // 2))

    def _play(self, generation: Generation, start: int) -> None:
        net, share = self._twin.new_net(self._evaluation()), generation.positions // SHARDS
        policy = self._policy(start, generation.positions)

        def play(first: int) -> None:
            search = self._twin.new_search(net, policy, MOVES_KEPT * generation.nodes, twin.SOLVED_TABLES)
            self._twin.self_play(search, generation.nodes, generation.hindsight, first, self._at(first), share)
            self._twin.free_search(search)

        list(self._pool.map(play, range(start, start + generation.positions, share)))
        self._twin.free_net(net)

    def _fit(self, end: int, lessons: int, rate: float) -> float:
        learner = twin.address(self._learner)
        error: float = self._twin.fit(learner, *self._recent(end), lessons, rate, rate / SLOWING, end)
        return error

    def _evaluation(self) -> bytes:
        stored = bytearray(self._twin.weights_size())
        self._twin.round_weights(twin.address(self._learner), twin.address(stored))
        return bytes(stored)

    def _policy(self, end: int, lessons: int) -> bytes:
        stored = bytearray(weight_count(self._variant))
        if end:
            self._twin.fit_policy(*self._recent(end), lessons, end, twin.address(stored), len(stored))
        return bytes(stored)

    def _recent(self, end: int) -> tuple[int, int]:
        """Give the address and the number of the positions to learn from. Older ones had a weaker player's values."""
        oldest = end // 3
        return self._at(oldest), end - oldest

    def _at(self, position: int) -> int:
        return twin.address(self._samples, position * twin.SAMPLE_BYTES)
