/* A random walled yard of rubble, stairs and movers, with a body of random build and pace to suit. */
#ifndef TESTS_SUPPORT_YARD_H
#define TESTS_SUPPORT_YARD_H

#include "gait/settings.h"
#include "support/oracle.h"

typedef struct yard {
    oracle oracle;
    gait_settings *settings;
    gait_transform frame; /* of the yard in the world: its +Y is up */
    gait_vec3 up;
    float scale; /* 1 for a person */
    float radius, speed, tick_rate;
} yard;

yard *yard_create(uint64_t *seed, const char *style);
/* Switches on acceleration, every kind of jump, dodging, mantling and vaulting, at random values. */
void yard_allow_moves(yard *y, uint64_t *seed);
void yard_destroy(yard *y);
/* Somewhere among the rubble; it may be inside some. */
gait_vec3 yard_random_place(const yard *y, uint64_t *seed);
/* Whether a point is within the yard's walls, floor and roof, which have no thickness. */
bool yard_holds(const yard *y, gait_dvec point);

#endif
