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
        description=untranslated(
            "<strong>Dozy</strong> never checks whether you can jump the piece that it moves. Wait, and it will walk "
            "into you."
        ),
        rating=400,
        plies=1,
        habits={Habit.CHASE: 3},
        blind=BlindSpot.MOVED_PIECE | BlindSpot.BACKWARD | BlindSpot.SECOND_JUMP,
        closes_in=True,
    ),
    "hasty": Casual(
        name=untranslated("Hasty"),
        blurb=untranslated("Races for a king and leaves its back row open."),
        description=untranslated(
            "<strong>Hasty</strong> races its front man for a king, and leaves its back row open. It watches only the "
            "piece that it moves, so attack another."
        ),
        rating=560,
        plies=1,
        habits={Habit.RUN: 30, Habit.OPEN: 30},
        blind=BlindSpot.OTHER_PIECES | BlindSpot.BACKWARD | BlindSpot.SECOND_JUMP | BlindSpot.RECAPTURE,
        closes_in=True,
    ),
    "easy": Casual(
        name=untranslated("Easy"),
        blurb=untranslated("Spots a threat, but its mind wanders."),
        description=untranslated(
            "<strong>Easy</strong> thinks about its move and your answer. Now and then it moves without thinking at "
            "all, so watch for a free piece."
        ),
        rating=770,
        plies=2,
        carelessness=0.2,
    ),
    "greedy": Casual(
        name=untranslated("Greedy"),
        blurb=untranslated("Chases your pieces and forgets that you take back."),
        description=untranslated(
            "<strong>Greedy</strong> chases your pieces, and forgets that you can jump back. Offer it one, and take "
            "two."
        ),
        rating=920,
        plies=1,
        habits={Habit.CHASE: 45},
        blind=BlindSpot.RECAPTURE,
        closes_in=True,
    ),
    "bold": Casual(
        name=untranslated("Bold"),
        blurb=untranslated("Butts in and trades pieces at every chance."),
        description=untranslated(
            "<strong>Bold</strong> trades at every chance, even when the trade is a bad one. Get one piece ahead, and "
            "let it."
        ),
        rating=1100,
        plies=2,
        habits={Habit.OFFER: 50},
        closes_in=True,
    ),
    "wary": Casual(
        name=untranslated("Wary"),
        blurb=untranslated("Guards its back row and shies away from trades."),
        description=untranslated(
            "<strong>Wary</strong> guards its back row and avoids trades. It never expects you to give a piece away."
        ),
        rating=1270,
        plies=3,
        habits={Habit.OFFER: -10, Habit.OPEN: -20},
        blind=BlindSpot.SACRIFICE,
        closes_in=True,
    ),
    "medium": Casual(
        name=untranslated("Medium"),
        blurb=untranslated("Takes what you leave and sees simple traps."),
        description=untranslated(
            "<strong>Medium</strong> looks two moves ahead for each side. It takes what you leave unguarded and spots "
            "simple traps."
        ),
        rating=1440,
        plies=4,
    ),
    "sly": Casual(
        name=untranslated("Sly"),
        blurb=untranslated("Sets one trap after another. Look twice."),
        description=untranslated(
            "<strong>Sly</strong> sets traps. When it offers you a piece, look at what it takes next."
        ),
        rating=1630,
        plies=5,
        habits={Habit.TRAP: 15},
        closes_in=True,
    ),
    "hard": Casual(
        name=untranslated("Hard"),
        blurb=untranslated("Sees three moves ahead and finishes the job."),
        description=untranslated(
            "<strong>Hard</strong> looks three moves ahead for each side, and sets traps of its own. Once it has a won "
            "ending with few pieces, it finishes the job. You will need a plan."
        ),
        rating=1760,
        plies=6,
        finishes=True,
    ),
    "steady": Serious(
        name=untranslated("Steady"),
        blurb=untranslated("Brings up the rear before it moves the front."),
        description=untranslated(
            "<strong>Steady</strong> is the first with the full engine, though it takes only a glance. It brings up "
            "the rear before it moves the front."
        ),
        rating=1880,
        nodes=130,
        seconds=1.0,
        finishing=10,
        habits={Habit.FOLLOW: 15},
    ),
    "fierce": Serious(
        name=untranslated("Fierce"),
        blurb=untranslated("Storms into your half of the board."),
        description=untranslated("<strong>Fierce</strong> storms into your half of the board, sometimes too far."),
        rating=2060,
        nodes=700,
        seconds=1.0,
        finishing=10,
        habits={Habit.INVADE: 30},
    ),
    "sharp": Serious(
        name=untranslated("Sharp"),
        blurb=untranslated("Cuts the game open with trades and sacrifices."),
        description=untranslated("<strong>Sharp</strong> cuts the game open with trades and sacrifices."),
        rating=2220,
        nodes=1_800,
        seconds=1.0,
        finishing=10,
        habits={Habit.OFFER: 22},
    ),
    "expert": Serious(
        name=untranslated("Expert"),
        blurb=untranslated("Knows its openings and its endings."),
        description=untranslated(
            "<strong>Expert</strong> uses the full engine, but only for a moment. It has a book of openings, and plays "
            "perfectly once only a few pieces are left."
        ),
        rating=2370,
        nodes=3_000,
        seconds=1.0,
        finishing=10,
    ),
    "wise": Serious(
        name=untranslated("Wise"),
        blurb=untranslated("Looks far ahead and takes the centre."),
        description=untranslated(
            "<strong>Wise</strong> looks further ahead than Expert, and likes to hold the centre."
        ),
        rating=2540,
        nodes=20_000,
        seconds=1.5,
        finishing=3,
        habits={Habit.CENTRE: 5},
    ),
    "master": Serious(
        name=untranslated("Master"),
        blurb=untranslated("Full strength. A draw is a triumph."),
        description=untranslated(
            "<strong>Master</strong> knows all that Expert knows, and thinks for about two seconds a move. On a slow "
            "device it looks less far ahead rather than keep you waiting."
        ),
        rating=2690,
        nodes=350_000,
        seconds=2.5,
        grows_with_shots=False,
        keeps_table=True,
    ),
    "timex": Timex(
        name=untranslated("Timex classic"),
        blurb=untranslated("A homage to a 1980s home computer. It never looks ahead."),
        description=untranslated(
            "<strong>Timex classic</strong> is a homage to a 1980s home computer. It never looks ahead, and takes the "
            "first jump it finds. For the blocky look and the beeps, choose the theme of the same name, with any "
            "opponent."
        ),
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
