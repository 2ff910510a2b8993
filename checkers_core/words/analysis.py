"""What the analysis board says of a line of play."""

OUTLOOKS = ("About level", "{side} is better", "{side} is winning")
DRAW = "Draw"
WINS = "{side} wins"
WINS_IN = ("{side} wins in 1 move", "{side} wins in {count} moves")
WINS_IN_ABOUT = "{side} wins in about {count} moves"
NO_ENGINE = "The engine plays by compulsory jumps, so it has no lines for a game with the house rule."
BAD_ROUND = "The round must be from 0 to {last}."
