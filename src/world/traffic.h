/* Where nothing is moving, in constant time: how many moving leaves stand over each square of the
 * ground. The squares repeat, so a count may be too high, which only costs a search of the tree. */
#ifndef GAIT_WORLD_TRAFFIC_H
#define GAIT_WORLD_TRAFFIC_H

#include "world/nearby.h"

enum { GAIT_TRAFFIC_SIDE = 128 };

typedef struct gait_traffic {
    uint16_t counts[GAIT_TRAFFIC_SIDE][GAIT_TRAFFIC_SIDE];
} gait_traffic;

/* `change` is 1 as a leaf enters its tree, and -1 as it leaves. */
void gait_traffic_count(gait_traffic *traffic, const gait_bounds *leaf, int change);
bool gait_traffic_is_clear(const gait_traffic *traffic, const gait_bounds *box);

#endif
