"""Setting up a position, by hand or from a FEN, to analyse it or to play from it."""

from dataclasses import asdict, dataclass, replace

from checkers_core.app import narration, studies
from checkers_core.app.coaching.protocol import Answer, Control, Request, Screen, bad_address, variant_in
from checkers_core.app.fields import Json, RequestError, choice_field, field, nullable_field, unknown_request
from checkers_core.app.view import scene_of, view_of
from checkers_core.coach.study import variant_field
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import FenError
from checkers_core.language import for_page, square, tr, trc, trn, untranslated
from checkers_core.notation.pdn.tags import written_fen
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.move import no_such_square
from checkers_core.rules.options import Rules
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import variant_named

_EMPTY = "."
_BRUSHES = ("r", "R", "w", "W", _EMPTY)
_SIDES = {"r": Side.RED, "w": Side.WHITE}
_PIECES = {
    "red": (untranslated("Red man"), untranslated("Red king")),
    "black": (untranslated("Black man"), untranslated("Black king")),
    "white": (untranslated("White man"), untranslated("White king")),
}
_CONTENTS = {
    "red": (untranslated("{square}, red man."), untranslated("{square}, red king.")),
    "black": (untranslated("{square}, black man."), untranslated("{square}, black king.")),
    "white": (untranslated("{square}, white man."), untranslated("{square}, white king.")),
}
_TURNS = {
    "red": untranslated("Red to move"),
    "black": untranslated("Black to move"),
    "white": untranslated("White to move"),
}
_RULES = Rules(draw_plies=None)


