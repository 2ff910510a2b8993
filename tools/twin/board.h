// The twin of checkers_core/rules/general_movegen.py: the same bitboards, and the same captures in the same order.
// It is compiled once for each variant. constants.py writes constants.h, from the variant and the engine.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "constants.h"

typedef uint64_t Bits;

// `own` holds the pieces of the side to move.
typedef struct { Bits own, other, kings; bool red; } Position;
// For a plain move, `step` is its index in the generator's STEPS.
typedef struct { Bits moved, captured, crowns; int step; } Move;

static const Position START = {START_OWN, START_OTHER, 0, START_RED};

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int count(Bits bits) { return __builtin_popcountll(bits); }
static inline int lowest(Bits bits) { return __builtin_ctzll(bits); }
static inline Bits shifted(Bits bits, int way) { return (way > 0 ? bits << way : bits >> -way) & BOARD; }
static inline Bits far_row(bool red) { return red ? WHITE_HOME : RED_HOME; }
// The lowest square's place among the squares, without the spare bits.
static inline int place_of(Bits bits) { return lowest(bits) - lowest(bits) / (SIZE + 1); }
static inline Bits square_at(int place) { return 1ULL << (place + place / SIZE); }

// Turns the board by 180 degrees.
static inline Bits turned(Bits bits) {
    bits = __builtin_bswap64(bits);
    bits = (bits & 0x0f0f0f0f0f0f0f0fULL) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0fULL);
    bits = (bits & 0x3333333333333333ULL) << 2 | (bits >> 2 & 0x3333333333333333ULL);
    bits = (bits & 0x5555555555555555ULL) << 1 | (bits >> 1 & 0x5555555555555555ULL);
    return bits >> (64 - WIDTH);
}

// The same position, seen so that Red is to move.
static inline Position as_red(Position p) {
    return p.red ? p : (Position){turned(p.own), turned(p.other), turned(p.kings), true};
}

static inline Position passed(Position p) { return (Position){p.other, p.own, p.kings, !p.red}; }

static inline Position after(Position p, Move move) {
    return (Position){p.other ^ move.captured, p.own ^ move.moved, p.kings ^ move.crowns, !p.red};
}

static inline bool is_quiet(Position p, Move move) { return !move.captured && move.moved & p.kings; }

static inline bool same(Position a, Position b) {
    return a.own == b.own && a.other == b.other && a.kings == b.kings && a.red == b.red;
}

static inline bool men_may_take(bool red, int way) { return MEN_TAKE_BACKWARDS || (way > 0) == red; }

static inline Bits jumpers(Position p) {
    Bits empty = BOARD ^ p.own ^ p.other, kings = p.own & p.kings, found = 0;
    Bits men_prey = MEN_TAKE_KINGS ? p.other : p.other & ~p.kings;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int back = -DIRECTIONS[i];
        Bits exposed = shifted(empty, back), reach = shifted(exposed & p.other, back);
        if (men_may_take(p.red, -back)) found |= p.own & shifted(exposed & men_prey, back);
        found |= kings & reach;
        while (KINGS_FLY && kings && (reach = shifted(reach & empty, back))) found |= kings & reach;
    }
    return found;
}

static inline int steps(Position p, Move *moves) {
    Bits empty = BOARD ^ p.own ^ p.other, kings = p.own & p.kings;
    int found = 0;
    for (int i = 0; i < 2; i++) {
        int way = DIRECTIONS[i + 2 * !p.red];
        for (Bits targets = shifted(p.own ^ kings, way) & empty; targets; targets &= targets - 1) {
            Bits target = targets & -targets;
            int to = lowest(target), step = STEP_INDEX[p.red][false][to - way][to];
            moves[found++] = (Move){target | 1ULL << (to - way), 0, target & far_row(p.red), step};
        }
    }
    for (; kings; kings &= kings - 1)
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            for (Bits king = kings & -kings, at = king; (at = shifted(at, DIRECTIONS[i]) & empty);) {
                moves[found++] = (Move){king | at, 0, king | at, STEP_INDEX[p.red][true][lowest(king)][lowest(at)]};
                if (!KINGS_FLY) break;
            }
    return found;
}

