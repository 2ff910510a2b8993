"""The plain form, which keeps clear of all that CheckerBoard's parser misreads."""

import pytest

from checkers_core import pdn


def plain(text):
    [record] = pdn.read(text)
    return pdn.write(record, plain=True)


def test_all_that_is_said_about_a_move_becomes_its_one_comment():
    text = plain("{Hi} 11-15! 23-19 $7 {a [sic]} ({Or} 22-18? 15x22 25x18 (26x17 {b})) (24-20) 8-11 *")
    assert " ".join(text.split()[4:]) == (
        "1. 11-15 {Hi !} 23-19 {$7 a (sic) (Or 1... 22-18? 2. 15x22 25x18 (2... 26x17 b)) (1... 24-20)} 2. 8-11 *"
    )


def test_arrows_are_named_in_words():
    text = plain("{[%cal G1115]} 11-15 {Best. [%cal G2218,R0914]} (9-13 {[%cal B2217]}) 23-19 {[%cal G0099]} *")
    assert " ".join(text.split()[4:]) == (
        "1. 11-15 {Arrow: 11-15. Best. Arrows: 22-18, 9-14. (1. 9-13 Arrow: 22-17.)} 23-19 *"
    )
    assert "{Arrow: f6-e5.}" in plain('[GameType "25"] c3-d4 {[%cal Gf6e5]} *')


def test_a_problem_with_no_moves_keeps_its_words():
    assert plain('[FEN "B:W18:B9"] {Red wins} *').endswith("\n{Red wins} *\n\n")


@pytest.mark.parametrize(
    ("value", "written"),
    [
        ("A \N{EN DASH} B \N{EM DASH} C", "A - B - C"),
        ('The \\"Old\\" “14th” \\\\', "The 'Old' '14th' /"),
        ("Ó Müller", "O\N{COMBINING ACUTE ACCENT} Müller"),
        ("Дмитрий", "дмитрий"),
    ],
)
def test_a_tag_holds_nothing_that_checkerboard_takes_for_a_quote(value, written):
    assert plain(f'[Event "{value}"] 11-15').splitlines()[0] == f'[Event "{written}"]'


def test_a_long_note_runs_on_after_the_next_moves():
    [record] = pdn.read(plain(f"11-15 {{{'café ' * 400}}} 23-19 8-11! 22-17 *"))
    comments = [step.comment for step in record.tree.line]
    assert max(len(comment.encode()) for comment in comments) <= 1021
    assert " ".join(comments).count("café") == 400
    assert comments[2].startswith("... café")
    assert comments[2].endswith("café 2. 8-11: !")
    assert comments[3] == ""


def test_the_record_itself_is_left_as_it_was():
    [record] = pdn.read('[Event "A \N{EN DASH} B"] {Hi} 11-15! (9-13) *')
    before = pdn.write(record)
    pdn.write(record, plain=True)
    assert pdn.write(record) == before
