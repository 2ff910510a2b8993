"""A note is kept as a comment, and never changes the moves or the result. Text that is not read is kept too."""

import pytest

from checkers_core import pdn
from checkers_core.app.studies import record_of, study_of
from checkers_core.engine.thinking import finish

OPENING = "11-15 23-19 "

# The text after the opening, the moves that it adds, and a comment that it leaves.
NOTES = [
    ("8-11* forced 22-17 4-8 17-13", "8-11 22-17 4-8 17-13", "forced"),
    ("8-11*\nforced\n22-17 4-8", "8-11 22-17 4-8", "forced"),
    ("8-11 * (forced) 22-17 4-8", "8-11 22-17 4-8", "forced"),
    ("(22-18* is sound) 8-11 22-17", "8-11 22-17", "is sound"),
    ("(22-18 15x22 1-0, an old game) 8-11", "8-11", "1-0, an old game"),
    ("(22-18 15x22 1955) 8-11", "8-11", "1955"),
    ("(0.25) 8-11 22-17", "8-11 22-17", "0.25"),
    ("8-11 -0.3 22-17", "8-11 22-17", "-0.3"),
    ("(1:05:10) 8-11", "8-11", "1:05:10"),
    ("(3-2) 8-11", "8-11", "3-2"),
    ("(see note 2) 8-11 22-17", "8-11 22-17", "see note 2"),
    ("(if 9-14 then 27-23) 8-11", "8-11", "if 9-14 then 27-23"),
    ("(22-18 or 24-20 will do) 8-11", "8-11", "22-18 or 24-20 will do"),
    ("(22-18, 24-20) 8-11", "8-11", "22-18, 24-20"),
    ("(8-11 22-17) 9-14", "9-14", "8-11 22-17"),
    ("(wants a 2x1) 8-11", "8-11", "wants a 2x1"),
    ("wants a 2x1 8-11 22-17", "8-11 22-17", "wants a 2x1"),
    ("[8-11 22-17 is usual] 2. 9-14 27-23", "9-14 27-23", "8-11 22-17 is usual"),
    ("[Black should play 8-11] 9-14", "9-14", "Black should play 8-11"),
    ('[Also "good" is 8-11] 9-14', "9-14", 'Also "good" is 8-11'),
    ("8-11 [White resigns]", "8-11", "White resigns"),
    ('"8-11 22-17 is usual" 2. 9-14 27-23', "9-14 27-23", '"8-11 22-17 is usual"'),
    ("— 8-11 22-17 is usual — 2. 9-14 27-23", "9-14 27-23", "— 8-11 22-17 is usual —"),
    ("\nHere 8-11 22-17 is usual.\n2. 9-14", "9-14", "Here 8-11 22-17 is usual."),
    ("8-11 22-17 Drawn. Black should have tried 9-13", "8-11 22-17", "Drawn. Black should have tried 9-13"),
    ("8-11 22-17 Drawn. Black had 9-13 17-14", "8-11 22-17", "Drawn. Black had 9-13 17-14"),
    ("8-11 22-17 Black should have\ntried\n9-13", "8-11 22-17", "Black should have tried 9-13"),
    ("8-11 22-17 Now 9-13 loses to 17-14", "8-11 22-17", "Now 9-13 loses to 17-14"),
    ("8-11 22-17 if 9-13 then 17-14 3. 4-8", "8-11 22-17 4-8", "if 9-13 then 17-14"),
    ("8-11 better than 9-14 22-17 4-8", "8-11 22-17 4-8", "better than 9-14"),
    ("8-11 Better is 2. 9-14 22-17 here. 2... 22-18", "8-11 22-18", "Better is 2. 9-14 22-17 here."),
    ("\n8-11 22-17 is usual.\n2. 9-14 27-23", "9-14 27-23", "8-11 22-17 is usual."),
    ("8-11\n9-14 was better.\n22-17", "8-11 22-17", "9-14 was better."),
    ("8-11 22-17 Drawn.\n9-13 wins", "8-11 22-17", "Drawn. 9-13 wins"),
    ("8-11 22-17\n9-13 would win", "8-11 22-17", "9-13 would win"),
    ("8-11 is best 22-17 is usual 4-8 17-13", "8-11 22-17 4-8 17-13", "is best"),
    ("If 9-14 then 27-23. 8-11 22-17", "8-11 22-17", "If 9-14 then 27-23."),
    ("8-11 not 9-14 22-17", "8-11 22-17", "not 9-14"),
    ("8-11 Also good is 9-14. 22-17", "8-11 22-17", "Also good is 9-14."),
    ("8-11 might hold", "8-11", "might hold"),
    ("8-11 forced 22-17", "8-11 22-17", "forced"),
    ("8-11; forced 22-17", "8-11 22-17", "forced"),
    ("8-11 and White replied 22-17", "8-11 22-17", "and White replied"),
    ("8-11 22-17 Old Fourteenth 4-8 17-13", "8-11 22-17 4-8 17-13", "Old Fourteenth"),
    ("8-11 :( 22-17", "8-11 22-17", ":("),
    ("8-11 % or 9-14\n22-17", "8-11 22-17", "or 9-14"),
    ("8-11 22-17 * Black should have tried 9-13", "8-11 22-17", "Black should have tried 9-13"),
    ("8-11 22-17 *\n\nSee also 9-13 22-18.\nThanks!", "8-11 22-17", "See also 9-13 22-18."),
]


