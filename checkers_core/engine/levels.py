"""The levels that a player can choose."""

from checkers_core.engine.blind_spots import BlindSpot
from checkers_core.engine.habits import Habit
from checkers_core.engine.players import Casual, Level, Serious, Timex
from checkers_core.engine.thinking import finish
from checkers_core.errors import CheckersError, require_kind
from checkers_core.language import tr, untranslated
from checkers_core.phrases import either, quoted
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move

LEVELS: dict[str, Level] = {
    "dozy": Casual(
        name=untranslated("Dozy"),
        blurb=untranslated("Half asleep. It never checks where its piece lands."),
        rating=400,
        plies=1,
        habits={Habit.CHASE: 3},
        blind=BlindSpot.MOVED_PIECE | BlindSpot.BACKWARD | BlindSpot.SECOND_JUMP,
        closes_in=True,
    ),
    "hasty": Casual(
        name=untranslated("Hasty"),
        blurb=untranslated("Races for a king and leaves its back row open."),
        rating=560,
        plies=1,
        habits={Habit.RUN: 30, Habit.OPEN: 30},
        blind=BlindSpot.OTHER_PIECES | BlindSpot.BACKWARD | BlindSpot.SECOND_JUMP | BlindSpot.RECAPTURE,
        closes_in=True,
    ),
    "easy": Casual(
        name=untranslated("Easy"),
        blurb=untranslated("Spots a threat, but its mind wanders."),
        rating=770,
        plies=2,
        carelessness=0.2,
    ),
    "greedy": Casual(
        name=untranslated("Greedy"),
        blurb=untranslated("Chases your pieces and forgets that you take back."),
        rating=920,
        plies=1,
        habits={Habit.CHASE: 45},
        blind=BlindSpot.RECAPTURE,
        closes_in=True,
    ),
    "bold": Casual(
        name=untranslated("Bold"),
        blurb=untranslated("Butts in and trades pieces at every chance."),
        rating=1100,
        plies=2,
        habits={Habit.OFFER: 50},
        closes_in=True,
    ),
    "wary": Casual(
        name=untranslated("Wary"),
        blurb=untranslated("Guards its back row and shies away from trades."),
        rating=1270,
        plies=3,
        habits={Habit.OFFER: -10, Habit.OPEN: -20},
        blind=BlindSpot.SACRIFICE,
        closes_in=True,
    ),
    "medium": Casual(
        name=untranslated("Medium"),
        blurb=untranslated("Takes what you leave and sees simple traps."),
        rating=1440,
        plies=4,
    ),
    "sly": Casual(
        name=untranslated("Sly"),
        blurb=untranslated("Sets one trap after another. Look twice."),
        rating=1630,
        plies=5,
        habits={Habit.TRAP: 15},
        closes_in=True,
    ),
    "hard": Casual(
        name=untranslated("Hard"),
        blurb=untranslated("Sees three moves ahead and finishes the job."),
        rating=1760,
        plies=6,
        finishes=True,
    ),
    "steady": Serious(
        name=untranslated("Steady"),
        blurb=untranslated("Brings up the rear before it moves the front."),
        rating=1880,
        nodes=130,
        seconds=1.0,
        finishing=10,
        habits={Habit.FOLLOW: 15},
    ),
    "fierce": Serious(
        name=untranslated("Fierce"),
        blurb=untranslated("Storms into your half of the board."),
        rating=2060,
        nodes=700,
        seconds=1.0,
        finishing=10,
        habits={Habit.INVADE: 30},
    ),
    "sharp": Serious(
        name=untranslated("Sharp"),
        blurb=untranslated("Cuts the game open with trades and sacrifices."),
        rating=2220,
        nodes=1_800,
        seconds=1.0,
        finishing=10,
        habits={Habit.OFFER: 22},
    ),
    "expert": Serious(
        name=untranslated("Expert"),
        blurb=untranslated("Knows its openings and its endings."),
        rating=2370,
        nodes=3_000,
        seconds=1.0,
        finishing=10,
    ),
    "wise": Serious(
        name=untranslated("Wise"),
        blurb=untranslated("Looks far ahead and takes the centre."),
        rating=2540,
        nodes=20_000,
        seconds=1.5,
        finishing=3,
        habits={Habit.CENTRE: 5},
    ),
    "master": Serious(
        name=untranslated("Master"),
        blurb=untranslated("Full strength. A draw is a triumph."),
        rating=2710,
        nodes=350_000,
        seconds=2.5,
        grows_with_shots=False,
        keeps_table=True,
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
