"""The names in Python that every later release keeps. Add to these lists; never change or remove what is in them."""

# ruff: noqa: ARG005 - a lambda here is only a signature

import inspect
import re
import sys
import tomllib
from operator import attrgetter
from pathlib import Path

import pytest

import checkers_core
from checkers_core import CheckersError, Game, Limit, Position, Reason, Rules, Side, analyse, pdn
from checkers_core.cli import main
from checkers_core.engine.levels import LEVELS
from tools.build import options

ROOT = Path(__file__).parents[2]

CALLS = {
    "Game": lambda start=None, rules=None, variant=None: ...,
    "Game.play": lambda self, move: ...,
    "Game.copy": lambda self: ...,
    "Game.undo": lambda self: ...,
    "Game.resign": lambda self, side: ...,
    "Game.agree_draw": lambda self: ...,
    "Game.claim_repetition": lambda self: ...,
    "Rules": lambda *, draw_plies=80, must_capture=True: ...,
    "Position": lambda: ...,
    "Position.from_fen": lambda text, variant="english": ...,
    "Position.piece_at": lambda self, square: ...,
    "Position.squares": lambda self, side: ...,
    "Position.diagram": lambda self, *, flipped=False, labels=True: ...,
    "Position.svg": lambda self, *, arrows=(), squares=(), last_move=None, flipped=False, labels=True, size=None: ...,
    "Game.diagram": lambda self, *, flipped=False, labels=True: ...,
    "Game.svg": lambda self, *, arrows=(), squares=(), last_move=None, flipped=False, labels=True, size=None: ...,
    "Piece": lambda side, king: ...,
    "Outcome": lambda winner, reason: ...,
    "Limit": lambda *, nodes=None, depth=None, seconds=None: ...,
    "analyse": lambda game, limit: ...,
    "best_lines": lambda game, limit, count=3: ...,
    "choose_move": lambda game, level, seed=0: ...,
    "perft": lambda position, depth: ...,
    "probe": lambda position: ...,
    "review": lambda game: ...,
    "pdn.read": lambda data: ...,
    "pdn.write": lambda game: ...,
    "pdn.Record.from_game": lambda game, tags=None: ...,
    "pdn.Record.play": lambda self, move, *, mark="", comment="": ...,
    "pdn.Record.add_variation": lambda self, step, moves, *, mark="", comment="": ...,
    "pdn.Step": lambda move: ...,
}
ATTRIBUTES = {
    "Game": "rules position positions fen moves legal_moves outcome quiet_plies plies_to_draw can_claim_repetition"
    " variant turn result opening",
    "Rules": "draw_plies must_capture",
    "Position": "turn fen variant legal_moves",
    "Move": "path captures crowns",
    "Piece": "side king",
    "Side": "RED WHITE other",
    "Reason": "NO_PIECES BLOCKED NO_PROGRESS RESIGNATION AGREEMENT REPETITION DRAWN_ENDING TIME",
    "Outcome": "winner reason",
    "Limit": "nodes depth seconds",
    "Analysis": "move score depth nodes line",
    "pdn.Record": "tags result tree game error",
    "pdn.Tree": "start line comment must_capture",
    "pdn.Step": "move mark before comment variations glyphs",
}
TUPLES = ["LADDER", "VARIANTS"]
ERRORS = ["CheckersError", "FenError", "InvalidMoveError", "IllegalMoveError", "AmbiguousMoveError", "pdn.PdnError"]


def public(name):
    """Find a name, which must be exported too."""
    module, rest = (pdn, name.removeprefix("pdn.")) if name.startswith("pdn.") else (checkers_core, name)
    assert rest.partition(".")[0] in module.__all__
    return attrgetter(rest)(module)


