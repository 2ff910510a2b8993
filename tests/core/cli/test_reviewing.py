"""`checkers review`. Its games are short, and their gifts are plain to any weights."""

import os
import sys

import pytest

from checkers_core import pdn
from checkers_core.cli import main, reviewing

GIFT = "12-16 24-19 10-15 19x12 *\n"
OWN = '[Event "Клуб"]\n[Result "0-1"]\n{Blitz} 12-16 24-19 $7 (24-20 {Usual}) 10-15!? {Hm} 19x12 *\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.pdn"


def run(file, text, *options):
    """Give the exit status."""
    file.write_text(text, encoding="utf-8")
    try:
        main.main(["review", str(file), *map(str, options)])
    except SystemExit as stop:
        return stop.code
    finally:
        assert file.read_text(encoding="utf-8") == text
    return 0


def test_the_authors_notes_stay_and_a_second_review_changes_nothing(file, capsys):
    assert run(file, OWN) == 0
    printed, problems = capsys.readouterr()
    [own], [reviewed] = pdn.read(OWN), pdn.read(printed)
    assert (problems, reviewed.error, reviewed.result, reviewed.tags["Event"]) == ("", None, "0-1", "Клуб")
    assert reviewed.tree.line[1] == own.tree.line[1]
    gift = reviewed.tree.line[2]
    assert (gift.mark, len(gift.variations)) == ("!?", 1)
    assert gift.comment.startswith("Hm [Coach: ")
    assert "19x12" in gift.comment
    assert reviewed.tree.comment.startswith("Blitz [Coach: ")
    run(file, printed)
    assert capsys.readouterr().out == printed


def test_a_bad_game_is_named_and_all_are_kept(file, capsys):
    text = f'11-15 9-14 *\n[Captures "optional"] 11-15 *\n[FEN "W:W18:B1"] *\n{GIFT}'
    assert run(file, text, "-o", file.with_name("new.pdn")) == 1
    printed, problems = capsys.readouterr()
    bad, house_rule, _, good = pdn.read(file.with_name("new.pdn"))
    assert (printed, [problem[:15] for problem in problems.splitlines()]) == (
        "",
        ["Game 1, line 1,", "Game 2 is not r"],
    )
    assert "Not read: 9-14" in bad.tree.line[0].comment
    assert (len(house_rule.tree.line), house_rule.tree.comment, bad.tree.comment) == (1, "", "")
    assert good.tree.line[2].mark in {"?", "??"}


def test_no_file_is_overwritten_and_none_is_made_for_no_games(file):
    assert "exists already" in run(file, GIFT, "--output", file)
    assert run(file, "Dear diary", "--output", file.with_name("new.pdn"))
    assert [*file.parent.iterdir()] == [file]


def test_after_an_interruption_the_other_games_are_written_as_they_are(file, capsys, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reviewing, "annotate", interrupt)
    assert run(file, GIFT + OWN) == 130
    printed, problems = capsys.readouterr()
    assert printed == "".join(map(pdn.write, pdn.read(GIFT + OWN)))
    assert problems.count("Stopped.") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a closed pseudo-terminal may lose its output")
@pytest.mark.parametrize("size", [(24, 80), (0, 0)])
def test_a_terminal_shows_the_progress_even_if_it_reports_no_size(file, monkeypatch, size):
    screen, device = os.openpty()
    pytest.importorskip("termios").tcsetwinsize(device, size)
    with os.fdopen(screen, "rb", 0) as shown:
        with os.fdopen(device, "w", encoding="utf-8") as terminal:
            monkeypatch.setattr(sys, "stderr", terminal)
            run(file, "11-15 *\n9-13 *")
        assert any(b"Game 2 of 2: 100%" in line for line in shown)
