// Fits the evaluation's weights to samples: logistic loss, by RMSprop on small batches.
// Each batch is scored with the rounded weights, and its gradient is added up in 16 bits. That halves the memory to be
// read, which is where the time goes.
#pragma once
#include "selfplay.h"

// What a square means in every stage is learnt in one shared row, and each stage learns only how it differs.
enum { SHARED_ROWS = 2 * 2 * SQUARES, BATCH = 4096, GRADIENT_UNITS = 24 };
// A pattern is seen far less often than a square. So it has a higher learning rate, and more weight decay too, or
// a rare one would be overfitted.
static const float BLOCK_RATE_FACTOR = 2, BLOCK_DECAY = 0.2f, DECAY = 0.02f;

typedef float Row[LANES];
// The weights are `start` plus `change`. Only the change decays, so what was known at the start is not forgotten.
typedef struct {
    int16_t start[ROWS][LANES];
    Row change[ROWS + SHARED_ROWS];
    float variance[ROWS + SHARED_ROWS], batches;
} Learner;

// The shared row behind a row, counted from the first of them, or -1 if there is none.
static inline int shared_row(int row) {
    int within = row % ROWS_A_SIDE - SQUARE_ROWS;
    if (within < 0 || within >= MATERIAL_ROWS - SQUARE_ROWS) return -1;
    return row / ROWS_A_SIDE * 2 * SQUARES + within % (2 * SQUARES);
}

static inline void round_row(const Learner *learner, int row, int16_t *restrict rounded) {
    static const Row NONE;
    const float *shared = shared_row(row) < 0 ? NONE : learner->change[ROWS + shared_row(row)];
    for (int lane = 0; lane < LANES; lane++) {
        int change = rintf((learner->change[row][lane] + shared[lane]) * SCORE_PER_LOGIT);
        rounded[lane] = learner->start[row][lane] + change;
    }
}

static inline int rows_of(Sample sample, int *rows) {
    int found = 0;
    for (int side = 0; side < 2; side++) {
        Bits pieces = side ? sample.other : sample.own, men = pieces & ~sample.kings;
        int stage = STAGES[count(pieces)];
        rows[found++] = material_row(side, men, pieces ^ men);
        for (int block = 0; block < BLOCK_COUNT; block++) {
            rows[found] = side * ROWS_A_SIDE + block_row(side, block, men);
            found += !!(men & BLOCKS[side][block]);
        }
        for (; pieces; pieces &= pieces - 1)
            rows[found++] = square_row(side, stage, pieces & -pieces & sample.kings, pieces);
    }
    return found;
}

// Adds one sample's gradient to `gradients`, and gives its squared error.
static inline float backpropagate(Sample sample, const Lanes *weights, Lanes *gradients, Rng *rng) {
    int rows[2 * (1 + BLOCK_COUNT + PIECES_A_SIDE) + 1], found = rows_of(sample, rows);
    Lanes sum = {{0}};
    for (int i = 0; i < found; i++) add(sum, weights[rows[i]]);
    float error = 2 / (1 + expf((float)-score_of_lanes(sum) / SCORE_PER_LOGIT)) - 1 - sample.value;
    // It is rounded up or down by chance, so that small errors count too.
    int16_t units = floorf(error * GRADIENT_UNITS + random_below(rng, 1024) / 1024.0f + 1 / 2048.0f);
    if (!units) return error * error;
    Chunk signed_units;
    for (int lane = 0; lane < 32; lane++) signed_units[lane] = lane % 2 ? -units : units;
    for (int chunk = 0; chunk < CHUNKS; chunk++) sum[chunk] = signed_units & (sum[chunk] > 0);
    for (int i = 0; i < found; i++) add(gradients[rows[i]], sum);
    return error * error;
}

