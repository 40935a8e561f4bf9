#include "geometry.h"

#include <stb_ds.h>
#include <stb_perlin.h>

enum { CAPSULE_SIDES = 32, CAPSULE_RINGS = 10, SMOOTH_SIDES = 12, ROCK_SIDES = 9, ROCK_RINGS = 6 };

void geometry_free(geometry *shape)
{
    arrfree(shape->vertices);
    arrfree(shape->indices);
}

render_vertex plain_vertex(vec3s position, vec3s normal)
{
    return (render_vertex){.position = position, .normal = normal, .color = {255, 255, 255, 255}};
}

static void add_vertex(geometry *shape, vec3s position, vec3s normal)
{
    arrput(shape->vertices, plain_vertex(position, normal));
}

void geometry_stitch(geometry *shape, uint32_t rows, uint32_t columns)
{
    uint32_t first = (uint32_t)arrlenu(shape->vertices) - rows * columns;
    const uint32_t corners[6] = {0, 1, columns + 1, 0, columns + 1, columns};
    for (uint32_t row = 0; row + 1 < rows; row++)
        for (uint32_t column = 0; column + 1 < columns; column++)
            for (int i = 0; i < 6; i++) arrput(shape->indices, first + row * columns + column + corners[i]);
}

void geometry_triangle(geometry *shape, vec3s a, vec3s b, vec3s c)
{
    const vec3s corners[3] = {a, b, c};
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
    for (int i = 0; i < 3; i++) {
        arrput(shape->indices, (uint32_t)arrlenu(shape->vertices));
        add_vertex(shape, corners[i], normal);
    }
}

static void add_quad(geometry *shape, vec3s a, vec3s b, vec3s c, vec3s d)
{
    geometry_triangle(shape, a, b, c);
    geometry_triangle(shape, a, c, d);
}

/* A 4 x 4 sheet: the flat face, and a rim that bends to meet those of its neighbours. */
static void add_box_face(geometry *shape, vec3s core, float rounding, int axis, float side)
{
    static const float sign[4] = {-1, -1, 1, 1}, rim[4] = {-1, 0, 0, 1};
    int u = (axis + 1) % 3, v = (axis + 2) % 3;
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            vec3s corner, normal;
            corner.raw[axis] = normal.raw[axis] = side;
            corner.raw[u] = sign[column] * side;
            normal.raw[u] = rim[column] * side;
            corner.raw[v] = sign[row];
            normal.raw[v] = rim[row];
            normal = glms_vec3_normalize(normal);
            add_vertex(shape, along(glms_vec3_mul(corner, core), normal, rounding), normal);
        }
    }
    geometry_stitch(shape, 4, 4);
}

void geometry_box(geometry *shape, vec3s size, float rounding)
{
    rounding = fminf(rounding, glms_vec3_min(size) / 2);
    vec3s core = glms_vec3_subs(glms_vec3_scale(size, 0.5f), rounding);
    for (int face = 0; face < 6; face++) add_box_face(shape, core, rounding, face / 2, face % 2 ? 1.0f : -1.0f);
}

/* Round the Y axis, so that rows added from the bottom up face outwards. */
static vec3s spoke(int side, int sides, float pitch)
{
    return from_gait(gait_direction(-360.0f * (float)(side % sides) / (float)sides, pitch));
}

void geometry_capsule(geometry *shape, float radius, float height)
{
    for (int half = 0; half < 2; half++) {
        vec3s centre = xyz(0, (half ? 1.0f : -1.0f) * fmaxf(height / 2 - radius, 0), 0);
        for (int ring = 0; ring <= CAPSULE_RINGS; ring++) {
            for (int side = 0; side <= CAPSULE_SIDES; side++) {
                vec3s normal = spoke(side, CAPSULE_SIDES, 90 * ((float)ring / CAPSULE_RINGS + (float)half - 1));
                add_vertex(shape, along(centre, normal, radius), normal);
            }
        }
    }
    geometry_stitch(shape, 2 * (CAPSULE_RINGS + 1), CAPSULE_SIDES + 1);
}

void geometry_drum(geometry *shape, float bottom_radius, float top_radius, float height, int sides)
{
    vec3s bottom = xyz(0, -height / 2, 0), top = xyz(0, height / 2, 0);
    float lean = gait_atan2(bottom_radius - top_radius, height);
    for (int end = 0; end < 2; end++) {
        for (int side = 0; side <= sides; side++) {
            vec3s position = along(end ? top : bottom, spoke(side, sides, 0), end ? top_radius : bottom_radius);
            add_vertex(shape, position, sides >= SMOOTH_SIDES ? spoke(side, sides, lean) : glms_vec3_zero());
        }
    }
    geometry_stitch(shape, 2, (uint32_t)sides + 1);
    for (int side = 0; side < sides; side++) {
        vec3s a = spoke(side, sides, 0), b = spoke(side + 1, sides, 0);
        geometry_triangle(shape, bottom, along(bottom, b, bottom_radius), along(bottom, a, bottom_radius));
        if (top_radius > 0) geometry_triangle(shape, top, along(top, a, top_radius), along(top, b, top_radius));
    }
}

void geometry_wedge(geometry *shape, vec3s size)
{
    vec3s h = glms_vec3_scale(size, 0.5f);
    vec3s toe_left = xyz(-h.x, -h.y, h.z), heel_left = xyz(-h.x, -h.y, -h.z), top_left = xyz(-h.x, h.y, -h.z);
    vec3s toe_right = xyz(h.x, -h.y, h.z), heel_right = xyz(h.x, -h.y, -h.z), top_right = xyz(h.x, h.y, -h.z);
    add_quad(shape, toe_left, toe_right, top_right, top_left);
    add_quad(shape, heel_right, heel_left, top_left, top_right);
    add_quad(shape, toe_right, toe_left, heel_left, heel_right);
    geometry_triangle(shape, toe_left, top_left, heel_left);
    geometry_triangle(shape, toe_right, heel_right, top_right);
}

void geometry_rock(geometry *shape, vec3s size, int seed)
{
    for (int ring = 0; ring <= ROCK_RINGS; ring++) {
        for (int side = 0; side <= ROCK_SIDES; side++) {
            /* Alternate rings are turned half a side, for triangular facets. */
            vec3s out = spoke(2 * side + ring, 2 * ROCK_SIDES, 180 * (float)ring / ROCK_RINGS - 90);
            float bump = stb_perlin_noise3_seed(out.x * 1.7f, out.y * 1.7f, out.z * 1.7f, 0, 0, 0, seed);
            add_vertex(shape, glms_vec3_scale(glms_vec3_mul(out, size), 0.45f + 0.14f * bump), glms_vec3_zero());
        }
    }
    geometry_stitch(shape, ROCK_RINGS + 1, ROCK_SIDES + 1);
}
