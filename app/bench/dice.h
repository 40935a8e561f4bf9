/* Seeded chance. POSIX fixes erand48's sequence, so a seed means the same everywhere. */
#ifndef BENCH_DICE_H
#define BENCH_DICE_H

#include <stdint.h>
#include <stdlib.h>

typedef struct bench_dice {
    unsigned short state[3];
} bench_dice;

/* One seed gives each of these its own sequence. */
typedef enum bench_stream { BENCH_STREAM_SITE = 1, BENCH_STREAM_STARTS, BENCH_STREAM_WANDERING } bench_stream;

static inline bench_dice bench_dice_seeded(uint32_t seed, bench_stream stream)
{
    return (bench_dice){{(unsigned short)stream, (unsigned short)seed, (unsigned short)(seed >> 16)}};
}

static inline double bench_roll(bench_dice *dice, double low, double high)
{
    return low + (high - low) * erand48(dice->state);
}

#endif
