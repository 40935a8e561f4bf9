/* The inside of a world, for the files of this folder. */
#ifndef GAIT_WORLD_STATE_H
#define GAIT_WORLD_STATE_H

#include "world/changes.h"
#include "world/crowd.h"
#include "world/mesh.h"
#include "world/traffic.h"

/* Each enabled shape is in the tree of its group. */
typedef enum gait_shape_group {
    GAIT_STILL_SOLIDS,
    GAIT_MOVING_SOLIDS,
    GAIT_STILL_TRIGGERS,
    GAIT_MOVING_TRIGGERS,
    GAIT_GROUP_COUNT
} gait_shape_group;

static inline gait_shape_group group_of_source(const gait_source *source)
{
    if (source->flags & GAIT_SHAPE_TRIGGER) return source->moving ? GAIT_MOVING_TRIGGERS : GAIT_STILL_TRIGGERS;
    return source->moving ? GAIT_MOVING_SOLIDS : GAIT_STILL_SOLIDS;
}

/* An id is its slot plus one, and above that how many times the slot has been used. */
#define GAIT_ID_GENERATION ((uint64_t)1 << 32)

typedef struct gait_stored_mesh {
    gait_mesh mesh;
    gait_mesh_id id;
    uint32_t users; /* its shapes, and its id until that is released */
    uint32_t next_free;
    bool released;
} gait_stored_mesh;

typedef struct gait_shape {
    /* What a tick of moving needs comes first. */
    gait_placement target; /* where the next step takes it */
    uint32_t mover;        /* its place in `movers`, or GAIT_NO_SLOT */
    bool in_use, enabled;
    gait_source source;
    gait_bounds bounds; /* of its whole travel in the latest tick */
    gait_bounds local_bounds;
    gait_bounds leaf_bounds;
    gait_vec3 filed_at; /* the leaf's centre when it was put in its tree */
    uint32_t leaf;

    uint32_t mesh; /* a slot; or GAIT_NO_SLOT, and it is `part` */
    gait_vec3 scale;
    gait_part part;
    uint32_t next_free;
} gait_shape;

struct gait_world {
    gait_world_summary summary;

    GAIT_LIST(gait_stored_mesh) meshes;
    uint32_t first_free_mesh, triangle_count;

    GAIT_LIST(gait_shape) shapes;
    uint32_t first_free_shape;
    gait_key_map shape_keys;
    GAIT_LIST(uint32_t) movers; /* the slots of shapes that moved in the latest tick, or will in the next */
    gait_tree_pool pool;
    uint32_t trees[GAIT_GROUP_COUNT];

    gait_host_callback host;
    void *host_context;

    const struct gait_moment *moment; /* only in a stand-in for the past */

    gait_crowd crowd;
    gait_changes changes;
    gait_traffic traffic;
};

/* Null, with the error filled in, if the world is null or the id is not one of its own. */
gait_shape *gait_shape_of(const gait_world *world, gait_shape_id id, gait_error *error);
gait_stored_mesh *gait_stored_mesh_of(const gait_world *world, gait_mesh_id id, gait_error *error);
/* Frees the mesh when its last user goes. */
void gait_drop_mesh_user(gait_world *world, uint32_t slot);

/* An enabled shape is taken out of its tree before its group or bounds change, and put back after. */
void gait_shape_withdraw(gait_world *world, gait_shape *shape);
void gait_shape_enter(gait_world *world, gait_shape *shape);
void gait_shape_forget_move(gait_world *world, gait_shape *shape);
void gait_shapes_step(gait_world *world);
void gait_shapes_shift(gait_world *world, gait_dvec origin);

/* Checks shared by shapes and by what a host feeds. */
bool gait_read_placement(const gait_transform *transform, gait_placement *placement, gait_error *error);
bool gait_check_surface(const gait_surface *surface, gait_error *error);
bool gait_check_layer_and_flags(uint32_t layer, uint32_t flags, gait_error *error);
/* From 0 to the span of the world. */
bool gait_check_length(float length, const char *name, gait_error *error);
bool gait_check_box_size(gait_vec3 size, gait_error *error);

#endif