static inline void descend(Learner *learner, int row, const float *restrict gradient, float rate) {
    bool is_block = row < ROWS && row % ROWS_A_SIDE < SQUARE_ROWS;
    float squares[16] = {0}, square = 0, *variance = &learner->variance[row];
    for (int lane = 0; lane < LANES; lane += 16)
        for (int i = 0; i < 16; i++) squares[i] += gradient[lane + i] * gradient[lane + i];
    for (int i = 0; i < 16; i++) square += squares[i] / LANES;
    // The tiny terms keep an unused row out of the denormal numbers, which are slow.
    *variance += fmaxf(0.005f, 1 / learner->batches) * (square + 1e-20f - *variance);
    float keep = 1 - rate * (is_block ? BLOCK_DECAY : DECAY);
    float stride = rate * (is_block ? BLOCK_RATE_FACTOR : 1) / sqrtf(*variance + 1);
    for (int lane = 0; lane < LANES; lane++)
        learner->change[row][lane] = keep * learner->change[row][lane] - stride * (gradient[lane] + 1e-20f);
}

static void finish_batch(Learner *learner, Lanes *weights, Lanes *gradients, float rate) {
    Row shared[SHARED_ROWS] = {{0}}, gradient;
    learner->batches++;
    for (int row = 0; row < ROWS; row++) {
        int16_t units[LANES], rounded[LANES];
        memcpy(units, gradients[row], sizeof units);
        memset(gradients[row], 0, sizeof units);
        for (int lane = 0; lane < LANES; lane++) gradient[lane] = units[lane] * (1.0f / GRADIENT_UNITS);
        if (shared_row(row) >= 0)
            for (int lane = 0; lane < LANES; lane++) shared[shared_row(row)][lane] += gradient[lane];
        descend(learner, row, gradient, rate);
        round_row(learner, row, rounded);
        memcpy(weights[row], rounded, sizeof rounded);
    }
    for (int row = 0; row < SHARED_ROWS; row++) descend(learner, ROWS + row, shared[row], rate);
}

long learner_size(void) { return sizeof(Learner); }

// Starts from weights in the form in which they ship, or from random ones if there are none.
void start_learning(Learner *learner, const uint8_t *stored, Rng seed) {
    memset(learner, 0, sizeof *learner);
    for (int i = 0; stored && i < WEIGHTS; i++)
        learner->start[i / LANES][i % LANES] = stored[i] + 256 * stored[WEIGHTS + i] - STORED_OFFSET;
    for (int i = 0; !stored && i < SHARED_ROWS * LANES; i++)
        learner->change[ROWS + i / LANES][i % LANES] = (random_below(&seed, 2001) - 1000.0f) * 2e-5f;
}

// Writes the weights in the form in which they ship.
void round_weights(const Learner *learner, uint8_t *stored) {
    for (int row = 0; row < ROWS; row++) {
        int16_t rounded[LANES];
        round_row(learner, row, rounded);
        for (int lane = 0; lane < LANES; lane++) {
            int weight = rounded[lane] + STORED_OFFSET;
            stored[row * LANES + lane] = weight, stored[WEIGHTS + row * LANES + lane] = weight >> 8;
        }
    }
}

// Trains on `draws` random samples while the rate falls evenly to `last_rate`. Gives their root mean square error.
double fit(Learner *learner, const Sample *samples, long size, long draws, float rate, float last_rate, Rng seed) {
    Lanes *weights = aligned_alloc(64, 2 * ROWS * sizeof(Lanes)), *gradients = weights + ROWS;
    uint8_t *stored = malloc(weights_size());
    round_weights(learner, stored);
    read_rows(stored, weights);
    memset(gradients, 0, ROWS * sizeof(Lanes));
    double total = 0;
    for (long done = 0; done < draws; done += BATCH) {
        Sample batch[BATCH];
        for (int i = 0; i < BATCH; i++) batch[i] = samples[random_below(&seed, size)];
        for (int i = 0; i < BATCH; i++) total += backpropagate(batch[i], weights, gradients, &seed);
        if (rate) finish_batch(learner, weights, gradients, rate + (last_rate - rate) * done / draws);
    }
    free(weights);
    free(stored);
    return sqrt(total / draws);
}
