// Fits the weights to samples: logistic loss, by Adam on small batches.
#pragma once
#include "selfplay.h"

// What a square means in every stage is learnt in one shared row, and each stage learns only how it differs.
enum { SHARED_ROWS = 2 * 2 * 32, ALL_ROWS = ROWS + SHARED_ROWS, BATCH = 4096 };
// A pattern is seen far less often than a square. So it has a higher learning rate, and more weight decay too, or
// a rare one would be overfitted.
static const float BAND_RATE_FACTOR = 2, BAND_DECAY = 0.2f, DECAY = 0.02f;

typedef float Row[LANES];
// The weights and Adam's state.
typedef struct { Row weights[ALL_ROWS], momentum[ALL_ROWS], variance[ALL_ROWS]; } Learner;

typedef float Floats __attribute__((vector_size(64), aligned(4), may_alias));
typedef int32_t Flags __attribute__((vector_size(64)));
enum { FLOAT_CHUNKS = LANES / 16 };
static const Floats SIGNS = {1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1};

static inline void add_row(void *restrict sum, const void *restrict row) {
    for (int chunk = 0; chunk < FLOAT_CHUNKS; chunk++) ((Floats *)sum)[chunk] += ((const Floats *)row)[chunk];
}

// The shared row behind a row, or 0 if there is none.
static inline int shared_row(int row) {
    int within = row % ROWS_A_SIDE - SQUARE_ROWS;
    return within >= 0 && within < STAGES * 64 ? ROWS + row / ROWS_A_SIDE * 64 + within % 64 : 0;
}

static void combine(const Learner *learner, Row *rows) {
    memcpy(rows, learner->weights, ROWS * sizeof(Row));
    for (int row = 0; row < ROWS; row++)
        if (shared_row(row)) add_row(rows[row], learner->weights[shared_row(row)]);
}

static inline int rows_of(Sample sample, int *rows) {
    int found = 0;
    for (int side = 0; side < 2; side++) {
        uint32_t pieces = side ? sample.other : sample.own, men = pieces & ~sample.kings;
        int stage = STAGE[count(pieces)];
        rows[found++] = material_row(side, count(men), count(pieces ^ men));
        for (int band = 0; band < BANDS; band++)
            if (men >> 8 * band & 255) rows[found++] = band_row(side, band, men >> 8 * band & 255);
        for (; pieces; pieces &= pieces - 1)
            rows[found++] = square_row(side, stage, sample.kings >> lowest(pieces) & 1, lowest(pieces));
    }
    return found;
}

// Adds one sample's gradient to `gradients`, and gives its squared error.
static inline float backpropagate(Sample sample, const Row *weights, Row *gradients) {
    int rows[2 * (1 + BANDS + 12)], found = rows_of(sample, rows);
    Floats sum[FLOAT_CHUNKS] = {{0}}, total = {0};
    for (int i = 0; i < found; i++) add_row(sum, weights[rows[i]]);
    float logit = 0;
    for (int chunk = 0; chunk < FLOAT_CHUNKS; chunk++) total += (Floats)((Flags)sum[chunk] & (sum[chunk] > 0));
    for (int lane = 0; lane < 16; lane++) logit += total[lane] * SIGNS[lane];
    float error = 2 / (1 + expf(-logit)) - 1 - sample.value;
    for (int chunk = 0; chunk < FLOAT_CHUNKS; chunk++)
        sum[chunk] = (Floats)((Flags)(SIGNS * error) & (sum[chunk] > 0));
    for (int i = 0; i < found; i++) add_row(gradients[rows[i]], sum);
    return error * error;
}

static void adam_step(Learner *learner, Row *gradients, float rate) {
    for (int row = 0; row < ALL_ROWS; row++) {
        if (row < ROWS && shared_row(row)) add_row(gradients[shared_row(row)], gradients[row]);
        bool is_band = row < ROWS && row % ROWS_A_SIDE < SQUARE_ROWS;
        float keep = 1 - rate * (is_band ? BAND_DECAY : DECAY), stride = rate * (is_band ? BAND_RATE_FACTOR : 1);
        float *weight = learner->weights[row], *momentum = learner->momentum[row], *variance = learner->variance[row];
        for (int lane = 0; lane < LANES; lane++) {
            float gradient = gradients[row][lane];
            // The tiny terms keep an unused row out of the denormal numbers, which are slow.
            momentum[lane] += 0.1f * (gradient + 1e-20f - momentum[lane]);
            variance[lane] += 0.005f * (gradient * gradient + 1e-20f - variance[lane]);
            weight[lane] = keep * weight[lane] - stride * momentum[lane] / sqrtf(variance[lane] + 1.0f);
            gradients[row][lane] = 0;
        }
    }
}

long learner_size(void) { return sizeof(Learner); }

void start_learning(Learner *learner, Rng seed) {
    memset(learner, 0, sizeof *learner);
    for (int row = ROWS; row < ALL_ROWS; row++)
        for (int lane = 0; lane < LANES; lane++)
            learner->weights[row][lane] = (random_below(&seed, 2001) - 1000.0f) * 2e-5f;
}

// Trains on `draws` random samples while the rate falls evenly to `last_rate`. Gives their root mean square error.
double fit(Learner *learner, const Sample *samples, long size, long draws, float rate, float last_rate, Rng seed) {
    Row *weights = aligned_alloc(64, ROWS * sizeof(Row)), *gradients = aligned_alloc(64, ALL_ROWS * sizeof(Row));
    memset(gradients, 0, ALL_ROWS * sizeof(Row));
    double total = 0;
    for (long done = 0; done < draws; done += BATCH) {
        Sample batch[BATCH];
        for (int i = 0; i < BATCH; i++) batch[i] = samples[random_below(&seed, size)];
        combine(learner, weights);
        for (int i = 0; i < BATCH; i++) total += backpropagate(batch[i], weights, gradients);
        if (rate) adam_step(learner, gradients, rate + (last_rate - rate) * done / draws);
    }
    free(weights);
    free(gradients);
    return sqrt(total / draws);
}

// Writes the weights in the form in which they ship.
void round_weights(const Learner *learner, uint8_t *stored) {
    Row *weights = malloc(ROWS * sizeof(Row));
    combine(learner, weights);
    for (int i = 0; i < WEIGHTS; i++) {
        int weight = lrintf(weights[i / LANES][i % LANES] * UNITS_A_LOGIT) + STORED_OFFSET;
        stored[i] = weight, stored[WEIGHTS + i] = weight >> 8;
    }
    free(weights);
}
