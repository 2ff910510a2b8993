"""Each way in which real files differ, and never in what they mean."""

import pytest

from checkers_core import CheckersError, pdn

MOVES = ["11-15", "22-18", "15x22", "25x18"]
BODY = "1. 11-15 22-18 2. 15x22 25x18"
GAME = f'[Event "Café"]\n[Black "Red"]\n\n{BODY} {{so “they” say}} 1-0\n'
TWO_WAYS = '[FEN "B:W6,7,14,15,32:B2"]'  # 2x9x18 and 2x11x18


def only(data):
    [record] = pdn.read(data)
    assert record.error is None
    return record


def moves(record):
    return [str(move) for move in record.game.moves]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_end(encoding, line_end):
    first, second = pdn.read((GAME + "1. 9-18").replace("\n", line_end).encode(encoding))
    assert first == only(GAME)
    assert (first.tags["Event"], first.tree.line[-1].comment) == ("Café", "so “they” say")
    assert "line 5," in str(second.error)


SAME_MOVES = {
    "no numbers": "11-15 22-18 15x22 25x18",
    "no spaces": "1.11-15 22-18 2.15x22 25x18",
    "commas": "11-15, 22-18; 15-22, 25-18.",
    "a move a line": "11-15\n22-18\n15x22\n25x18\n",
    "numbers without dots": "1 11-15 22-18\n2 15x22 25x18",
    "numbers in brackets": "1) 11-15 22-18 2) 15x22 25x18",
    "every ply numbered": "1. 11-15\n1... 22-18\n2. 15x22\n2. \u2026 25x18",
    "x for a plain move": "11x15 22X18 15-22 25\u00d718",
    "long dashes": "11\u201315 22\u201418 15x22 25x18",
    "odd spaces": "1.\u00a011 - 15\u202f22-18\t2.\u200b 15 x 22 25x\n18",
    "letters": "1. c3-d4 F6-E5 2. d4:f6 g7e5",
    "a title": f'Games 1-20, 1946-47 (c) [draft\n*****\n1. Introduction\n\n[Event "A"]\n{BODY}',
    "a title that is a move": f'11-15\n[Event "A"]\n{BODY}',
    "prose that quotes moves": f"The Single Corner begins 11-15 22-18, as here.\n\n{BODY}",
    "a forum post": f"Hi all, I lost 2-0 :( My game: {BODY}\nWas 9-14 better? Thanks :)\nPosted 2020-01-15",
    "titles in brackets": f'[Bob\'s games]\n[Black to play]\n\n[Black "A"]\n{BODY}',
    "an underlined title": f"Games 1-20, 21-30\n*****\n{BODY}",
    "quoted, and in bold": "> 1. **11-15** 22-18\n> 15x22\n> 25x18",
    "numbered notes": "11-15 (1) 22-18 (A) 15x22 25x18",
    "a tag repeated after the FEN": f'[Event "A"]\n[FEN "B:W21-32:B1-12"]\n[Event "B"]\n{BODY}',
    "a comment in a sentence": "Look: 11-15 {best} 22-18 15x22 25x18",
    "a footer": f"{BODY} *\nNext week: 9-14 22-17 and others.\x1a",
    "prose glued to a move": f"{BODY}Redoversteppedthetime. 0-1",
    "line comments": "% 9-14 23-19\n11-15 ; not 9-14\n22-18 % 9-14\n15x22 25x18",
    "comments that hold anything": '11-15 {( * 1-0 "\n[Event "B"]} 22-18 {a { b} 15x22 25x18',
    "star moves": "1. 11-15* 22-18* 2. 15x22 25x18*",
    "a result in a variation": "11-15 22-18 (23-19 1-0) 15x22 25x18",
}


@pytest.mark.parametrize("text", SAME_MOVES.values(), ids=SAME_MOVES)
def test_the_same_moves_however_written(text):
    assert moves(only(text)) == MOVES


@pytest.mark.parametrize(
    ("written", "result"),
    [
        *[("1-0", "1-0"), ("2-0", "1-0"), ("1 \u2013 0", "1-0"), ("0-1", "0-1"), ("0-2", "0-1"), ("0-0", "0-0")],
        *[("1-1", "1/2-1/2"), ("1/2-1/2", "1/2-1/2"), ("½-½", "1/2-1/2"), ("*", "*"), ("", "*")],
    ],
)
def test_results_after_the_moves_or_in_the_tag(written, result):
    for text in (f"{BODY} {written}", f'[Result "{written}"] {BODY} *', f'[Result "?"] {BODY} {written}'):
        assert (moves(only(text)), only(text).result) == (MOVES, result)


def test_a_move_that_begins_like_a_result_is_a_move():
    record = only('[FEN "B:W06,07,32:B01,02"] 1-10 7-3 2-06 1-0')
    assert (moves(record), record.result) == (["1x10", "7-3", "2-6"], "1-0")


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        ("[EVENT “A”]", "A"),
        ("[ event\u00a0'A' ]", "A"),
        ("[Event A]", "A"),
        ('[Event "A"][Event "B"]', "A"),
        ('[Event "A\n  B"]', "A B"),
        (r'[Event "a \"b\" \\ [c]"]', 'a "b" \\ [c]'),
        ('[Event "The "Old" Fourteenth"]', 'The "Old" Fourteenth'),
        ('[Event "C:\\games\\"]', "C:\\games\\"),
    ],
)
def test_tags_as_people_type_them(tag, value):
    assert only(f'{tag}\n[Site "S"]\n{BODY}').tags == {"Event": value, "Site": "S"}


