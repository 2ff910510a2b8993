"""The library in a programmer's hands: wrong arguments, and values that behave as values."""

import copy
import pickle
import re

import pytest

from checkers_core import (
    VARIANTS,
    CheckersError,
    Game,
    Limit,
    Outcome,
    Position,
    Reason,
    Rules,
    Side,
    analyse,
    best_lines,
    choose_move,
    pdn,
    perft,
    probe,
    review,
)

FEN = "B:W18:B1,14"
WRONG = {
    "rules in place of the start": (lambda: Game(Rules()), "such as B:W18:B1,14, not a Rules."),
    "a dict of rules": (lambda: Game(rules={}), "A Rules is needed here, not a dict."),
    "a FEN given to Position": (lambda: Position(FEN), "Position.from_fen(text)"),
    "a list of squares": (lambda: Position(Side.RED, [1], [32]), "Position.from_fen(text)"),
    "no FEN": (lambda: Position.from_fen(None), "not None."),
    "a square off the board": (lambda: Position().piece_at(33), "no square “33”"),
    "a square as text": (lambda: Position().piece_at("11"), "no square “11”"),
    "a list for a square": (lambda: Position().piece_at([11]), "no square “[11]”"),
    "a side that is none": (lambda: Position().squares("blue"), "no side “blue”. Choose red or white"),
    "Black by its name": (lambda: Game(variant="russian").resign("black"), "Black is Side.RED"),
    "a side by a wrong name": (lambda: Side("B"), "Choose red or white."),
    "a game for perft": (lambda: perft(Game(), 1), "A Position is needed here, not a Game."),
    "a number for probe": (lambda: probe(1), "A Game or a Position is needed here, not an int."),
    "a position for a game": (lambda: choose_move(Position(), "easy"), "A Game is needed here, not a Position."),
    "a FEN for a game": (lambda: analyse(FEN, Limit(depth=1)), "A Game or a Position is needed here, not a str."),
    "a FEN to review": (lambda: review(FEN), "A Game is needed here, not a str."),
    "a number for a limit": (lambda: analyse(Game(), 1_000), "A limit needs nodes or depth"),
    "no lines": (lambda: best_lines(Game(), Limit(depth=1), count=0), "count must be a whole number above 0."),
    "a number for PDN": (lambda: pdn.read(7), "a Path or an open file, not an int."),
    "a file’s name for PDN": (lambda: pdn.read("old/games.PDN"), "“old/games.PDN” is the name of a file."),
    "a name with spaces": (lambda: pdn.read("My games.txt"), "Pass Path(name) to read the file."),
    "several games to write": (lambda: pdn.write([Game()]), "a Game or a Record, not a list."),
}


@pytest.mark.parametrize(("call", "message"), WRONG.values(), ids=WRONG)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(CheckersError, match=re.escape(message)):
        call()


CHANGES = {
    "record": {"tags": [None, {"Round": 3}, {1: "a"}], "result": ["2-0", None], "tree": [None]},
    "tree": {"start": [FEN], "comment": [None], "line": [None]},
    "step": {"move": ["11-15"], "mark": ["}"], "before": [1], "comment": [None], "glyphs": [7, [-1], ["7"]]},
}


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [(owner, name, value) for owner, parts in CHANGES.items() for name, values in parts.items() for value in values],
)
def test_a_record_that_was_changed_badly_is_not_written(owner, name, value):
    [record] = pdn.read("1. 11-15 *")
    setattr({"record": record, "tree": record.tree, "step": record.tree.line[0]}[owner], name, value)
    with pytest.raises(pdn.PdnError, match=f"for its {name}"):
        pdn.write(record)


def test_a_changed_tree_outranks_the_tags_that_it_was_read_with():
    [record] = pdn.read(f'[FEN "{FEN}"] [Captures "optional"] *')
    record.tree.start, record.tree.must_capture = Position(), True
    assert next(pdn.read(pdn.write(record))).tree == record.tree


def test_a_side_can_be_given_by_its_name():
    assert Position.from_fen(FEN).squares("red") == [1, 14]


VALUES = {
    "crowns": lambda: Game().play("11-15"),
    "turn": lambda: Position.from_fen(FEN),
    "king": lambda: Position().piece_at(1),
    "draw_plies": lambda: Rules(draw_plies=None),
    "winner": lambda: Outcome(Side.RED, Reason.BLOCKED),
    "nodes": lambda: Limit(nodes=1),
}


@pytest.mark.parametrize(("field", "make"), VALUES.items(), ids=VALUES)
def test_a_value_is_immutable_and_equal_to_its_copies(field, make):
    value = make()
    assert len({value, make(), copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1
    assert not hasattr(value, "__dict__")
    with pytest.raises(AttributeError):
        setattr(value, field, None)


def test_a_copy_of_a_game_keeps_its_start_its_moves_and_its_ending():
    game = Game("B:W18,32:B1,14")
    moves = [game.play(move) for move in ("14x23", "32-28")]
    game.agree_draw()
    twin = copy.copy(game)
    assert (twin.positions, twin.moves, twin.declared) == (game.positions, moves, Outcome(None, Reason.AGREEMENT))
    assert repr(twin) == "<Game at ply 2: B:W28:B1,23>"
    assert repr(twin.position) == "Position.from_fen('B:W28:B1,23')"


def test_a_record_and_its_error_can_be_sent_to_another_process():
    [record] = pdn.read("1. 11-15 9-13 *")
    moves = record.game.moves
    back = pickle.loads(pickle.dumps(record))
    assert (back.tree, back.game.moves, str(back.error)) == (record.tree, moves, str(record.error))


def test_a_game_gives_its_result_for_the_side_that_moves_first_in_its_rule_set():
    english, russian, drawn = Game(), Game(variant="russian"), Game()
    assert english.result == "*"
    english.resign("white")
    russian.resign("white")
    drawn.agree_draw()
    assert (english.result, russian.result, drawn.result) == ("1-0", "0-1", "1/2-1/2")


def test_the_tables_take_in_a_games_count_its_rules_and_its_ending():
    fen = "B:WK32:BK1,K5"
    game = Game(fen)
    assert probe(game) == probe(game.position) == "win"
    assert probe(Game(fen, Rules(draw_plies=4))) == "draw"
    assert probe(Game(fen, Rules(must_capture=False))) is probe(Game()) is None
    game.resign("red")
    assert probe(game) == "loss"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_position_with_only_a_rule_set_is_its_start(variant):
    position = Position(variant=str(variant))
    assert position == Position(variant=variant) == Game(variant=variant).position
    assert position.variant is variant


def test_a_square_can_be_named_by_its_letters_and_a_move_be_padded():
    game = Game(variant="russian")
    assert f"{game.play('cd4'):>6}" == " c3-d4"
    assert (game.position.piece_at("c3"), game.position.piece_at("D4")) == (None, ("white", False))


def test_a_tag_in_small_letters_is_the_same_tag():
    text = pdn.write(pdn.Record.from_game(Game(), {"result": "0-1", "gametype": "25"}))
    assert text.splitlines()[:3] == ['[Result "0-1"]', '[GameType "21"]', ""]
