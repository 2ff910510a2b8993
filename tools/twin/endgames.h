// Solves the endgames. checkers_core/engine/endgames.py describes the tables, and reads them.
#pragma once
#include <stdlib.h>

#include "board.h"

// A verdict is 0 for a draw, 2 * plies - 1 for a win, and 2 * plies + 2 for a loss.
enum { NOT_COVERED = -1, MOST_OF_A_KIND = 3, MOST_COUNTED = 126 };
enum { PAIRS = SQUARES * (SQUARES - 1) / 2, TRIPLES = PAIRS * (SQUARES - 2) / 3 };
static const int SETS[MOST_OF_A_KIND + 1] = {1, SQUARES, PAIRS, TRIPLES};

// By the numbers of the mover's men and kings, then the other side's. Red is to move in all of them.
static uint8_t *tables[4][4][4][4];

static inline bool is_win(int verdict) { return verdict & 1; }
static inline int plies_of(int verdict) { return is_win(verdict) ? (verdict + 1) / 2 : verdict / 2 - 1; }

// The place of a set of squares among the sets of its size, in the order of their bitboards.
static inline int rank_of(Bits squares) {
    int rank = 0;
    for (int taken = 1; squares; squares &= squares - 1, taken++) {
        int n = place_of(squares);
        rank += taken == 1 ? n : taken == 2 ? n * (n - 1) / 2 : n * (n - 1) * (n - 2) / 6;
    }
    return rank;
}

// The place of a position in the table of its material.
static inline int index_of(Position p) {
    p = as_red(p);
    Bits a = p.own & ~p.kings, b = p.own & p.kings, c = p.other & ~p.kings, d = p.other & p.kings;
    int men = rank_of(a) * SETS[count(c)] + rank_of(c);
    return (men * SETS[count(b)] + rank_of(b)) * SETS[count(d)] + rank_of(d);
}

static inline int look_up(Position p) {
    if (!p.own) return LOST_NOW;
    if (count(p.own) > MOST_OF_A_KIND || count(p.other) > MOST_OF_A_KIND) return NOT_COVERED;
    Bits a = p.own & ~p.kings, b = p.own & p.kings, c = p.other & ~p.kings, d = p.other & p.kings;
    const uint8_t *table = tables[count(a)][count(b)][count(c)][count(d)];
    return table ? table[index_of(p)] : NOT_COVERED;
}

// Scores a position that the tables hold. A search enters them by a capture or a crowning, when any win is in time.
static inline bool table_score(Position p, int ply, int *score) {
    int pieces = count(p.own | p.other), verdict = pieces <= MOST_PIECES ? look_up(p) : NOT_COVERED;
    if (verdict == NOT_COVERED) return false;
    int win = TABLE_WIN - ply - plies_of(verdict) - COST_PER_PIECE * pieces;
    *score = verdict == DRAWN ? 0 : is_win(verdict) ? win : -win;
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

static Bits sets[MOST_OF_A_KIND + 1][TRIPLES];

__attribute__((constructor)) static void list_sets(void) {
    for (int i = 0; i < SQUARES * SQUARES * SQUARES; i++) {
        Bits set = 0;
        for (int n = i, digit = 0; digit < 3; n /= SQUARES, digit++) set |= square_at(n % SQUARES);
        sets[count(set)][rank_of(set)] = set;
    }
}

// Finds the position at an index, if there is one: pieces may overlap there, or a man stand on the far row.
static bool position_at(const int kinds[4], int index, Position *p) {
    Bits of[4];
    for (int digit = 0; digit < 4; digit++) {
        int kind = (int[]){3, 1, 2, 0}[digit];
        of[kind] = sets[kinds[kind]][index % SETS[kinds[kind]]];
        index /= SETS[kinds[kind]];
    }
    *p = (Position){of[0] | of[1], of[2] | of[3], of[1] | of[3], true};
    return count(p->own | p->other) == kinds[0] + kinds[1] + kinds[2] + kinds[3] && !(of[0] & WHITE_HOME) &&
           !(of[2] & RED_HOME);
}

void use_table(const int kinds[4], uint8_t *table) { tables[kinds[0]][kinds[1]][kinds[2]][kinds[3]] = table; }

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

// The plies until either side captures or moves a man, in a won or lost position that has a move.
static int plies_to_reset(Position p, bool wins, const uint8_t *reply_slack) {
    Move moves[MOST_MOVES];
    int best = wins ? MOST_COUNTED : 0;
    for (int i = legal_moves(p, moves); i--;) {
        Position next = after(p, moves[i]);
        int reply = look_up(next);
        if (wins && (reply == DRAWN || is_win(reply))) continue;
        int plies = is_quiet(p, moves[i]) ? plies_of(reply) - reply_slack[index_of(next)] + 1 : 1;
        if (wins ? plies < best : plies > best) best = plies;
    }
    return best;
}

// One pass over a solved table's slack, which starts at 0 and only grows. `reply_slack` has the other side to move.
bool improve_slack(const int kinds[4], const uint8_t *table, uint8_t *slack, const uint8_t *reply_slack, int size) {
    bool changed = false;
    Position p;
    for (int index = size; index--;) {
        int verdict = table[index];
        if (verdict == DRAWN || plies_of(verdict) - slack[index] <= 1 || !position_at(kinds, index, &p)) continue;
        int found = plies_of(verdict) - plies_to_reset(p, is_win(verdict), reply_slack);
        changed |= found != slack[index];
        slack[index] = found;
    }
    return changed;
}

// Marks the entries that are ever read: those whose verdict is at least `least`, with no capture to play.
void mark_needed(const int kinds[4], const uint8_t *table, int least, uint8_t *needed, int size) {
    Position p;
    for (int index = 0; index < size; index++)
        needed[index] = table[index] >= least && position_at(kinds, index, &p) && !jumpers(p);
}