def moves(record):
    return " ".join(map(str, record.game.moves))


def comments(line):
    return [text for step in line for text in (step.comment, *(c for v in step.variations for c in comments(v)))]


@pytest.mark.parametrize(("text", "played", "comment"), NOTES)
def test_a_note_is_a_comment(text, played, comment):
    [record] = pdn.read(OPENING + text)
    assert (moves(record), record.result, record.error) == (OPENING + played, "*", None)
    assert comment in comments(record.tree.line)
    assert next(pdn.read(pdn.write(record))).tree == record.tree


@pytest.mark.parametrize(
    "text", ["(22-18 15x22 1-0, an old game) 8-11 0-1", "8-11* 0-1", "(1-0 in 1955) 8-11 0-1 (time)"]
)
def test_only_the_games_own_result_counts(text):
    [record] = pdn.read(OPENING + text)
    assert (moves(record), record.result, record.error) == (OPENING + "8-11", "0-1", None)


def test_a_star_before_another_opening_ends_the_game():
    records = pdn.read(OPENING + "8-11 22-17*\n9-14 22-18*")
    assert list(map(moves, records)) == [OPENING + "8-11 22-17", "9-14 22-18"]


@pytest.mark.parametrize("text", ["8-11 beter was 22-17", "8-11 1-0 22-17 4-8", "8-11 should hold 22-17 4-8"])
def test_a_move_that_may_be_a_note_is_not_guessed_at(text):
    [record] = pdn.read(OPENING + text)
    assert moves(record) == OPENING + "8-11"
    assert "(ply 4): It is not clear whether “22-17” was played" in str(record.error)
    assert "Not read: 22-17" in record.tree.line[-1].comment


def test_a_slip_after_a_note_is_still_an_error():
    [record] = pdn.read(OPENING + "8-11 forced 22-16 4-8 17-13")
    assert "“22-16” is not legal" in str(record.error)


def test_moves_between_games_stay_with_the_game_that_they_are_about():
    first, second = pdn.read(
        'Games 1-20\nOn 9-14 22-18:\n\n[Event "A"] 9-14 1-0\nOr 9-13.\n\nNow for 10-15 21-17.\n[Event "B"] 10-15 *'
    )
    assert (first.tree.comment, comments(first.tree.line)) == ("On 9-14 22-18:", ["Or 9-13."])
    assert (second.tree.comment, comments(second.tree.line)) == ("Now for 10-15 21-17.", [""])


