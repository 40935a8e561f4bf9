/* The convex things that queries are answered from, and exact answers for each. All of this is in
 * doubles and in the owner's frame, so it is as good on a 2 km triangle as on a small one. */
#ifndef GAIT_WORLD_PART_H
#define GAIT_WORLD_PART_H

#include "world/bounds.h"

typedef enum gait_part_kind { GAIT_PART_TRIANGLE, GAIT_PART_ROUND, GAIT_PART_BOX } gait_part_kind;

/* A box's centre is `piece.a` and its half-size `piece.b`. Only a box has a rotation. */
typedef struct gait_part {
    uint32_t kind; /* a gait_part_kind */
    gait_piece piece;
    gait_quat rotation;
} gait_part;

static inline gait_part part_round(gait_vec3 a, gait_vec3 b, float radius)
{
    return (gait_part){GAIT_PART_ROUND, {a, b, b, radius}, q_identity()};
}

static inline gait_part part_triangle(gait_piece piece)
{
    return (gait_part){GAIT_PART_TRIANGLE, piece, q_identity()};
}

static inline gait_part part_box(gait_vec3 centre, gait_quat rotation, gait_vec3 size)
{
    return (gait_part){GAIT_PART_BOX, {.a = centre, .b = v3_scale(size, 0.5f)}, rotation};
}

enum { GAIT_MAX_PART_PIECES = 12, GAIT_EXIT_COUNT = 6 };

gait_bounds gait_part_bounds(const gait_part *part);
/* Returns how many it wrote. */
uint32_t gait_part_pieces(const gait_part *part, gait_piece pieces[GAIT_MAX_PART_PIECES]);

/* A point on a part, and the normal away from it. */
typedef struct gait_touch {
    double distance;
    gait_dvec point, normal;
    bool behind; /* a sweep met a triangle from its clockwise side */
} gait_touch;

/* The point nearest to a segment. If the segment is in the part, the distance is minus the shortest
 * way out. */
gait_touch gait_part_nearest(const gait_part *part, gait_dvec a, gait_dvec b);
/* Whether the point is strictly inside. If so, each exit takes it to the surface. */
bool gait_part_exits(const gait_part *part, gait_dvec point, gait_dvec exits[GAIT_EXIT_COUNT]);
/* Whether, and after what distance, the path meets the part. A path that starts inside meets it at
 * once, or with `from_outside_only` never. */
bool gait_part_sweep(const gait_part *part, const gait_path *path, bool from_outside_only, gait_touch *touch);

/* ---- Shared by the two files that implement the above ---- */

typedef struct gait_face {
    gait_dvec corners[3];
    gait_dvec normal; /* unit, or zero if it has no area */
    bool has_area;
} gait_face;

gait_face gait_face_of(const gait_piece *piece);
/* Whether the point lies over the face, edges included. */
bool gait_face_covers(const gait_face *face, gait_dvec point);
/* Some unit vector at right angles to `a`. */
gait_dvec gait_perpendicular(gait_dvec a);

static inline gait_dvec dv_along(gait_dvec a, gait_dvec direction, double distance)
{
    return dv_add(a, dv_scale(direction, distance));
}

static inline double dv_length(gait_dvec a)
{
    return d_sqrt(dv_dot(a, a));
}

#endif
