"""What the puzzles say."""

NO_SUCH_PUZZLE = "There is no puzzle {text}."
NOT_SOLVERS_TURN = "It is not the solver’s turn after {plies} plies."

GOAL = "{side} to move and win a piece."
ANSWERS = "{other} answers {move}."
LEVEL = "The pieces are level, and the chance has gone."
BEHIND = "That leaves {side} {pieces} down."
AHEAD_FOR_NOW = "{side} is {pieces} up for now, but has no clear win."
SOLVED = "{side} is {pieces} up."
SOLVED_OUTRIGHT = "{side} has won the game."

HINT_PIECE = "Look at the piece on {square}."
HINT_MOVE = "Play {move}."
