/* Where the world changed, and when: a hashed grid that holds the latest revision in each cell. */
#ifndef GAIT_WORLD_CHANGES_H
#define GAIT_WORLD_CHANGES_H

#include "world/nearby.h"

enum { GAIT_STAMP_COUNT = 4096 };

typedef struct gait_changes {
    uint64_t stamps[GAIT_STAMP_COUNT];
    uint64_t everywhere; /* the latest change too large for the grid */
} gait_changes;

/* Each makes a new revision. */
void gait_note_change(gait_world *world, const gait_bounds *box);
void gait_note_change_everywhere(gait_world *world);

#endif
