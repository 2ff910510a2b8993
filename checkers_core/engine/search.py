"""The serious levels' search: principal variation search, made selective by the evaluation.

This is the inner loop, so it is flat and works on plain integers. There is no null move, since in checkers having to
move is often the whole trouble. tools/twin/search.h must be kept in step with it.
"""

from collections.abc import Callable, Sequence

from checkers_core.engine.endgames import MOST_PIECES, covers, look_up
from checkers_core.engine.ordering import PLY, REDUCTIONS, learn_order
from checkers_core.engine.patterns import evaluation
from checkers_core.engine.scores import DECIDED, WIN, table_score
from checkers_core.engine.thinking import Thinking
from checkers_core.engine.transpositions import EXACT, LOWER, NO_MOVE, UPPER, Entry, Key, make_room
from checkers_core.rules.game import Game
from checkers_core.rules.movegen import STEPS, RawMove, jumpers, jumps, steps

# Depths are in eighths of a ply. A forced capture costs less than a ply, which extends the lines of a shot.
_FORCED_CAPTURE = 5
_CHOSEN_CAPTURE = 11
# When the side to move is already well ahead of what it needs, the move before was probably bad: near the horizon
# that is taken on trust, and further up it is checked less deeply. A side far behind is given a little less depth too.
_CUT_DEPTH = 20
_CUT_MARGIN = 70
_CUT_SLOPE = 48
_LEAD_A_STEP = 55
_LAG_A_STEP = 60
# A position that no earlier round has met has no good move to try first, so its first search is kept cheap.
_UNSEEN_DEPTH = 24
_UNSEEN_COST = 5
# After this many quiet plies an advantage begins to fade, so the side that has it makes progress in time.
_FADE_AFTER = 16
_SHORTEST_REPETITION = 4
_MOST_PLIES = 100
_NODES_BETWEEN_PAUSES = 400


class OutOfBudgetError(Exception):
    """Unwinds a search that has had its nodes or its time."""


