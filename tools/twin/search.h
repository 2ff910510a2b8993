// The twin of checkers_core/engine/search.py, root.py and analysis.py, which give the reasons.
#pragma once
#include <math.h>

#include "endgames.h"
#include "patterns.h"
#include "policy.h"
#include "transpositions.h"

typedef struct {
    const Net *net;
    const int8_t *policy;
    enum { NO_TABLES, SOLVED_TABLES, SHIPPED_TABLES } tables;
    bool has_stopped;
    long nodes, node_limit, next_pause;
    Table entries, leaves;
    int history[2][STEP_COUNT];
    // The game since its last capture or man's move, and from `root` on the line being searched.
    Position line[DRAW_PLIES + MOST_PLIES + 1];
    int root, ending_plies;
} Search;

typedef struct { Move move; int score, depth; } Choice;

void forget(Search *s) {
    memset(s->history, 0, sizeof s->history);
    empty_table(&s->entries);
    empty_table(&s->leaves);
}

// Its hash table has room for searches of `most_nodes`.
Search *new_search(const Net *net, const int8_t *policy, long most_nodes, int tables) {
    Search *s = calloc(1, sizeof *s);
    s->net = net, s->policy = policy, s->tables = tables;
    s->entries = new_table(most_nodes), s->leaves = new_table(fmin(most_nodes, 2 * MOST_LEAVES));
    return s;
}

void free_search(Search *s) {
    free(s->entries.slots);
    free(s->leaves.slots);
    free(s);
}

static inline bool has_root_material(Search *s, Position p) {
    Position root = s->line[s->root];
    return count(p.own | p.other) == count(root.own | root.other) && count(p.kings) == count(root.kings);
}

// Scores a loss, a draw, or a table position with no capture to play.
static inline bool exact_score(Search *s, Position p, Bits starters, int ply, int quiet, int *score) {
    Move moves[MOST_MOVES];
    bool is_over = !p.own || quiet >= DRAW_PLIES || (ply >= s->ending_plies && has_root_material(s, p));
    *score = is_over && !starters && !steps(p, moves) ? ply - WIN : 0;
    if (is_over) return true;
    for (int back = SHORTEST_REPETITION; back <= quiet; back += 2)
        if (same(s->line[s->root + ply - back], p)) return true;
    if (!s->tables || starters) return false;
    return s->tables == SHIPPED_TABLES ? shipped_score(p, ply, score) : table_score(p, ply, score);
}

static inline int faded(int score, int quiet) {
    return quiet > FADE_AFTER ? score * (DRAW_PLIES + FADE_AFTER - quiet) / DRAW_PLIES : score;
}

static inline void to_front(Move *moves, int place) {
    Move move = moves[place];
    memmove(moves + 1, moves, place * sizeof move);
    moves[0] = move;
}

// For a position with no capture to play.
static inline int static_score(Search *s, Position p, int quiet) {
    Entry *leaf = slot_for(&s->leaves, p);
    if (leaf->age == s->leaves.age) return faded(leaf->score, quiet);
    int score = evaluate(s->net, p);
    store(&s->leaves, leaf, (Entry){p, .score = score});
    return faded(score, quiet);
}

static int quiescence(Search *s, Position p, int ply, int quiet) {
    s->nodes++;
    int best;
    Bits starters = jumpers(p);
    if (exact_score(s, p, starters, ply, quiet, &best)) return best;
    if (!starters) return static_score(s, p, quiet);
    Entry *leaf = slot_for(&s->leaves, p);
    if (leaf->age == s->leaves.age) return leaf->score;
    Move moves[MOST_MOVES];
    int found = jumps(p, starters, moves);
    if (found > 1 && s->nodes > s->next_pause + LONGEST_OVERRUN) return evaluate(s->net, p);
    best = -WIN;
    for (int i = 0; i < found; i++) best = max(best, -quiescence(s, after(p, moves[i]), ply + 1, 0));
    if (abs(best) < DECIDED) store(&s->leaves, slot_for(&s->leaves, p), (Entry){p, .score = best});
    return best;
}

static inline int ordered_steps(Search *s, Position p, Move *moves, int *keys) {
    int found = steps(p, moves);
    for (int i = 0; i < found; i++) {
        Move move = moves[i];
        int promise = s->policy ? promise_of(s->policy, p, move.step) : 0;
        int key = (s->history[p.red][move.step] - POLICY_WEIGHT * promise) * (1 << STEP_BITS) + move.step, at = i;
        for (; at && keys[at - 1] > key; at--) moves[at] = moves[at - 1], keys[at] = keys[at - 1];
        moves[at] = move, keys[at] = key;
    }
    return found;
}

// It is rounded down, as in Python.
static inline int reduction_by_rank(int key) {
    int divisor = RANK_PER_REDUCTION << STEP_BITS;
    return key / divisor - (key % divisor < 0);
}

static inline void update_history(int *history, const Move *moves, int refutation, int depth) {
    int weight = min(depth * 3 + 24, 256), *best = &history[moves[refutation].step];
    *best -= (HISTORY_RANGE + *best) * weight >> 10;
    for (int i = 0; i < refutation; i++)
        history[moves[i].step] += (HISTORY_RANGE - history[moves[i].step]) * weight >> 10;
}

