// The twin of checkers_core/engine/policy.py. neighbourhoods.py beside it explains the weights.
#pragma once
#include "board.h"

typedef int32_t Indexes __attribute__((vector_size(16), aligned(4)));
typedef struct { Bits squares; Indexes when_empty, strides[WIDTH]; } Neighbourhood;

// By the side to move and the step. Python fills them in.
Neighbourhood neighbourhoods[2][STEP_COUNT];

static inline Indexes weights_picked(Position p, int step) {
    const Neighbourhood *around = &neighbourhoods[p.red][step];
    Indexes picked = around->when_empty;
    for (Bits pieces = (p.own | p.other) & around->squares; pieces; pieces &= pieces - 1)
        picked += around->strides[lowest(pieces)] * (pieces & -pieces & p.own ? OWN : OTHER);
    return picked;
}

static inline int promise_of(const int8_t *policy, Position p, int step) {
    Indexes picked = weights_picked(p, step);
    int promise = 0;
    for (int i = 0; i < WEIGHTS_A_STEP; i++) promise += policy[picked[i]];
    return promise;
}
