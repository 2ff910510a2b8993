"""The serious levels' search: principal variation search, made selective by the evaluation.

This is the inner loop, so it is flat and works on plain integers. There is no null move, since in checkers having to
move is often the whole trouble. tools/twin/search.h must be kept in step with it.
"""

from collections.abc import Callable, Sequence

from checkers_core.engine import transpositions
from checkers_core.engine.endgame_scores import TableScores
from checkers_core.engine.endgames import MOST_PIECES
from checkers_core.engine.ordering import PLY, REDUCTIONS, STEP_BITS, STEP_MASK, update_history
from checkers_core.engine.patterns import evaluation
from checkers_core.engine.policy import step_ranks
from checkers_core.engine.scores import DECIDED, WIN
from checkers_core.engine.thinking import OutOfBudgetError, Thinking
from checkers_core.engine.transpositions import EXACT, LOWER, NO_MOVE, UPPER, HashTable
from checkers_core.rules.game import Game
from checkers_core.rules.generator import RawMove

# Depths are in eighths of a ply. A forced capture costs less than a ply, which extends the lines of a shot.
FORCED_CAPTURE_COST = 4
CHOSEN_CAPTURE_COST = 10
# Reverse futility pruning. If the static score is far above beta, the move before was probably bad: near the horizon
# the search stops there, and further up it is reduced. It is also reduced a little if the score is far below alpha.
FUTILITY_DEPTH = 26
FUTILITY_MARGIN = 40
FUTILITY_SLOPE = 30
LEAD_PER_REDUCTION = 38
LAG_PER_REDUCTION = 94
# A step is also reduced by how poorly the move order ranks it.
RANK_PER_REDUCTION = 750
_RANK_PER_REDUCTION = RANK_PER_REDUCTION << STEP_BITS
# Internal iterative reduction: a position with no hash entry has no good move to try first, so it gets less depth.
NO_ENTRY_DEPTH = 24
NO_ENTRY_REDUCTION = 9
# After this many quiet plies an advantage begins to fade, so the side that has it makes progress before the draw.
FADE_AFTER = 16
SHORTEST_REPETITION = 4
MOST_PLIES = 100
NODES_BETWEEN_PAUSES = 400
# A set-up board full of kings can have millions of captures to play out. This many nodes after a pause was due, a
# choice of captures is evaluated as it stands.
LONGEST_OVERRUN = 1_000


