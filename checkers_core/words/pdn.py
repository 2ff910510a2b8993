"""What is said about a PDN file."""

NOT_DATA = "PDN is read from bytes or a str, not {given}."
FILE_NAME = "{text} is the name of a file. PDN is read from its content, such as Path(name).read_bytes()."
NOT_WRITABLE = "PDN is written from a Game or a Record, not {given}."
BAD_PART = "The record cannot be written: {text} has the wrong type or value for its {part}."
TOO_BIG = "The file is larger than {limit} MB. Split it into smaller files."
NOT_TEXT = "This is not a text file. PDN is plain text: unpack it, or save it as text, first."
NO_GAMES = 'No game was found. A game has tags, such as [Event "Club night"], or moves, such as 11-15 23-19.'

AT_LINE = "Game {number}, line {line}: {why}"
AT_MOVE = "Game {number}, line {line}, move {move} (ply {ply}): {why}"
IN_VARIATION = "Game {number}, line {line}, move {move} (ply {ply}) of a variation: {why}"

BROKEN_TAG = "The tag {text} lacks a quote or its closing bracket."
BAD_TAG_NAME = "{text} cannot name a tag. Use letters and digits, starting with a letter."
OPEN_COMMENT = "A comment opens with { and is never closed."
STRAY_BRACE = "A } closes no comment. Comments cannot hold other comments."
OPEN_VARIATION = "A variation opens with ( and is never closed."
STRAY_BRACKET = "A ) closes no variation."
TOO_DEEP = "Variations go more than {limit} deep."
TOO_MANY_TOKENS = "A game holds at most {limit:,} moves, numbers, tags and comments."
TOO_LONG = "A game is at most {limit:,} characters long, with its tags and comments."
SETUP = "A new position within the moves cannot be read. Give it a game of its own, with a FEN tag."

OTHER_GAME = "This is {name}, as its {tag} tag says. Only English draughts (American checkers) is read."
LARGER_BOARD = (
    "{text} has square {square}, as in 10x10 International draughts. "
    "Only English draughts (American checkers), on squares 1 to 32, is read."
)
UNKNOWN_GAME = "another game, {text}"
GAME_TYPES = {
    0: "chess",
    1: "Chinese chess",
    20: "10x10 International draughts",
    22: "Italian draughts",
    23: "Pool checkers",
    24: "Spanish draughts",
    25: "Russian draughts",
    26: "Brazilian draughts",
    27: "12x12 Canadian draughts",
    28: "Portuguese draughts",
    29: "Czech draughts",
    30: "Turkish draughts",
    31: "Thai draughts",
    40: "10x10 Frisian draughts",
    41: "Spantsiretti draughts",
    50: "Othello",
}
