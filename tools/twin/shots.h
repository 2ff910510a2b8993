// Searches for puzzles, which only count pieces. A shot is a line that wins a piece, with a capture as every reply.
#pragma once
#include "board.h"

const int LONGEST_SHOT = 13, PLIES_TO_KEEP = 3;
// A mistake leads from `before` to `after`, where the quickest shot takes `plies`.
typedef struct { Position before, after; int plies; } Shot;

static inline bool can_step(Position p) {
    Bits targets = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) targets |= shifted((DIRECTIONS[i] > 0) == p.red ? p.own : p.own & p.kings, DIRECTIONS[i]);
    return targets & ~(p.own | p.other);
}

// Can the side to move be sure of a lead of `goal` pieces after `plies`, once the captures then under way are over?
// This is `secures` of checkers_core/coach/material.py, without the draw rules.
bool reaches_lead(Position p, int goal, int plies) {
    Move moves[MOST_MOVES];
    Bits starters = jumpers(p);
    if (plies <= 0 && !starters) return count(p.own) - count(p.other) >= goal && can_step(p);
    for (int i = starters ? jumps(p, starters, moves) : steps(p, moves); i--;)
        if (!reaches_lead(after(p, moves[i]), 1 - goal, plies - 1)) return true;
    return false;
}

static int count_shots(Position p, int plies, int enough);

// Is the side to move within `plies` of the end of a shot, whatever it takes? It then stays behind for PLIES_TO_KEEP.
bool falls_to_shot(Position p, int plies) {
    Move moves[MOST_MOVES];
    Bits starters = jumpers(p);
    if (!starters) return count(p.own) < count(p.other) && !reaches_lead(p, 0, PLIES_TO_KEEP);
    if (plies < 2) return false;
    for (int i = jumps(p, starters, moves); i--;)
        if (!count_shots(after(p, moves[i]), plies - 1, 1)) return false;
    return true;
}

// Counts the moves that begin a shot, as far as `enough`.
static int count_shots(Position p, int plies, int enough) {
    Move moves[MOST_MOVES];
    int shots = 0;
    for (int i = legal_moves(p, moves); i-- && shots < enough;) shots += falls_to_shot(after(p, moves[i]), plies - 1);
    return shots;
}

// Tries every run of `moves_ahead` moves that offer no capture, for positions in which just one move begins a shot,
// of `fewest_plies` to `most_plies`. Gives how many of the `room` places it has filled.
int find_shots(Position p, int moves_ahead, int fewest_plies, int most_plies, Shot *shots, int room) {
    Move moves[MOST_MOVES];
    int found = 0;
    for (int i = jumpers(p) ? 0 : steps(p, moves); i-- && found < room;) {
        Position next = after(p, moves[i]);
        if (jumpers(next)) continue;
        if (moves_ahead > 1) {
            found += find_shots(next, moves_ahead - 1, fewest_plies, most_plies, shots + found, room - found);
        } else if (count_shots(next, most_plies, 2) == 1) {
            int plies = 3;
            while (!count_shots(next, plies, 1)) plies += 2;
            if (plies >= fewest_plies) shots[found++] = (Shot){p, next, plies};
        }
    }
    return found;
}
