// Games of the engine against itself, turned into positions with a value to learn.
#pragma once
#include "rng.h"
#include "search.h"

// Red is to move. `value` runs from -1 (lost) to 1 (won). `step` is the search's choice, or NO_MOVE.
typedef struct { Bits own, other, kings; float value; int step; } Sample;

enum {
    LONGEST_GAME = 100 + 10 * PIECES_A_SIDE,
    // Kings that go to and fro for this long give no more useful samples.
    MOST_QUIET_PLIES = DRAW_PLIES / 2,
    // The search must also evaluate positions that good play never reaches, so one move in this many is random.
    RANDOM_MOVE_ODDS = SQUARES,
    // Inside the tables values are exact and free, so a game goes on there for a few random moves.
    PLIES_IN_TABLES = 4,
};
// A win is worth less the further off it is. That slope is what makes progress in a won position.
static const float DISCOUNT = 0.999f, TABLE_DISCOUNT = 0.998f;

// How a position's move was chosen.
typedef enum { SEARCHED, FORCED, RANDOM } MoveSource;

static float value_of(int score) {
    if (abs(score) < DECIDED) return tanhf(score / (2.0f * SCORE_PER_LOGIT));
    int plies = abs(score) > TABLE_WIN ? WIN - abs(score) : TABLE_WIN - abs(score) - 20;
    return copysignf(powf(TABLE_DISCOUNT, plies + 2), score);
}

// A few pieces anywhere: endings are far more varied than games would show. Now and then there are any number, since a
// player can set up any position.
static Position random_ending(Rng *rng) {
    Position p = {.red = true};
    int pieces = 2 + random_below(rng, 4), kings_in_ten = random_below(rng, KINGS_FLY ? 5 : 9);
    bool is_any = !random_below(rng, 16);
    for (int side = 0; side < 2; side++, p = passed(p)) {
        int wanted = pieces + (int[]){-1, 0, 0, 0, 0, 1}[random_below(rng, 6)];
        if (is_any) wanted = 1 + random_below(rng, PIECES_A_SIDE), kings_in_ten = random_below(rng, 11);
        while (count(p.own) < wanted) {
            Bits square = square_at(random_below(rng, SQUARES)) & ~p.other;
            p.own |= square;
            if ((int)random_below(rng, 10) < kings_in_ten || square & far_row(p.red)) p.kings |= square;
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

// The index of a step among those of `as_red(p)`.
static int step_as_red(Position p, Move move) {
    Bits from = move.moved & p.own, to = move.moved ^ from;
    return STEP_INDEX[true][is_quiet(p, move)][lowest(p.red ? from : turned(from))][lowest(p.red ? to : turned(to))];
}

// Fills in the positions, a sample with each one's own value, and how its move was chosen. Gives the index of the last.
static int play_game(Search *s, long nodes, Rng *rng, Position *game, Sample *samples, MoveSource *sources) {
    forget(s);
    game[0] = random_below(rng, 10) < 3 ? random_ending(rng) : START;
    int random_plies = same(game[0], START) ? 2 + random_below(rng, PIECES_A_SIDE - 3) : 0;
    for (int ply = 0, quiet = 0, decided = 0, level = 0, in_tables = 0;; ply++) {
        Position p = game[ply], seen = as_red(p);
        Move moves[MOST_MOVES];
        int found = legal_moves(p, moves), score = -WIN, step = NO_MOVE;
        bool exact = !found || table_score(p, 0, &score);
        if (!exact && found > 1) {
            // Enough of the past to avoid going round in circles, but too little to fade the scores.
            int past = min(quiet, 8);
            score = choose(s, game + ply - past, past, MOST_PLIES + 1, nodes, moves, found).score;
            if (!moves[0].captured) step = step_as_red(p, moves[0]);
        }
        float value = value_of(score);
        samples[ply] = (Sample){seen.own, seen.other, seen.kings, value, step};
        sources[ply] = exact ? RANDOM : found == 1 ? FORCED : SEARCHED;
        if (exact && (!found || in_tables++ == PLIES_IN_TABLES)) return ply;
        if (ply == 2 * LONGEST_GAME - 1) return samples[ply].value = 0, ply;
        if (sources[ply] == SEARCHED) {
            decided = fabsf(value) > 0.85f ? decided + 1 : 0;
            level = fabsf(value) < 0.03f && count(p.own | p.other) <= 10 ? level + 1 : 0;
            if (quiet >= MOST_QUIET_PLIES) samples[ply].value *= 0.7f;
            if (quiet >= MOST_QUIET_PLIES || ply >= LONGEST_GAME) return ply;
            // Many kings on both sides make a long game, and teach nothing that a real one needs.
            if (count(p.kings) > 10 && ply > 4) return ply;
            if (decided > 4 + (int)random_below(rng, 60) || level > 12) return ply;
            if (ply < random_plies || !random_below(rng, RANDOM_MOVE_ODDS)) sources[ply] = RANDOM;
        }
        Move move = sources[ply] == RANDOM ? random_move(p, moves, found, rng) : moves[0];
        quiet = is_quiet(p, move) ? quiet + 1 : 0;
        game[ply + 1] = after(p, move);
    }
}

// Fills `samples`. `hindsight`, the lambda of TD learning, is the share of a value that comes from the next position.
void self_play(Search *s, long nodes, float hindsight, Rng seed, Sample *samples, long wanted) {
    // A game ends only at a move that was searched, and forced ones may come before it.
    Position game[2 * LONGEST_GAME];
    Sample seen[2 * LONGEST_GAME];
    MoveSource sources[2 * LONGEST_GAME];
    while (wanted) {
        int last = play_game(s, nodes, &seed, game, seen, sources);
        for (int ply = last; ply >= 0 && wanted; ply--) {
            float share = sources[ply] == FORCED ? 1 : hindsight;
            if (ply < last && sources[ply] != RANDOM)
                seen[ply].value += share * (-DISCOUNT * seen[ply + 1].value - seen[ply].value);
            if (game[ply].own && !jumpers(game[ply]) && sources[ply] != FORCED) samples[--wanted] = seen[ply];
        }
    }
}
