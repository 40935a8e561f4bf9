/* Triangles in memory, and builders for simple solids. Nothing here needs OpenGL. */
#ifndef RENDER_GEOMETRY_H
#define RENDER_GEOMETRY_H

#include "space.h"

typedef struct render_vertex {
    vec3s position;
    vec3s normal; /* zero shades the triangle flat */
    float uv[2];
    uint8_t color[4]; /* linear; multiplies the material's */
} render_vertex;

/* Both are stb_ds arrays. Start from {0}; each builder appends. */
typedef struct geometry {
    render_vertex *vertices;
    uint32_t *indices;
} geometry;

void geometry_free(geometry *shape);
render_vertex plain_vertex(vec3s position, vec3s normal);
/* Joins the vertices added last, row after row, into a sheet. */
void geometry_stitch(geometry *shape, uint32_t rows, uint32_t columns);

/* Solids are centred on the origin, with their axis along Y. */
void geometry_box(geometry *shape, vec3s size, float rounding);
/* `height` is tip to tip, so twice the radius gives a sphere. */
void geometry_capsule(geometry *shape, float radius, float height);
/* A cylinder, a cone, or anything between. With few sides it is shaded as facets. */
void geometry_drum(geometry *shape, float bottom_radius, float top_radius, float height, int sides);
/* A ramp that rises towards -Z. */
void geometry_wedge(geometry *shape, vec3s size);
/* A faceted lump that fits `size`; each seed gives another. */
void geometry_rock(geometry *shape, vec3s size, int seed);
void geometry_triangle(geometry *shape, vec3s a, vec3s b, vec3s c);

#endif
