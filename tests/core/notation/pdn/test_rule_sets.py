"""Each rule set is read and written in its own notation, and none is taken for another."""

import pytest

from checkers_core import VARIANTS, CheckersError, Game, Side, pdn
from tests.core.notation.pdn.games import games_of, random_game


def one(text, variant=None):
    [record] = pdn.read(text, variant=variant)
    return record


def moves(record):
    assert record.error is None
    return " ".join(map(str, record.game.moves))


@pytest.mark.parametrize("must_capture", [True, False])
def test_a_file_that_mixes_all_rule_sets_reads_back(must_capture):
    games = [random_game(variant, seed, must_capture=must_capture) for seed in range(4) for variant in VARIANTS]
    for game, record in zip(games, pdn.read("".join(map(pdn.write, games)), variant="pool"), strict=True):
        assert (record.error, record.game.variant, record.game.moves) == (None, game.variant, game.moves)


@pytest.mark.parametrize(
    ("variant", "played", "text"),
    [
        ("international", "32-28 19-23 28x19", '[Result "2-0"] [GameType "20"] 1. 32-28 19-23 2. 28x19 *'),
        ("russian", "c3-d4 b6-c5 d4:b6", '[Result "1-0"] [GameType "25"] 1. c3-d4 b6-c5 2. d4:b6 *'),
        ("brazilian", "c3-d4 b6-c5 d4:b6", '[Result "1-0"] [GameType "26"] 1. c3-d4 b6-c5 2. d4xb6 *'),
        ("pool", "11-15 22-18 15x22", '[Result "0-1"] [GameType "23"] 1. 11-15 22-18 2. 15x22 *'),
        ("italian", "21-17 9-13", '[Result "1-0"] [GameType "22"] 1. 21-17 9-13 *'),
        ("spanish", "10-14 22-18", '[Result "1-0"] [GameType "24"] 1. 10-14 22-18 *'),
    ],
)
def test_a_win_for_white_is_written_as_its_players_write_it(variant, played, text):
    game = Game(variant=variant)
    for move in played.split():
        game.play(move)
    game.resign(Side.RED)
    assert " ".join(pdn.write(game).split()) == text


def test_a_lettered_position_is_written_in_letters_and_black_begins_with_dots():
    game = Game("B:Wc3,e3,Kh2:Bb4", variant="russian")
    game.play("b4:d2:f4")
    assert pdn.write(game).endswith('[FEN "B:Wc3,e3,Kh2:Bb4"]\n\n1... b4:f4 *\n\n')
    assert one(pdn.write(game)).tags["FEN"] == game.positions[0].fen


@pytest.mark.parametrize(
    "text",
    [
        "1. c3-d4 b6-c5 2. d4:b6 a7:c5",
        "1.cd4 bc5 2.db6 ac5",
        "1. cd4 bc5 2. d:b6 axc5",
        "1. c3d4 B6-C5 2. DB6 AC5",
        "1. \u04413-d4 \u04326-\u04415 2. d\u0445b6 \u0430\u04415",
        "22-18 9-14 18x9 5x14",
        "1. cd4 bc5 (fg5 gf4) 2. db6 better than ab4 ac5",
    ],
)
def test_the_ways_to_write_russian_moves(text):
    assert moves(one(text, "russian")) == "c3-d4 b6-c5 d4:b6 a7:c5"


@pytest.mark.parametrize("capture", ["a1:h8", "ah8", "a1:c3:h8", "a1:d4:h8", "a1:e5:h8", "a1xd4 d4xh8"])
def test_a_king_that_goes_straight_on_may_name_any_landing(capture):
    assert moves(one(f'[FEN "W:WKa1:Bb2,f6,a7"] {capture}', "russian")) == "a1:c3:h8"


def test_later_moves_show_which_piece_a_short_move_means():
    start = '[FEN "W:WKe3,Ke5:Bh4"] 1. ed4'
    assert moves(one(f"{start} hg3 2. e5:h2", "russian")).startswith("e3-d4")
    assert "“ed4” is ambiguous: it could be e5-d4 or e3-d4." in str(one(start, "russian").error)


def test_an_illegal_short_move_is_named_with_the_legal_ones():
    assert "“cd6” is not legal. Black can play b6-a5," in str(one("1. cd4 cd6", "russian").error)


@pytest.mark.parametrize(
    ("written", "result"),
    [("2-0", "1-0"), ("0:2", "0-1"), ("1:0", "1-0"), ("1-1", "1/2-1/2"), ("1/2:1/2", "1/2-1/2")],
)
def test_a_score_after_the_moves(written, result):
    record = one(f"1. cd4 fg5 {written}", "russian")
    assert (record.error, record.result) == (None, result)


