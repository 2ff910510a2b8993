// What Python calls, beside the public functions of the headers.
#include "fit.h"
#include "fit_policy.h"
#include "packing.h"
#include "shots.h"

typedef struct { int move, score, depth, nodes; } Opinion;

long perft(Position p, int depth) {
    Move moves[MOST_MOVES];
    long lines = 0;
    for (int i = legal_moves(p, moves); i--;) lines += depth > 1 ? perft(after(p, moves[i]), depth - 1) : 1;
    return lines;
}

int score_of(const Net *net, Position p) { return evaluate(net, p); }

// `game` has `quiet` positions before the one to move in. The caller puts its own index in each move's `step`.
Opinion opinion_of(Search *s, const Position *game, int quiet, int ending_plies, long nodes, Move *moves, int found) {
    Choice choice = choose(s, game, quiet, ending_plies, nodes, moves, found);
    return (Opinion){choice.move.step, choice.score, choice.depth, s->nodes};
}
