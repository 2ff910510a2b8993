"""Games that begin with a three-move ballot."""

from checkers_core import words
from checkers_core.app.fields import Json, RequestError
from checkers_core.rules.ballots import BALLOTS
from checkers_core.rules.game import Game
from checkers_core.rules.openings import opening_name
from checkers_core.rules.position import Position

RANDOM = "random"
PLIES = 3


def deal(game: Game, ballot: object, seed: int) -> None:
    """Check a ballot, which is `RANDOM` or a number in the deck, and play its moves if the game has none yet."""
    number = [*BALLOTS][seed % len(BALLOTS)] if ballot == RANDOM else ballot
    if type(number) is not int or number not in BALLOTS:
        raise RequestError(words.NO_SUCH_BALLOT.format(text=words.quoted(ballot)))
    if game.positions[0] != Position() or 0 < len(game.moves) < PLIES:
        raise RequestError(words.BALLOT_OUT_OF_PLACE)
    if not game.moves:
        for move in BALLOTS[number]:
            game.play(move)


def deck() -> list[Json]:
    """List the ballots for the player to choose from."""
    listed = []
    for number, moves in BALLOTS.items():
        game = Game()
        deal(game, number, seed=0)
        listed.append({"number": number, "moves": moves, "name": opening_name(game)})
    return listed
