"""Every sentence that the package says, in one place so that it can be translated."""

from collections.abc import Iterable

SIDES = {"red": "Red", "white": "White"}

FEN_NOT_TEXT = "A FEN must be text, such as B:W18:B1,14."
FEN_TOO_LONG = "A FEN is at most {limit} characters long."
FEN_SHAPE = "{text} is not a FEN. It needs the side to move and both sides’ pieces, as in B:W18:B1,14."
FEN_ITEM = "{text} in the FEN is not a square. Write squares as 18, K18 or 1-12."
NO_SUCH_SQUARE = "There is no square {square}: the squares run from 1 to 32."
SQUARE_TWICE = "Square {square} holds two pieces."
OFF_BOARD = "A piece stands off the board, or a crown is on an empty square."
TOO_MANY = "{side} has {count} pieces, but a side starts with only 12."
UNCROWNED = "{side}’s man on {square} stands on the far row, so it would be a king."
EMPTY_BOARD = "There are no pieces on the board."
MOVED_WITHOUT_PIECES = "{side} has no pieces, so it cannot have made the last move."

MOVE_SHAPE = "{text} is not a move. Write the squares it stands on, as in 11-15 or 9x18x27."
MOVE_AMBIGUOUS = "{text} is ambiguous: it could be {moves}."
MOVE_ILLEGAL = "{text} is not legal. {why}"
GAME_OVER = "The game is over."
EMPTY_SQUARE = "There is no piece on {square}."
OTHER_SIDES_PIECE = "The piece on {square} is {other}’s, and it is {side}’s turn."
MUST_JUMP = "A jump is compulsory: play {moves}."
MUST_JUMP_ON = "A jump must be played to its end: play {moves}."
CAN_PLAY = "The piece on {square} can play {moves}."
BLOCKED = "The piece on {square} is blocked."
NOTHING_TO_UNDO = "There is no move to undo."
BAD_DRAW_PLIES = "draw_plies must be a whole number above 0, or None."
BAD_MUST_CAPTURE = "must_capture must be True or False."
BAD_DEPTH = "The depth must be a whole number, 0 or more."
BAD_SEED = "The seed must be a whole number."
NO_SUCH_LEVEL = "There is no level {text}. Choose {levels}."
BAD_LIMIT = "A limit needs nodes or depth, as a whole number above 0, or seconds above 0."
NEEDS_COMPULSORY_CAPTURES = "With optional captures there is no analysis, and the levels go up to Hard."
NO_KNOWLEDGE = "The engine’s data file {name} is missing."

REQUEST_TOO_LONG = "A request is at most {limit} characters long."
REQUEST_NOT_JSON = "The request is not JSON."
NO_SUCH_REQUEST = "There is no request of type {text}."
BAD_FIELD = "The field “{name}” is missing or has the wrong type."
UNKNOWN_VERSION = "The game was saved in format {version}, which this release cannot read."
NOT_HUMANS_TURN = "It is the computer’s turn."
NOT_COMPUTERS_TURN = "It is not the computer’s turn."
STOPPED = "The request was stopped."
INTERNAL = "The game ran into a fault of its own: {error!r}"

PICKED_BLOCKED = "That piece is blocked: it has no free square to go to."
PICKED_BLOCKED_MAN = "That man is blocked, and only kings move backwards."
PICKED_MUST_JUMP = "Jumping is compulsory: you must jump with a marked piece."
PICKED_OTHER_SIDE = "That piece is {other}’s. You play {side}."
STEPPED = "{side} moved from {start} to {end}."
JUMPED = "{side} jumped from {start} to {end} and took {count}."
PIECE_COUNT = ("one piece", "{count} pieces")
CROWNED = "It is now a king."
ENDINGS = {
    "no_pieces": "{loser} has no pieces left.",
    "blocked": "{loser} has no move: every piece is blocked.",
    "no_progress": "{moves} moves each went by with no capture and no man moved.",
}

_LONGEST_QUOTE = 40


def quoted(text: object) -> str:
    """Quote input for a message, cut short so that the message stays readable."""
    shown = str(text)
    return f"“{shown[:_LONGEST_QUOTE]}…”" if len(shown) > _LONGEST_QUOTE else f"“{shown}”"


def either(choices: Iterable[object]) -> str:
    """List choices as 'a, b or c'."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def pieces(count: int) -> str:
    """Count pieces in words."""
    return PIECE_COUNT[count != 1].format(count=count)
