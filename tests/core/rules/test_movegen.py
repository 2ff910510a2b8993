import csv
from random import Random
from zlib import crc32

import draughts
import pytest

from checkers_core import Game, Move, Position, Rules, perft
from checkers_core.rules import movegen
from checkers_core.rules.generator import raw_moves

TRICKY = {
    "the start": (Position().fen, "9-13 9-14 10-14 10-15 11-15 11-16 12-16"),
    "a step does not wrap round the side": ("B:W32:B12,13", "12-16 13-17"),
    "nor does White's": ("W:W20,21:B1", "20-16 21-17"),
    "a piece on the side cannot be jumped": ("B:W12,13:B8,9", "8-11 9-14"),
    "a piece on the far row cannot be jumped": ("B:W30,31:B26,1", "1-5 1-6"),
    "a piece with a friend behind it cannot be jumped": ("B:W15,18:B11", "11-16"),
    "nor one with the jumper's friend behind it": ("B:W15:B11,18", "11-16 18-22 18-23"),
    "a man does not jump its own side": ("B:W32:B4,8", "8-11 8-12"),
    "a man jumps a king": ("B:WK15:B11", "11x18"),
    "a red man does not turn back in a chain": ("B:W14,15:B11", "11x18"),
    "a white man does not turn back in a chain": ("W:W22:B18,19", "22x15"),
    "a king does turn back in a chain": ("B:W14,15:BK11", "11x18x9"),
    "a king does not jump the same piece twice": ("B:W15:BK11", "11x18"),
    "a chain may fork after its first hop": ("B:W15,22,23:B11", "11x18x25 11x18x27"),
    "three in a row": ("B:W8,15,22:B4", "4x11x18x25"),
    "White's crowning ends its move": ("W:W11:B6,7", "11x2"),
    "White's king goes on from the far row": ("W:WK11:B6,7", "11x2x9"),
    "a king may cross its starting square": ("B:W14,15,22,23,6:BK10", "10x1 10x17x26x19x10x1 10x19x26x17x10x1"),
    "a red king begins a jump backwards": ("B:W14,15:BK18", "18x9 18x11"),
    "a white king begins a jump backwards": ("W:WK15:B18,19", "15x22 15x24"),
    "a king in the single corner": ("B:W32:BK4", "4-8"),
    "a king in the open": ("W:WK18:B1", "18-14 18-15 18-22 18-23"),
    "no pieces, no moves": ("W:W:B1", ""),
}


def texts(moves):
    return sorted(map(str, moves))


@pytest.mark.parametrize(("fen", "legal"), TRICKY.values(), ids=TRICKY)
def test_tricky_positions(fen, legal):
    assert texts(Game(fen).legal_moves) == sorted(legal.split())


def test_the_shared_rule_cases(shared):
    with (shared / "rule_cases.tsv").open(encoding="utf-8") as table:
        cases = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert cases
    for case in cases:
        assert texts(Game(case["fen"]).legal_moves) == sorted(case["legal moves"].split()), case


@pytest.mark.parametrize(
    ("fen", "move", "after"),
    [
        ("B:W32:B25", Move((25, 29), crowns=True), "W:W32:BK29"),
        ("B:W32:BK25", Move((25, 29)), "W:W32:BK29"),
        ("W:W18:BK6,14,20", Move((18, 9, 2), (14, 6), crowns=True), "B:WK2:B20"),
        ("B:W6,K7,14,15,32:BK2", Move((2, 9, 18, 11, 2), (6, 14, 15, 7)), "W:W32:BK2"),
    ],
    ids=["a man is crowned", "a king is not crowned again", "a captured king's crown goes", "a king comes full circle"],
)
def test_a_move_knows_what_it_does(fen, move, after):
    position = Position.from_fen(fen)
    assert move in position.moves()
    assert position.after(move).fen == after


def test_a_cached_jump_depends_on_its_farthest_hop():
    for fen, jump in {"B:W8,15,22:B4": "4x11x18x25", "B:W8,15,22,25:B4": "4x11x18"}.items():
        assert texts(Game(fen).legal_moves) == [jump]
    for fen, jump in {"B:W6,15,24:B1": "1x10x19x28", "B:W6,15,24,28:B1": "1x10x19"}.items():
        assert texts(Game(fen).legal_moves) == [jump]


