"""A match's games as PDN."""

from checkers_core import Game, Side, pdn
from checkers_core.rules.outcome import result_for
from tools.arena.match import Match
from tools.arena.play import Played


def scoresheet(match: Match, played: Played) -> str:
    fixture, side = played.fixture, played.fixture.first_side
    names = {side: match.first, side.other: match.second}
    tags = {"Event": "Arena", "Round": str(fixture.number + 1), "Black": names[Side.RED], "White": names[Side.WHITE]}
    tags["Termination"] = played.ending
    if fixture.ballot:
        tags["Ballot"] = str(fixture.ballot)
    winner = {1: side, 0.5: None, 0: side.other}[played.points]
    game = Game(variant=match.variant)
    line = [pdn.Step(game.play(move)) for move in played.moves]
    return pdn.write(pdn.Record(tags, result_for(winner, game.variant), pdn.Tree(game.positions[0], line)))
