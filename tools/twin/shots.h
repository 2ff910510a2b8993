// A quick search for puzzles: shots in which every reply is a capture, found by counting pieces alone.
#pragma once
#include "board.h"

enum { LONGEST_SHOT = 13 };
// A mistake leads from `before` to `after`, where the quickest shot takes `plies`.
typedef struct { Position before, after; int plies; } Shot;

static bool forces_gain(Position p, int plies) {
    Move moves[MOST_MOVES], replies[MOST_MOVES];
    for (int i = legal_moves(p, moves); i--;) {
        Position next = after(p, moves[i]);
        Bits starters = jumpers(next);
        if (!starters && count(next.other) > count(next.own)) return true;
        if (!starters || plies < 3) continue;
        int unanswered = jumps(next, starters, replies);
        while (unanswered && forces_gain(after(next, replies[unanswered - 1]), plies - 2)) unanswered--;
        if (!unanswered) return true;
    }
    return false;
}

// Tries every run of `moves_ahead` moves that offer no capture. Gives how many of the `room` places it has filled.
int find_shots(Position p, int moves_ahead, Shot *shots, int room) {
    Move moves[MOST_MOVES];
    int found = 0;
    for (int i = jumpers(p) ? 0 : steps(p, moves); i-- && found < room;) {
        Position next = after(p, moves[i]);
        if (jumpers(next)) continue;
        if (moves_ahead > 1) {
            found += find_shots(next, moves_ahead - 1, shots + found, room - found);
        } else if (forces_gain(next, LONGEST_SHOT)) {
            int plies = 3;
            while (!forces_gain(next, plies)) plies += 2;
            shots[found++] = (Shot){p, next, plies};
        }
    }
    return found;
}

// Can the side to move be sure of a lead of `goal` pieces after `plies`, once the captures then under way are over?
// This is `secures` of checkers_core/coach/material.py, without the draw rules.
bool reaches_lead(Position p, int goal, int plies) {
    Move moves[MOST_MOVES];
    int found = legal_moves(p, moves);
    if (found && plies <= 0 && !jumpers(p)) return count(p.own) - count(p.other) >= goal;
    while (found--)
        if (!reaches_lead(after(p, moves[found]), 1 - goal, plies - 1)) return true;
    return false;
}