@pytest.mark.parametrize(("variant", "result"), [("russian", "1-0"), ("pool", "0-1")])
@pytest.mark.parametrize("words", ["White wins", "W", "Bea resigned"])
def test_a_result_in_words_goes_by_who_moves_first(words, variant, result):
    assert one(f'[Black "Bea"] [Result "{words}"]', variant).result == result


def test_tags_that_are_named_in_italian():
    record = one('[Dati "Coppa"] [Bianco "Ada"] [Nero "Bea"] [Risultato "0-1"] [Apertura "28"] 21-17', "italian")
    assert record.tags == {"Event": "Coppa", "White": "Ada", "Black": "Bea", "Result": "0-1", "Apertura": "28"}


@pytest.mark.parametrize(
    ("tags", "text", "variant", "played"),
    [
        ('[GameType "20,W,10,10,N2,0"]', "32-28", "international", "32-28"),
        ('[GameType "21,B,8,8,N1,0"]', "9-14", "english", "9-14"),
        ('[GameType "22,W,8,8,N2,1"]', "21-17", "italian", "21-17"),
        ('[GameType "24,W,8,8,N1,1"]', "9-13", "spanish", "9-13"),
        ('[GameType "25,W,8,8,A0,0"]', "a3-b4", "russian", "a3-b4"),
        ('[GameType "20,W,10,10,A0,0"]', "d4-e5 i7-j6", "international", "32-28 20-25"),
        ('[GameType "24,W,8,8,N2,1"]', "24-20", "spanish", "9-13"),
        ('[GameType "25,W,8,8,N1,0"]', "12-16", "russian", "a3-b4"),
        ('[GameType "25,W,8,8,A0,1"]', "h3-g4", "russian", "a3-b4"),
        ('[GameType "23,W,8,8,A0,0"]', "cd4", "pool", "11-15"),
        ('[Variant "Russian"]', "cd4", "russian", "c3-d4"),
        ('[Variant "American Pool"]', "11-15", "pool", "11-15"),
        ('[Variant "Standard"]', "32-28", "international", "32-28"),
        ('[Variant "Standard"]', "11-15", "english", "11-15"),
        ('[Variant "From Position"] [GameType "26"]', "cd4", "brazilian", "c3-d4"),
    ],
)
def test_the_tags_decide_the_rule_set_and_the_names_of_the_squares(tags, text, variant, played):
    record = one(f"{tags} {text}")
    assert (record.game.variant, moves(record)) == (variant, played)
    assert one(pdn.write(record)).tree == record.tree


def test_a_game_in_which_the_other_colour_starts_has_its_colours_swapped():
    record = one('[GameType "23,W,8,8,A0,0"] [White "Ada"] [Result "White wins"] [FEN "W:Wc3,Ka1:Bh8"] c3-d4')
    assert (record.tags["Black"], record.result, record.tags["FEN"]) == ("Ada", "1-0", "B:W29:BK4,11")


def test_a_fen_follows_the_numbering_of_the_game_type():
    assert one('[GameType "24,W,8,8,N2,1"] [FEN "W:W21-32:B1-12."]').game.fen == Game(variant="spanish").fen


@pytest.mark.parametrize(("text", "turn"), [("", "W"), ("32-28", "W"), ("12-17", "B")])
def test_a_fen_may_leave_the_turn_to_the_first_move(text, turn):
    record = one(f'[FEN "?:W32:B12"] {text}', "international")
    assert (record.error, record.tags["FEN"]) == (None, f"{turn}:W32:B12")


def test_a_game_reads_on_past_an_automatic_draw():
    record = one('[FEN "W:WKc1:BKb8"] ' + "c1-a3 b8-a7 a3-c1 a7-b8 " * 20, "russian")
    assert (record.error, len(record.game.moves), record.game.outcome) == (None, 80, None)


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_a_file_of_another_rule_set_is_refused_by_name_until_it_is_named(variant):
    text = "1. 11-15 *\n\n" * (variant == "pool") + games_of(variant, 8)
    for record in pdn.read(text):
        assert (f'variant="{variant}"' in str(record.error), record.game.moves) == (True, [])
        assert "GameType" not in pdn.write(record)
    assert not any(record.error for record in pdn.read(text, variant=variant))


def test_an_english_file_is_read_though_one_game_is_legal_only_elsewhere():
    bad, *good = pdn.read(games_of("pool", 1) + games_of("english", 3))
    assert str(bad.error).endswith("The game is legal in Pool checkers.")
    assert not any(record.error for record in good)


def test_an_unknown_rule_set_is_refused_at_once():
    with pytest.raises(CheckersError, match="no rule set “frisian”"):
        pdn.read("", variant="frisian")


def test_the_tree_outranks_the_tags_that_name_another_rule_set():
    record = pdn.Record({"GameType": "21", "Variant": "English"}, tree=one("cd4 fg5", "russian").tree)
    assert moves(one(pdn.write(record))) == "c3-d4 f6-g5"
