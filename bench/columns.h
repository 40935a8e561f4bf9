/* The controllers to compare, each loaded from a module. */
#ifndef BENCH_COLUMNS_H
#define BENCH_COLUMNS_H

#include "trial.h"

typedef struct columns {
    const char *names[MOST_ENTRIES];
    const bench_driver *drivers[MOST_ENTRIES];
    int count;
} columns;

/* `name` is gait, sse2, jolt, or the path of a module, and is borrowed. */
bool add_driver(columns *chosen, const char *name, gait_error *error);
/* Adds gait, sse2 and jolt, and says so if one of the last two is absent. */
bool add_usual_drivers(columns *chosen, gait_error *error);

#endif
