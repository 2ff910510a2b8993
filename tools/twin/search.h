// The twin of checkers_core/engine/search.py, root.py and analysis.py, which give the reasons.
// The constants are theirs: __init__.py passes them to the compiler.
#pragma once
#include <math.h>

#include "endgames.h"
#include "patterns.h"

typedef struct { Position p; uint32_t age; int16_t depth, bound, score, move, eval, quiet; } Entry;

typedef struct {
    const Net *net;
    bool uses_tables;
    long nodes, node_limit;
    Entry *entries;
    uint32_t mask, age;
    int history[STEP_KINDS];
    uint8_t reductions[DEEPEST + 1][MOST_MOVES];
    // The game since its last capture or man's move, and from `root` on the line being searched.
    Position line[DRAW_PLIES + MOST_PLIES + 1];
    int root;
} Search;

typedef struct { Move move; int score, depth; } Choice;

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

static Search *new_search(const Net *net, long node_limit, bool uses_tables) {
    Search *s = calloc(1, sizeof *s);
    s->net = net, s->uses_tables = uses_tables, s->node_limit = node_limit;
    for (s->mask = 255; s->mask < node_limit;) s->mask = 2 * s->mask + 1;
    s->entries = calloc(s->mask + 1, sizeof(Entry));
    for (int plies = 0; plies <= DEEPEST; plies++)
        for (int place = 1; place < MOST_MOVES; place++)
            s->reductions[plies][place] = REDUCTION_BASE + REDUCTION_GROWTH * log(plies + 1) * log(place + 1);
    return s;
}

static void free_search(Search *s) {
    free(s->entries);
    free(s);
}

// The position's entry, or the free one where it belongs. Nothing is ever evicted, as in a dict.
static inline Entry *entry_for(Search *s, Position p) {
    Bits hash = p.own * 0x9e3779b97f4a7c15ULL + p.other * 0xc2b2ae3d27d4eb4fULL + p.kings * 0x165667b19e3779f9ULL;
    for (uint32_t at = hash >> 37;; at++) {
        Entry *entry = &s->entries[at & s->mask];
        if (entry->age != s->age || same(entry->p, p)) return entry;
    }
}

// A search enters the tables by a capture or a crowning, and under the standard rules any win is then in time.
static inline bool table_score(Search *s, Position p, int ply, int *score) {
    int pieces = count(p.own | p.other), verdict = s->uses_tables && pieces <= MOST_PIECES ? look_up(p) : NOT_COVERED;
    if (verdict == NOT_COVERED) return false;
    int win = TABLE_WIN - ply - plies_of(verdict) - COST_PER_PIECE * pieces;
    *score = verdict == DRAWN ? 0 : is_win(verdict) ? win : -win;
    return true;
}

// Scores a loss, a draw or a table position, with no capture to play.
static inline bool exact_score(Search *s, Position p, int ply, int quiet, int *score) {
    Move moves[MOST_MOVES];
    *score = !p.own || (quiet >= DRAW_PLIES && !steps(p, moves)) ? ply - WIN : 0;
    if (!p.own || quiet >= DRAW_PLIES) return true;
    for (int back = SHORTEST_REPETITION; back <= quiet; back += 2)
        if (same(s->line[s->root + ply - back], p)) return true;
    return table_score(s, p, ply, score);
}

static inline int faded(int score, int quiet) {
    return quiet > FADE_AFTER ? score * (DRAW_PLIES + FADE_AFTER - quiet) / DRAW_PLIES : score;
}

static inline void to_front(Move *moves, int place) {
    Move move = moves[place];
    memmove(moves + 1, moves, place * sizeof move);
    moves[0] = move;
}

static int quiescence(Search *s, Position p, int alpha, int beta, int ply, int quiet) {
    s->nodes++;
    int best = ply - WIN;
    Bits starters = jumpers(p);
    if (!starters) return exact_score(s, p, ply, quiet, &best) ? best : faded(evaluate(s->net, p), quiet);
    if (quiet >= DRAW_PLIES) return 0;
    Move moves[MOST_MOVES];
    for (int i = 0, found = jumps(p, starters, moves); i < found && best < beta; i++)
        best = max(best, -quiescence(s, after(p, moves[i]), -beta, -max(alpha, best), ply + 1, 0));
    return best;
}

static inline int ordered_steps(Search *s, Position p, Move *moves) {
    int found = steps(p, moves);
    for (int i = 1; i < found; i++) {
        Move move = moves[i];
        int at = i;
        for (; at && s->history[moves[at - 1].step] > s->history[move.step]; at--) moves[at] = moves[at - 1];
        moves[at] = move;
    }
    return found;
}

static inline void update_history(Search *s, const Move *moves, int refutation, int depth) {
    int weight = min(depth * 3 + 24, 256), *best = &s->history[moves[refutation].step];
    *best -= (HISTORY_RANGE + *best) * weight >> 10;
    for (int i = 0; i < refutation; i++)
        s->history[moves[i].step] += (HISTORY_RANGE - s->history[moves[i].step]) * weight >> 10;
}

