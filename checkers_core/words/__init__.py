"""Every sentence that the package says, in one folder so that it can be translated.

The game's are here. The modules beside this one are loaded only with the part that says them.
"""

import reprlib
from collections.abc import Iterable

SIDES = {"red": "Red", "white": "White"}

FEN_NOT_TEXT = "A FEN must be text, such as B:W18:B1,14, not {given}."
POSITION_ARGUMENTS = "Position() is the start. Make any other with Position.from_fen(text)."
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
MOVE_TOO_LONG = "A move is at most {limit} characters long."
MOVE_AMBIGUOUS = "{text} is ambiguous: it could be {moves}."
MOVE_ILLEGAL = "{text} is not legal. {why}"
GAME_OVER = "The game is over."
EMPTY_SQUARE = "There is no piece on {square}."
OTHER_SIDES_PIECE = "The piece on {square} is {other}’s, and it is {side}’s turn."
MUST_JUMP = "A jump is compulsory: play {moves}."
MUST_JUMP_ON = "A jump must be played to its end: play {moves}."
CAN_PLAY = "The piece on {square} can play {moves}."
BLOCKED = "The piece on {square} is blocked."
LEGAL_MOVES = "{side} can play {moves}."
NO_SUCH_SIDE = "There is no side {text}. Choose red or white."
NOT_DECLARABLE = "The players can end a game only by resignation, agreement or a claimed repetition."
NO_REPETITION = "A draw can be claimed only when the same position has come up three times."
NOTHING_TO_UNDO = "There is no move to undo."
BAD_DRAW_PLIES = "draw_plies must be a whole number above 0, or None."
BAD_MUST_CAPTURE = "must_capture must be True or False."
BAD_DEPTH = "The depth must be a whole number from 0 to {limit}."
BAD_SEED = "The seed must be a whole number."
NO_SUCH_LEVEL = "There is no level {text}. Choose {levels}."
WRONG_KIND = "A {wanted} is needed here, not {given}."
BAD_LIMIT = "A limit needs nodes or depth, as a whole number above 0, or seconds above 0."
NEEDS_COMPULSORY_CAPTURES = "With optional captures there is no analysis, and the levels go up to Hard."
NO_KNOWLEDGE = "The engine’s data file {name} is missing."

TYPED_NOTHING = "Type a move."
TYPED_SHAPE = "{text} is not a move. Type the square to move from, and the square to move to."
TYPED_OFF_BOARD = "There is no square {square}: the columns run from {first} to {last}, and the rows from 1 to 8."
TYPED_LIGHT_SQUARE = "{square} is a light square, and the pieces stay on the dark ones."
TYPED_MIXED = "{text} mixes square numbers with letters. Use one or the other."
TYPED_CANNOT_MOVE = "{text} is not a piece that can move. {why}"

LINK_EMPTY = "There is no game in that. Paste the whole link or code."
LINK_DAMAGED = "This link or code is damaged or cut short. Ask your friend to send it again."
LINK_TOO_LONG = "That is too long to be the link or code of a game."
LINK_NEWER = "This link or code was made by a newer version of the game. Update the game, and open it again."
LINK_BAD_ID = "Only a game whose id is 1 to {limit} small letters and digits can be sent."
LINK_GAME_TOO_LONG = "This game is too long to fit in a link."

REQUEST_TOO_LONG = "A request is at most {limit} characters long."
REQUEST_NOT_JSON = "The request is not JSON."
NO_SUCH_REQUEST = "There is no request of type {text}."
BAD_FIELD = "The field “{name}” is missing or has the wrong type."
BAD_CHOICE = "The field “{name}” must be {choices}."
FRIEND_NEEDS_HUMAN = "A game by link is between one human and one friend."
BAD_DRAW_OFFER = "Only a game by link that is still going on can hold a draw offer."
NO_SUCH_BALLOT = "There is no ballot {text} in the tournament deck."
BALLOT_OUT_OF_PLACE = "A ballot is the first three moves of a game from the usual start."
NO_HUMAN = "No human plays in this game."
UNKNOWN_VERSION = "The game was saved in format {version}, which this release cannot read."
NOT_HUMANS_TURN = "It is the computer’s turn."
FRIENDS_TURN = "It is your friend’s turn."
NOT_COMPUTERS_TURN = "It is not the computer’s turn."
STOPPED = "The request was stopped."
INTERNAL = "The game ran into a fault of its own: {error!r}"

