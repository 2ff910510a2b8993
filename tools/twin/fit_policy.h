// Fits the move order's weights to the moves that were chosen: softmax loss, by AdaGrad.
#pragma once
#include "selfplay.h"

// The second keeps the weight of a pattern that was hardly seen near 0.
static const float POLICY_RATE = 0.15f, POLICY_DAMPING = 4;

// Trains on `draws` random samples, and writes the weights as they ship. Gives the loss over the last tenth.
double fit_policy(const Sample *samples, long size, long draws, Rng seed, int8_t *policy, long weight_count) {
    struct { float value, squares; } *weights = calloc(weight_count, sizeof *weights);
    double loss = 0, counted = 0;
    for (long done = 0; done < draws; done++) {
        Sample sample = samples[random_below(&seed, size)];
        if (sample.step == NO_MOVE) continue;
        Position p = {sample.own, sample.other, sample.kings, true};
        Move moves[MOST_MOVES];
        Indexes picked[MOST_MOVES];
        float odds[MOST_MOVES], all_odds = 0;
        int found = steps(p, moves);
        for (int i = 0; i < found; i++) {
            float logit = 0;
            picked[i] = weights_picked(p, moves[i].step);
            for (int each = 0; each < WEIGHTS_A_STEP; each++) logit += weights[picked[i][each]].value;
            all_odds += odds[i] = expf(logit);
        }
        for (int i = 0; i < found; i++) {
            bool was_chosen = moves[i].step == sample.step;
            float gradient = odds[i] / all_odds - was_chosen;
            if (was_chosen && done >= draws - draws / 10) loss -= logf(odds[i] / all_odds), counted++;
            for (int each = 0; each < WEIGHTS_A_STEP; each++) {
                int at = picked[i][each];
                weights[at].squares += gradient * gradient;
                weights[at].value -= POLICY_RATE * gradient / sqrtf(weights[at].squares + POLICY_DAMPING);
            }
        }
    }
    for (long i = 0; i < weight_count; i++) policy[i] = max(-127, min(127, lrintf(weights[i].value * PROMISE_PER_LOGIT)));
    free(weights);
    return loss / counted;
}
