#include "bench/stopwatch.h"

#include <time.h>

/* The cost is the least of this many tries, so that it errs against the thing being timed. */
enum { CALIBRATION_LAPS = 1000 };

static int64_t take_reading(bench_stopwatch *watch)
{
    struct timespec now;
    clock_gettime(watch->on_wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    int64_t before = watch->mark;
    watch->mark = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
    return watch->mark - before;
}

bench_stopwatch bench_stopwatch_start(bool on_wall)
{
    bench_stopwatch watch = {.cost = INT64_MAX, .on_wall = on_wall};
    for (int i = 0; i < CALIBRATION_LAPS; i++) {
        int64_t lap = take_reading(&watch);
        if (lap < watch.cost) watch.cost = lap;
    }
    return watch;
}

double bench_lap(bench_stopwatch *watch)
{
    int64_t lap = take_reading(watch) - watch->cost;
    return lap > 0 ? (double)lap / 1000 : 0;
}
