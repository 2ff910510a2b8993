"""What sets each rule set apart. Every expected move here was worked out from the rules."""

import copy
import csv
import pickle
from dataclasses import asdict, replace

import pytest
from hypothesis import given

from checkers_core import AmbiguousMoveError, CheckersError, FenError, Game, Position, Rules, perft
from checkers_core.rules.general_movegen import GeneralGenerator
from checkers_core.rules.generator import raw_moves
from checkers_core.rules.variants import ENGLISH
from tests.core.strategies import positions
from tools.bench.variant_perft import counts

MOST_LEAVES = 40_000
GENERAL_ENGLISH = GeneralGenerator(ENGLISH.board, ENGLISH.movement)


def moves(variant, fen, **rules):
    return [str(move) for move in Game(fen, Rules(**rules), variant).legal_moves]


@pytest.mark.parametrize(
    ("variant", "fen", "first_move"),
    [
        ("english", "B:W21-32:B1-12", "9-13"),
        ("international", "W:W31-50:B1-20", "31-26"),
        ("russian", "W:W21-32:B1-12", "a3-b4"),
        ("brazilian", "W:W21-32:B1-12", "a3-b4"),
        ("pool", "B:W21-32:B1-12", "9-13"),
        ("italian", "W:W21-32:B1-12", "21-17"),
        ("spanish", "W:W1-12:B21-32", "9-13"),
    ],
)
def test_the_start(variant, fen, first_move):
    game = Game(variant=variant)
    assert (game.variant, game.position) == (variant, Position.from_fen(fen, variant=variant))
    assert str(game.legal_moves[0]) == first_move


@pytest.mark.parametrize(
    ("variant", "leaves"),
    [("international", 27_117), ("russian", 7_482), ("brazilian", 7_473), ("pool", 7_482), ("spanish", 7_361)],
)
def test_perft_from_the_start(variant, leaves):
    assert perft(Game(variant=variant).position, 5) == leaves


def test_published_perft(shared):
    with (shared / "data" / "variants" / "perft.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if int(row["leaves"]) <= MOST_LEAVES]
    assert len(rows) > 90
    for row in rows:
        position, depth = Position.from_fen(row["FEN"], row["variant"]), int(row["depth"])
        *_, (every_path, merged) = counts(position, depth)
        assert (merged if row["duplicates merged"] == "yes" else every_path) == int(row["leaves"]), row
        assert perft(position, depth) == every_path


@given(positions())
def test_the_general_generator_agrees_with_the_english_one(position):
    ours, tuned = (sorted(raw_moves(each, position.raw, False)) for each in (GENERAL_ENGLISH, ENGLISH.generator))
    assert ours == tuned


def test_a_man_on_the_far_row_in_the_middle_of_a_capture():
    fen = "W:Wb6:Bc7,e7,h2"
    assert moves("russian", fen) == ["b6:d8:f6", "b6:d8:g5", "b6:d8:h4"]
    assert [(str(move), move.crowns) for move in Game(fen, variant="brazilian").legal_moves] == [("b6xd8xf6", False)]
    assert [(move.path, move.crowns) for move in Game("W:W9:B6,7", variant="pool").legal_moves] == [((9, 2, 11), False)]


def test_a_flying_king_must_land_where_it_can_go_on():
    assert moves("russian", "W:WKa1:Bc3,f4") == ["a1:e5:g3", "a1:e5:h2"]


def test_a_taken_piece_blocks_until_the_move_ends():
    # The king comes round to f2 or e3, and could jump d4 if c5, which it took first, were gone.
    assert moves("brazilian", "W:WKa3:Bc5,f6,g3,d4") == ["a3xe7xh4xf2", "a3xe7xh4xe1"]


def test_only_some_variants_demand_the_most_pieces_and_none_under_the_house_rule():
    fen = "W:Wa3,h2:Bb4,d6,g3"
    assert moves("russian", fen) == ["a3:c5:e7", "h2:f4"]
    assert moves("brazilian", fen) == ["a3xc5xe7"]
    assert moves("brazilian", fen, must_capture=False) == ["a3xc5xe7", "h2xf4"]


@pytest.mark.parametrize(
    ("variant", "fen", "expected"),
    [
        ("italian", "W:W22:BK18", ["22-19"]),
        ("italian", "W:W21,K24:B18,20", ["24x15"]),
        ("italian", "W:WK21,K24:BK18,20", ["21x14"]),
        ("italian", "W:WK29,K32:B26,K18,K28,20", ["32x23x16"]),
        ("spanish", "W:W9,12:BK13,15", ["9x18"]),
    ],
)
def test_kings_in_italian_and_spanish_captures(variant, fen, expected):
    assert moves(variant, fen) == expected


def test_a_capture_may_be_given_by_its_ends_unless_they_leave_a_choice_of_victims():
    around = Game("W:Wd2:Bc3,c5,e5,e3,h8", variant="russian")
    assert (len(around.legal_moves), len(around.play("d2:d2").captures)) == (2, 4)
    with pytest.raises(AmbiguousMoveError):
        Game("W:W3:B6,7,14,15", variant="spanish").play("3x19")
    assert str(Game("W:WKa1:Bb2,f6", variant="russian").play("a1:e5:g7")) == "a1:c3:g7"


def test_a_position_keeps_its_variant():
    position = Game(variant="italian").position
    assert position != replace(position, variant=ENGLISH)
    assert copy.deepcopy(position).variant is pickle.loads(pickle.dumps(position)).variant is position.variant
    assert asdict(position)["variant"] is position.variant
    assert Game(position).copy().variant == "italian"
    with pytest.raises(CheckersError, match="'italian', not 'russian'"):
        Game(position, variant="russian")
    with pytest.raises(CheckersError, match=r"no rule set “turkish”\. Choose english, international"):
        Game(variant="turkish")


def test_a_fen_is_checked_against_its_board():
    assert Position.from_fen("W:Wa1,Kj10:B20", "international").fen == "W:WK5,46:B20"
    with pytest.raises(FenError, match="from 1 to 32"):
        Position.from_fen("W:W46:B20", "russian")
    with pytest.raises(FenError, match="Black’s man on 1 "):
        Position.from_fen("W:W20:B1", "spanish")
