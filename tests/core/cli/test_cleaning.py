import os
import subprocess
import sys
from pathlib import Path

import pytest

from checkers_core.cli import main

COMMAND = [sys.executable, "-m", "checkers_core", "pdn", "-"]
ROOT = Path(__file__).parents[3]
CLEAN = '[Result "*"]\n[GameType "21"]\n\n1. 11-15 *\n\n'


def failure(path):
    with pytest.raises(SystemExit) as stop:
        main.main(["pdn", str(path)])
    return stop.value.code


def test_what_is_good_is_printed_before_the_command_fails(tmp_path, capsys):
    path = tmp_path / "games.pdn"
    path.write_text('1. 11x15 9-14 *\n[GameType "29"] c3-d4 *\n11-15 *')
    assert failure(path) == 1
    printed, problems = capsys.readouterr()
    assert "1. 11-15 {[Reading stopped here. Not read: 9-14 *]} *" in printed
    assert '[GameType "29"]\n[Result "*"]\n\n{[Reading stopped here. Not read: c3-d4 *]} *' in printed
    assert printed.endswith(CLEAN)
    assert [problem[:14] for problem in problems.splitlines()] == ["Game 1, line 1", "Game 2, line 2"]


def test_what_is_no_file_of_games_is_refused_in_a_line(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk")
    assert failure(tmp_path / "notes.txt").startswith("No game was found.")
    for path in (tmp_path / "absent.pdn", tmp_path):
        assert failure(path).startswith(f"{path}: ")


def test_standard_input_comes_out_as_utf_8_in_any_locale():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    printed = subprocess.check_output(COMMAND, input='[Site "高"] 11-15'.encode("utf-16"), cwd=ROOT, env=environment)
    assert printed.decode().splitlines() == ['[Site "高"]', *CLEAN.splitlines()]


def test_the_encoding_may_be_named_and_the_form_may_be_plain(tmp_path, capsys):
    path = tmp_path / "games.pdn"
    path.write_bytes('[Black "Иванов"] 11-15 (9-13) *'.encode("koi8-r"))
    main.main(["pdn", str(path), "--encoding", "koi8-r", "--plain"])
    assert capsys.readouterr().out == '[Black "Иванов"]\n' + CLEAN.replace("11-15", "11-15 {(1. 9-13)}")


def test_a_file_of_fens_is_printed_as_games(tmp_path, capsys):
    path = tmp_path / "positions.txt"
    path.write_text("B:Wf6:Bc3\nW:W18:B9\n")
    main.main(["pdn", str(path)])
    tags = [line for line in capsys.readouterr().out.splitlines() if "FEN" in line]
    assert tags == ['[FEN "B:W22:B11"]', '[FEN "W:W18:B9"]']


def test_a_reader_that_goes_away_is_no_cause_for_a_message():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, cwd=ROOT, **pipes) as command:
        command.stdout.close()
        command.stdin.write(CLEAN.encode())
        command.stdin.close()
        assert command.stderr.read() == b""


def test_a_rule_set_is_named_for_games_with_no_game_type(tmp_path, capsys):
    path = tmp_path / "games.pdn"
    path.write_text("1. cd4 bc5 2. db6 1:0")
    main.main(["pdn", str(path), "--variant", "Russian"])
    assert capsys.readouterr().out == '[Result "1-0"]\n[GameType "25"]\n\n1. c3-d4 b6-c5 2. d4:b6 *\n\n'
