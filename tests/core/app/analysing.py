"""Ways onto the analysis board, and readings of its screen, for the tests of the board and of the review."""

from checkers_core import pdn
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.app.studies import study_of
from checkers_core.rules.side import Side
from tests.core.app.coaching import Visit, said
from tests.games import game_after


def new_visit(**stored):
    """With the engine off, so that `settle` waits only for a review."""
    return Visit({"setting:lines": {"value": False}, **stored})


def open_pdn(text, visit=None, **address):
    [record] = pdn.read(text)
    return (visit or new_visit()).open("analysis", {"study": study_of(record)}, **address)


def own_game(moves, start=None, opponent="easy", *, counted=True, pending=None, **details):
    """The stored value of a game that the player has as Red."""
    players = {Side.RED: HUMAN, Side.WHITE: opponent}
    saved = SavedGame(id="mine", seed=0, players=players, game=game_after(moves, start), **details)
    return {"game:mine": {"game": saved.to_json(), "counted": counted, "pending": pending}}


def items(visit):
    return [item for paragraph in visit.panel["moves"]["paragraphs"] for item in paragraph["items"]]


def written(item):
    return item.get("number", "") + said(item["text"]) + item.get("mark", "")


def listed(visit):
    """The move list: a line of text for each paragraph, with a dot for each level of variation."""
    return [
        "." * paragraph["depth"] + " ".join(map(written, paragraph["items"]))
        for paragraph in visit.panel["moves"]["paragraphs"]
    ]


def click(visit, move):
    place = next(
        item["place"]
        for item in items(visit)
        if "place" in item and (item.get("number", "") + said(item["text"])).endswith(move)
    )
    return visit.send({"type": "go", "place": place})


def agree(visit):
    return visit.send(visit.answer["question"]["event"])


def heard(visit):
    return said(visit.answer.get("say", []))


def fen(visit):
    return visit.screen["view"]["fen"]


def studies(visit):
    return {key.removeprefix("study:"): value for key, value in visit.stored.items() if key.startswith("study:")}


def as_pdn(visit):
    return visit.press("copy").answer["dialog"]["pdn"]
