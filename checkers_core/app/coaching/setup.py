"""Setting up a position, by hand or from a FEN, to analyse it or to play from it."""

from dataclasses import asdict, dataclass, replace

from checkers_core.app import narration, studies
from checkers_core.app.coaching.protocol import Answer, Control, Request, Screen, bad_address
from checkers_core.app.fields import Json, RequestError, choice_field, field, nullable_field, unknown_request
from checkers_core.app.view import scene_of, view_of
from checkers_core.engine.thinking import Thinking
from checkers_core.errors import FenError
from checkers_core.language import for_page, square, tr, trc, untranslated
from checkers_core.phrases import sentences
from checkers_core.rules.bitboards import SQUARES, bitboard
from checkers_core.rules.game import Game, Rules
from checkers_core.rules.move import no_such_square
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side

_EMPTY = "."
_BRUSHES = {
    "r": untranslated("Red man"),
    "R": untranslated("Red king"),
    "w": untranslated("White man"),
    "W": untranslated("White king"),
    _EMPTY: untranslated("Eraser"),
}
_CONTENTS = {
    "r": untranslated("{square}, red man."),
    "R": untranslated("{square}, red king."),
    "w": untranslated("{square}, white man."),
    "W": untranslated("{square}, white king."),
    _EMPTY: untranslated("{square}, empty."),
}
_RULES = Rules(draw_plies=None)
_OPENING: str = scene_of(Position())["board"]


@dataclass(frozen=True)
class _State:
    board: str
    """A letter for each square, as in a scene. On the way to a position it is often one that no game could reach."""
    turn: str
    bottom: str
    study: str
    """The id of the study that Back leads to, or empty for the latest."""
    brush: str = "r"
    typed: str | None = None
    """What is in the FEN field, if the player has changed it and not yet loaded it."""

    @property
    def position(self) -> Position:
        def squares(letters: str) -> int:
            return bitboard(number for number, letter in zip(SQUARES, self.board, strict=True) if letter in letters)

        return Position(Side(self.turn), red=squares("rR"), white=squares("wW"), kings=squares("RW"))

    def game(self) -> Game:
        """Start from what is in the FEN field. A `FenError` says why that cannot be done."""
        return Game(self.position if self.typed is None else self.typed, _RULES)


def respond(request: Request) -> Thinking[Answer]:
    """Answer an event. The address holds the pieces, so a reload loses nothing."""
    yield
    event = request.event
    if event["type"] == "open":
        return _show(_open(request))
    state = _State(**request.state)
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
        case _:
            board, turn, news = _edit(state, event)
            return _show(replace(state, board=board, turn=turn, typed=None)) | {"say": for_page(news)}


def _open(request: Request) -> _State:
    address, options = field(request.event, "address", dict), field(request.event, "options", dict)
    board, turn, study = address.get("board") or _OPENING, address.get("turn") or Side.RED, address.get("study", "")
    if len(board) != len(SQUARES) or not set(board) <= set(_BRUSHES):
        raise bad_address(tr("Its “board” must be 32 squares, each one of r, R, w, W or a dot."))
    if turn not in tuple(Side):
        raise bad_address(tr("Its “turn” must be “red” or “white”."))
    stored = request.stored(studies.key_of(study)) if study else None
    return _State(board, turn, options.get("bottom") or (stored["bottom"] if stored else Side.RED), study)


def _take_brush(state: _State, event: Json) -> Answer:
    brush = field(event, "brush", str)
    if brush not in _BRUSHES:
        raise unknown_request(brush)
    answer = _show(replace(state, brush=brush))
    # A button that is pressed names itself to a screen reader, and a key does not.
    return answer | {"say": [tr(_BRUSHES[brush])]} if event.get("byKey") else answer


def _edit(state: _State, event: Json) -> tuple[str, str, str]:
    """Give the new board, the side to move, and what a screen reader is told of the change."""
    match event["type"]:
        case "square":
            target = field(event, "square", int)
            pieces = _after_touch(state, target, nullable_field(event, "from", int))
            return "".join(pieces.values()), state.turn, _describe(target, pieces[target])
        case "turn":
            turn = Side(state.turn).other
            return state.board, turn, _turn_label(turn)
        case "clear":
            return _EMPTY * len(SQUARES), Side.RED, tr("The board is empty.")
        case "reset":
            return _OPENING, Side.RED, tr("The opening position.")
        case "load":
            game = state.game()
            return scene_of(game)["board"], game.position.turn, narration.position_readout(game)
        case kind:
            raise unknown_request(kind)


def _after_touch(state: _State, target: int, origin: int | None) -> dict[int, str]:
    """Move the piece that was dragged from `origin`. A tap places the chosen piece, or takes the same piece off."""
    pieces = dict(zip(SQUARES, state.board, strict=True))
    if target not in pieces or (origin and origin not in pieces):
        raise RequestError(no_such_square(origin if target in pieces else target))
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
    position = state.position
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
            "brushes": [_brush_button(piece) for piece in _BRUSHES],
            "brush": state.brush,
            "turn": _turn_label(position.turn),
            "side": position.turn,
            "fen": position.fen if state.typed is None else None,
        },
    }
    _add_board(screen, position, state.board)
    address = {"board": state.board, "turn": state.turn, **_study_address(state)}
    return {"state": asdict(state), "screen": screen, "address": address}


def _add_board(screen: Screen, position: Position, board: str) -> None:
    """Show the pieces. An impossible position is no error yet, since the player may not have finished."""
    try:
        game = Game(position, _RULES)
    except FenError as error:
        pieces = [_describe(number, piece) for number, piece in zip(SQUARES, board, strict=True) if piece != _EMPTY]
        screen["view"], screen["status"] = scene_of(position), [str(error)]
        screen["readout"] = for_page(sentences(*pieces, str(error)))
    else:
        screen["view"], screen["status"] = view_of(game), [tr("Choose a piece, then pick the squares for it.")]


def _brush_button(piece: str) -> Json:
    side = {"r": Side.RED, "w": Side.WHITE}.get(piece.lower())
    return {"piece": piece, "label": tr(_BRUSHES[piece]), "side": side, "isKing": piece.isupper()}


def _tools() -> list[Control]:
    return [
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


def _describe(number: int, piece: str) -> str:
    return tr(_CONTENTS[piece], square=square(number))


def _turn_label(turn: Side) -> str:
    return tr("Red to move") if turn is Side.RED else tr("White to move")
