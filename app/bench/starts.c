#include "bench/starts.h"

#include <stb_ds.h>

#include "bench/dice.h"
#include "bench/driver.h"
#include "cli/report.h"
#include "render/space.h"

/* Well inside any controller's slope limit, and outside its skin. */
#define STEEPEST_FLOOR 40.0f
#define CLEARANCE 0.03f
/* Faces nearer than this to each other are the two sides of one sheet. */
#define SHEET 0.001f
/* The search ends once it has tried this much, which bounds its time on a level with no room. */
enum { FIRST_TRIES = 100000, TRIES_FOR_EACH_FOUND = 1000 };

/* Gait's meshes have no front, so the survey's world keeps the two facings on different layers. */
enum { LAYER_OTHER, LAYER_FACING_UP };

typedef struct patch {
    double area_so_far; /* seen from above */
    uint32_t triangle;
    float up; /* its normal's y */
} patch;

typedef struct survey {
    const bench_site *site;
    gait_world *world;
    patch *floors;
    bench_dice dice;
} survey;

static vec3s corner(const bench_site *site, uint32_t triangle, int which)
{
    return from_gait(site->points[site->indices[3 * (size_t)triangle + which]]);
}

static vec3s area_normal(const bench_site *site, uint32_t triangle)
{
    vec3s a = corner(site, triangle, 0);
    return glms_vec3_cross(glms_vec3_sub(corner(site, triangle, 1), a), glms_vec3_sub(corner(site, triangle, 2), a));
}

static void list_floors(survey *land)
{
    double area = 0;
    float least_up = gait_cos(STEEPEST_FLOOR);
    for (uint32_t i = 0; i < land->site->triangle_count; i++) {
        vec3s normal = area_normal(land->site, i);
        float length = glms_vec3_norm(normal);
        if (length == 0 || normal.y < least_up * length) continue;
        area += normal.y;
        arrput(land->floors, ((patch){area, i, normal.y / length}));
    }
}

static bool add_layer(const survey *land, uint32_t layer, gait_error *error)
{
    uint32_t *indices = NULL;
    for (uint32_t i = 0; i < land->site->triangle_count; i++)
        if ((area_normal(land->site, i).y > 0) == (layer == LAYER_FACING_UP))
            for (int k = 0; k < 3; k++) arrput(indices, land->site->indices[3 * (size_t)i + k]);
    if (!indices) return true;
    gait_mesh_def mesh = bench_site_mesh(land->site);
    mesh.indices = indices;
    mesh.index_count = (uint32_t)arrlenu(indices);
    gait_shape_def shape = gait_shape_defaults();
    shape.kind = GAIT_SHAPE_MESH;
    shape.layer = layer;
    shape.mesh = gait_world_store_mesh(land->world, &mesh, error);
    arrfree(indices);
    return shape.mesh && gait_world_add_shape(land->world, &shape, error);
}

static bool build_world(survey *land, gait_error *error)
{
    land->world = gait_world_create(NULL, error);
    bool good = land->world && add_layer(land, LAYER_OTHER, error) && add_layer(land, LAYER_FACING_UP, error);
    for (uint32_t i = 0; good && i < land->site->box_count; i++) {
        const bench_box *box = &land->site->boxes[i];
        gait_shape_def swept = bench_box_shape(box);
        swept.box_size = to_gait(along(from_gait(box->size), glms_vec3_abs(from_gait(box->swing)), 2));
        good = gait_world_add_shape(land->world, &swept, error) != 0;
    }
    return good;
}

static const patch *pick_floor(survey *land)
{
    size_t low = 0, high = arrlenu(land->floors) - 1;
    double area = bench_roll(&land->dice, 0, land->floors[high].area_so_far);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (land->floors[middle].area_so_far > area)
            high = middle;
        else
            low = middle + 1;
    }
    return &land->floors[low];
}

static gait_vec3 pick_point(survey *land)
{
    const patch *floor = pick_floor(land);
    float u = (float)bench_roll(&land->dice, 0, 1), v = (float)bench_roll(&land->dice, 0, 1);
    vec3s a = corner(land->site, floor->triangle, 0);
    vec3s point = along(a, glms_vec3_sub(corner(land->site, floor->triangle, 1), a), fminf(u, v));
    point = along(point, glms_vec3_sub(corner(land->site, floor->triangle, 2), a), 1 - fmaxf(u, v));
    point.y += (BENCH_RADIUS + 2 * CLEARANCE) / floor->up - BENCH_RADIUS;
    return to_gait(point);
}

static float distance_above(const survey *land, gait_vec3 from, uint32_t layer)
{
    gait_filter filter = gait_filter_defaults();
    filter.mask = 1u << layer;
    gait_vec3 sky = {from.x, fminf(fmaxf(from.y, land->site->high.y) + 1, GAIT_MAX_COORDINATE), from.z};
    gait_hit hit;
    bool found = gait_world_cast_ray(land->world, from, sky, &filter, &hit, NULL) && hit.kind != GAIT_HIT_NOTHING;
    return found ? hit.distance : INFINITY;
}

static bool has_room(const survey *land, gait_vec3 feet)
{
    gait_vec3 low = {feet.x, feet.y + BENCH_RADIUS, feet.z},
              high = {feet.x, feet.y + BENCH_HEIGHT - BENCH_RADIUS, feet.z};
    gait_hit hit;
    uint32_t touching;
    if (!gait_world_overlap(land->world, low, high, BENCH_RADIUS + CLEARANCE, NULL, &hit, 1, &touching, NULL) ||
        touching)
        return false;
    /* From inside a solid, the first thing overhead is the back of its top. */
    return distance_above(land, high, LAYER_OTHER) <= distance_above(land, high, LAYER_FACING_UP) + SHEET;
}

static bool scatter(survey *land, gait_vec3 *starts, uint32_t count, gait_error *error)
{
    list_floors(land);
    if (!land->floors)
        return cli_error(error, GAIT_ERROR_NOT_FOUND, "no floor for a crowd: no triangle faces within %g degrees of up",
                         STEEPEST_FLOOR);
    if (!build_world(land, error)) return false;
    for (uint64_t found = 0, tries = 0; found < count; tries++) {
        if (tries == FIRST_TRIES + found * TRIES_FOR_EACH_FOUND)
            return cli_error(error, GAIT_ERROR_NOT_FOUND,
                             "no floor for a crowd: %llu of %llu places tried had room for a body %g m tall",
                             (unsigned long long)found, (unsigned long long)tries, BENCH_HEIGHT);
        starts[found] = pick_point(land);
        found += has_room(land, starts[found]);
    }
    return true;
}

gait_vec3 *bench_find_starts(const bench_site *site, uint32_t count, uint32_t seed, gait_error *error)
{
    survey land = {.site = site, .dice = bench_dice_seeded(seed, BENCH_STREAM_STARTS)};
    gait_vec3 *starts = calloc(count, sizeof *starts);
    bool good = starts ? scatter(&land, starts, count, error) : cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
    gait_world_destroy(land.world);
    arrfree(land.floors);
    if (good) return starts;
    free(starts);
    return NULL;
}
