// Seeded random numbers (a linear congruential generator, of which only the high bits are used).
#pragma once
#include <stdint.h>

typedef uint64_t Rng;

static inline uint32_t random_below(Rng *rng, uint32_t limit) {
    *rng = *rng * 6364136223846793005ULL + 1442695040888963407ULL;
    return (*rng >> 32) * limit >> 32;
}
