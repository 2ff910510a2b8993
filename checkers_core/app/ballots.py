"""Games that begin with a three-move ballot."""

from checkers_core.app.fields import Json, RequestError
from checkers_core.app.narration import notation_of
from checkers_core.language import for_page, tr
from checkers_core.phrases import quoted
from checkers_core.rules.ballots import BALLOTS
from checkers_core.rules.game import Game
from checkers_core.rules.position import Position
from checkers_core.rules.variants import ENGLISH

RANDOM = "random"
PLIES = 3


def deal(game: Game, ballot: object, seed: int) -> None:
    """Check a ballot, which is `RANDOM` or a number in the deck, and play its moves if the game has none yet."""
    number = [*BALLOTS][seed % len(BALLOTS)] if ballot == RANDOM else ballot
    if type(number) is not int or number not in BALLOTS:
        raise RequestError(tr("There is no ballot {text} in the tournament deck.", text=quoted(ballot)))
    if game.variant is not ENGLISH:
        raise RequestError(tr("The ballots are openings of English checkers, and no other rule set has them."))
    if game.positions[0] != Position() or 0 < len(game.moves) < PLIES:
        raise RequestError(tr("A ballot is the first three moves of a game from the usual start."))
    if not game.moves:
        for move in BALLOTS[number]:
            game.play(move)


def groups() -> list[Json]:
    """List the ballots for the player to choose from, grouped by their first move."""
    by_first_move: dict[str, list[Json]] = {}
    for number in BALLOTS:
        game = Game()
        deal(game, number, seed=0)
        moves = [notation_of(move) for move in game.moves]
        label = " · ".join(filter(None, [" ".join(moves), game.opening]))
        by_first_move.setdefault(moves[0], []).append({"number": number, "label": for_page(label)})
    return [
        {"label": for_page(tr("Three-move ballots after {move}", move=move)), "ballots": ballots}
        for move, ballots in by_first_move.items()
    ]