@pytest.mark.parametrize("fen", ["W:W21-23:B1,K2", "w:bk02,01:w21\u201323. ", "W:W23,22,21:BK2,1."])
def test_a_set_position_with_white_first(fen):
    record = only(f'[fen "{fen}"]\n1. 21-17 2. 02-07')
    assert (record.tags, moves(record)) == ({"FEN": "W:W21,22,23:B1,K2"}, ["21-17", "2-7"])


@pytest.mark.parametrize(
    "text",
    [
        f'{BODY} 0-1[Event "B"] {BODY}',
        f'{BODY}\n[Event "B"]\n{BODY}',
        f"{BODY} * {BODY} *",
        f"{BODY}\n{BODY}",
        f"{BODY} 1-0\n\nThe second game\n\n{BODY}",
    ],
)
def test_games_are_told_apart(text):
    assert [(moves(record), record.error) for record in pdn.read(text)] == [(MOVES, None)] * 2


def test_games_of_one_move_on_one_line():
    assert [moves(record) for record in pdn.read("9-14 * 10-14 1-0")] == [["9-14"], ["10-14"]]


def test_problems_need_no_moves_and_no_result():
    records = pdn.read('[Event "A"]\n[FEN "B:W18:B1"]\n[Event "B"]\n\n[Event "C"]\n[FEN "W:W18:B2"]')
    assert [record.tags["Event"] for record in records] == ["A", "B", "C"]


def test_hops_written_as_moves_are_one_jump():
    assert moves(only(f"{TWO_WAYS} 1. 2x9 9x18 2. 32-27")) == ["2x9x18", "32-27"]


@pytest.mark.parametrize(("later", "meant"), [("7-3", "2x9x18"), ("6-1", "2x11x18")])
def test_later_moves_show_which_jump_was_meant(later, meant):
    assert moves(only(f"{TWO_WAYS} 2x18 32-28 18-22 {later}"))[0] == meant


def test_a_round_trip_jump_needs_no_direction():
    assert len(only('[FEN "B:W6,7,14,15,32:BK2"] 2x2').game.moves[0].captures) == 4


def test_old_games_go_on_past_every_draw():
    record = only('[FEN "B:WK32:BK1"]' + " 1-5 32-28 5-1 28-32" * 50)
    assert (len(record.game.moves), record.game.outcome) == (200, None)


def test_the_tree_holds_comments_marks_and_variations():
    tree = only("{Intro} 1. 11-15! {a\n b} {c} $7 ({Or} 9-14 $2 22-18 (23-19(?!))) (see p. 4) 1... 23-19 * {End}").tree
    first, second = tree.line
    [[other, reply]] = first.variations
    assert (tree.comment, first.mark, first.comment, first.glyphs) == ("Intro", "!", "a b c see p. 4", (7,))
    assert (other.before, str(other.move), other.mark) == ("Or", "9-14", "?")
    assert [(str(step.move), step.mark) for step in reply.variations[0]] == [("23-19", "?!")]
    assert second.comment == "End"


@pytest.mark.parametrize("data", [b"", "", " \n", "No games here.", b"\xef\xbb\xbf"])
def test_a_file_without_games_yields_none(data):
    assert list(pdn.read(data)) == []


def test_games_are_yielded_as_they_are_read(monkeypatch):
    records = pdn.read(GAME * 20)
    assert moves(next(records)) == MOVES
    monkeypatch.setattr("checkers_core.notation.pdn.reading.scan", None)
    with pytest.raises(TypeError):
        list(records)


@pytest.mark.parametrize(
    ("make", "message"),
    [(lambda: b" " * (20 * 2**20 + 1), "20 MB"), (lambda: b"PK\3\4\0\0\1" * 9, "not a text file"), (list, "a list")],
)
def test_what_is_no_game_file_is_refused_at_once(make, message):
    with pytest.raises(CheckersError, match=message):
        pdn.read(make())


@pytest.mark.parametrize(
    "between",
    ["\n\nGame 2\n", "\nGame 2: ", "\n\n[b]Game 2[/b]\n\n", "\n-----\n", "\n\nRed v White\n", "\n\nRound 2 (final)\n"],
)
def test_a_heading_begins_another_game(between):
    records = pdn.read(f"Game 1\n11-15 23-19{between}9-13 22-18")
    assert [moves(record) for record in records] == [["11-15", "23-19"], ["9-13", "22-18"]]


def test_a_blank_line_begins_another_game_if_the_first_cannot_go_on():
    records = pdn.read("11-15 23-19\n\n11-15 22-18")
    assert [moves(record) for record in records] == [["11-15", "23-19"], ["11-15", "22-18"]]


@pytest.mark.parametrize("between", ["\n\n", "\n\nRed now waits.\n", "\n\nGame 2 went the same way.\n"])
def test_prose_does_not_divide_a_game(between):
    assert moves(only(f"11-15 23-19{between}9-13 22-18")) == ["11-15", "23-19", "9-13", "22-18"]


@pytest.mark.parametrize("form", ["[b]{}[/b]", "**{}**", "[SIZE=4]{}[/SIZE]", '[quote="a"]{}[/quote]', "<b>{}</b>"])
def test_forum_markup_is_passed_over_but_kept_in_a_comment(form):
    record = only(f"{form.format('11-15')} 23-19 {form.format('8-11')} {{[b]so[/b]}}")
    assert (moves(record), record.tree.line[-1].comment) == (["11-15", "23-19", "8-11"], "[b]so[/b]")
