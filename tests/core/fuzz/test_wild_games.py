"""The coach on games that nobody would play: it speaks only of the game's own moves."""

from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_core import Game, Limit, Rules
from checkers_core.coach.review.judge import judge
from checkers_core.engine.lines import search_lines
from checkers_core.engine.thinking import finish
from tests.core.app.asking import after_computer, ask, game_of
from tests.core.fuzz.mutation import EFFORT
from tests.core.strategies import SEEDED, STRICT_RULES, games_under_way


def value_of(game):
    rules = {"drawPlies": game.rules.draw_plies, "mustCapture": True}
    return game_of("human", "expert", " ".join(map(str, game.moves)), start=game.positions[0].fen, rules=rules)


def assert_playable(game, line):
    """The coach's lines may run on past the automatic draw."""
    onward = Game(game.position, Rules(draw_plies=None))
    assert [onward.play(move) for move in line] == line


@settings(SEEDED, max_examples=6 * EFFORT)
@given(games_under_way(STRICT_RULES), st.integers(0, 99))
def test_the_coach_speaks_only_of_legal_moves(game, choice):
    value, legal = value_of(game), game.legal_moves
    assert tuple(ask("hint", value)["path"]) in [move.path for move in legal]
    answered = after_computer({**value, "drawOffer": "red"}, "white")
    assert bool(answered["view"]["outcome"]) != ("remark" in answered)
    lines = finish(search_lines(game, Limit(nodes=2_000))).lines
    assert len(lines) == min(3, len(legal))
    for line in lines:
        assert_playable(game, line.moves)
    assert_playable(game, finish(judge(game, legal[choice % len(legal)])).better)
