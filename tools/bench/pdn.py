"""How fast PDN is read, beside pydraughts, and whether the time grows with the games and no faster.

.venv/bin/python -m tools.bench.pdn ../shared/data/archive/acf.pdn
"""

import argparse
import re
import time
from collections import deque
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from draughts import Board, Move  # type: ignore[import-untyped]
from draughts.PDN import PDNReader  # type: ignore[import-untyped]

from checkers_core import pdn


def seconds(work: Callable[[str], object], text: str) -> float:
    began = time.process_time()
    work(text)
    return time.process_time() - began


def read(text: str) -> int:
    """Count the games in which every move is legal."""
    return sum(record.error is None for record in pdn.read(text))


def read_games(text: str) -> int:
    return sum(len(record.game.moves) for record in pdn.read(text))


def pydraughts_replay(text: str) -> None:
    for game in PDNReader(pdn_text=text).games:
        board = Board("english", game.tags.get("FEN", "startpos"))
        for move in game.moves:
            board.push(Move(board, pdn_move=move))


def growth(games: list[str]) -> float:
    """Read the whole and each tenth alone by turns, so that a change in the machine's speed falls on both."""
    size = len(games) // 10
    began = time.process_time()
    records = pdn.read("".join(games[: size * 10]))
    whole, tenths = time.process_time() - began, 0.0
    # Backwards, or each tenth would find its positions freshly cached.
    for start in reversed(range(0, size * 10, size)):
        whole += seconds(lambda _: deque(islice(records, size), maxlen=0), "")
        tenths += seconds(read, "".join(games[start : start + size]))
    return whole / (tenths / 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a large file of legal games, each with an Event tag")
    parser.add_argument("--games", type=int, default=2000, help="how many games pydraughts reads (default: 2000)")
    parser.add_argument("--sample", type=int, default=30, help="how many games pydraughts plays out (default: 30)")
    chosen = parser.parse_args()
    text = chosen.file.read_text(encoding="utf-8")
    games = re.split(r"(?=\[Event )", text)[1:]

    print(f"{read(text):,} of {len(games):,} games are read without an error")
    ours, with_games = seconds(read, text), seconds(read_games, text)
    print(f"pdn.read, checking every move: {ours:.2f} s; with every .game: {with_games:.2f} s")

    print(f"Ten times the games take {growth(games):.1f} times as long")
    print(f"The first game comes after {seconds(lambda text: next(pdn.read(text)), text) * 1000:.0f} ms")

    # Its time grows with the square of the games, so a part of the file flatters it.
    part = "".join(games[: chosen.games])
    theirs, ours = seconds(lambda text: PDNReader(pdn_text=text), part), seconds(read_games, part)
    print(f"The first {len(games[: chosen.games]):,} games: {ours:.2f} s with every .game")
    print(f"pydraughts, checking no move of them: {theirs:.1f} s, which is {theirs / ours:.1f} times ours")

    sample = games[:: max(1, len(games) // chosen.sample)]
    ratio = seconds(pydraughts_replay, "".join(sample)) / seconds(read_games, "".join(sample))
    print(f"pydraughts, playing out a sample of {len(sample)} games: {ratio:.0f} times ours with every .game")


if __name__ == "__main__":
    main()
