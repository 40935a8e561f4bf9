/* What a host's callback fed, checked and put in an order that depends only on its values. */
#ifndef GAIT_WORLD_HOST_H
#define GAIT_WORLD_HOST_H

#include "world/part.h"
#include "world/pile.h"

typedef struct gait_fed_part {
    uint64_t key; /* its body's */
    gait_part part;
} gait_fed_part;

typedef struct gait_fed_body {
    gait_source source;
    uint32_t first_part, part_count;
} gait_fed_body;

/* This much fits without allocating. */
enum { GAIT_FEED_BODIES = 24, GAIT_FEED_PARTS = 160 };

struct gait_feed {
    gait_pile bodies, parts;
    const gait_world *world;
    gait_error *error;
    bool failed;
    gait_fed_body body_room[GAIT_FEED_BODIES];
    gait_fed_part part_room[GAIT_FEED_PARTS];
};

/* Runs the callback. Afterwards each body is in `feed->bodies` once, in key order. */
bool gait_ask_host(const gait_world *world, const gait_bounds *box, gait_visit_scratch *scratch, gait_feed *feed,
                   gait_error *error);

#endif
