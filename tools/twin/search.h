// The twin of checkers_core/engine/search.py, root.py and analysis.py, which give the reasons.
#pragma once
#include <math.h>

#include "endgames.h"
#include "patterns.h"

enum { WIN = 30000, TABLE_WIN = 28000, DECIDED = 27000, MOST_PLIES = 100, DEEPEST = 60, FADE_AFTER = 16 };
enum { PLY = 8, FORCED_CAPTURE = 5, CHOSEN_CAPTURE = 11 };
enum { CUT_DEPTH = 20, CUT_MARGIN = 70, CUT_SLOPE = 48, LEAD_A_STEP = 55, LAG_A_STEP = 60 };
enum { UNSEEN_DEPTH = 24, UNSEEN_COST = 5 };
enum { LATE_BASE = 12, HISTORY_RANGE = 4096 };
static const double LATE_GROWTH = 3.2;
enum { UPPER, LOWER, EXACT, NO_MOVE = -1 };

typedef struct { Position p; uint32_t age; int16_t depth, bound, score, move, stand; } Entry;

typedef struct {
    const Net *net;
    bool uses_tables;
    long nodes, node_limit;
    Entry *entries;
    uint32_t mask, age;
    int lateness[STEP_KINDS];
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
            s->reductions[plies][place] = LATE_BASE + LATE_GROWTH * log(plies + 1) * log(place + 1);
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

static inline bool table_score(Search *s, Position p, int ply, int *score) {
    int pieces = count(p.own | p.other), verdict = s->uses_tables && pieces <= 5 ? look_up(p) : NOT_COVERED;
    if (verdict == NOT_COVERED) return false;
    int win = TABLE_WIN - ply - plies_of(verdict) - 10 * pieces;
    *score = verdict == DRAWN ? 0 : is_win(verdict) ? win : -win;
    return true;
}

// Scores a position with no capture to play, if that needs no search.
static inline bool is_known(Search *s, Position p, int ply, int quiet, int *score) {
    Move moves[MOST_MOVES];
    *score = !p.own || (quiet >= DRAW_PLIES && !steps(p, moves)) ? ply - WIN : 0;
    if (!p.own || quiet >= DRAW_PLIES) return true;
    for (int back = 4; back <= quiet; back += 2)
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

static int settle(Search *s, Position p, int alpha, int beta, int ply, int quiet) {
    s->nodes++;
    int best = ply - WIN;
    Bits starters = jumpers(p);
    if (!starters) return is_known(s, p, ply, quiet, &best) ? best : faded(evaluate(s->net, p), quiet);
    if (quiet >= DRAW_PLIES) return 0;
    Move moves[MOST_MOVES];
    for (int i = 0, found = jumps(p, starters, moves); i < found && best < beta; i++)
        best = max(best, -settle(s, after(p, moves[i]), -beta, -max(alpha, best), ply + 1, 0));
    return best;
}

static inline int ordered_steps(Search *s, Position p, Move *moves) {
    int found = steps(p, moves);
    for (int i = 1; i < found; i++) {
        Move move = moves[i];
        int at = i;
        for (; at && s->lateness[moves[at - 1].step] > s->lateness[move.step]; at--) moves[at] = moves[at - 1];
        moves[at] = move;
    }
    return found;
}

static inline void learn_order(Search *s, const Move *moves, int refutation, int depth) {
    int weight = min(depth * 3 + 24, 256), *best = &s->lateness[moves[refutation].step];
    *best -= (HISTORY_RANGE + *best) * weight >> 10;
    for (int i = 0; i < refutation; i++)
        s->lateness[moves[i].step] += (HISTORY_RANGE - s->lateness[moves[i].step]) * weight >> 10;
}

static int search(Search *s, Position p, int depth, int alpha, int beta, int ply, int quiet) {
    if (depth <= 0 || ply >= MOST_PLIES) return settle(s, p, alpha, beta, ply, quiet);
    if (s->nodes >= s->node_limit) return 0;
    s->nodes++;
    Move moves[MOST_MOVES];
    int best = ply - WIN, found = 0;
    Bits starters = jumpers(p);
    if (starters) {
        if (quiet >= DRAW_PLIES) return 0;
        found = jumps(p, starters, moves);
        if (found == 1) return -search(s, after(p, moves[0]), depth - FORCED_CAPTURE, -beta, -alpha, ply + 1, 0);
    } else {
        int score;
        if (is_known(s, p, ply, quiet, &score)) return score;
    }

    Entry *entry = entry_for(s, p);
    bool seen = entry->age == s->age;
    int first = seen ? entry->move : NO_MOVE, stand = 0, next_depth = depth - CHOSEN_CAPTURE;
    if (seen && entry->depth >= depth) {
        int score = entry->score - (entry->score > DECIDED ? ply : entry->score < -DECIDED ? -ply : 0);
        if (entry->bound == EXACT || (entry->bound == LOWER ? score >= beta : score <= alpha)) return score;
    }
    if (starters) {
        for (int i = 0; i < found; i++) moves[i].step = i;
    } else {
        stand = seen ? entry->stand : faded(evaluate(s->net, p), quiet);
        next_depth = depth - PLY;
        if (beta - alpha == 1 && abs(beta) < DECIDED) {
            int lead = stand - beta - CUT_MARGIN;
            if (lead > 0 && depth <= CUT_DEPTH && lead >= CUT_SLOPE * depth) return stand;
            if (lead > 0) next_depth -= min(lead / LEAD_A_STEP, depth * 5 / 8);
            if (stand < alpha) next_depth -= min((alpha - stand) / LAG_A_STEP, depth / 4);
        }
        if (!seen && next_depth + PLY > UNSEEN_DEPTH) next_depth -= UNSEEN_COST;
        found = ordered_steps(s, p, moves);
        s->line[s->root + ply] = p;
    }
    for (int i = 1; i < found; i++)
        if (moves[i].step == first) to_front(moves, i);

    int bound = UPPER;
    for (int i = 0; i < found; i++) {
        Position next = after(p, moves[i]);
        int next_quiet = is_quiet(p, moves[i]) ? quiet + 1 : 0, score = 0;
        bool in_full = i == 0 || next_depth <= 0;
        if (!in_full) {
            int less = starters ? 0 : s->reductions[next_depth / PLY][i];
            score = -search(s, next, next_depth - less, -alpha - 1, -alpha, ply + 1, next_quiet);
            in_full = score > alpha && (less || score < beta);
        }
        if (in_full) score = -search(s, next, next_depth, -beta, -alpha, ply + 1, next_quiet);
        best = max(best, score);
        if (score <= alpha) continue;
        alpha = score, first = moves[i].step, bound = score < beta ? EXACT : LOWER;
        if (bound == EXACT) continue;
        if (!starters) learn_order(s, moves, i, depth);
        break;
    }
    if (s->nodes >= s->node_limit) return 0;
    int kept = best + (best > DECIDED ? ply : best < -DECIDED ? -ply : 0);
    *entry_for(s, p) = (Entry){p, s->age, depth, bound, kept, first, stand};
    return best;
}

// Chooses among `moves`. `game` has `quiet` positions before the one to move in.
static Choice choose(Search *s, const Position *game, int quiet, Move *moves, int found) {
    memcpy(s->line, game, (quiet + 1) * sizeof *game);
    memset(s->lateness, 0, sizeof s->lateness);
    s->root = quiet, s->nodes = 0, s->age++;
    Position p = game[quiet];
    Choice choice = {moves[0], 0, 0};
    for (int plies = 1; plies <= DEEPEST; plies++) {
        for (int i = 0, alpha = -WIN, depth = (plies - 1) * PLY; i < found; i++) {
            Position next = after(p, moves[i]);
            int next_quiet = is_quiet(p, moves[i]) ? quiet + 1 : 0, less = s->reductions[plies - 1][i], score = WIN;
            if (i && depth) score = -search(s, next, depth - less, -alpha - 1, -alpha, 1, next_quiet);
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