def cache_sizes():
    steppers = movegen._RED_MEN + movegen._WHITE_MEN + movegen._RED_KINGS + movegen._WHITE_KINGS
    jumpers = [jumper for kind in (*movegen._JUMPING_MEN, movegen._JUMPING_KINGS) for jumper in kind.values()]
    return [max(len(each.cache) for each in kind) for kind in (steppers, jumpers)]


def test_the_caches_are_bounded_and_change_nothing(monkeypatch):
    position = Position.from_fen("B:WK10,K19,21,27:BK1,K32,4,12")
    expected = perft(position, 5)
    assert min(cache_sizes()) > 2
    movegen.clear_caches()
    assert cache_sizes() == [0, 0]
    monkeypatch.setattr(movegen, "_MOST_STEPS_CACHED", 2)
    monkeypatch.setattr(movegen, "_MOST_JUMPS_CACHED", 2)
    for _ in range(2):
        assert perft(position, 5) == expected
        assert max(cache_sizes()) == 2 >= min(cache_sizes()) > 0


def test_steps_that_are_cached_are_not_worked_out_again(monkeypatch):
    position = Position.from_fen("B:W32:BK14,K15,1")
    movegen.clear_caches()
    expected = position.moves()
    monkeypatch.delattr(movegen._StepTable, "compute")
    assert position.moves() == expected


def our_game(seed):
    """Play at random. For each ply, give the FEN and every legal path with its captures."""
    chance, game = Random(seed), Game(rules=Rules(draw_plies=None))
    for _ in range(120):
        yield game.fen, [(move.path, sorted(move.captures)) for move in game.legal_moves]
        if game.outcome:
            return
        game.play(game.legal_moves[int(chance.random() * len(game.legal_moves))])


def their_game(seed):
    """The same, by pydraughts."""
    chance, board = Random(seed), draughts.Board(variant="english")
    for _ in range(120):
        legal = sorted(board.legal_moves(), key=lambda move: move.steps_move)
        yield Position.from_fen(board.fen).fen, [(tuple(move.steps_move), sorted(move.captures)) for move in legal]
        if not legal:
            return
        board.push(legal[int(chance.random() * len(legal))])


def checksum(plies):
    return crc32(repr([*plies]).encode())


# `checksum(their_game(seed))` for each seed from 0. pydraughts is slow, so it plays only one of them on each run.
PYDRAUGHTS = [
    *(0xA9476988, 0x9453FF4D, 0xE9109528, 0x80BA4A91, 0x01C2E281, 0xEBAAD8FA, 0x401ABA4C, 0x6D84A639),
    *(0xAD3C61EB, 0xD12D9CC4, 0x7C96D8AC, 0x547D40C8, 0xDEE674AE, 0xE45A7906, 0x9A72BBFD, 0x2A0ED675),
    *(0xF2CEC78F, 0x0A99A5B6, 0xA8093D25, 0x92E9669A, 0xC1412A1E, 0x2F9EF334, 0x015B0A24, 0x26324BEF),
]


def test_a_random_game_agrees_with_pydraughts_at_every_move():
    theirs = [*their_game(0)]
    assert [*our_game(0)] == theirs
    assert checksum(theirs) == PYDRAUGHTS[0]


@pytest.mark.parametrize("seed", range(1, len(PYDRAUGHTS)))
def test_a_random_game_agrees_with_the_one_recorded_from_pydraughts(seed):
    assert checksum(our_game(seed)) == PYDRAUGHTS[seed], f"compare our_game({seed}) with their_game({seed})"


@pytest.mark.parametrize("must_capture", [True, False])
def test_the_search_and_the_game_reach_the_same_positions(must_capture):
    chance = Random(1)
    for _ in range(20):
        game = Game(rules=Rules(must_capture=must_capture))
        while legal := game.legal_moves:
            red, own, other, kings = game.position.raw
            assert {move.path: game.position.after(move).raw for move in legal} == {
                path: (not red, other ^ captured, own ^ moved, kings ^ crowns)
                for moved, captured, crowns, path in raw_moves(movegen, (red, own, other, kings), must_capture)
            }
            game.play(chance.choice(legal))