@dataclass(frozen=True)
class _State:
    variant: Variant
    board: str
    """A letter for each square, as in a scene. On the way to a position it is often one that no game could reach."""
    turn: str
    bottom: str
    study: str
    """The id of the study that Back leads to, or empty for the latest."""
    brush: str
    typed: str | None = None
    """What is in the FEN field, if the player has changed it and not yet loaded it."""

    @property
    def pieces(self) -> dict[int, str]:
        return dict(zip(self.variant.board.squares, self.board, strict=True))

    @property
    def position(self) -> Position:
        def squares(letters: str) -> int:
            return self.variant.board.bitboard(number for number, letter in self.pieces.items() if letter in letters)

        return Position(Side(self.turn), squares("rR"), squares("wW"), squares("RW"), self.variant)

    def game(self) -> Game:
        """Start from what is in the FEN field. A `FenError` says why that cannot be done."""
        return Game(self.position if self.typed is None else self.typed, _RULES, self.variant)


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event. The address holds the pieces, so a reload loses nothing."""
    yield
    event = request.event
    if event["type"] == "open":
        return _show(_open(request))
    state = _State(**request.state | {"variant": variant_in(request.state)})
    match event["type"]:
        case "play":
            return studies.ask_opponent(state.game())
        case "practise" | "analyse":
            return _leave_with_study(request, state)
        case "back":
            return {"open": {"activity": "analysis", "address": _study_address(state)}}
        case "focusFen":
            return {"focus": "set-up-fen"}
        case "typeFen":
            return _show(replace(state, typed=field(event, "text", str)))
        case "brush":
            return _take_brush(state, event)
        case "askRules":
            return {"dialog": {"name": "set-up-rules"}}
        case "rules":
            changed = _with_variant(state, variant_named(field(event, "variant", str)))
            return _show(changed) | {"dialog": None, "say": [tr("Rules: {name}", name=tr(changed.variant.label))]}
        case _:
            board, turn, news = _edit(state, event)
            return _show(replace(state, board=board, turn=turn, typed=None)) | {"say": for_page(news)}


def _open(request: Request) -> _State:
    address, options = field(request.event, "address", dict), field(request.event, "options", dict)
    variant = variant_in(address) if address.get("variant") or address.get("board") else request.variant
    board, turn = address.get("board") or _opening(variant), address.get("turn") or variant.first
    study, count = address.get("study", ""), len(variant.board.squares)
    if len(board) != count or not set(board) <= set(_BRUSHES):
        raise bad_address(
            trn(
                "Its “board” must be {count} square, one of r, R, w, W or a dot.",
                "Its “board” must be {count} squares, each one of r, R, w, W or a dot.",
                count,
            )
        )
    if turn not in tuple(Side):
        raise bad_address(tr("Its “turn” must be “red” or “white”."))
    stored = request.stored(studies.key_of(study)) if study else None
    bottom = options.get("bottom") or (stored["bottom"] if stored else variant.first)
    return _State(variant, board, turn, bottom, study, brush="r" if variant.first is Side.RED else "w")


def _opening(variant: Variant) -> str:
    return str(scene_of(Position.start(variant))["board"])


def _with_variant(state: _State, variant: Variant) -> _State:
    """Change the rule set. The pieces stay on a board of the same size, unless they stand as a game begins."""
    if variant is state.variant:
        return state
    position = state.position
    stays = variant.board.size == state.variant.board.size and not position.is_start
    position = replace(position, variant=variant) if stays else Position.start(variant)
    bottom = state.bottom if stays else variant.first
    board = scene_of(position)["board"]
    return replace(state, variant=variant, board=board, turn=position.turn, bottom=bottom, typed=None)


def _take_brush(state: _State, event: Json) -> Answer:
    brush = field(event, "brush", str)
    if brush not in _BRUSHES:
        raise unknown_request(brush)
    answer = _show(replace(state, brush=brush))
    # A button that is pressed names itself to a screen reader, and a key does not.
    return answer | {"say": [_brush_name(brush, state.variant)]} if event.get("byKey") else answer


def _edit(state: _State, event: Json) -> tuple[str, str, str]:
    """Give the new board, the side to move, and what a screen reader is told of the change."""
    variant = state.variant
    match event["type"]:
        case "square":
            target = field(event, "square", int)
            pieces = _after_touch(state, target, nullable_field(event, "from", int))
            return "".join(pieces.values()), state.turn, _describe(target, pieces[target], variant)
        case "turn":
            turn = Side(state.turn).other
            return state.board, turn, tr(_TURNS[variant.colour(turn)])
        case "clear":
            return _EMPTY * len(state.board), variant.first, tr("The board is empty.")
        case "reset":
            return _opening(variant), variant.first, tr("The opening position.")
        case "load":
            game = state.game()
            return scene_of(game)["board"], game.position.turn, narration.position_readout(game)
        case kind:
            raise unknown_request(kind)


def _after_touch(state: _State, target: int, origin: int | None) -> dict[int, str]:
    """Move the piece that was dragged from `origin`. A tap places the chosen piece, or takes the same piece off."""
    pieces = state.pieces
    if target not in pieces or (origin and origin not in pieces):
        raise RequestError(no_such_square(origin if target in pieces else target, state.variant))
    if origin:
        pieces[origin], pieces[target] = _EMPTY, pieces[origin]
    else:
        pieces[target] = _EMPTY if pieces[target] == state.brush else state.brush
    return pieces


def _leave_with_study(request: Request, state: _State) -> Answer:
    """Store the position as a study, and analyse it or play from it."""
    game, event = state.game(), request.event
    bottom = choice_field(event, "bottom", Side) if "bottom" in event else state.bottom
    stored = studies.stored_position(request, game, bottom, by_hand=True)
    answer: Answer = {"store": {studies.key_of(stored["id"]): dict(stored)}}
    if event["type"] == "practise":
        return answer | studies.start_practice(game, field(event, "setup", dict), stored["id"])
    return answer | {"open": {"activity": "analysis", "address": {"study": stored["id"]}}}


def _show(state: _State) -> Answer:
    position, variant = state.position, state.variant
    screen: Screen = {
        "title": tr("Set up"),
        "board": "edit",
        "bottom": Side(state.bottom),
        "namesSquares": True,
        "tools": _tools(),
        "keys": {
            **{str(key): {"type": "brush", "brush": brush, "byKey": True} for key, brush in enumerate(_BRUSHES, 1)},
            "t": {"type": "focusFen"},
        },
        "back": {"type": "back"},
        "panel": {
            "brushes": [_brush_button(piece, variant) for piece in _BRUSHES],
            "brush": state.brush,
            "turn": tr(_TURNS[variant.colour(position.turn)]),
            "side": position.turn,
            "fen": written_fen(position) if state.typed is None else None,
        },
    }
    _add_board(screen, state)
    address = {**variant_field(variant), "board": state.board, "turn": state.turn, **_study_address(state)}
    return {"state": asdict(state), "screen": screen, "address": address}


def _add_board(screen: Screen, state: _State) -> None:
    """Show the pieces. An impossible position is no error yet, since the player may not have finished."""
    position = state.position
    try:
        game = Game(position, _RULES)
    except FenError as error:
        pieces = [_describe(number, piece, state.variant) for number, piece in state.pieces.items() if piece != _EMPTY]
        screen["view"], screen["status"] = scene_of(position), [str(error)]
        screen["readout"] = for_page(sentences(*pieces, str(error)))
    else:
        screen["view"], screen["status"] = view_of(game), [tr("Choose a piece, then pick the squares for it.")]


def _brush_button(piece: str, variant: Variant) -> Json:
    side = _SIDES.get(piece.lower())
    return {"piece": piece, "label": _brush_name(piece, variant), "side": side, "isKing": piece.isupper()}


def _brush_name(piece: str, variant: Variant) -> str:
    side = _SIDES.get(piece.lower())
    return tr(_PIECES[variant.colour(side)][piece.isupper()]) if side else tr("Eraser")


def _tools() -> list[Control]:
    return [
        {"id": "set-up-rules", "label": tr("Rules"), "icon": "rules", "event": {"type": "askRules"}},
        {"id": "set-up-clear", "label": tr("Clear"), "icon": "clear", "event": {"type": "clear"}},
        {
            "id": "set-up-start",
            "label": trc("to the opening position", "Reset"),
            "icon": "undo",
            "event": {"type": "reset"},
        },
        {"id": "set-up-play", "label": tr("Play"), "icon": "play", "event": {"type": "play"}},
        {"id": "set-up-done", "label": tr("Analyse"), "icon": "done", "event": {"type": "analyse"}},
    ]


def _study_address(state: _State) -> dict[str, str]:
    return {"study": state.study} if state.study else {}


def _describe(number: int, piece: str, variant: Variant) -> str:
    side = _SIDES.get(piece.lower())
    message = _CONTENTS[variant.colour(side)][piece.isupper()] if side else untranslated("{square}, empty.")
    return tr(message, square=square(number))