class Search:
    """One search, from a game's current position. Each method scores a position for its side to move.

    `ply` counts from the root, and `quiet` counts the plies since a capture or a man's move.
    """

    def __init__(
        self,
        game: Game,
        node_limit: int,
        is_out_of_time: Callable[[], bool],
        *,
        tables: bool,
        table: HashTable | None = None,
    ) -> None:
        """Get ready to search until there have been `node_limit` nodes, or `is_out_of_time` says so."""
        self.nodes = 0
        self.table = table or HashTable()
        self.table.prepare(game, tables=tables)
        self._entries, self._leaves, self._history = self.table.entries, self.table.leaves, self.table.history
        self._node_limit = node_limit
        self._is_out_of_time = is_out_of_time
        self._next_pause = 0
        variant, generator = game.variant, game.variant.generator
        self._jumpers, self._jumps, self._steps = generator.jumpers, generator.jumps, generator.steps
        self._every_step = generator.STEPS
        self._evaluate, self._ranks = evaluation(variant), step_ranks(variant)
        self._width = variant.board.all.bit_length()
        self._table_pieces = MOST_PIECES if tables else 0
        if tables:
            self._table_score = TableScores(game).score
        self._quiet_limit = game.rules.quiet_limit
        # With fewer quiet plies than this, no draw needs looking for.
        self._draws_from = min(SHORTEST_REPETITION, self._quiet_limit)
        # The count of a drawn ending is followed for as long as no piece is captured or crowned.
        self._ending_plies = min(game.running_endings.values(), default=MOST_PLIES + 1)
        self._material = _material(*game.position.raw[1:])
        # With more pieces than this, neither that count nor the tables can apply.
        self._few_pieces = max(self._table_pieces, self._material[0] if game.running_endings else 0)
        # The game since its last capture or man's move, and from `_root` on the line being searched.
        self._root = game.quiet_plies
        self._line = [position.raw for position in game.positions[-self._root - 1 :]]
        self._line += self._line[-1:] * MOST_PLIES

    def quiescence(self, red: bool, own: int, other: int, kings: int, ply: int, quiet: int) -> int:
        """Play out the captures beyond the horizon, and evaluate the position that is left.

        Half of these positions have been seen before. With no cutoffs every score is exact, and so can be used again.
        """
        self.nodes += 1
        if quiet >= self._draws_from or not own or (own | other).bit_count() <= self._few_pieces:
            exact = self._exact_score(red, own, other, kings, ply, quiet)
            if exact is not None:
                return exact
        key = red, own, other, kings
        best = self._leaves.get(key)
        if best is None:
            if starters := self._jumpers(red, own, other, kings):
                captures = self._jumps(red, own, other, kings, starters)
                if len(captures) > 1 and self.nodes > self._next_pause + LONGEST_OVERRUN:
                    return self._evaluate(red, own, other, kings)
                best = -WIN
                for moved, captured, crowns, _ in captures:
                    score = -self.quiescence(not red, other ^ captured, own ^ moved, kings ^ crowns, ply + 1, 0)
                    if score > best:
                        best = score
                if -DECIDED < best < DECIDED:
                    self._leaves[key] = best
                return best
            self._leaves[key] = best = self._evaluate(red, own, other, kings)
        return self._faded(best, quiet) if quiet > FADE_AFTER and not self._jumpers(red, own, other, kings) else best

    def search(  # noqa: C901 - a call for each part would be paid at every node
        self, red: bool, own: int, other: int, kings: int, depth: int, alpha: int, beta: int, ply: int, quiet: int
    ) -> Thinking[int]:
        """Search to a depth. A score outside `alpha` and `beta` is only a bound.

        It has four stages: exact scores, the hash table, the moves' depth and order, and the moves.
        """
        if depth <= 0 or ply >= MOST_PLIES:
            return self.quiescence(red, own, other, kings, ply, quiet)
        if self.nodes >= self._next_pause:
            yield from self._pause()
        self.nodes += 1

        # A repetition is looked for before the hash table, which does not record how a position was reached.
        if quiet >= self._draws_from or not own or (own | other).bit_count() <= self._few_pieces:
            exact = self._exact_score(red, own, other, kings, ply, quiet)
            if exact is not None:
                return exact
        if starters := self._jumpers(red, own, other, kings):
            captures = self._jumps(red, own, other, kings, starters)
            if len(captures) == 1:
                moved, captured, crowns, _ = captures[0]
                own, other, kings = other ^ captured, own ^ moved, kings ^ crowns
                depth -= FORCED_CAPTURE_COST
                if depth <= 0:
                    return -self.quiescence(not red, own, other, kings, ply + 1, 0)
                return -(yield from self.search(not red, own, other, kings, depth, -beta, -alpha, ply + 1, 0))

        key = red, own, other, kings
        if entry := self._entries.get(key):
            entry_depth, bound, score, best_move, entry_quiet = entry
            # A win that was proved with more time before the draw may now come too late.
            if entry_depth >= depth and (quiet <= entry_quiet or -DECIDED <= score <= DECIDED):
                if not -DECIDED <= score <= DECIDED:
                    score -= ply if score > 0 else -ply
                if bound == EXACT or (score >= beta if bound == LOWER else score <= alpha):
                    return score
        else:
            best_move = NO_MOVE

        if starters:
            moves: Sequence[RawMove] = captures
            order, next_depth = list(range(len(captures))), depth - CHOSEN_CAPTURE_COST
        else:
            next_depth = depth - PLY
            if beta - alpha == 1 and -DECIDED < beta < DECIDED:
                static = self._leaves.get(key)
                if static is None:
                    static = self._leaves[key] = self._evaluate(red, own, other, kings)
                if quiet > FADE_AFTER:
                    static = self._faded(static, quiet)
                if static < alpha:
                    next_depth -= min((alpha - static) // LAG_PER_REDUCTION, depth >> 1)
                elif (lead := static - beta - FUTILITY_MARGIN) > 0:
                    if depth <= FUTILITY_DEPTH and lead >= FUTILITY_SLOPE * depth:
                        return static
                    next_depth -= min(lead // LEAD_PER_REDUCTION, depth * 5 >> 3)
            if not entry and next_depth + PLY > NO_ENTRY_DEPTH:
                next_depth -= NO_ENTRY_REDUCTION
            (ranks, masks), history, pieces = self._ranks[red], self._history[red], own | other << self._width
            moves, order = self._every_step, []
            for step in self._steps(red, own, other, kings):
                order.append(ranks[step][pieces & masks[step]] + history[step])
            order.sort()
            self._line[self._root + ply] = key
        if best_move != NO_MOVE and order[0] & STEP_MASK != best_move:
            ranked = best_move if starters else ranks[best_move][pieces & masks[best_move]] + history[best_move]
            order.remove(ranked)
            order.insert(0, ranked)

        best, bound = ply - WIN, UPPER
        red, next_ply = not red, ply + 1
        for place, ranked in enumerate(order):
            index = ranked & STEP_MASK
            moved, captured, crowns, _ = moves[index]
            # Python would make a new integer even to apply no change.
            theirs, ours, crowned = (
                other ^ captured if captured else other,
                own ^ moved,
                kings ^ crowns if crowns else kings,
            )
            next_quiet = quiet + 1 if kings and not captured and moved & kings else 0
            if next_depth <= 0:
                score = -self.quiescence(red, theirs, ours, crowned, next_ply, next_quiet)
            elif not place:
                score = -(
                    yield from self.search(red, theirs, ours, crowned, next_depth, -beta, -alpha, next_ply, next_quiet)
                )
            else:
                # A later move gets a reduced null-window search, and a full one only if it then beats alpha.
                reduction = 0 if starters else REDUCTIONS[next_depth >> 3][place] + ranked // _RANK_PER_REDUCTION
                if reduction < 0:
                    reduction = 0
                if next_depth <= reduction:
                    score = -self.quiescence(red, theirs, ours, crowned, next_ply, next_quiet)
                else:
                    reduced = next_depth - reduction
                    score = -(
                        yield from self.search(
                            red, theirs, ours, crowned, reduced, -alpha - 1, -alpha, next_ply, next_quiet
                        )
                    )
                if score > alpha and (reduction or score < beta):
                    score = -(
                        yield from self.search(
                            red, theirs, ours, crowned, next_depth, -beta, -alpha, next_ply, next_quiet
                        )
                    )
            if score > best:
                best = score
                if score >= beta:
                    best_move, bound = index, LOWER
                    if not starters:
                        update_history(history, order[:place], index, depth)
                    break
                if score > alpha:
                    alpha, best_move, bound = score, index, EXACT

        # A win is stored as seen from here, since the position may be met again at another ply.
        stored = best if -DECIDED <= best <= DECIDED else best + (ply if best > 0 else -ply)
        self._entries[key] = depth, bound, stored, best_move, quiet
        return best

    def _exact_score(self, red: bool, own: int, other: int, kings: int, ply: int, quiet: int) -> int | None:
        """Score a loss, a draw, or a table position with no capture to play. Any other gives None."""
        if not own:
            return ply - WIN
        if quiet >= self._quiet_limit or (ply >= self._ending_plies and self._material == _material(own, other, kings)):
            return 0 if self._steps(red, own, other, kings) or self._jumpers(red, own, other, kings) else ply - WIN
        # One repetition is scored as a draw: if it was best once, it will be best again.
        now = self._root + ply
        if quiet >= SHORTEST_REPETITION and (red, own, other, kings) in self._line[now - quiet // 2 * 2 : now - 2 : 2]:
            return 0
        if (own | other).bit_count() <= self._table_pieces and not self._jumpers(red, own, other, kings):
            return self._table_score(red, own, other, kings, ply, quiet)
        return None

    def _faded(self, score: int, quiet: int) -> int:
        return int(score * (self._quiet_limit + FADE_AFTER - quiet) / self._quiet_limit)

    def _pause(self) -> Thinking[None]:
        yield
        if self.nodes >= self._node_limit or self._is_out_of_time():
            raise OutOfBudgetError
        self._next_pause = min(self.nodes + NODES_BETWEEN_PAUSES, self._node_limit)
        if len(self._leaves) > transpositions.MOST_LEAVES:
            self._leaves.clear()
        if len(self._entries) > transpositions.MOST_ENTRIES:
            yield from self.table.make_room(self._material[0])


def _material(own: int, other: int, kings: int) -> tuple[int, int]:
    return (own | other).bit_count(), kings.bit_count()
