"""The endgame tables as the search sees them."""

from checkers_core.engine.endgame_file import DRAWS, FIRST_LOSS, tables_of
from checkers_core.engine.endgames import in_tables
from checkers_core.engine.scores import COST_PER_PIECE, TABLE_WIN
from checkers_core.rules.game import Game


class TableScores:
    """Scores the table positions in one game's search. tools/twin/endgames.h must be kept in step with it.

    A search enters the tables by a capture or a crowning, when all counts are fresh, and one look-up gives the result.
    """

    def __init__(self, game: Game) -> None:
        """Get ready for the game's rules."""
        self._tables, self._limit = tables_of(game.variant), game.rules.quiet_limit
        self._has_own_draws = game.rules.draw_plies == game.variant.draw_plies
        # The search does not carry the counts of drawn endings, which a capture within the tables may not restart.
        self._may_be_counting = bool(game.variant.drawn_endings) and in_tables(game.position)

    def score(self, red: bool, own: int, other: int, kings: int, ply: int, quiet: int) -> int | None:
        """Score a position with no capture to play. None means that it is not held, or that a count leaves a doubt."""
        if not (found := self._tables.look_up(red, own, other, kings)):
            return None
        table, symbol = found
        if self._has_own_draws:
            result, is_in_time = table.results[symbol], not quiet and not self._may_be_counting
        else:
            result = -1 if symbol >= FIRST_LOSS else symbol != DRAWS
            is_in_time = self._limit - quiet >= self._tables.longest_wait
        if result and not is_in_time:
            return None
        return result * (TABLE_WIN - ply - COST_PER_PIECE * (own | other).bit_count())
