// The twin of checkers_core/rules/movegen.py: the same bitboards, and the same moves in the same order.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bits;

// `own` holds the pieces of the side to move.
typedef struct { Bits own, other, kings; bool red; } Position;
// `step` tells plain moves apart, as an index into Python's STEPS does.
typedef struct { Bits moved, captured, crowns; int step; } Move;

enum { STEP_KINDS = 12 * 35 };
static const Bits BOARD = 0x7fbfdfeffULL, RED_HOME = 0xfULL, WHITE_HOME = 0xfULL << 31;
static const int DIRECTIONS[4] = {4, 5, -4, -5};
static const Position START = {0x1effULL, 0x7fbc00000ULL, 0, true};

static inline int count(Bits bits) { return __builtin_popcountll(bits); }
static inline int lowest(Bits bits) { return __builtin_ctzll(bits); }
static inline Bits shifted(Bits bits, int way) { return (way > 0 ? bits << way : bits >> -way) & BOARD; }

// Turns the board by 180 degrees.
static inline Bits turned(Bits bits) {
    bits = __builtin_bswap64(bits);
    bits = (bits & 0x0f0f0f0f0f0f0f0fULL) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0fULL);
    bits = (bits & 0x3333333333333333ULL) << 2 | (bits >> 2 & 0x3333333333333333ULL);
    bits = (bits & 0x5555555555555555ULL) << 1 | (bits >> 1 & 0x5555555555555555ULL);
    return bits >> 29;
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

static inline Bits jumpers(Position p) {
    Bits empty = BOARD ^ p.own ^ p.other, kings = p.own & p.kings;
    Bits up = (empty >> 4 & p.other) >> 4 | (empty >> 5 & p.other) >> 5;
    Bits down = (empty << 4 & p.other) << 4 | (empty << 5 & p.other) << 5;
    return p.red ? (p.own & up) | (kings & down) : (p.own & down) | (kings & up);
}

static inline int steps(Position p, Move *moves) {
    Bits empty = BOARD ^ p.own ^ p.other, kings = p.own & p.kings;
    int found = 0;
    for (int kind = 0; kind < (kings ? 6 : 2); kind++) {
        bool king = kind >= 2;
        int way = DIRECTIONS[king ? kind - 2 : kind + 2 * !p.red];
        for (Bits targets = shifted(king ? kings : p.own ^ kings, way) & empty; targets; targets &= targets - 1) {
            Bits target = targets & -targets, moved = target | shifted(target, -way);
            Bits crowns = king ? moved : target & (RED_HOME | WHITE_HOME);
            moves[found++] = (Move){moved, 0, crowns, (kind + 6 * p.red) * 35 + lowest(target)};
        }
    }
    return found;
}

static inline int jumps(Position p, Bits starters, Move *moves) {
    int found = 0;
    for (; starters; starters &= starters - 1) {
        Bits origin = starters & -starters, occupied = (p.own ^ origin) | p.other;
        bool king = origin & p.kings;
        struct { Bits at, enemies; } chains[256];
        chains[0].at = origin, chains[0].enemies = p.other;
        for (int next = 0, length = 1; next < length; next++) {
            Bits at = chains[next].at, enemies = chains[next].enemies;
            int before = length;
            for (int way = king || p.red ? 0 : 2; way < (king || !p.red ? 4 : 2); way++) {
                Bits jumped = shifted(at, DIRECTIONS[way]) & enemies;
                Bits landing = shifted(jumped, DIRECTIONS[way]) & ~occupied;
                if (landing) chains[length].at = landing, chains[length++].enemies = enemies ^ jumped;
            }
            if (length > before || found == MOST_MOVES) continue;
            Bits captured = p.other ^ enemies, crowns = king ? origin ^ at : at & (RED_HOME | WHITE_HOME);
            moves[found++] = (Move){origin ^ at, captured, crowns | (captured & p.kings), 0};
        }
    }
    return found;
}

static inline int legal_moves(Position p, Move *moves) {
    Bits starters = jumpers(p);
    return starters ? jumps(p, starters, moves) : steps(p, moves);
}
