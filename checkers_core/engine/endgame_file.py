"""The file of a variant's endgame tables, and finding a position in it.

A table has a symbol for each way to place one set of material, with Red to move. It says that the position is a draw,
or a win, or a win only where the variant's own draws are off. Any other symbol is a loss, and stands for the ways in
which the other side wins it. The ways of a win follow from the losses a ply later, which halves the file.

A way is what one plan needs, in plies, against the best defence: until the winner next captures or moves a man; of the
count of quiet plies; and, after a flag, of each drawn ending's count. The flag marks a way as late: one of the
variant's own counts would run out on it, even if all began afresh. A position is won if a way fits the game's counts.

An entry that is never read holds whatever packs best. That goes for positions with a capture to play, and the mirror
images of positions with kings alone.
"""

import json
import lzma
from collections import OrderedDict
from functools import cache, lru_cache
from math import comb

from checkers_core.engine import knowledge
from checkers_core.engine.endgames import Material, materials
from checkers_core.rules.board import Board
from checkers_core.rules.variant import Variant

DRAWS, WINS, WINS_LATE, FIRST_LOSS = range(4)
BLOCK_BITS = 19
"""A table is packed in blocks of entries, so that none takes long to unpack."""
PACKING = {"id": lzma.FILTER_LZMA2, "dict_size": 2 << BLOCK_BITS}
_MOST_BLOCKS = 80
_MOST_SETS = 30_000
_IDENTITY, _TURNED = 0, 1

Way = tuple[int, int, int, list[int]]
"""The plies to progress, the quiet plies, whether it is late, and the plies of each drawn ending."""


class Table:
    """The table of one set of material."""

    def __init__(self, strides: Material, streams: list[bytes]) -> None:
        """Take its packed streams: the ways of each symbol, and then the blocks."""
        self.strides = strides
        self.ways: list[list[Way]] = [[]] * FIRST_LOSS + json.loads(_unpacked(streams[0]))
        self.results = [0, 1, 0, *(-any(not way[2] for way in ways) for ways in self.ways[FIRST_LOSS:])]
        """For each symbol: 1, 0 or -1 for the side to move, under the variant's own draws with fresh counts."""
        self.packed = streams[1:]

    def block(self, place: int) -> memoryview:
        """Unpack a block of symbols."""
        return memoryview(_unpacked(self.packed[place])).cast("B" if is_narrow(len(self.ways) - FIRST_LOSS) else "H")


class Tables:
    """All of a variant's tables. The blocks that were used last stay unpacked.

    The file has the length of a header, the header as packed JSON, and then each table's streams.
    """

    def __init__(self, variant: Variant, data: bytes) -> None:
        """Read the header, and unpack nothing else yet."""
        start = 4 + int.from_bytes(data[:4])
        header = json.loads(_unpacked(data[4:start]))
        self.longest_wait: int = header["wait"]
        """The most quiet plies that any win needs."""
        self.longest_later_wait: int = header["laterWait"]
        """The same in the positions that a capture or a man's move leads to from within the tables."""
        self._stored: dict[Material, tuple[Material, list[bytes]]] = {}
        for material, (strides, sizes) in zip(materials(variant), header["tables"], strict=True):
            self._stored[material] = strides, [data[start : (start := start + size)] for size in sizes]
        self._tables: dict[Material, Table] = {}
        self._blocks: OrderedDict[tuple[Table, int], memoryview] = OrderedDict()
        self._ranks = [_Ranks(variant.board, images) for images in symmetries(variant.board.size)]

    def table(self, material: Material) -> Table | None:
        """Give the table of a set of material, if there is one."""
        if material not in self._tables and material in self._stored:
            self._tables[material] = Table(*self._stored[material])
        return self._tables.get(material)

    def look_up(self, red: bool, own: int, other: int, kings: int) -> tuple[Table, int] | None:
        """Give the table and the symbol of a position with no capture to play, or None if it is not held."""
        own_kings, other_kings = own & kings, other & kings
        own_men, other_men = own ^ own_kings, other ^ other_kings
        material = own_men.bit_count(), own_kings.bit_count(), other_men.bit_count(), other_kings.bit_count()
        table = self._tables.get(material) or self.table(material)
        if not table:
            return None
        if own_men or other_men:
            ranks = self._ranks[_IDENTITY if red else _TURNED]
        else:
            fewer = own if material[1] <= material[3] else other
            ranks = min(self._ranks, key=lambda each: each[fewer])
        a, b, c, d = table.strides
        index = ranks[own_men] * a + ranks[own_kings] * b + ranks[other_men] * c + ranks[other_kings] * d
        key, blocks = (table, index >> BLOCK_BITS), self._blocks
        if key in blocks:
            blocks.move_to_end(key)
        else:
            blocks[key] = table.block(key[1])
            if len(blocks) > _MOST_BLOCKS:
                blocks.popitem(last=False)
        return table, blocks[key][index & (1 << BLOCK_BITS) - 1]


@lru_cache(maxsize=1)
def tables_of(variant: Variant) -> Tables:
    """Give a variant's tables. Only those of the last variant stay in memory."""
    return Tables(variant, knowledge.read(variant, knowledge.ENDGAMES))


def is_narrow(losses: int) -> bool:
    """Tell whether a table with so many symbols for losses has one byte for each entry, rather than two."""
    return FIRST_LOSS + losses <= 1 << 8


@cache
def symmetries(size: int) -> list[list[int]]:
    """List where each square goes, counting from 0, as the board is kept, turned, or flipped over either diagonal."""
    board, last = Board(size), size - 1
    at = {board.place(square): square - 1 for square in board.squares}
    return [
        [at[row, column] for row, column in at],
        [at[last - row, last - column] for row, column in at],
        [at[column, row] for row, column in at],
        [at[last - column, last - row] for row, column in at],
    ]


class _Ranks(dict[int, int]):
    """The place of a bitboard's image among the sets of its size, in the order of their bitboards."""

    def __init__(self, board: Board, images: list[int]) -> None:
        self._images = dict(zip(sorted(board.square), images, strict=True))

    def __missing__(self, pieces: int) -> int:
        if len(self) > _MOST_SETS:
            self.clear()
        images, rest = [], pieces
        while rest:
            images.append(self._images[rest & -rest])
            rest &= rest - 1
        self[pieces] = rank = sum(comb(image, taken) for taken, image in enumerate(sorted(images), 1))
        return rank


def _unpacked(stream: bytes) -> bytes:
    return lzma.decompress(stream, lzma.FORMAT_RAW, filters=[PACKING])
