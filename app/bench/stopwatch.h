/* This thread's processor time, so that other programs on the machine do not count, or the wall's. */
#ifndef BENCH_STOPWATCH_H
#define BENCH_STOPWATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct bench_stopwatch {
    int64_t mark, cost; /* nanoseconds: the latest reading, and what taking one costs */
    bool on_wall;
} bench_stopwatch;

bench_stopwatch bench_stopwatch_start(bool on_wall);
/* Microseconds since the start or the last lap, less the cost of asking. */
double bench_lap(bench_stopwatch *watch);

#endif
