/* The ground that a crowd runs on, as plain data that any controller can take. */
#ifndef BENCH_SITE_H
#define BENCH_SITE_H

#include "gait/load_model.h"

/* It swings by `swing` to each side of `centre`, or is still if that is zero. */
typedef struct bench_box {
    gait_vec3 centre, size, swing;
} bench_box;

/* Start from {0}. The arrays are stb_ds's. */
typedef struct bench_site {
    gait_vec3 *points;
    uint32_t *indices; /* three a triangle, counter-clockwise from the front */
    bench_box *boxes;
    uint32_t point_count, triangle_count, box_count;
    gait_vec3 low, high; /* of the points */
    double offset[3];    /* from these coordinates to the file's */
} bench_site;

/* Returns the point's index. */
uint32_t bench_site_add_point(bench_site *site, gait_vec3 point);
void bench_site_add_triangle(bench_site *site, uint32_t a, uint32_t b, uint32_t c);
void bench_site_add_box(bench_site *site, bench_box box);
/* Makes triangles that share a corner share its index, which is how Jolt finds inner edges. */
void bench_site_weld(bench_site *site);
/* Adds a model's colliding triangles, welded. */
void bench_site_add_model(bench_site *site, const gait_model *model);
void bench_site_free(bench_site *site);

static inline gait_mesh_def bench_site_mesh(const bench_site *site)
{
    gait_mesh_def mesh = gait_mesh_defaults();
    mesh.vertices = site->points;
    mesh.vertex_count = site->point_count;
    mesh.indices = site->indices;
    mesh.index_count = 3 * site->triangle_count;
    return mesh;
}

static inline gait_shape_def bench_box_shape(const bench_box *box)
{
    gait_shape_def shape = gait_shape_defaults();
    shape.transform.position = box->centre;
    shape.box_size = box->size;
    return shape;
}

#endif
