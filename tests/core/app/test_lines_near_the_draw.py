from checkers_core import Position
from tests.core.app.analysing import own_game
from tests.core.app.coaching import Visit
from tools.bench.draw_count import with_plies_left


def test_the_lines_in_the_players_own_game_take_its_count_in():
    game = with_plies_left(Position.from_fen("B:WK16:BK7,K18"), 2)
    stored = own_game(list(map(str, game.moves)), game.positions[0].fen, counted=False)
    visit = Visit({"setting:lines": {"value": True}, **stored}).open("analysis", own="mine").settle()
    win, *others = visit.panel["lines"]["rows"]
    assert (win["move"], win["leader"]) == ("7-11", "red")
    assert {row["outlook"] for row in others} == {"Draw"}
