/* The workload: characters that wander and jump, timed on any driver. */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <stdio.h>

#include "bench/driver.h"

enum { BENCH_CHARACTERS = 1000, BENCH_TICKS = 600, BENCH_SEED = 1 };

typedef struct bench_plan {
    const bench_site *site;
    const gait_vec3 *starts;
    uint32_t characters; /* with none, only the build is measured */
    uint32_t ticks;
    uint32_t warm_up_ticks; /* played first, and not measured */
    uint32_t seed;
    uint32_t threads; /* timed by the wall; 0 is one, timed by its processor time */
    bool collide;
    bool resting; /* nobody walks or jumps */
    FILE *trace;  /* or null */
    /* Room for ticks * characters times, or null. Timing steps singly spoils the mean. */
    float *each_step_us;
} bench_plan;

typedef struct bench_result {
    double step_us;  /* the world's step and the characters', for each character */
    double world_us; /* the world's share of that */
    double build_ms;
    double triangle_bytes, character_bytes;
    double grounded; /* the share of steps that ended on the ground */
    double distance; /* horizontal metres, for each character */
    uint64_t respawns;
} bench_result;

/* If writing the trace fails, it ends early and leaves the fault on the stream. */
bool bench_run(const bench_driver *driver, const bench_plan *plan, bench_result *result, gait_error *error);

#endif
