/* Turning the world's pieces into the kernels' blocks, and keeping the still ones. */
#ifndef GAIT_MOTOR_PIECES_H
#define GAIT_MOTOR_PIECES_H

#include "motor/scene.h"

/* Takes a source's pieces into the space of the scene's anchor. */
typedef struct gait_mapping {
    gait_dvec axes[3], offset;
    bool turns;
} gait_mapping;

gait_mapping gait_mapping_of(const gait_scene *scene, const gait_placement *placement);
gait_owner gait_owner_of(const gait_source *source);
uint32_t gait_owner_bits_of(const gait_source *source);

/* Writes the pieces whose bounds touch `box` from position `count` on, and returns the new count. */
uint32_t gait_blocks_append(gait_block *blocks, uint32_t count, const gait_mapping *mapping, const gait_piece *pieces,
                            uint32_t piece_count, uint32_t owner, const gait_bounds *box);

/* Makes the cache hold `box`, which is relative to the scene's anchor. */
bool gait_cache_hold(gait_scene *scene, gait_bounds box);

static inline bool gait_bounds_hold(const gait_bounds *outer, const gait_bounds *inner)
{
    return (outer->low.x <= inner->low.x) & (outer->low.y <= inner->low.y) & (outer->low.z <= inner->low.z) &
           (outer->high.x >= inner->high.x) & (outer->high.y >= inner->high.y) & (outer->high.z >= inner->high.z);
}

static inline gait_bounds gait_bounds_shifted(gait_bounds box, gait_vec3 by)
{
    return (gait_bounds){v3_add(box.low, by), v3_add(box.high, by)};
}

#endif
