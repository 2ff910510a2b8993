// The twin of checkers_core/engine/patterns.py, which explains the layout of the weights.
#pragma once
#include <stdlib.h>
#include <string.h>

#include "board.h"

enum {
    BANDS = 4,
    STAGES = 6,
    // Each side has these rows of weights, the mover's first.
    BAND_ROWS = 0,
    SQUARE_ROWS = BAND_ROWS + BANDS * 256,
    MATERIAL_ROWS = SQUARE_ROWS + STAGES * 2 * 32,
    ROWS_A_SIDE = MATERIAL_ROWS + 13 * 13,
    ROWS = 2 * ROWS_A_SIDE,
    WEIGHTS = ROWS * LANES,
    UNITS_A_LOGIT = 512,
};
static const int STAGE[13] = {0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5};

// Compilers do not reliably find the vector instructions by themselves.
typedef int16_t Chunk __attribute__((vector_size(64)));
enum { CHUNKS = LANES / 32 };
typedef Chunk Lanes[CHUNKS];

// The weights, with each man's own row already added to its band's.
typedef struct { Lanes rows[ROWS], bands[2][STAGES][BANDS][256]; } Net;

// Drops the spare bits.
static inline uint32_t packed(Bits bits) {
    return (bits & 0xff) | (bits >> 1 & 0xff00) | (bits >> 2 & 0xff0000) | (bits >> 3 & 0xff000000);
}

static inline int square_row(int side, int stage, bool king, int square) {
    return side * ROWS_A_SIDE + SQUARE_ROWS + (stage * 2 + king) * 32 + square;
}

static inline int band_row(int side, int band, int men) { return side * ROWS_A_SIDE + BAND_ROWS + band * 256 + men; }

static inline int material_row(int side, int men, int kings) {
    return side * ROWS_A_SIDE + MATERIAL_ROWS + men * 13 + kings;
}

static inline void add(Chunk *restrict sum, const Chunk *restrict row) {
    for (int chunk = 0; chunk < CHUNKS; chunk++) sum[chunk] += row[chunk];
}

long weights_size(void) { return 2 * WEIGHTS; }
void free_net(Net *net) { free(net); }

// Takes the weights in the form in which they ship.
Net *new_net(const uint8_t *stored) {
    Net *net = aligned_alloc(64, sizeof *net);
    for (int i = 0; i < WEIGHTS; i++)
        net->rows[i / LANES][i % LANES / 32][i % 32] = stored[i] + 256 * stored[WEIGHTS + i] - STORED_OFFSET;
    for (int i = 0; i < 2 * STAGES * BANDS * 256; i++) {
        int men = i % 256, band = i / 256 % BANDS, stage = i / 256 / BANDS % STAGES, side = i / 256 / BANDS / STAGES;
        Chunk *sum = memcpy(net->bands[side][stage][band][men], net->rows[band_row(side, band, men)], sizeof(Lanes));
        for (; men; men &= men - 1) add(sum, net->rows[square_row(side, stage, false, band * 8 + lowest(men))]);
    }
    return net;
}

static inline int evaluate(const Net *net, Position p) {
    p = as_red(p);
    Lanes sum = {{0}};
    for (int side = 0; side < 2; side++) {
        Bits pieces = side ? p.other : p.own;
        uint32_t men = packed(pieces & ~p.kings), kings = packed(pieces & p.kings);
        int stage = STAGE[count(pieces)];
        add(sum, net->rows[material_row(side, count(men), count(kings))]);
        for (int band = 0; band < BANDS; band++) add(sum, net->bands[side][stage][band][men >> 8 * band & 255]);
        for (; kings; kings &= kings - 1) add(sum, net->rows[square_row(side, stage, true, lowest(kings))]);
    }
    Chunk total = {0};
    for (int chunk = 0; chunk < CHUNKS; chunk++) total += sum[chunk] & (sum[chunk] > 0);
    int score = 0;
    for (int lane = 0; lane < 32; lane += 2) score += total[lane] - total[lane + 1];
    return score;
}
