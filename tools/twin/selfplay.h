// Games of the engine against itself, turned into positions with a value to learn.
#pragma once
#include "rng.h"
#include "search.h"

// Red is to move. `value` runs from -1 (lost) to 1 (won).
typedef struct { uint32_t own, other, kings; float value; } Sample;

enum {
    LONGEST_GAME = 260,
    // Kings that go to and fro for this long give no more useful samples.
    MOST_QUIET_PLIES = 40,
    // The search must also evaluate positions that good play never reaches, so one move in this many is random.
    RANDOM_MOVE_ODDS = 32,
    // Inside the tables values are exact and free, so a game goes on there for a few random moves.
    PLIES_IN_TABLES = 4,
};
// A win is worth less the further off it is. That slope is what makes progress in a won position.
static const float DISCOUNT = 0.999f, TABLE_DISCOUNT = 0.998f;

// How a position's move was chosen.
typedef enum { SEARCHED, FORCED, RANDOM } MoveSource;

static float value_of(int score) {
    if (abs(score) < DECIDED) return tanhf(score / (2.0f * UNITS_A_LOGIT));
    int plies = abs(score) > TABLE_WIN ? WIN - abs(score) : TABLE_WIN - abs(score) - 20;
    return copysignf(powf(TABLE_DISCOUNT, plies + 2), score);
}

// A few pieces anywhere: endings are far more varied than games would show.
static Position random_ending(Rng *rng) {
    Position p = {.red = true};
    int pieces = 2 + random_below(rng, 4), kings_in_ten = random_below(rng, 9);
    for (int side = 0; side < 2; side++, p = passed(p)) {
        int wanted = pieces + (int[]){-1, 0, 0, 0, 0, 1}[random_below(rng, 6)];
        while (count(p.own) < wanted) {
            Bits square = 1ULL << random_below(rng, 35) & BOARD & ~p.other;
            p.own |= square;
            if ((int)random_below(rng, 10) < kings_in_ten || square & (p.red ? WHITE_HOME : RED_HOME))
                p.kings |= square;
        }
    }
    return p;
}

// Prefers a move that offers no capture, or most games would be decided by it.
static Move random_move(Position p, const Move *moves, int found, Rng *rng) {
    Move move = moves[random_below(rng, found)];
    for (int tries = 2; tries-- && jumpers(after(p, move));) move = moves[random_below(rng, found)];
    return move;
}

// Fills in the positions, their own values and how each one's move was chosen. Gives the index of the last.
static int play_game(Search *s, Rng *rng, Position *game, float *values, MoveSource *sources) {
    game[0] = random_below(rng, 10) < 3 ? random_ending(rng) : START;
    int random_plies = same(game[0], START) ? 2 + random_below(rng, 9) : 0;
    for (int ply = 0, quiet = 0, decided = 0, level = 0, in_tables = 0;; ply++) {
        Position p = game[ply];
        Move moves[MOST_MOVES];
        int found = legal_moves(p, moves), score = -WIN;
        bool exact = !found || table_score(s, p, 0, &score);
        if (!exact && found > 1) {
            // Enough of the past to avoid going round in circles, but too little to fade the scores.
            int past = min(quiet, 8);
            score = choose(s, game + ply - past, past, moves, found).score;
        }
        float value = values[ply] = value_of(score);
        sources[ply] = exact ? RANDOM : found == 1 ? FORCED : SEARCHED;
        if (exact && (!found || in_tables++ == PLIES_IN_TABLES)) return ply;
        if (sources[ply] == SEARCHED) {
            decided = fabsf(value) > 0.85f ? decided + 1 : 0;
            level = fabsf(value) < 0.03f && count(p.own | p.other) <= 10 ? level + 1 : 0;
            if (quiet >= MOST_QUIET_PLIES) values[ply] *= 0.7f;
            if (quiet >= MOST_QUIET_PLIES || ply >= LONGEST_GAME - 40) return ply;
            if (decided > 4 + (int)random_below(rng, 60) || level > 12) return ply;
            if (ply < random_plies || !random_below(rng, RANDOM_MOVE_ODDS)) sources[ply] = RANDOM;
        }
        Move move = sources[ply] == RANDOM ? random_move(p, moves, found, rng) : moves[0];
        quiet = is_quiet(p, move) ? quiet + 1 : 0;
        game[ply + 1] = after(p, move);
    }
}

// Fills `samples`. `hindsight`, the lambda of TD learning, is the share of a value that comes from the next position.
void self_play(const Net *net, long nodes, float hindsight, Rng seed, Sample *samples, long wanted) {
    Search *s = new_search(net, nodes, true);
    Position game[LONGEST_GAME];
    float values[LONGEST_GAME];
    MoveSource sources[LONGEST_GAME];
    while (wanted) {
        int last = play_game(s, &seed, game, values, sources);
        for (int ply = last; ply >= 0 && wanted; ply--) {
            if (ply < last && sources[ply] != RANDOM)
                values[ply] += (sources[ply] == FORCED ? 1 : hindsight) * (-DISCOUNT * values[ply + 1] - values[ply]);
            Position p = as_red(game[ply]);
            if (p.own && !jumpers(p) && sources[ply] != FORCED)
                samples[--wanted] = (Sample){packed(p.own), packed(p.other), packed(p.kings), values[ply]};
        }
    }
    free_search(s);
}
