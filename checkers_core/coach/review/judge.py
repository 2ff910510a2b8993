"""The judgement of one move of a game."""

from typing import NamedTuple

from checkers_core.coach.review.comparison import Comparison, Prospect
from checkers_core.coach.review.endings import weigh_ending
from checkers_core.coach.review.reasons import reason, tally
from checkers_core.coach.scale import LOST, WON, Verdict, chances_of, cost, fault_of, for_side, leader, standing
from checkers_core.engine.book import book_moves
from checkers_core.engine.endgames import probe
from checkers_core.engine.scores import TABLE_WIN
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import CheckersError
from checkers_core.rules.ballots import BALLOTS
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.words import SIDES
from checkers_core.words import review as words

# In nodes. Each move gets a glance, a suspect a close look, and a suspect that gives up a piece the closest.
_GLANCE = 13_000
_CLOSE_LOOK = 40_000
_CLOSEST_LOOK = 90_000
_MOST_NODES = 180_000
_SUSPICIOUS = 0.06
_LONGEST_LINE = 8


class Judgement(NamedTuple):
    """What the review makes of a move. Chances are Red's, from 0 to 1."""

    verdict: Verdict
    before: float
    """With the best move."""
    after: float
    reason: str
    better: list[Move]
    """For a fault, the line to play instead."""
    nodes: int


def judge(game: Game, move: Move) -> Thinking[Judgement]:
    """Judge a legal move from the game's current position."""
    if not game.rules.must_capture:
        raise CheckersError(words.NEEDS_COMPULSORY_CAPTURES)
    position, excuse = game.position, _excuse(game, move)
    if in_tables := probe(position) is not None:
        (played, best), nodes = (yield from weigh_ending(game, move)), 0
    else:
        found = yield from _compare(game, move, closely=not excuse)
        played, best, nodes = found.played, found.best, found.nodes
    before, after = (for_side(position.turn, chances_of(prospect.score)) for prospect in (best, played))

    if excuse:
        return Judgement(excuse, before, after, words.FORCED if excuse is Verdict.FORCED else words.BOOK, [], nodes)
    if fault := fault_of(_cost(played, best)):
        better = best.line[: min(_LONGEST_LINE, game.plies_to_draw or _LONGEST_LINE)]
        return Judgement(fault, before, after, reason(game, played, best), better, nodes)
    if in_tables:
        verdict, praise = Verdict.GOOD, words.KEEPS[played.score // TABLE_WIN]
    elif played is best:
        verdict, praise = Verdict.BEST, words.BEST
    elif standing(before) == standing(after) in {LOST, WON} and (ahead := leader(after)):
        verdict, praise = Verdict.GOOD, words.SAME_EITHER_WAY.format(leader=SIDES[ahead])
    else:
        verdict, praise = Verdict.GOOD, words.GOOD
    return Judgement(verdict, before, after, praise, [], nodes)


def _excuse(game: Game, move: Move) -> Verdict | None:
    """Say why a move is beyond blame, if it is. Even a weak ballot is, since a tournament deals it to the players."""
    if len(game.legal_moves) == 1:
        return Verdict.FORCED
    moves = (*map(str, game.moves), str(move))
    is_ballot = game.positions[0] == Position() and any(ballot[: len(moves)] == moves for ballot in BALLOTS.values())
    return Verdict.BOOK if is_ballot or book_moves(game.position, [move]) else None


def _compare(game: Game, move: Move, *, closely: bool) -> Thinking[Comparison]:
    found = Comparison(game, move, _MOST_NODES)
    yield from found.deepen(_GLANCE)
    if closely and _cost(found.played, found.best) >= _SUSPICIOUS:
        yield from found.deepen(_CLOSE_LOOK)
        if fault_of(_cost(found.played, found.best)) and _gives_up_a_piece(game.position, found.played.line):
            yield from found.deepen(_CLOSEST_LOOK)
    return found


def _gives_up_a_piece(position: Position, line: list[Move]) -> bool:
    return len(line) > 1 and bool(line[1].captures) and tally(position, line).gain < 0


def _cost(played: Prospect, best: Prospect) -> float:
    return cost(chances_of(best.score), chances_of(played.score))
