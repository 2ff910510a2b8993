"""Hypothesis's sources of positions and games, and the board with its colours swapped."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from checkers_core import Game, Move, Position, Rules, Side

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=HealthCheck)
RULES = st.builds(Rules, draw_plies=st.sampled_from([80, None, 1, 2, 3, 7]), must_capture=st.booleans())
STRICT_RULES = st.builds(Rules, draw_plies=st.sampled_from([80, None, 1, 2, 3, 7]))


def position_of(turn, red, white):
    """Make a position from each side's `(square, is_king)` pairs. A man on the far row is crowned."""

    def listed(pieces, far_row):
        return ",".join(f"K{square}" if king or square in far_row else str(square) for square, king in pieces)

    return Position.from_fen(
        f"{'B' if turn is Side.RED else 'W'}:W{listed(white, range(1, 5))}:B{listed(red, range(29, 33))}"
    )


@st.composite
def positions(draw, most=12):
    """Up to `most` pieces a side, anywhere: far wilder than any game."""
    chance = draw(st.randoms(use_true_random=True))
    red, white, kings = chance.randint(1, most), chance.randint(1, most), chance.choice([0, 0.3, 1])
    pieces = [(square, chance.random() < kings) for square in chance.sample(range(1, 33), red + white)]
    return position_of(chance.choice([*Side]), pieces[:red], pieces[red:])


STARTS = st.just(Position()) | positions() | positions(most=2)


@st.composite
def games(draw, rules=RULES, most_plies=40):
    game, chance = Game(draw(STARTS), draw(rules)), draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, most_plies))):
        if legal := game.legal_moves:
            game.play(chance.choice(legal))
    return game


@st.composite
def games_with_endings(draw):
    game = draw(games())
    if not game.outcome:
        endings = [lambda: None, lambda: game.resign(Side.RED), lambda: game.resign(Side.WHITE), game.agree_draw]
        draw(st.sampled_from([game.claim_repetition] if game.can_claim_repetition else endings))()
    return game


@st.composite
def games_under_way(draw, rules=RULES):
    """A game that is not over. One that had ended is taken back to its last ply, where the count is at its edge."""
    game = draw(games(rules).filter(lambda game: game.moves or not game.outcome))
    if game.outcome:
        game.undo()
    return game


def swapped(position):
    """Turn the board round, and give each piece and the turn to the other side."""
    pieces = {side: [(33 - at, position.piece_at(at).king) for at in position.squares(side)] for side in Side}
    return position_of(position.turn.other, pieces[Side.WHITE], pieces[Side.RED])


def swapped_move(move):
    return Move(tuple(33 - at for at in move.path), tuple(33 - at for at in move.captures), move.crowns)