@pytest.mark.parametrize("name", CALLS)
def test_a_call_keeps_its_parameters_and_any_new_one_is_optional(name):
    now = {
        parameter.name: parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(public(name)).parameters.values()
    }
    pinned = inspect.signature(CALLS[name]).parameters
    assert {key: now.get(key) for key in pinned} == dict(pinned)
    positional = [key for key, parameter in pinned.items() if parameter.kind is not parameter.KEYWORD_ONLY]
    assert [*now][: len(positional)] == positional
    assert all(now[key].default is not inspect.Parameter.empty for key in now.keys() - pinned.keys())


def test_the_package_shows_its_public_names_and_no_others():
    pinned = {name.partition(".")[0] for name in (*CALLS, *ATTRIBUTES, *ERRORS, *TUPLES)}
    assert set(dir(checkers_core)) == set(checkers_core.__all__) == pinned


def test_the_classes_keep_their_attributes():
    [record] = pdn.read("1. 11-15 *")
    game, limit = Game(), Limit(depth=1)
    game.agree_draw()
    samples = [game, Rules(), Position(), record.game.moves[0], Position().piece_at(1), Side.RED, Reason.BLOCKED]
    samples += [game.outcome, limit, analyse(Game(), limit), record, record.tree, record.tree.line[0]]
    for (name, attributes), sample in zip(ATTRIBUTES.items(), samples, strict=True):
        assert isinstance(sample, public(name))
        for attribute in attributes.split():
            assert not callable(getattr(type(sample) if attribute.isupper() else sample, attribute)), (name, attribute)


def test_a_review_keeps_its_attributes_and_its_verdicts():
    game = Game()
    move = game.play("11-15")
    found = checkers_core.review(game)
    [first] = found.moves
    assert (found.turning_point, first.move, first.verdict, first.better) == (None, move, "book", [])
    assert isinstance(first.reason, str)
    assert set(type(first.verdict)) >= {"forced", "book", "best", "good", "inaccuracy", "mistake", "blunder"}


def test_every_error_is_a_checkers_error_and_a_value_error():
    assert all(issubclass(public(name), CheckersError) for name in ERRORS)
    assert issubclass(CheckersError, ValueError)


def test_a_side_or_a_reason_equals_its_name_in_small_letters():
    for kind in (Side, Reason):
        assert all(kind[name] == name.lower() for name in ATTRIBUTES[kind.__name__].split() if name.isupper())


def test_the_variants():
    assert set(public("VARIANTS")) >= {"english", "international", "russian", "brazilian", "pool", "italian", "spanish"}


def test_the_levels():
    assert (*checkers_core.LADDER, "timex") == tuple(LEVELS)
    first_release = ["easy", "medium", "hard", "expert", "master"]
    assert [name for name in checkers_core.LADDER if name in first_release] == first_release


def test_the_manual_names_all_that_is_pinned():
    manual = text_of("docs/library.md") + text_of("docs/pdn.md")
    names = {name.rpartition(".")[2] for name in (*CALLS, *ATTRIBUTES, *ERRORS, *TUPLES)}
    names |= {name.lower() for attributes in ATTRIBUTES.values() for name in attributes.split()}
    assert names <= set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))


@pytest.mark.parametrize(
    "line", ["", "--port 1 --no-browser", "export DIR", "pdn FILE", "pdn -", "review FILE", "review - -o NEW"]
)
def test_the_command(line):
    assert main._parser().parse_args(line.split()).run


def test_the_names_that_pip_installs():
    project = tomllib.loads(text_of("pyproject.toml"))["project"]
    assert project["name"] == "checkers"
    assert "checkers" in project["scripts"]
    assert (ROOT / "checkers_core" / "__main__.py").is_file()


def test_the_flags_of_the_build(monkeypatch):
    flags = ["--out", "DIR", "--public-url", "https://example.org/", "--serve", "--port", "1", "--no-browser"]
    monkeypatch.setattr(sys, "argv", ["build.py", *flags])
    given = {"out": Path("DIR"), "public_url": "https://example.org/", "serve": True, "port": 1, "no_browser": True}
    assert vars(options.parse(None)).items() >= given.items()


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")