// The captures that have been found, and the piece whose captures are being followed.
typedef struct {
    Position p;
    Bits origin, occupied, prey, best_rank;
    Move *moves;
    int found;
} Captures;

// `victims` has a bit for each in turn, which is set for a king.
static inline void end_capture(Captures *c, Bits end, Bits left, bool is_king, int victims) {
    Bits captured = c->prey ^ left, crown = c->origin & c->p.kings, rank = 0;
    for (int i = 0; i < PRIORITY_COUNT; i++)
        if (PRIORITIES[i] == MOST_PIECES_FIRST) rank = rank << 5 | count(captured);
        else if (PRIORITIES[i] == BY_A_KING_FIRST) rank = rank << 1 | !!crown;
        else if (PRIORITIES[i] == MOST_KINGS_FIRST) rank = rank << 5 | count(captured & c->p.kings);
        else if (PRIORITIES[i] == KING_SOONEST_FIRST) rank = rank << PIECES_A_SIDE | victims;
    if (rank > c->best_rank) c->best_rank = rank, c->found = 0;
    if (rank < c->best_rank || c->found == MOST_MOVES) return;
    Bits crowns = crown ^ (is_king || crown ? end : end & far_row(c->p.red));
    c->moves[c->found++] = (Move){c->origin ^ end, captured, crowns | (captured & c->p.kings), 0};
}

// Follows a flying king that came along `way`, or along none if that is 0. Tells whether it captures again.
static bool fly(Captures *c, Bits at, int way, bool may_go_straight, Bits left, int victims) {
    bool goes_on = false;
    for (int i = 0; i < 4 + may_go_straight; i++) {
        int onward = i < 4 ? DIRECTIONS[i] : way;
        if (i < 4 && (onward == way || onward == -way)) continue;
        Bits victim = shifted(at, onward), landings = 0;
        while (victim & ~c->occupied) victim = shifted(victim, onward);
        if (!(victim & left)) continue;
        int taken = victims << 1 | !!(victim & c->p.kings);
        bool must_go_on = false;
        for (Bits to = victim; (to = shifted(to, onward) & ~c->occupied); landings |= to)
            must_go_on |= fly(c, to, onward, !landings, left ^ victim, taken);
        for (Bits to = victim; !must_go_on && (to = shifted(to, onward) & landings);)
            end_capture(c, to, left ^ victim, true, taken);
        goes_on |= !!landings;
    }
    return goes_on;
}

// Follows a piece that jumps only its neighbours.
static void hop(Captures *c, Bits at, Bits left, int victims) {
    bool has_ended = true, is_king = c->origin & c->p.kings;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int way = DIRECTIONS[i];
        Bits victim = shifted(at, way) & left, to = shifted(victim, way) & ~c->occupied;
        if (!to || !(is_king || men_may_take(c->p.red, way))) continue;
        has_ended = false;
        int taken = victims << 1 | !!(victim & c->p.kings);
        if (is_king || !CROWNS_IN_PASSING || !(to & far_row(c->p.red))) hop(c, to, left ^ victim, taken);
        else if (!fly(c, to, way, false, left ^ victim, taken)) end_capture(c, to, left ^ victim, true, taken);
    }
    if (has_ended) end_capture(c, at, left, false, victims);
}

static inline int jumps(Position p, Bits starters, Move *moves) {
    Captures c = {.p = p, .moves = moves};
    for (; starters; starters &= starters - 1) {
        c.origin = starters & -starters, c.occupied = (p.own ^ c.origin) | p.other;
        c.prey = MEN_TAKE_KINGS || c.origin & p.kings ? p.other : p.other & ~p.kings;
        if (KINGS_FLY && c.origin & p.kings) fly(&c, c.origin, 0, false, c.prey, 0);
        else hop(&c, c.origin, c.prey, 0);
    }
    return c.found;
}

static inline int legal_moves(Position p, Move *moves) {
    Bits starters = jumpers(p);
    return starters ? jumps(p, starters, moves) : steps(p, moves);
}
