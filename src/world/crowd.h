/* The attached bodies, and the solid ones as others see them during a tick. */
#ifndef GAIT_WORLD_CROWD_H
#define GAIT_WORLD_CROWD_H

#include "world/key_map.h"
#include "world/part.h"
#include "world/tree.h"

/* A sum in fixed point, which comes out the same in any order. */
typedef struct gait_exact_sum {
    int64_t x, y, z;
} gait_exact_sum;

typedef struct gait_crowd_member {
    gait_body *body;
    uint32_t sighting; /* or GAIT_NO_SLOT */
    bool solid;        /* a copy, so that a step leaves the other bodies in their own cores' caches */
} gait_crowd_member;

typedef struct gait_sighting {
    gait_bounds bounds;
    gait_cell cell; /* of its centre */
    uint32_t grid, next_in_bucket, next_in_grid;
    gait_body *body; /* null once it is detached */
    gait_seen_body seen;
    gait_exact_sum nudge;
    gait_exact_sum shoved; /* the part of it that does not depend on where the body is */
} gait_sighting;

/* Each grid has cells twice the size of the one before, and holds the bodies that just fit them. */
enum { GAIT_CROWD_GRIDS = 20 };

typedef struct gait_crowd_grid {
    uint32_t count, first;
    gait_vec3 half_size; /* the largest among its bodies */
} gait_crowd_grid;

typedef struct gait_crowd {
    GAIT_LIST(gait_crowd_member) members;
    gait_key_map keys;
    GAIT_LIST(uint32_t) solid_slots; /* for the step that is under way */
    GAIT_LIST(gait_sighting) sightings;
    GAIT_LIST(uint32_t) buckets; /* a power of two of them, shared by the grids */
    gait_crowd_grid grids[GAIT_CROWD_GRIDS];
    uint32_t first_grid, grid_end; /* those in use lie in this range */
} gait_crowd;

/* A step's allocations, so that the step itself cannot fail. */
bool gait_crowd_prepare_step(gait_world *world, gait_error *error);
/* After the shapes have stepped. */
void gait_crowd_step(gait_world *world);
void gait_crowd_shift(gait_crowd *crowd, gait_dvec origin);
void gait_crowd_free(gait_crowd *crowd, const gait_allocator *allocator);

/* Where a body will be once `ground`, which may be null, has carried it through the tick. */
gait_body_pose gait_carried_pose(const gait_body *body, const gait_source *ground);
/* Adds to a nudge the body's share of the way out of another. */
void gait_separate(gait_sighting *self, const gait_seen_body *other);
gait_vec3 gait_nudge_of(const gait_sighting *sighting);

/* Files the sightings by their poses. */
void gait_crowd_index(gait_crowd *crowd);
/* The sightings whose bounds touch the box, in no fixed order. */
bool gait_crowd_in_box(const gait_crowd *crowd, const gait_bounds *box, gait_item_callback found, void *context);

/* Its capsule, measured from its feet. */
static inline gait_part part_of_body(const gait_body_pose *pose)
{
    return part_round(v3_scale(pose->up, pose->radius),
                      v3_scale(pose->up, f_max(pose->height - pose->radius, pose->radius)), pose->radius);
}

static inline bool mask_admits(uint32_t mask, uint32_t layer)
{
    return mask >> layer & 1;
}

static inline bool bodies_block(const gait_body_pose *a, const gait_body_pose *b)
{
    return a->solid && b->solid && mask_admits(a->mask, b->layer) && mask_admits(b->mask, a->layer);
}

#endif