class Search:
    """One search, from a game's current position. Each method scores a position for its side to move.

    `ply` counts from the root, and `quiet` counts the plies since a capture or a man's move.
    """

    def __init__(self, game: Game, node_limit: int, is_late: Callable[[], bool], *, tables: bool) -> None:
        """Get ready to search until there have been `node_limit` nodes, or `is_late` says so."""
        self.nodes = 0
        self.entries: dict[Key, Entry] = {}
        self._node_limit = node_limit
        self._is_late = is_late
        self._next_pause = 0
        self._evaluate = evaluation()
        self._table_pieces = MOST_PIECES if tables else 0
        self._quiet_limit = game.rules.quiet_limit
        self._doubtful_after = min(_SHORTEST_REPETITION, self._quiet_limit)
        self._lateness = [0] * len(STEPS)
        self._lateness_of = self._lateness.__getitem__
        # The game since its last capture or man's move, and from `_root` on the line being searched.
        self._root = game.quiet_plies
        self._line = [position.raw for position in game.positions[-self._root - 1 :]]
        self._line += self._line[-1:] * _MOST_PLIES

    def settle(self, red: bool, own: int, other: int, kings: int, alpha: int, beta: int, ply: int, quiet: int) -> int:
        """Play out the captures beyond the horizon, and judge what is left."""
        self.nodes += 1
        starters = jumpers(red, own, other, kings)
        if not starters:
            if quiet >= self._doubtful_after or not own or (own | other).bit_count() <= self._table_pieces:
                known = self._known(red, own, other, kings, ply, quiet)
                if known is not None:
                    return known
                if quiet > _FADE_AFTER:
                    return self._faded(self._evaluate(red, own, other, kings), quiet)
            return self._evaluate(red, own, other, kings)
        if quiet >= self._quiet_limit:
            return 0
        best = ply - WIN
        for moved, captured, crowns, _ in jumps(red, own, other, kings, starters):
            score = -self.settle(not red, other ^ captured, own ^ moved, kings ^ crowns, -beta, -alpha, ply + 1, 0)
            if score > best:
                if score >= beta:
                    return score
                best = score
                if score > alpha:
                    alpha = score
        return best

    def search(  # noqa: C901 - a call for each part would be paid at every node
        self, red: bool, own: int, other: int, kings: int, depth: int, alpha: int, beta: int, ply: int, quiet: int
    ) -> Thinking[int]:
        """Search to a depth. A score outside `alpha` and `beta` is only a bound.

        It has four stages: what needs no search, what is remembered, the moves' depth and order, and the moves.
        """
        if depth <= 0 or ply >= _MOST_PLIES:
            return self.settle(red, own, other, kings, alpha, beta, ply, quiet)
        if self.nodes >= self._next_pause:
            yield from self._pause()
        self.nodes += 1

        if starters := jumpers(red, own, other, kings):
            if quiet >= self._quiet_limit:
                return 0
            captures = jumps(red, own, other, kings, starters)
            if len(captures) == 1:
                moved, captured, crowns, _ = captures[0]
                own, other, kings = other ^ captured, own ^ moved, kings ^ crowns
                depth -= _FORCED_CAPTURE
                return -(yield from self.search(not red, own, other, kings, depth, -beta, -alpha, ply + 1, 0))
        # A repetition is looked for before the entries, which know nothing of how a position was reached.
        elif quiet >= self._doubtful_after or not own or (own | other).bit_count() <= self._table_pieces:
            known = self._known(red, own, other, kings, ply, quiet)
            if known is not None:
                return known

        # `first` is the best move so far, and `stand` the evaluation of the position as it stands.
        key = red, own, other, kings
        if entry := self.entries.get(key):
            searched, bound, score, first, stand = entry
            if searched >= depth:
                if not -DECIDED <= score <= DECIDED:
                    score -= ply if score > 0 else -ply
                if bound == EXACT or (score >= beta if bound == LOWER else score <= alpha):
                    return score
        else:
            first = NO_MOVE
            stand = 0 if starters else self._evaluate(red, own, other, kings)
            if quiet > _FADE_AFTER:
                stand = self._faded(stand, quiet)

        if starters:
            moves: Sequence[RawMove] = captures
            order, next_depth = list(range(len(captures))), depth - _CHOSEN_CAPTURE
        else:
            next_depth = depth - PLY
            if beta - alpha == 1 and -DECIDED < beta < DECIDED:
                if stand < alpha:
                    next_depth -= min((alpha - stand) // _LAG_A_STEP, depth >> 2)
                elif (lead := stand - beta - _CUT_MARGIN) > 0:
                    if depth <= _CUT_DEPTH and lead >= _CUT_SLOPE * depth:
                        return stand
                    next_depth -= min(lead // _LEAD_A_STEP, depth * 5 >> 3)
            if not entry and next_depth + PLY > _UNSEEN_DEPTH:
                next_depth -= _UNSEEN_COST
            moves, order = STEPS, sorted(steps(red, own, other, kings), key=self._lateness_of)
            self._line[self._root + ply] = key
        if first != NO_MOVE and order[0] != first:
            order.remove(first)
            order.insert(0, first)

        best, bound = ply - WIN, UPPER
        red, below = not red, ply + 1
        for place, index in enumerate(order):
            moved, captured, crowns, _ = moves[index]
            # Python would make a new integer even to apply no change.
            theirs, ours, crowned = (
                other ^ captured if captured else other,
                own ^ moved,
                kings ^ crowns if crowns else kings,
            )
            calm = quiet + 1 if kings and not captured and moved & kings else 0
            if next_depth <= 0:
                score = -self.settle(red, theirs, ours, crowned, -beta, -alpha, below, calm)
            elif not place:
                score = -(yield from self.search(red, theirs, ours, crowned, next_depth, -beta, -alpha, below, calm))
            else:
                # A later move has only to be shown no better, and gets a full search if that fails.
                less = 0 if starters else REDUCTIONS[next_depth >> 3][place]
                if next_depth <= less:
                    score = -self.settle(red, theirs, ours, crowned, -alpha - 1, -alpha, below, calm)
                else:
                    scout = self.search(red, theirs, ours, crowned, next_depth - less, -alpha - 1, -alpha, below, calm)
                    score = -(yield from scout)
                if score > alpha and (less or score < beta):
                    score = -(
                        yield from self.search(red, theirs, ours, crowned, next_depth, -beta, -alpha, below, calm)
                    )
            if score > best:
                best = score
                if score >= beta:
                    first, bound = index, LOWER
                    if not starters:
                        learn_order(self._lateness, order[:place], index, depth)
                    break
                if score > alpha:
                    alpha, first, bound = score, index, EXACT

        # A win is stored as seen from here, since the position may be met again at another ply.
        kept = best if -DECIDED <= best <= DECIDED else best + (ply if best > 0 else -ply)
        self.entries[key] = depth, bound, kept, first, stand
        return best

    def _known(self, red: bool, own: int, other: int, kings: int, ply: int, quiet: int) -> int | None:
        """Score a position with no capture to play, if that needs no search."""
        if not own:
            return ply - WIN
        if quiet >= self._quiet_limit:
            return 0 if steps(red, own, other, kings) else ply - WIN
        # One repetition is scored as a draw: if it was best once, it will be best again.
        now = self._root + ply
        if quiet >= _SHORTEST_REPETITION and (red, own, other, kings) in self._line[now - quiet // 2 * 2 : now - 2 : 2]:
            return 0
        if self._table_pieces and covers(own, other, kings):
            return table_score(look_up(red, own, other, kings), (own | other).bit_count(), ply)
        return None

    def _faded(self, score: int, quiet: int) -> int:
        return int(score * (self._quiet_limit + _FADE_AFTER - quiet) / self._quiet_limit)

    def _pause(self) -> Thinking[None]:
        yield
        if self.nodes >= self._node_limit or self._is_late():
            raise OutOfBudgetError
        self._next_pause = min(self.nodes + _NODES_BETWEEN_PAUSES, self._node_limit)
        make_room(self.entries)