def test_a_variation_with_no_move_to_replace_is_a_comment():
    assert next(pdn.read('[Event "A"] (1. 11-15 23-19) *')).tree.comment == "(1. 11-15 23-19)"


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        (OPENING + "8-12 {odd} 22-17 (22-18) 1-0", "8-12 (odd) 22-17 (22-18) 1-0"),
        (OPENING + "(22-18 15x23 25x18) 8-11", "15x23 25x18"),
        (OPENING + "(22-19 15x22) 8-11", "22-19 15x22"),
        (OPENING + "(22-18 8-11 22-17", "(22-18 8-11 22-17"),
        (OPENING + "{oops 8-11 22-17", "(oops 8-11 22-17"),
        (OPENING + '/FEN "B:W18:B1"/ 1-5', '/FEN "B:W18:B1"/ 1-5'),
        ('[FEN "W::."] 1. 22-18 9-14', "1. 22-18 9-14"),
        ('[GameType "40"] 1. 32-28 19-23', "1. 32-28 19-23"),
    ],
)
def test_a_damaged_game_is_saved_with_the_text_that_was_not_read(text, unread):
    [record] = pdn.read(text)
    assert record.error
    for saved in (record, finish(record_of(study_of(record)))):
        assert f"[Reading stopped here. Not read: {unread}]" in pdn.write(saved)


@pytest.mark.parametrize(
    ("written", "result", "termination"),
    [
        *[(words, "1/2-1/2", None) for words in ("Draw", "drawn.", "=", "1/2:1/2", "1-1 draw")],
        *[(words, "1-0", None) for words in ("Black wins", "RED WON", "Win for Black", "Tinsley won", "1:0")],
        *[(words, "0-1", None) for words in ("White wins", "White", "won by Hellman", "0-1 (White wins)")],
        ("1-0 (time)", "1-0", "time"),
        ("White resigns", "1-0", "White resigns"),
        ("Black lost on time", "0-1", "Black lost on time"),
        ("Draw by repetition", "1/2-1/2", "Draw by repetition"),
        ("Adjourned", "*", "Adjourned"),
    ],
)
def test_a_result_in_words(written, result, termination):
    [record] = pdn.read(f'[Black "Marion Tinsley"] [White "Hellman, W."] [Result "{written}"] 11-15 *')
    assert (record.result, record.tags.get("Termination"), record.error) == (result, termination, None)


def test_a_result_that_contradicts_itself_says_so():
    [record] = pdn.read('[Result "1-0 (White wins)"] 11-15 *')
    assert (record.result, record.tags["Termination"]) == ("*", "1-0 (White wins)")
    assert "a score and words that disagree" in str(record.error)


@pytest.mark.parametrize(
    "form", ["{}", '[FEN "{}"]', '"{}"', "1. {}", "2) {}.", "FEN: {}", "Problem 3: {}, to win", "{}, 1-0", "  {}\n"]
)
def test_a_file_of_fens_gives_a_record_for_each(form):
    records = list(pdn.read("\n".join(map(form.format, ["B:Wf6:Bc3", "w:w21\u201323:bK1", "B:W 18, 19:B 2"]))))
    assert [record.error for record in records] == [None] * 3
    assert [record.game.fen for record in records] == ["B:W22:B11", "W:W21,22,23:BK1", "B:W18,19:B2"]


def test_a_bare_fen_takes_the_moves_after_it_and_a_bad_one_costs_no_other():
    first, bad, last = pdn.read("B:W18:B1 1-5 18-14\nB:W18\nW:W18:B2\n18-14 0-1")
    assert (moves(first), moves(last), last.result) == ("1-5 18-14", "18-14", "0-1")
    assert str(bad.error).startswith("Game 2, line 2: “B:W18” is not a FEN")


def test_a_fen_of_the_position_reached_is_a_note():
    [record] = pdn.read("11-15\nW:W21-32:B1-10,12,15\n23-19")
    assert (moves(record), record.tree.line[0].comment) == ("11-15 23-19", "W:W21-32:B1-10,12,15")
