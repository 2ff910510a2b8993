from random import Random

import pytest
from draughts import Board
from draughts import Move as TheirMove
from draughts.PDN import PDNReader

from checkers_core import CheckersError, Game, Position, Side, pdn
from checkers_core.rules.move import parse_path
from tests.games import game_after

STARTS = [None, "B:W6,7,14,15,22,23,K32:BK2,3", "W:W21-28,K29:B5-12,K4"]
AWKWARD = '{()[]"\\*%;$ é高'


def awkward_text(chance):
    return " ".join("".join(chance.choices([*AWKWARD, "1-0", "11-15", " [Event "], k=chance.randint(0, 6))).split())


def again(game):
    [record] = pdn.read(pdn.write(game))
    assert record.error is None
    return record


def test_the_text_is_standard():
    [record] = pdn.read("[event “A”] {Hi} 11x15! 22-18 {a} ({Or} 23-19 $7 8-11) 15-22 2-0")
    assert pdn.write(record) == (
        '[Event "A"]\n[Result "1-0"]\n[GameType "21"]\n\n'
        "{Hi} 1. 11-15! 22-18 {a} ({Or} 1... 23-19 $7 2. 8-11) 2. 15x22 *\n\n"
    )


@pytest.mark.parametrize(
    ("fen", "path", "written"),
    [
        ("B:W14,22:B10", "10x17x26", "10x26"),
        ("B:W14,15,22,23:B10", "10x17x26", "10x17x26"),
        ("B:W14,15,22:B10", "10x17x26", "10x26"),
        ("B:W14,15,22,23:BK10", "10x19x26x17x10", "10x19x26x17x10"),
    ],
    ids=["one jump", "two with the same ends", "two with different ends", "a circle"],
)
def test_a_jump_has_its_full_path_only_where_its_ends_are_ambiguous(fen, path, written):
    game = Game(fen)
    game.play(path)
    assert pdn.write(game).split()[-2] == written
    assert again(game).game.moves == game.moves


def test_a_jump_in_a_variation_is_judged_in_its_own_position():
    [record] = pdn.read('[FEN "W:W14,19,22,23:B6,7,10"] 19-15 (19-16 10x17x26) 10x17x26 *')
    assert pdn.write(record).endswith("1. 19-15 (1. 19-16 10x26) 10x17x26 *\n\n")


@pytest.mark.parametrize(
    ("end", "result"),
    [(lambda game: game.resign(Side.RED), "0-1"), (Game.agree_draw, "1/2-1/2"), (Game.resume, "*")],
)
def test_a_declared_ending_gives_the_result(end, result):
    game = game_after("11-15")
    end(game)
    assert again(game).result == result


def test_a_won_game_from_a_set_position():
    record = again(game_after("18x9", start="W:W18:B14"))
    assert (record.result, record.tags["FEN"], record.game.outcome.winner) == ("0-1", "W:W18:B14", Side.WHITE)


def test_the_house_rule_travels_in_a_tag():
    game = game_after("11-15 22-18 9-13", must_capture=False)
    assert (again(game).game.moves, again(game).game.rules.must_capture) == (game.moves, False)


def test_no_text_breaks_out_of_a_tag_or_a_comment():
    record = again(game_after("11-15"))
    record.tags["Event"] = 'a"]\n[FEN "\\'
    record.tree.comment = "{a} 9-14\n\x1b[Event"
    assert (again(record).tags["Event"], again(record).tree.comment) == ('a"] [FEN "\\', "(a) 9-14 [Event")
    record.tags['A "b"] [C'] = ""
    with pytest.raises(CheckersError, match="cannot name a tag"):
        pdn.write(record)


def test_a_refused_game_is_not_written_as_ours():
    [record] = pdn.read('[GameType "29"] c3-d4')
    assert "Czech" in str(next(pdn.read(pdn.write(record))).error)


def test_only_games_and_records_are_written():
    with pytest.raises(CheckersError, match="not a str"):
        pdn.write("11-15")


@pytest.mark.parametrize("start", STARTS)
def test_pydraughts_reads_the_same_moves(start):
    game = Game(start)
    while game.legal_moves and len(game.moves) < 30:
        game.play(game.legal_moves[len(game.moves) % len(game.legal_moves)])
    record = again(game)
    for step in record.tree.line:
        step.mark, step.comment, step.variations = "?!", "Move 1. See (a)", ([pdn.Step(step.move)],)
    first, second = PDNReader(pdn_text=pdn.write(record) + pdn.write(game)).games
    assert first.moves == second.moves
    if first.tags.get("FEN", "").startswith("B"):
        assert first.moves.pop(0) == first.moves[0]  # pydraughts 0.6.7 lists it twice, from its own files too.
    assert all(move.fits(parse_path(text, game.variant)) for move, text in zip(game.moves, first.moves, strict=True))
    board = Board(first.variant, first.tags.get("FEN", "startpos"))
    for move in first.moves:
        board.push(TheirMove(board, pdn_move=move))
    assert Position.from_fen(board.fen) == game.position


def random_line(chance, position, rules, depth):
    line = []
    for _ in range(chance.randint(bool(depth), 3 if depth else 12)):
        if not (legal := rules.moves(position)):
            break
        step = pdn.Step(chance.choice(legal), mark=chance.choice(["", "!", "??", "?!"]), comment=awkward_text(chance))
        step.variations = tuple(
            random_line(chance, position, rules, depth + 1) for _ in range(chance.randint(0, 2 - depth))
        )
        step.before = awkward_text(chance) if depth and not line else ""
        line.append(step)
        position = position.after(step.move)
    return line


@pytest.mark.parametrize("seed", range(40))
def test_what_is_written_reads_back_the_same(seed):
    chance = Random(seed)
    text, result = awkward_text(chance), chance.choice(["1-0", "0-1", "1/2-1/2", "*"])
    tree = pdn.Tree(Game(chance.choice(STARTS)).position, [], text, must_capture=chance.random() < 0.5)
    tree.line = random_line(chance, tree.start, tree.rules, 0)
    record = pdn.Record({"Event": text}, result, tree)
    first, second = pdn.read(pdn.write(record) * 2)
    assert (first.tree, first.result, first.tags["Event"], first.error) == (tree, result, text, None)
    assert second == first
    assert pdn.write(first) == pdn.write(record)
