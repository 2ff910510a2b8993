"""The levels that a player can choose."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from checkers_core.engine import timex
from checkers_core.engine.analysis import Limit, can_analyse, deepen, require_compulsory_captures
from checkers_core.engine.book import book_moves
from checkers_core.engine.endgame_play import best_in_ending
from checkers_core.engine.endgame_results import Result, exact_result
from checkers_core.engine.endgames import probe
from checkers_core.engine.heuristic import MAN
from checkers_core.engine.lookahead import best_and_score, look_ahead
from checkers_core.engine.scores import TABLE_WIN
from checkers_core.engine.thinking import Clock, Thinking, finish
from checkers_core.errors import CheckersError, require_kind
from checkers_core.language import tr, untranslated
from checkers_core.phrases import either, quoted
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.side import Side

_PIECES_IN_AN_ENDING = 9
_NODES_TO_ASSESS = 10_000


@dataclass(frozen=True, slots=True, kw_only=True)
class _Named:
    """How the page presents a level. Both texts are English, to be translated when they are shown."""

    name: str = ""
    blurb: str = ""
    rating: int | None = None
    """From the matches of `tools.bench.ladder`. A level without one is not on the ladder."""


@dataclass(frozen=True, slots=True)
class Timex(_Named):
    """The level that plays by fixed rules of thumb, with no lookahead."""

    def think(self, game: Game, seed: int, clock: Clock | None = None) -> Thinking[Move]:  # noqa: ARG002
        """Choose a move."""
        candidates, chance = _shuffled_moves(game, seed)
        yield
        return timex.choose(game.position, candidates, chance)

    def assess(self, game: Game, side: Side) -> Thinking[int]:
        """Say how a side stands, in hundredths of a man, by counting the pieces."""
        yield
        return MAN * (len(game.position.squares(side)) - len(game.position.squares(side.other)))


@dataclass(frozen=True, slots=True)
class Casual(_Named):
    """A level that looks a fixed way ahead, with a simple evaluation."""

    plies: int
    carelessness: float = 0.0
    """How often it moves without looking at all."""
    finishes: bool = False
    """Whether the tables finish for it: a won ending, or a lost one that the 40-move rule saves.

    It plays any other ending unaided, so that it stays beatable.
    """

    def think(self, game: Game, seed: int, clock: Clock | None = None) -> Thinking[Move]:  # noqa: ARG002
        """Choose a move, with pauses. It is always quick, so it needs no clock."""
        candidates, chance = _shuffled_moves(game, seed)
        if len(candidates) == 1 or chance() < self.carelessness:
            return candidates[0]
        if (yield from self._known_result(game)) in {Result.WIN, Result.DRAW}:
            return (yield from best_in_ending(game, candidates))
        move, _ = yield from look_ahead(game, candidates, self.plies)
        return move

    def assess(self, game: Game, side: Side) -> Thinking[int]:
        """Say how a side stands, in hundredths of a man."""
        to_move = side is game.position.turn
        result = yield from self._known_result(game)
        if result is Result.DRAW:
            return 0
        if result is (Result.WIN if to_move else Result.LOSS):
            return TABLE_WIN
        _, score = yield from best_and_score(game, game.legal_moves, self.plies)
        return score if to_move else -score

    def _known_result(self, game: Game) -> Thinking[Result | None]:
        """Give the result for the side to move, if this level finishes and only the count could make it a draw."""
        if self.finishes and can_analyse(game.rules) and probe(game.position) in {"win", "loss"}:
            return (yield from exact_result(game))
        return None


@dataclass(frozen=True, slots=True)
class Serious(_Named):
    """A level that plays as well as it can on a budget of nodes."""

    nodes: int
    seconds: float
    """A slow device searches less rather than keep the player waiting. Without a clock there is no such cap."""
    book: bool = True
    tables: bool = True
    finishing: int = 1
    """The budget is this many times larger when ahead in an ending, which a small one would let slip to a draw."""

    def budget(self, game: Game) -> int:
        """Count the nodes for this move."""
        _, own, other, _ = game.position.raw
        is_finishing = own.bit_count() > other.bit_count() and (own | other).bit_count() <= _PIECES_IN_AN_ENDING
        return self.nodes * self.finishing if is_finishing else self.nodes

    def think(self, game: Game, seed: int, clock: Clock | None = None) -> Thinking[Move]:
        """Choose a move, with pauses."""
        require_compulsory_captures(game)
        candidates, _ = _shuffled_moves(game, seed)
        if len(candidates) == 1:
            return candidates[0]
        if self.book and (known := book_moves(game.position, candidates)):
            return known[0]
        return (yield from self.search(game, candidates, clock))

    def search(self, game: Game, candidates: list[Move], clock: Clock | None) -> Thinking[Move]:
        """Choose among `candidates` without the book."""
        limit = Limit(nodes=self.budget(game), seconds=self.seconds if clock else None)
        return (yield from deepen(game, candidates, limit, tables=self.tables, clock=clock)).move

    def assess(self, game: Game, side: Side) -> Thinking[int]:
        """Say how a side stands, in hundredths of a man."""
        require_compulsory_captures(game)
        limit = Limit(nodes=min(self.nodes, _NODES_TO_ASSESS))
        found = yield from deepen(game, game.legal_moves, limit, tables=self.tables, clock=None)
        return found.score if side is game.position.turn else -found.score


Level = Timex | Casual | Serious

LEVELS: dict[str, Level] = {
    "dozy": Casual(
        name=untranslated("Dozy"),
        blurb=untranslated("Half asleep. It misses many of your jumps."),
        rating=400,
        plies=1,
        carelessness=0.5,
    ),
    "hasty": Casual(
        name=untranslated("Hasty"),
        blurb=untranslated("Races for a king and leaves its back row open."),
        rating=600,
        plies=2,
        carelessness=0.4,
    ),
    "easy": Casual(
        name=untranslated("Easy"),
        blurb=untranslated("Spots a threat, but its mind wanders."),
        rating=750,
        plies=2,
        carelessness=0.2,
    ),
    "greedy": Casual(
        name=untranslated("Greedy"),
        blurb=untranslated("Grabs every piece. Try offering it one."),
        rating=950,
        plies=2,
        carelessness=0.1,
    ),
    "bold": Casual(
        name=untranslated("Bold"),
        blurb=untranslated("Charges forward and trades at every chance."),
        rating=1100,
        plies=2,
    ),
    "wary": Casual(
        name=untranslated("Wary"),
        blurb=untranslated("Guards its back row and shies away from trades."),
        rating=1300,
        plies=3,
    ),
    "medium": Casual(
        name=untranslated("Medium"),
        blurb=untranslated("Takes what you leave and sees simple traps."),
        rating=1450,
        plies=4,
    ),
    "sly": Casual(
        name=untranslated("Sly"),
        blurb=untranslated("Gives you one piece to take two."),
        rating=1650,
        plies=5,
    ),
    "hard": Casual(
        name=untranslated("Hard"),
        blurb=untranslated("Sees three moves ahead and finishes the job."),
        rating=1800,
        plies=6,
        finishes=True,
    ),
    "steady": Serious(
        name=untranslated("Steady"),
        blurb=untranslated("Keeps its pieces together and takes its time."),
        rating=2000,
        nodes=100,
        seconds=1.0,
        finishing=10,
    ),
    "fierce": Serious(
        name=untranslated("Fierce"),
        blurb=untranslated("Always on the attack."),
        rating=2200,
        nodes=300,
        seconds=1.0,
        finishing=10,
    ),
    "sharp": Serious(
        name=untranslated("Sharp"),
        blurb=untranslated("Gives up a piece for a better position."),
        rating=2400,
        nodes=1_000,
        seconds=1.0,
        finishing=10,
    ),
    "expert": Serious(
        name=untranslated("Expert"),
        blurb=untranslated("Knows its openings and its endings."),
        rating=2600,
        nodes=3_000,
        seconds=1.0,
        finishing=10,
    ),
    "wise": Serious(
        name=untranslated("Wise"),
        blurb=untranslated("Looks far ahead and seldom slips."),
        rating=2800,
        nodes=20_000,
        seconds=1.5,
        finishing=4,
    ),
    "master": Serious(
        name=untranslated("Master"),
        blurb=untranslated("Full strength. A draw is a triumph."),
        rating=3000,
        nodes=350_000,
        seconds=2.5,
    ),
    "timex": Timex(
        name=untranslated("Timex classic"),
        blurb=untranslated("A homage to a 1980s home computer. It never looks ahead."),
    ),
}
"""In the order in which the page offers them."""
LADDER = tuple(name for name, level in LEVELS.items() if level.rating is not None)
"""The names of the rated levels, weakest first."""
HOUSE_RULE_LEVELS = [name for name, level in LEVELS.items() if not isinstance(level, Serious)]
"""The levels that can play with optional captures."""


def level_named(name: str) -> Level:
    """Look up a level, or say which ones there are."""
    if not isinstance(name, str) or name not in LEVELS:
        raise CheckersError(tr("There is no level {text}. Choose {levels}.", text=quoted(name), levels=either(LEVELS)))
    return LEVELS[name]


def choose_move(game: Game, level: str, seed: int = 0) -> Move:
    """Give the move that a level plays: one of `LADDER`, or "timex".

    The same game and seed always give the same move. The game is not changed.
    """
    require_kind(game, Game)
    return finish(level_named(level).think(game, seed))


def _shuffled_moves(game: Game, seed: int) -> tuple[list[Move], Callable[[], float]]:
    """Give the legal moves in a random order, and the random number generator that put them in it."""
    if not isinstance(seed, int):
        raise CheckersError("The seed must be a whole number.")
    if game.outcome:
        raise CheckersError(tr("The game is over."))
    # One seed serves a whole game, so each ply draws from its own stream. Only `random()` is used, because it alone
    # is promised to give the same numbers in every Python.
    chance = Random(seed * 1_000_003 + len(game.moves)).random
    return sorted(game.legal_moves, key=lambda _: chance()), chance
