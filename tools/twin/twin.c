// What Python calls, beside the public functions of the headers.
#include "fit.h"

typedef struct { Bits moved, captured; int score, depth; long nodes; } Opinion;

long perft(Position p, int depth) {
    Move moves[MOST_MOVES];
    long lines = 0;
    for (int i = legal_moves(p, moves); i--;) lines += depth > 1 ? perft(after(p, moves[i]), depth - 1) : 1;
    return lines;
}

int score_of(const Net *net, Position p) { return evaluate(net, p); }

Opinion opinion_of(const Net *net, Position p, long nodes, bool uses_tables) {
    Move moves[MOST_MOVES];
    int found = legal_moves(p, moves);
    if (!found) return (Opinion){.score = -WIN};
    Search *s = new_search(net, nodes, uses_tables);
    Choice choice = choose(s, &p, 0, moves, found);
    Opinion opinion = {choice.move.moved, choice.move.captured, choice.score, choice.depth, s->nodes};
    free_search(s);
    return opinion;
}
