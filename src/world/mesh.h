/* Stored triangles, in a tree of boxes with eight children to a node. */
#ifndef GAIT_WORLD_MESH_H
#define GAIT_WORLD_MESH_H

#include "world/bounds.h"

enum {
    GAIT_MESH_WIDTH = 8,
    GAIT_MESH_MAX_DEPTH = 32,
    /* A child is index << GAIT_MESH_COUNT_BITS | count: a node if the count is 0, else a run of triangles. */
    GAIT_MESH_COUNT_BITS = 4,
    GAIT_MESH_COUNT_MASK = (1 << GAIT_MESH_COUNT_BITS) - 1
};

/* Children that are not in use come last, are zero, and have empty bounds. */
typedef struct gait_mesh_node {
    float low_x[GAIT_MESH_WIDTH], low_y[GAIT_MESH_WIDTH], low_z[GAIT_MESH_WIDTH];
    float high_x[GAIT_MESH_WIDTH], high_y[GAIT_MESH_WIDTH], high_z[GAIT_MESH_WIDTH];
    uint32_t children[GAIT_MESH_WIDTH];
} gait_mesh_node;

typedef struct gait_mesh_triangle {
    uint32_t a, b, c;
} gait_mesh_triangle;

typedef struct gait_mesh {
    gait_vec3 *vertices; /* and a zero one after them, so that each can be read as four floats */
    gait_mesh_triangle *triangles;
    gait_mesh_node *nodes; /* the root is first */
    uint32_t vertex_count, triangle_count, node_count;
    gait_bounds bounds;
} gait_mesh;

static inline gait_bounds mesh_triangle_bounds(const gait_mesh *mesh, gait_mesh_triangle triangle)
{
    return bounds_of_triangle(mesh->vertices[triangle.a], mesh->vertices[triangle.b], mesh->vertices[triangle.c]);
}

static inline gait_bounds mesh_child_bounds(const gait_mesh_node *node, int i)
{
    return (gait_bounds){{node->low_x[i], node->low_y[i], node->low_z[i]},
                         {node->high_x[i], node->high_y[i], node->high_z[i]}};
}

/* Each fills in a zeroed mesh, all but its tree, unless it would have more than `room` triangles.
 * The mesh must be freed even if they fail. */
bool gait_mesh_read(gait_mesh *mesh, const gait_mesh_def *def, uint32_t room, const gait_allocator *allocator,
                    gait_error *error);
bool gait_mesh_read_height_field(gait_mesh *mesh, const gait_height_field_def *def, uint32_t room,
                                 const gait_allocator *allocator, gait_error *error);
/* Makes the tree, and puts the triangles in its order. */
bool gait_mesh_build(gait_mesh *mesh, const gait_allocator *allocator, gait_error *error);
void gait_mesh_free(gait_mesh *mesh, const gait_allocator *allocator);

/* Returning false stops a search, which then returns false too. */
typedef bool (*gait_pieces_callback)(void *context, const gait_piece *pieces, uint32_t count);

/* The scaled triangles whose bounds touch the box, in the order in which they are stored. A mirroring
 * scale keeps their fronts outward. */
bool gait_mesh_in_box(const gait_mesh *mesh, gait_vec3 scale, const gait_bounds *box, gait_pieces_callback found,
                      void *context);
/* Those near a path, roughly the nearest first. `found` may shorten the path. */
void gait_mesh_on_path(const gait_mesh *mesh, gait_vec3 scale, const gait_path *path,
                       void (*found)(void *context, const gait_piece *piece), void *context);

#endif
