"""Solve three flying kings against one, and write `checkers_core/engine/three_kings_table.py`."""

import zlib
from base64 import b85encode
from collections import defaultdict
from itertools import combinations, count
from pathlib import Path

from checkers_core.engine import three_kings_table
from checkers_core.engine.three_kings import MOST_KINGS, index_of
from checkers_core.rules.bitboards import ENGLISH_BOARD
from checkers_core.rules.general_movegen import GeneralGenerator
from checkers_core.rules.generator import raw_moves
from checkers_core.rules.movement import Movement

Placing = tuple[int, int]
"""The stronger side's kings and the lone king."""

LINE = 120
HEADER = '"""Made by `python -m tools.three_kings`, and read by `three_kings.py`. As a module it needs no download."""'


def solve() -> dict[Placing, int]:
    """Work back from the captures. Give the moves that the winner needs wherever the lone king is to move and loses."""
    generator, bits = GeneralGenerator(ENGLISH_BOARD, Movement(kings_fly=True)), ENGLISH_BOARD.square
    sets = [sum(kings) for size in range(1, MOST_KINGS + 1) for kings in combinations(bits, size)]
    placings = [(kings, lone) for kings in sets for lone in bits if not kings & lone]
    escapes: dict[Placing, int] = {}
    reached_from: dict[Placing, list[Placing]] = defaultdict(list)
    for kings, lone in placings:
        moves = raw_moves(generator, (False, lone, kings, kings | lone), must_capture=True)
        replies = {(kings ^ captured, lone ^ moved) for moved, captured, _, _ in moves}
        escapes[kings, lone] = len(replies)
        for reply in replies:
            reached_from[reply].append((kings, lone))

    won = {(kings, lone) for kings, lone in placings if generator.jumpers(True, kings, lone, kings | lone)}
    newly_won, newly_lost = set(won), [placing for placing in placings if not escapes[placing]]
    needed: dict[Placing, int] = {}
    for moves_needed in count(1):
        for placing in newly_won:
            for earlier in reached_from[placing]:
                escapes[earlier] -= 1
                if not escapes[earlier]:
                    newly_lost.append(earlier)
        if not newly_lost:
            break
        needed |= dict.fromkeys(newly_lost, moves_needed)
        # A king's step can always be taken back, so the steps from a position are also those that lead to it.
        newly_won = {
            (kings ^ generator.STEPS[step][0], lone)
            for kings, lone in newly_lost
            for step in generator.steps(True, kings, lone, kings | lone)
        } - won
        won |= newly_won
        newly_lost = []
    return needed


def main() -> None:
    entries = {index_of(*placing): moves for placing, moves in solve().items()}
    table = bytes(entries.get(index, 0) for index in range(max(entries) + 1))
    text = b85encode(zlib.compress(table, 9)).decode()
    lines = "\n".join(text[start : start + LINE] for start in range(0, len(text), LINE))
    Path(three_kings_table.__file__).write_text(f'{HEADER}\n\nPACKED = """\n{lines}\n"""\n', encoding="utf-8")
    print(f"{len(entries):,} wins, the longest in {max(table)} moves; {len(text):,} characters")


if __name__ == "__main__":
    main()
