// The twin of checkers_core/engine/patterns.py. features.py beside it explains the rows.
#pragma once
#include <stdlib.h>
#include <string.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

#include "board.h"

enum { ROWS = 2 * ROWS_A_SIDE, WEIGHTS = ROWS * LANES };

// Compilers do not reliably find the vector instructions by themselves.
typedef int16_t Chunk __attribute__((vector_size(64)));
enum { CHUNKS = LANES / 32 };
typedef Chunk Lanes[CHUNKS];

// The weights. In `blocks`, each man's own row is already added to its block's.
typedef struct { Lanes rows[ROWS], blocks[2][STAGE_COUNT][SQUARE_ROWS]; } Net;

// The row, among one side's, for the pattern that its men make in a block.
static inline int block_row(int side, int block, Bits men) {
#ifdef __BMI2__
    return BLOCK_ROWS[side][block] + _pext_u64(men, BLOCKS[side][block]);
#else
    int row = BLOCK_ROWS[side][block];
    for (Bits left = men & BLOCKS[side][block]; left; left &= left - 1)
        row += 1 << count(BLOCKS[side][block] & ((left & -left) - 1));
    return row;
#endif
}

// For the lowest of `squares`.
static inline int square_row(int side, int stage, bool king, Bits squares) {
    return side * ROWS_A_SIDE + SQUARE_ROWS + (stage * 2 + king) * SQUARES + place_of(squares);
}

static inline int material_row(int side, Bits men, Bits kings) {
    return side * ROWS_A_SIDE + MATERIAL_ROWS + count(men) * (PIECES_A_SIDE + 1) + count(kings);
}

static inline void add(Chunk *restrict sum, const Chunk *restrict row) {
    for (int chunk = 0; chunk < CHUNKS; chunk++) sum[chunk] += row[chunk];
}

static inline int score_of_lanes(const Chunk *sum) {
    Chunk total = {0};
    for (int chunk = 0; chunk < CHUNKS; chunk++) total += sum[chunk] & (sum[chunk] > 0);
    int score = 0;
    for (int lane = 0; lane < 32; lane += 2) score += total[lane] - total[lane + 1];
    return score;
}

static void read_rows(const uint8_t *stored, Lanes *rows) {
    for (int i = 0; i < WEIGHTS; i++)
        rows[i / LANES][i % LANES / 32][i % 32] = stored[i] + 256 * stored[WEIGHTS + i] - STORED_OFFSET;
}

long weights_size(void) { return 2 * WEIGHTS; }
void free_net(Net *net) { free(net); }

// Takes the weights in the form in which they ship.
Net *new_net(const uint8_t *stored) {
    Net *net = aligned_alloc(64, sizeof *net);
    read_rows(stored, net->rows);
    for (int i = 0; i < 2 * STAGE_COUNT * BLOCK_COUNT; i++) {
        int block = i % BLOCK_COUNT, stage = i / BLOCK_COUNT % STAGE_COUNT, side = i / BLOCK_COUNT / STAGE_COUNT;
        Bits men = 0;
        do {
            int row = block_row(side, block, men);
            Chunk *sum = memcpy(net->blocks[side][stage][row], net->rows[side * ROWS_A_SIDE + row], sizeof(Lanes));
            for (Bits left = men; left; left &= left - 1) add(sum, net->rows[square_row(side, stage, false, left)]);
        } while ((men = (men - BLOCKS[side][block]) & BLOCKS[side][block]));
    }
    return net;
}

static inline int evaluate(const Net *net, Position p) {
    p = as_red(p);
    Lanes sum = {{0}};
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        Bits pieces = side ? p.other : p.own, men = pieces & ~p.kings, kings = pieces & p.kings;
        int stage = STAGES[count(pieces)];
        add(sum, net->rows[material_row(side, men, kings)]);
        for (int block = 0; block < BLOCK_COUNT; block++)
            add(sum, net->blocks[side][stage][block_row(side, block, men)]);
        for (; kings; kings &= kings - 1) add(sum, net->rows[square_row(side, stage, true, kings)]);
    }
    return score_of_lanes(sum);
}
