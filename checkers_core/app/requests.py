"""What each request does. It carries all that it needs, so only caches are kept between them."""

from importlib import import_module

from checkers_core.app import ballots, computer, events, explanations, links
from checkers_core.app.fields import Json, choice_field, field, list_field, unknown_request
from checkers_core.app.narration import notation_of
from checkers_core.app.saved_game import SavedGame
from checkers_core.app.view import earlier_position, with_view
from checkers_core.coach.hints import hint
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.errors import IllegalMoveError
from checkers_core.language import for_page, tr
from checkers_core.notation.labels import Labels
from checkers_core.notation.link import format_code, parse_code
from checkers_core.notation.typed import read_typed
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.side import Side

_LOADED_ON_DEMAND = {
    "coach": "coaching",
    "afterLoss": "after_loss",
    "paste": "pasted",
    "pastGames": "past_games",
    "import": "export_file",
    "progress": "progress",
    "live": "live",
}
"""For each request that a plain game does not need, the module whose `serve` answers it."""


def serve(request: Json, clock: Clock | None = None) -> Thinking[Json]:
    """Answer a request, with pauses in which it can be stopped."""
    match field(request, "type", str):
        case "view":
            answer = with_view(_saved_game(request))
        case "apply":
            answer = _apply(_saved_game(request), field(request, "event", dict))
        case "decide":
            event = yield from computer.decide(_saved_game(request), choice_field(request, "side", Side), clock)
            answer = {"event": event}
        case "ponder":
            answer = {"hasPondered": (yield from computer.ponder(_saved_game(request), clock))}
        case "hint":
            answer = yield from _hint(_saved_game(request).game)
        case "lookBack":
            answer = earlier_position(_saved_game(request).game, field(request, "ply", int))
        case "read":
            answer = _read(_saved_game(request).game, request)
        case "explain":
            answer = explanations.explain(_saved_game(request).game, tuple(list_field(request, "path", int)))
        case "link":
            answer = {"code": links.send(_saved_game(request))}
        case "open":
            answer = _open(field(request, "code", str))
        case "ballots":
            answer = {"groups": ballots.groups()}
        case kind if kind in _LOADED_ON_DEMAND:
            answer = yield from import_module(f"checkers_core.app.{_LOADED_ON_DEMAND[kind]}").serve(request)
        case unknown:
            raise unknown_request(unknown)
    return answer


def _saved_game(request: Json) -> SavedGame:
    return SavedGame.from_json(field(request, "game", dict))


def _open(code: str) -> Json:
    if (link := parse_code(code)).invitation:
        answer: Json = import_module("checkers_core.app.live").invited(format_code(link))
        return answer
    received, sent = links.receive(link)
    return with_view(received) | {"asSent": with_view(sent)}


def _apply(saved: SavedGame, event: Json) -> Json:
    remark = events.apply(saved, event)
    return with_view(saved) | ({"remark": remark} if remark else {})


def _hint(game: Game) -> Thinking[Json]:
    move, reason = yield from hint(game)
    text = sentences(tr("Try {move}.", move=notation_of(move)), reason)
    return {"text": for_page(text), "path": move.path, "isOnlyMove": len(game.legal_moves) == 1}


def _read(game: Game, request: Json) -> Json:
    labels, bottom = choice_field(request, "labels", Labels), choice_field(request, "bottom", Side)
    picked = tuple(list_field(request, "picked", int))
    try:
        found, is_onward = read_typed(game, field(request, "text", str), labels, bottom, picked)
    except IllegalMoveError as error:
        refusal, variant = explanations.with_offer(game, error.tried, str(error))
        return {"refusal": refusal, "variant": variant}
    answer: Json = {"square": found} if isinstance(found, int) else {"move": found.numbered}
    return answer | ({"onward": True} if is_onward else {})