PICKED_BLOCKED = "That piece is blocked: it has no free square to go to."
PICKED_BLOCKED_MAN = "That man is blocked, and only kings move backwards."
PICKED_MUST_JUMP = "When you can jump, you must. Jump with a marked piece."
PICKED_OTHER_SIDE = "That piece is {other}’s, and it is {side}’s turn."
STEPPED = "{side} moved from {start} to {end}."
JUMPED = "{side} jumped from {start} to {end} and took {count}, on {squares}."
PIECE_COUNT = ("one piece", "{count} pieces")
CROWNED = "It is now a king."
ENDINGS = {
    "no_pieces": "{loser} has no pieces left.",
    "blocked": "{loser} has no move: every piece is blocked.",
    "no_progress": "{moves} moves each went by with no capture and no man moved.",
    "resignation": "{loser} resigned.",
    "agreement": "Both sides agreed to a draw.",
    "repetition": "The same position came up three times, and a draw was claimed.",
}

TO_MOVE = "{side} is to move."
HAS = "{side} has {pieces}."
HAS_NOTHING = "{side} has no pieces."
MEN_ON = ("a man on {squares}", "men on {squares}")
KINGS_ON = ("a king on {squares}", "kings on {squares}")
MEN_AND_KINGS = "{men}, and {kings}"
HAS_MOVES = ("{side} has one move: {moves}.", "{side} has {count} moves: {moves}.")
JUMP_IS_COMPULSORY = "A jump is compulsory."
ONWARD = " to "
TAKING = "{path}, taking {squares}"

DRAW_TOO_EARLY = "The computer declines the draw: the game has only just begun."
DRAW_STANDS_BETTER = "The computer declines the draw: it thinks that it is ahead."
DRAW_PLAY_LEFT = "The computer declines the draw: there is still plenty to play for."
DRAW_OFFERED = "Your offer of a draw goes with the next link that you send."

HINT_ONLY_MOVE = "It is the only move."
HINT_WINS_GAME = "It wins the game."
HINT_WINS_PIECE = "It wins a piece."
HINT_WINS_PIECE_BACK = "It wins a piece back."
HINT_GETS_KING = "It gets a king."
HINT_SAVES_PIECE = "It saves a piece: {other} was threatening to win one."
HINT_AVOIDS_SHOT = "It avoids a shot: {move} would lose a piece."

_LONGEST_QUOTE = 40


def quoted(text: object) -> str:
    """Quote input for a message, cut short so that the message stays readable."""
    shown = reprlib.repr(text) if isinstance(text, list | dict) else str(text)  # These may be nested without end.
    return f"“{shown[:_LONGEST_QUOTE]}…”" if len(shown) > _LONGEST_QUOTE else f"“{shown}”"


def kind_of(value: object) -> str:
    """Name the type of an argument, as in 'a str', 'an int' or 'None'."""
    name = type(value).__name__
    return "None" if value is None else f"{'an' if name[0] in 'aeiouAEIOU' else 'a'} {name}"


def either(choices: Iterable[object]) -> str:
    """List choices as 'a, b or c'."""
    return _listed(choices, "or")


def _listed(items: Iterable[object], conjunction: str) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def square(number: int) -> str:
    """Write a square as `{11}`, which the page replaces with the label that the player has chosen."""
    return f"{{{number}}}"


def squares(numbers: Iterable[int]) -> str:
    """List squares as '{1}, {2} and {3}'."""
    return _listed(map(square, numbers), "and")


def path(numbers: Iterable[int]) -> str:
    """Write a path as '{9} to {18} to {27}'."""
    return ONWARD.join(map(square, numbers))


def pieces(count: int) -> str:
    """Count pieces in words."""
    return PIECE_COUNT[count != 1].format(count=count)
