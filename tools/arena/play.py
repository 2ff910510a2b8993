"""Playing one game."""

from dataclasses import dataclass

from checkers_core import Game, Side
from checkers_core.rules.ballots import BALLOTS
from tools.arena.match import Fixture, Match
from tools.arena.players import seat
from tools.arena.turn import Player

Cost = tuple[float, int | None]
"""The seconds and nodes that one choice took."""


@dataclass(frozen=True)
class Played:
    """A finished game. `points` are the first player's."""

    fixture: Fixture
    moves: list[str]
    points: float
    ending: str
    first_costs: list[Cost]
    second_costs: list[Cost]


def play_fixture(match: Match, patience: float, fixture: Fixture) -> Played:
    game = Game()
    for move in BALLOTS[fixture.ballot] if fixture.ballot else ():
        game.play(move)
    side = fixture.first_side
    with seat(match.first, fixture.seed, patience) as first, seat(match.second, fixture.seed, patience) as second:
        costs = play_out(game, {side: first, side.other: second})
    winner, ending = (game.outcome.winner, game.outcome.reason.value) if game.outcome else (None, "repetition")
    points = {side: 1, None: 0.5, side.other: 0}[winner]
    return Played(fixture, list(map(str, game.moves)), points, ending, costs[side], costs[side.other])


def play_out(game: Game, players: dict[Side, Player]) -> dict[Side, list[Cost]]:
    """Play to the end, or to a third repetition. Nobody is asked for a forced move, so none lowers an average."""
    costs: dict[Side, list[Cost]] = {side: [] for side in Side}
    while not game.outcome and not game.can_claim_repetition:
        move, *others = game.legal_moves
        if others:
            move, seconds, nodes = players[game.position.turn](game)
            costs[game.position.turn].append((seconds, nodes))
        game.play(move)
    return costs
