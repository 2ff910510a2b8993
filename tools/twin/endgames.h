// Solves the endgames, whatever the counts towards a draw, and looks positions up in those and in the shipped tables.
#pragma once
#include <stdlib.h>

#include "board.h"

// A verdict is as in checkers_core/engine/endgames.py.
enum { NOT_COVERED = -1, KINDS = MOST_PIECES, MOST_COUNTED = 126 };

// By the numbers of the mover's men and kings, then the other side's. Red is to move in all of them.
static uint8_t *tables[KINDS][KINDS][KINDS][KINDS];
#define FOR_MATERIAL(each, p) \
    each[count(p.own & ~p.kings)][count(p.own & p.kings)][count(p.other & ~p.kings)][count(p.other & p.kings)]

static inline bool is_win(int verdict) { return verdict & 1; }
static inline int plies_of(int verdict) { return is_win(verdict) ? (verdict + 1) / 2 : verdict / 2 - 1; }
static inline int sets_of(int size) { return CHOICES[SQUARES][size]; }

// The place of a set of squares among the sets of its size, in the order of their bitboards.
static inline int rank_of(Bits squares) {
    int rank = 0;
    for (int taken = 1; squares; squares &= squares - 1, taken++) rank += CHOICES[place_of(squares)][taken];
    return rank;
}

// The place of a position in the table of its material.
static inline int index_of(Position p) {
    p = as_red(p);
    Bits a = p.own & ~p.kings, b = p.own & p.kings, c = p.other & ~p.kings, d = p.other & p.kings;
    int men = rank_of(a) * sets_of(count(c)) + rank_of(c);
    return (men * sets_of(count(b)) + rank_of(b)) * sets_of(count(d)) + rank_of(d);
}

static inline int look_up(Position p) {
    if (!p.own) return LOST_NOW;
    if (count(p.own) >= KINDS || count(p.other) >= KINDS) return NOT_COVERED;
    const uint8_t *table = FOR_MATERIAL(tables, p);
    return table ? table[index_of(p)] : NOT_COVERED;
}

// Scores a position that has been solved, with its distance, which the trainer learns from.
static inline bool table_score(Position p, int ply, int *score) {
    int pieces = count(p.own | p.other), verdict = pieces <= MOST_PIECES ? look_up(p) : NOT_COVERED;
    if (verdict == NOT_COVERED) return false;
    int win = TABLE_WIN - ply - plies_of(verdict) - COST_PER_PIECE * pieces;
    *score = verdict == DRAWN ? 0 : is_win(verdict) ? win : -win;
    return true;
}

// A shipped table, with one more than the result in each entry: 0 for a loss, 1 for a draw and 2 for a win.
typedef struct { const uint8_t *results; int strides[4]; } Shipped;
static Shipped shipped[KINDS][KINDS][KINDS][KINDS];

void use_shipped(const int kinds[4], const int strides[4], const uint8_t *results) {
    shipped[kinds[0]][kinds[1]][kinds[2]][kinds[3]] = (Shipped){results, {strides[0], strides[1], strides[2], strides[3]}};
}

static inline Bits image(Bits bits, int symmetry) {
    Bits found = 0;
    for (; bits; bits &= bits - 1) found |= square_at(SYMMETRIES[symmetry][place_of(bits)]);
    return found;
}

// The twins of `Tables.look_up` in checkers_core/engine/endgame_file.py.
static inline Position as_stored(Position p) {
    if ((p.own | p.other) != p.kings) return as_red(p);
    Bits fewer = count(p.own) <= count(p.other) ? p.own : p.other;
    int best = 0;
    for (int symmetry = 1; symmetry < 4; symmetry++)
        if (image(fewer, symmetry) < image(fewer, best)) best = symmetry;
    return (Position){image(p.own, best), image(p.other, best), image(p.kings, best), true};
}

static inline int stored_index(Position p, const int strides[4]) {
    return rank_of(p.own & ~p.kings) * strides[0] + rank_of(p.own & p.kings) * strides[1] +
           rank_of(p.other & ~p.kings) * strides[2] + rank_of(p.other & p.kings) * strides[3];
}

