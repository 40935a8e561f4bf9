/* A seeded generator (SplitMix64), so that a failing property test fails again. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t random_bits(uint64_t *seed)
{
    uint64_t z = *seed += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
}

static inline float random_between(uint64_t *seed, float low, float high)
{
    return low + (high - low) * (float)(random_bits(seed) >> 40) / (float)(1 << 24);
}

static inline bool random_chance(uint64_t *seed, float share)
{
    return random_between(seed, 0, 1) < share;
}

#endif