static int search(Search *s, Position p, int depth, int alpha, int beta, int ply, int quiet) {
    if (depth <= 0 || ply >= MOST_PLIES) return quiescence(s, p, alpha, beta, ply, quiet);
    if (s->nodes >= s->node_limit) return 0;
    s->nodes++;
    Move moves[MOST_MOVES];
    int best = ply - WIN, found = 0;
    Bits starters = jumpers(p);
    if (starters) {
        if (quiet >= DRAW_PLIES) return 0;
        found = jumps(p, starters, moves);
        if (found == 1) return -search(s, after(p, moves[0]), depth - FORCED_CAPTURE_COST, -beta, -alpha, ply + 1, 0);
    } else {
        int score;
        if (exact_score(s, p, ply, quiet, &score)) return score;
    }

    Entry *entry = entry_for(s, p);
    bool has_entry = entry->age == s->age;
    int best_move = has_entry ? entry->move : NO_MOVE, eval = 0, next_depth = depth - CHOSEN_CAPTURE_COST;
    if (has_entry && entry->depth >= depth && (quiet <= entry->quiet || abs(entry->score) <= DECIDED)) {
        int score = entry->score - (entry->score > DECIDED ? ply : entry->score < -DECIDED ? -ply : 0);
        if (entry->bound == EXACT || (entry->bound == LOWER ? score >= beta : score <= alpha)) return score;
    }
    if (starters) {
        for (int i = 0; i < found; i++) moves[i].step = i;
    } else {
        eval = has_entry ? entry->eval : faded(evaluate(s->net, p), quiet);
        next_depth = depth - PLY;
        if (beta - alpha == 1 && abs(beta) < DECIDED) {
            int lead = eval - beta - FUTILITY_MARGIN;
            if (lead > 0 && depth <= FUTILITY_DEPTH && lead >= FUTILITY_SLOPE * depth) return eval;
            if (lead > 0) next_depth -= min(lead / LEAD_PER_REDUCTION, depth * 5 / 8);
            if (eval < alpha) next_depth -= min((alpha - eval) / LAG_PER_REDUCTION, depth / 4);
        }
        if (!has_entry && next_depth + PLY > NO_ENTRY_DEPTH) next_depth -= NO_ENTRY_REDUCTION;
        found = ordered_steps(s, p, moves);
        s->line[s->root + ply] = p;
    }
    for (int i = 1; i < found; i++)
        if (moves[i].step == best_move) to_front(moves, i);

    int bound = UPPER;
    for (int i = 0; i < found; i++) {
        Position next = after(p, moves[i]);
        int next_quiet = is_quiet(p, moves[i]) ? quiet + 1 : 0, score = 0;
        bool in_full = i == 0 || next_depth <= 0;
        if (!in_full) {
            int reduction = starters ? 0 : s->reductions[next_depth / PLY][i];
            score = -search(s, next, next_depth - reduction, -alpha - 1, -alpha, ply + 1, next_quiet);
            in_full = score > alpha && (reduction || score < beta);
        }
        if (in_full) score = -search(s, next, next_depth, -beta, -alpha, ply + 1, next_quiet);
        best = max(best, score);
        if (score <= alpha) continue;
        alpha = score, best_move = moves[i].step, bound = score < beta ? EXACT : LOWER;
        if (bound == EXACT) continue;
        if (!starters) update_history(s, moves, i, depth);
        break;
    }
    if (s->nodes >= s->node_limit) return 0;
    int stored = best + (best > DECIDED ? ply : best < -DECIDED ? -ply : 0);
    *entry_for(s, p) = (Entry){p, s->age, depth, bound, stored, best_move, eval, quiet};
    return best;
}

// Chooses among `moves`. `game` has `quiet` positions before the one to move in.
static Choice choose(Search *s, const Position *game, int quiet, Move *moves, int found) {
    memcpy(s->line, game, (quiet + 1) * sizeof *game);
    memset(s->history, 0, sizeof s->history);
    s->root = quiet, s->nodes = 0, s->age++;
    Position p = game[quiet];
    Choice choice = {moves[0], 0, 0};
    for (int plies = 1; plies <= DEEPEST; plies++) {
        for (int i = 0, alpha = -WIN, depth = (plies - 1) * PLY; i < found; i++) {
            Position next = after(p, moves[i]);
            int next_quiet = is_quiet(p, moves[i]) ? quiet + 1 : 0;
            int reduction = s->reductions[plies - 1][i], score = WIN;
            if (i && depth) score = -search(s, next, depth - reduction, -alpha - 1, -alpha, 1, next_quiet);
            if (score > alpha) score = -search(s, next, depth, -WIN, -alpha, 1, next_quiet);
            if (s->nodes >= s->node_limit && depth) return choice;
            if (score <= alpha) continue;
            choice = (Choice){moves[i], alpha = score, plies};
            to_front(moves, i);
        }
        if (WIN - abs(choice.score) < plies) break;
    }
    return choice;
}
