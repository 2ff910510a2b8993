"""The engine's lines for the analysis board, which asks for one round after another."""

from checkers_core.app.fields import Json, RequestError, field
from checkers_core.app.saved_game import SavedGame
from checkers_core.coach.lines import Line, best_lines
from checkers_core.coach.scale import LEVEL, chances_of, standing
from checkers_core.engine.scores import DECIDED, in_hundredths
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.rules.position import Side
from checkers_core.words import GAME_OVER, SIDES
from checkers_core.words import analysis as words

NODES_BY_ROUND = (3_000, 15_000, 60_000, 250_000, 1_000_000)
_LONGEST_LINE = 12


def _lines(request: Json) -> Thinking[Json]:
    """Give the best lines after the `game`, searched with the budget of this `round`."""
    game = SavedGame.from_json(field(request, "game", dict)).game
    number, last = field(request, "round", int), len(NODES_BY_ROUND) - 1
    if not 0 <= number <= last:
        raise RequestError(words.BAD_ROUND.format(last=last))
    if not game.rules.must_capture:
        raise CheckersError(words.NO_ENGINE)
    if game.outcome:
        raise CheckersError(GAME_OVER)
    found = yield from best_lines(game, NODES_BY_ROUND[number])
    return {
        "lines": [_describe(line, game.position.turn, is_exact=found.depth is None) for line in found.lines],
        "depth": found.depth,
        "isLast": number == last or found.is_settled,
    }


def _describe(line: Line, mover: Side, *, is_exact: bool) -> Json:
    for_red = line.score if mover is Side.RED else -line.score
    ahead = Side.RED if for_red > 0 else Side.WHITE
    if is_exact or abs(for_red) > DECIDED:
        score, leader, outlook = None, ahead if for_red else None, _result(line, ahead)
    else:
        lead = standing(chances_of(abs(for_red))) - LEVEL
        score, leader = in_hundredths(for_red), ahead if lead else None
        outlook = words.OUTLOOKS[lead].format(side=SIDES[ahead])
    moves = [str(move) for move in line.moves[:_LONGEST_LINE]]
    return {"moves": moves, "score": score, "leader": leader, "outlook": outlook}


def _result(line: Line, winner: Side) -> str:
    if line.plies_to_win is None:
        return words.WINS.format(side=SIDES[winner]) if line.score else words.DRAW
    count = (line.plies_to_win + 1) // 2
    sentence = words.WINS_IN_ABOUT if line.is_estimate else words.WINS_IN[count != 1]
    return sentence.format(side=SIDES[winner], count=count)


REQUESTS = {"lines": _lines}
