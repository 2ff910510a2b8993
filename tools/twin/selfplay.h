// Games of the engine against itself, turned into positions with a value to learn.
#pragma once
#include "chance.h"
#include "search.h"

// Red is to move. `value` runs from -1 (lost) to 1 (won).
typedef struct { uint32_t own, other, kings; float value; } Sample;

enum {
    LONGEST_GAME = 260,
    // Kings that shuffle for this long teach nothing more.
    MOST_QUIET_PLIES = 40,
    // The search must also judge positions that good play never reaches, so one move in this many is random.
    WHIM = 32,
    // Inside the tables values are exact and free, so a game wanders on there for a few moves.
    WANDER = 4,
};
// A win is worth less the further off it is. That slope is what makes progress in a won position.
static const float DISCOUNT = 0.999f, TABLE_DISCOUNT = 0.998f;

typedef enum { SEARCHED, FORCED, LEFT_THE_PATH } Manner;

static float value_of(int score) {
    if (abs(score) < DECIDED) return tanhf(score / (2.0f * UNITS_A_LOGIT));
    int plies = abs(score) > TABLE_WIN ? WIN - abs(score) : TABLE_WIN - abs(score) - 20;
    return copysignf(powf(TABLE_DISCOUNT, plies + 2), score);
}

// A few pieces anywhere: endings are far more varied than games would show.
static Position scattered(Chance *chance) {
    Position p = {.red = true};
    int pieces = 2 + below(chance, 4), kings_in_ten = below(chance, 9);
    for (int side = 0; side < 2; side++, p = passed(p)) {
        int wanted = pieces + (int[]){-1, 0, 0, 0, 0, 1}[below(chance, 6)];
        while (count(p.own) < wanted) {
            Bits square = 1ULL << below(chance, 35) & BOARD & ~p.other;
            p.own |= square;
            if ((int)below(chance, 10) < kings_in_ten || square & (p.red ? WHITE_HOME : RED_HOME)) p.kings |= square;
        }
    }
    return p;
}

// Prefers a move that offers no capture, or most games would be decided by it.
static Move whim(Position p, const Move *moves, int found, Chance *chance) {
    Move move = moves[below(chance, found)];
    for (int tries = 2; tries-- && jumpers(after(p, move));) move = moves[below(chance, found)];
    return move;
}

// Fills in the positions, their own values and how each was left. Gives the index of the last.
static int play_game(Search *s, Chance *chance, Position *game, float *values, Manner *manners) {
    game[0] = below(chance, 10) < 3 ? scattered(chance) : START;
    int random_plies = same(game[0], START) ? 2 + below(chance, 9) : 0;
    for (int ply = 0, quiet = 0, decided = 0, level = 0, wandered = 0;; ply++) {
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
        manners[ply] = exact ? LEFT_THE_PATH : found == 1 ? FORCED : SEARCHED;
        if (exact && (!found || wandered++ == WANDER)) return ply;
        if (manners[ply] == SEARCHED) {
            decided = fabsf(value) > 0.85f ? decided + 1 : 0;
            level = fabsf(value) < 0.03f && count(p.own | p.other) <= 10 ? level + 1 : 0;
            if (quiet >= MOST_QUIET_PLIES) values[ply] *= 0.7f;
            if (quiet >= MOST_QUIET_PLIES || ply >= LONGEST_GAME - 40) return ply;
            if (decided > 4 + (int)below(chance, 60) || level > 12) return ply;
            if (ply < random_plies || !below(chance, WHIM)) manners[ply] = LEFT_THE_PATH;
        }
        Move move = manners[ply] == LEFT_THE_PATH ? whim(p, moves, found, chance) : moves[0];
        quiet = is_quiet(p, move) ? quiet + 1 : 0;
        game[ply + 1] = after(p, move);
    }
}

// Fills `samples`. `hindsight` is how much of a position's value comes from the next one's, and not its own search.
void self_play(const Net *net, long nodes, float hindsight, Chance seed, Sample *samples, long wanted) {
    Search *s = new_search(net, nodes, true);
    Position game[LONGEST_GAME];
    float values[LONGEST_GAME];
    Manner manners[LONGEST_GAME];
    while (wanted) {
        int last = play_game(s, &seed, game, values, manners);
        for (int ply = last; ply >= 0 && wanted; ply--) {
            if (ply < last && manners[ply] != LEFT_THE_PATH)
                values[ply] += (manners[ply] == FORCED ? 1 : hindsight) * (-DISCOUNT * values[ply + 1] - values[ply]);
            Position p = as_red(game[ply]);
            if (p.own && !jumpers(p) && manners[ply] != FORCED)
                samples[--wanted] = (Sample){packed(p.own), packed(p.other), packed(p.kings), values[ply]};
        }
    }
    free_search(s);
}
