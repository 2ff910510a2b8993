"""Remake a variant's opening book from the engine's own analysis.

The book grows where it is most likely to be needed: along lines in which one side, the engine, plays only book
moves, and the other gives away little. Scores are backed up from the ends of the lines, so the book sees further than
any one search. Searches are kept in .cache/book, so an interrupted run goes on, and a longer one builds on it.
"""

import argparse
import heapq
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple

from tqdm import tqdm

from checkers_core import Game, Move, Position, Side
from checkers_core.engine import knowledge
from checkers_core.engine.patterns import MAN
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, VARIANTS, variant_named
from tools.build import ROOT
from tools.build.cache import digest
from tools.twin import player


class Plan(NamedTuple):
    positions: int
    nodes: int
    """For each move of each position."""
    choices: int
    """The most book moves in a position. With fewer, the lines are longer."""
    cost_of_a_ply: int
    """A line is as likely as one that is a ply shorter, and gives away this much more."""


# English opening moves differ in score by several times as much as those of the others, which narrows its book enough.
PLANS = dict.fromkeys(VARIANTS, Plan(560, 60_000, 3, 16)) | {
    ENGLISH: Plan(1_200, 400_000, 12, 40),
    variant_named("international"): Plan(480, 50_000, 3, 10),
}
GLANCE_NODES = 5_000
"""Enough to see that a move simply loses a man, which then needs no closer look."""
SLACK = (170, 170, 90, 90, 60, 60, 40)
"""How far below the best a book move may score, by ply. Early moves are the most forgiving, and need variety most."""
BATCH = 24

Judge = Callable[[Position], int]


class Branch(NamedTuple):
    move: Move
    position: Position
    """Where the move leads, once any forced moves have been played."""
    plies: int


class Book:
    def __init__(self, variant: Variant) -> None:
        self.start, self.plan = Position.start(variant), PLANS[variant]
        self.branches: dict[Position, list[Branch]] = {}
        self.scores: dict[Position, int] = {}
        """For the side to move. In a position with branches, it is the best of theirs."""

    def grow(self, positions: list[Position], judge: Judge, pool: ThreadPoolExecutor) -> None:
        self.branches |= {position: [_branch(position, move) for move in position.moves()] for position in positions}
        ends = [*{branch.position: None for position in positions for branch in self.branches[position]}]
        new = [end for end in ends if end not in self.scores]
        self.scores.update(zip(new, pool.map(judge, new), strict=True))
        self._back_up(self.start, set())

    def survey(self) -> tuple[dict[Position, set[Move]], list[Position]]:
        """Give the book's moves, and the positions at the ends of its lines, the likeliest first."""
        moves: dict[Position, set[Move]] = {}
        ends: dict[Position, None] = {}
        order, seen = count(), set()
        queue = [(0, next(order), 0, engine, self.start) for engine in Side]
        while queue:
            cost, _, ply, engine, position = heapq.heappop(queue)
            if (engine, position) in seen or not position.moves():
                continue
            seen.add((engine, position))
            if position not in self.branches:
                ends[position] = None
                continue
            for rank, branch in enumerate(sorted(self.branches[position], key=self._score, reverse=True)):
                loss = self.scores[position] - self._score(branch)
                if position.turn is engine:
                    if loss > SLACK[min(ply, len(SLACK) - 1)] or rank == self.plan.choices:
                        break
                    moves.setdefault(position, set()).add(branch.move)
                step = cost + loss + self.plan.cost_of_a_ply, next(order), ply + branch.plies, engine, branch.position
                heapq.heappush(queue, step)
        return moves, list(ends)

    def text(self) -> str:
        moves, _ = self.survey()
        rows = ([at.fen, *(move.numbered for move in sorted(good))] for at, good in moves.items())
        return "".join(sorted(" ".join(row) + "\n" for row in rows))

    def _score(self, branch: Branch) -> int:
        return self.scores[branch.position] * (-1 if branch.plies % 2 else 1)

    def _back_up(self, position: Position, done: set[Position]) -> None:
        if position in self.branches and position not in done:
            done.add(position)
            for branch in self.branches[position]:
                self._back_up(branch.position, done)
            self.scores[position] = max(map(self._score, self.branches[position]))


def _branch(position: Position, move: Move) -> Branch:
    position, plies = position.after(move), 1
    while len(forced := position.moves()) == 1 and forced[0].captures:
        position, plies = position.after(forced[0]), plies + 1
    return Branch(move, position, plies)


def build(variant: Variant, size: int, judge: Judge, jobs: int = 1) -> Book:
    book = Book(variant)
    with ThreadPoolExecutor(jobs) as pool, tqdm(total=size, desc="positions", disable=None) as bar:
        while len(book.branches) < size:
            # Small batches at first, since each one changes which lines matter.
            wanted = book.survey()[1][: min(BATCH, 1 + len(book.branches) // 4)]
            book.grow(wanted, judge, pool)
            bar.update(len(wanted))
    return book


def _score_by_search(position: Position, nodes: int) -> int:
    def search(budget: int) -> int:
        return int(player.opinion(Game(position), position.moves(), budget, tables=False).score)

    return glance if abs(glance := search(GLANCE_NODES)) > MAN * 7 // 10 else search(nodes)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--positions", type=int, help="how many to analyse (default: as for the book that ships)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="searches at once (default: all cores)")
    options = parser.parse_args()
    variant = variant_named(options.variant)
    size, nodes, *_ = PLANS[variant]
    player.get_ready(variant, tables=False)
    weights = knowledge.read(variant, knowledge.PATTERNS)
    notes = ROOT / ".cache" / "book" / f"{variant}-{digest(weights, str(nodes).encode())[:16]}"
    notes.parent.mkdir(parents=True, exist_ok=True)
    with notes.open("a+", encoding="utf-8", buffering=1) as file:
        file.seek(0)
        known = {fen: int(score) for fen, score in (line.split() for line in file if line.endswith("\n"))}

        def judge(position: Position) -> int:
            if position.fen not in known:
                known[position.fen] = _score_by_search(position, nodes)
                file.write(f"{position.fen} {known[position.fen]}\n")
            return known[position.fen]

        text = build(variant, options.positions or size, judge, options.jobs).text()
    knowledge.path(variant, knowledge.BOOK).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(text.splitlines()):,} positions, from {len(known):,} searches")


if __name__ == "__main__":
    main()
