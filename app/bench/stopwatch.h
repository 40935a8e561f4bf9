/* This thread's processor time, so that other programs on the machine do not count. */
#ifndef BENCH_STOPWATCH_H
#define BENCH_STOPWATCH_H

#include <stdint.h>

typedef struct bench_stopwatch {
    int64_t mark, cost; /* nanoseconds: the latest reading, and what taking one costs */
} bench_stopwatch;

bench_stopwatch bench_stopwatch_start(void);
/* Microseconds since the start or the last lap, less the cost of asking. */
double bench_lap(bench_stopwatch *watch);

#endif
