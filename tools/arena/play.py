"""Playing one game."""

from dataclasses import dataclass

from checkers_core import Game, Outcome, Side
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
    game = Game(variant=match.variant)
    for move in BALLOTS[fixture.ballot] if fixture.ballot else fixture.opening.split():
        game.play(move)
    side = fixture.first_side
    with (
        seat(match.first, fixture.seed, patience, match.variant) as first,
        seat(match.second, fixture.seed, patience, match.variant) as second,
    ):
        outcome, costs = play_out(game, {side: first, side.other: second})
    points = {side: 1, None: 0.5, side.other: 0}[outcome.winner]
    moves = [move.numbered for move in game.moves]
    return Played(fixture, moves, points, outcome.reason.value, costs[side], costs[side.other])


def play_out(game: Game, players: dict[Side, Player]) -> tuple[Outcome, dict[Side, list[Cost]]]:
    """Play to the end, claiming any repetition. Nobody is asked for a forced move, so none lowers an average."""
    costs: dict[Side, list[Cost]] = {side: [] for side in Side}
    while legal := game.legal_moves:
        move = legal[0]
        if len(legal) > 1:
            move, seconds, nodes = players[game.position.turn](game)
            costs[game.position.turn].append((seconds, nodes))
        game.play(move)
        if game.is_repeated_enough and not game.outcome:
            game.claim_repetition()
    assert game.outcome
    return game.outcome, costs
