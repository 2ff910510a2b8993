"""What a review says. “It” is a move that has just been named."""

NEEDS_COMPULSORY_CAPTURES = "This game was played with optional jumps. The coach can review only the standard rules."
NO_MOVES = "There is no move to review."

FORCED = "There was no other move."
BOOK = "It is a standard way to open."
BEST = "It is the engine’s own choice."
GOOD = "It is close to the engine’s choice."
SAME_EITHER_WAY = "The engine likes another move more, but {leader} is far ahead either way."
KEEPS = {1: "It keeps the win.", 0: "It holds the draw.", -1: "The ending is lost with best play, whatever is played."}

WIN_TO_DRAW = "It turns a win into a draw."
WIN_TO_LOSS = "It turns a win into a loss."
DRAW_TO_LOSS = "It turns a draw into a loss."
TOO_SLOW = "It is too slow: the win no longer fits inside the 40-move rule."
ALLOWS_WIN = "It lets {other} force a win."
MISSES_WIN = "It misses a forced win."

HANGS = "It gives away {pieces}: {other} jumps {line}."
WALKS_INTO_SHOT = "It walks into a shot: after {line}, {other} has won {pieces}."
LOSES_PIECES = "It loses {pieces} to {line}."
LOSES_PIECES_LATER = "{other} can answer {line}, and should win {pieces} later."
TAKES_FEWER = "It takes too little: {first} should come out {pieces} better."
MISSES_SHOT = "It misses a shot. {first} wins {pieces}{then}."
MISSES_PIECES = "It misses a chance. {first} wins {pieces}{then}."
MISSES_PIECES_LATER = "It misses a chance. {first} should win {pieces} later."
THEN = ": then {line}"
ALLOWS_KING = "{other} can answer {line}, and should get a king on {square}."
MISSES_KING = "It passes up a king: {line} should get one on {square}."
WORSENS = "It takes {side} from {before} to {after}."
WEAKENS = "It weakens {side}’s position."
BEST_REPLY = "{other}’s best reply is {line}."
ENDS_IN_DRAW = "It lets the game end in a draw by the 40-move rule."

PIECES = ("a piece", "{count} pieces")
STANDINGS = ("a lost game", "the worse game", "a level game", "the better game", "a won game")
OUTLOOKS = ("White is winning", "White is better", "The game is level", "Red is better", "Red is winning")

FAULTS = {"inaccuracy": "an inaccuracy", "mistake": "a mistake", "blunder": "a blunder"}
TURNED = "The game turned on {side}’s {move}, {fault} at move {number}."
COSTLIEST = "No one move decided it. The costliest was {side}’s {move}, {fault} at move {number}."
OWN_COSTLIEST = "No one move decided it. Your costliest was {move}, {fault} at move {number}."
NO_OWN_FAULT = "No one move decided it, and the review finds no fault in your moves."
NO_TURN = "There was no turning point: the review finds no mistake or blunder on either side."
NO_TURN_BUT_DRIFT = "There was no single turning point: {side}’s lead grew little by little."


def pieces(count: int) -> str:
    """Count pieces in words."""
    return PIECES[count != 1].format(count=count)