static int search(Search *s, Position p, int depth, int alpha, int beta, int ply, int quiet) {
    if (depth <= 0 || ply >= MOST_PLIES) return quiescence(s, p, ply, quiet);
    if (s->nodes >= s->node_limit) return s->has_stopped = true, 0;
    if (s->nodes >= s->next_pause) {
        s->next_pause = fmin(s->nodes + NODES_BETWEEN_PAUSES, s->node_limit);
        if (s->leaves.filled > MOST_LEAVES) empty_table(&s->leaves);
    }
    s->nodes++;
    Move moves[MOST_MOVES];
    int keys[MOST_MOVES], best = ply - WIN, found = 0, exact;
    Bits starters = jumpers(p);
    if (exact_score(s, p, starters, ply, quiet, &exact)) return exact;
    if (starters) {
        found = jumps(p, starters, moves);
        if (found == 1) return -search(s, after(p, moves[0]), depth - FORCED_CAPTURE_COST, -beta, -alpha, ply + 1, 0);
    }

    Entry *entry = slot_for(&s->entries, p);
    bool has_entry = entry->age == s->entries.age;
    int best_move = has_entry ? entry->move : NO_MOVE, next_depth = depth - CHOSEN_CAPTURE_COST;
    if (has_entry && entry->depth >= depth && (quiet <= entry->quiet || abs(entry->score) <= DECIDED)) {
        int score = entry->score - (entry->score > DECIDED ? ply : entry->score < -DECIDED ? -ply : 0);
        if (entry->bound == EXACT || (entry->bound == LOWER ? score >= beta : score <= alpha)) return score;
    }
    if (starters) {
        for (int i = 0; i < found; i++) moves[i].step = i;
    } else {
        next_depth = depth - PLY;
        if (beta - alpha == 1 && abs(beta) < DECIDED) {
            int eval = static_score(s, p, quiet), lead = eval - beta - FUTILITY_MARGIN;
            if (lead > 0 && depth <= FUTILITY_DEPTH && lead >= FUTILITY_SLOPE * depth) return eval;
            if (lead > 0) next_depth -= min(lead / LEAD_PER_REDUCTION, depth * 5 / 8);
            if (eval < alpha) next_depth -= min((alpha - eval) / LAG_PER_REDUCTION, depth / 2);
        }
        if (!has_entry && next_depth + PLY > NO_ENTRY_DEPTH) next_depth -= NO_ENTRY_REDUCTION;
        found = ordered_steps(s, p, moves, keys);
        s->line[s->root + ply] = p;
    }
    for (int i = 1; i < found; i++)
        if (moves[i].step == best_move) to_front(moves, i), memmove(keys + 1, keys, i * sizeof *keys);

    int bound = UPPER;
    for (int i = 0; i < found; i++) {
        Position next = after(p, moves[i]);
        int next_quiet = is_quiet(p, moves[i]) ? quiet + 1 : 0, score = 0;
        bool in_full = i == 0 || next_depth <= 0;
        if (!in_full) {
            int reduction = starters ? 0 : max(0, REDUCTIONS[next_depth / PLY][i] + reduction_by_rank(keys[i]));
            score = -search(s, next, next_depth - reduction, -alpha - 1, -alpha, ply + 1, next_quiet);
            in_full = !s->has_stopped && score > alpha && (reduction || score < beta);
        }
        if (in_full) score = -search(s, next, next_depth, -beta, -alpha, ply + 1, next_quiet);
        if (s->has_stopped) return 0;
        best = max(best, score);
        if (score <= alpha) continue;
        alpha = score, best_move = moves[i].step, bound = score < beta ? EXACT : LOWER;
        if (bound == EXACT) continue;
        if (!starters) update_history(s->history[p.red], moves, i, depth);
        break;
    }
    int stored = best + (best > DECIDED ? ply : best < -DECIDED ? -ply : 0);
    store(&s->entries, slot_for(&s->entries, p), (Entry){p, 0, stored, depth, bound, best_move, quiet});
    return best;
}

// Chooses among `moves`. `game` has `quiet` positions before the one to move in.
static Choice choose(Search *s, const Position *game, int quiet, int ending_plies, long nodes, Move *moves, int found) {
    memcpy(s->line, game, (quiet + 1) * sizeof *game);
    if (s->entries.filled + nodes > s->entries.mask) forget(s);
    if (s->leaves.filled + nodes > s->leaves.mask && s->leaves.mask < MOST_LEAVES) empty_table(&s->leaves);
    s->root = quiet, s->ending_plies = ending_plies, s->nodes = s->next_pause = 0, s->node_limit = nodes;
    s->has_stopped = false;
    Position p = game[quiet];
    Choice choice = {moves[0], 0, 0};
    for (int plies = 1; plies <= DEEPEST; plies++) {
        for (int i = 0, alpha = -WIN, depth = (plies - 1) * PLY; i < found; i++) {
            Position next = after(p, moves[i]);
            int next_quiet = is_quiet(p, moves[i]) ? quiet + 1 : 0;
            int reduction = REDUCTIONS[plies - 1][i], score = WIN;
            if (i && depth) score = -search(s, next, depth - reduction, -alpha - 1, -alpha, 1, next_quiet);
            if (score > alpha && !s->has_stopped) score = -search(s, next, depth, -WIN, -alpha, 1, next_quiet);
            if (s->nodes >= s->node_limit && depth) return choice;
            if (score <= alpha) continue;
            choice = (Choice){moves[i], alpha = score, plies};
            to_front(moves, i);
        }
        if (WIN - abs(choice.score) < plies) break;
    }
    return choice;
}
