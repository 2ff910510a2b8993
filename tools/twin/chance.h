// Seeded random numbers (a linear congruential generator, of which only the high bits are used).
#pragma once
#include <stdint.h>

typedef uint64_t Chance;

static inline uint32_t below(Chance *chance, uint32_t limit) {
    *chance = *chance * 6364136223846793005ULL + 1442695040888963407ULL;
    return (*chance >> 32) * limit >> 32;
}