// The twin of checkers_core/engine/endgame_scores.py, for a search that starts outside the tables.
static inline bool shipped_score(Position p, int ply, int *score) {
    int pieces = count(p.own | p.other);
    const Shipped *table = pieces <= MOST_PIECES && p.other ? &FOR_MATERIAL(shipped, p) : NULL;
    if (!table || !table->results) return false;
    *score = (table->results[stored_index(as_stored(p), table->strides)] - 1) * (TABLE_WIN - ply - COST_PER_PIECE * pieces);
    return true;
}

// A position's verdict, from those of its moves. While a table is being filled, DRAWN also stands for "not yet known".
static int verdict_from_moves(Position p) {
    Move moves[MOST_MOVES];
    int quickest_win = 0, slowest_loss = 0;
    bool can_draw = false;
    for (int i = legal_moves(p, moves); i--;) {
        int reply = look_up(after(p, moves[i])), plies = plies_of(reply) + 1;
        if (reply == DRAWN) {
            can_draw = true;
        } else if (is_win(reply)) {
            if (plies > slowest_loss) slowest_loss = plies;
        } else {
            if (!is_quiet(p, moves[i])) return 1;
            if (!quickest_win || plies < quickest_win) quickest_win = plies;
        }
    }
    if (quickest_win > MOST_COUNTED) quickest_win = MOST_COUNTED;
    if (slowest_loss > MOST_COUNTED) slowest_loss = MOST_COUNTED;
    return quickest_win ? 2 * quickest_win - 1 : can_draw ? DRAWN : 2 * slowest_loss + 2;
}

// Every set of squares of each size, by its rank.
static Bits *sets[KINDS];

static void list_sets(int size) {
    sets[size] = calloc(sets_of(size), sizeof(Bits));
    if (size && !sets[size - 1]) list_sets(size - 1);
    for (int highest = 0, rank = 0; size && highest < SQUARES; highest++)
        for (int rest = 0; rest < CHOICES[highest][size - 1]; rest++)
            sets[size][rank++] = square_at(highest) | sets[size - 1][rest];
}

// Finds the position at an index, if there is one: pieces may overlap there, or a man stand on the far row.
static bool position_at(const int kinds[4], int index, Position *p) {
    Bits of[4];
    for (int digit = 0; digit < 4; digit++) {
        int kind = (int[]){3, 1, 2, 0}[digit];
        of[kind] = sets[kinds[kind]][index % sets_of(kinds[kind])];
        index /= sets_of(kinds[kind]);
    }
    *p = (Position){of[0] | of[1], of[2] | of[3], of[1] | of[3], true};
    return count(p->own | p->other) == kinds[0] + kinds[1] + kinds[2] + kinds[3] && !(of[0] & WHITE_HOME) &&
           !(of[2] & RED_HOME);
}

void use_table(const int kinds[4], uint8_t *table) {
    if (!sets[KINDS - 1]) list_sets(KINDS - 1);
    tables[kinds[0]][kinds[1]][kinds[2]][kinds[3]] = table;
}

// Marks the positions from which a step leads to this one, with the same material, as needing another look.
static void unsettle_predecessors(Position p, uint8_t *settled) {
    Move moves[MOST_MOVES];
    // The side that has moved steps backwards, which is the way in which the other colour steps forwards.
    for (int i = steps((Position){p.other, p.own, p.kings, p.red}, moves); i--;) {
        Bits crowns = moves[i].moved & p.kings ? moves[i].moved : 0;
        settled[index_of((Position){p.other ^ moves[i].moved, p.own, p.kings ^ crowns, !p.red})] = false;
    }
}

// One pass over a table. Verdicts only ever become known or quicker, so passes that change nothing have solved it.
// `reply_settled` belongs to the table with the other side to move.
bool improve_table(const int kinds[4], uint8_t *table, uint8_t *settled, uint8_t *reply_settled, int size) {
    bool changed = false;
    Position p;
    for (int index = size; index--;) {
        if (settled[index]) continue;
        settled[index] = true;
        if (table[index] == 1 || !position_at(kinds, index, &p)) continue;
        int verdict = verdict_from_moves(p);
        if (verdict == table[index]) continue;
        table[index] = verdict, changed = true;
        unsettle_predecessors(p, reply_settled);
    }
    return changed;
}
