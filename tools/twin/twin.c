// What Python calls, beside the public functions of the headers.
#include "fit.h"
#include "shots.h"

typedef struct { int move, score, depth; } Opinion;

long perft(Position p, int depth) {
    Move moves[MOST_MOVES];
    long lines = 0;
    for (int i = legal_moves(p, moves); i--;) lines += depth > 1 ? perft(after(p, moves[i]), depth - 1) : 1;
    return lines;
}

int score_of(const Net *net, Position p) { return evaluate(net, p); }

// `game` has `quiet` positions before the one to move in. The caller puts its own index in each move's `step`.
Opinion opinion_of(const Net *net, const Position *game, int quiet, Move *moves, int found, long nodes, bool tables) {
    Search *s = new_search(net, nodes, tables);
    Choice choice = choose(s, game, quiet, moves, found);
    free_search(s);
    return (Opinion){choice.move.step, choice.score, choice.depth};
}
