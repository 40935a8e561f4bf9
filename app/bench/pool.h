/* A job system for gait_characters_step: the calling thread and some others share each batch of tasks. */
#ifndef BENCH_POOL_H
#define BENCH_POOL_H

#include "gait/character.h"

enum { BENCH_MOST_THREADS = 64 };

/* `threads` counts the caller's. On failure there is nothing to close. */
bool bench_pool_open(gait_jobs *jobs, uint32_t threads, gait_error *error);
void bench_pool_close(gait_jobs *jobs);

#endif
