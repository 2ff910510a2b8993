"""What each request does. It carries the whole game, so nothing is remembered between them."""

from checkers_core.app import actions, ballots, coaching, links, takebacks
from checkers_core.app.fields import Json, choice_field, field, unknown_request
from checkers_core.app.saved_game import HUMAN, SavedGame
from checkers_core.app.view import view_of
from checkers_core.coach.hints import hint
from checkers_core.engine.levels import HOUSE_RULE_LEVELS, LEVELS
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.notation.labels import Labels
from checkers_core.notation.typed import read_move
from checkers_core.rules.game import Game
from checkers_core.rules.position import Side

_FIRST_LEVEL = "medium"


def serve(request: Json, clock: Clock | None = None) -> Thinking[Json]:
    """Answer a request. `hint`, `read` and `link` change nothing; the others give the game and its view."""
    kind = field(request, "type", str)
    if "." in kind:
        return (yield from coaching.serve(kind, request))
    if kind == "ballots":
        return {"ballots": ballots.deck()}
    if kind == "open":
        return with_view(links.receive(field(request, "code", str)))
    saved = SavedGame.from_json(field(request, "game", dict))
    remark = None
    match kind:
        case "hint":
            move, reason = yield from hint(saved.game)
            return {"move": str(move), "reason": reason}
        case "read":
            return _read(saved.game, request)
        case "link":
            return {"code": links.send(saved)}
        case "play":
            actions.play(saved, field(request, "move", str))
        case "reply":
            yield from actions.reply(saved, clock)
        case "undo":
            takebacks.undo(saved)
        case "redo":
            takebacks.redo(saved)
        case "resign":
            actions.resign(saved)
        case "offerDraw":
            remark = yield from actions.offer_draw(saved)
        case "claimDraw":
            remark = actions.claim_draw(saved)
        case _ if kind != "view":
            raise unknown_request(kind)
    return with_view(saved) | ({"remark": remark} if remark else {})


def opening() -> Json:
    """Give a new game, its view, the levels and the labels. The build puts them in the page, which need not wait."""
    saved = SavedGame(id="", seed=0, players={Side.RED: HUMAN, Side.WHITE: _FIRST_LEVEL}, game=Game())
    labels = {
        Labels.NUMBERS: [*Labels.NUMBERS.names(Side.RED).values()],
        Labels.LETTERS: [*Labels.LETTERS.names(Side.RED).values()],
        Labels.TIMEX: {bottom: [*Labels.TIMEX.names(bottom).values()] for bottom in Side},
    }
    return {**with_view(saved), "levels": [*LEVELS], "houseRuleLevels": [*HOUSE_RULE_LEVELS], "labels": labels}


def with_view(saved: SavedGame) -> Json:
    """Give a game and its view, as the page stores them."""
    view = view_of(saved.game, can_undo=takebacks.can_undo(saved), can_redo=takebacks.can_redo(saved))
    return {"game": saved.to_json(), "view": view}


def _read(game: Game, request: Json) -> Json:
    labels, bottom = choice_field(request, "labels", Labels), choice_field(request, "bottom", Side)
    found = read_move(game, field(request, "text", str), labels, bottom)
    return {"square": found} if isinstance(found, int) else {"move": str(found)}
