// A small seeded generator for effects, benchmarks and tests. The rules never use it.
#pragma once
#include "core/base.h"

typedef struct {
    uint64_t state; // any value is a good seed
} Random;

// SplitMix64.
static inline uint32_t random_next(Random *random)
{
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

// From low to high, both included.
static inline int random_between(Random *random, int low, int high)
{
    return low + (int)((uint64_t)random_next(random) * (uint64_t)(high - low + 1) >> 32);
}

static inline bool random_one_in(Random *random, int odds)
{
    return random_between(random, 1, odds) == 1;
}

static inline float random_real(Random *random, float low, float high)
{
    return low + (high - low) * (float)(random_next(random) >> 8) / 16777216.0F;
}
