#include "motor/pieces.h"

/* Anchors lie on a grid this wide, so floats near a body are good to a micrometre. A power of two. */
#define ANCHOR_SPACING 32.0
/* The rounding of a world coordinate, as a share of its size, with room to spare. */
#define WORLD_ROUNDING 4e-7f

static double anchor_for(double x)
{
    double cells = x * (1 / ANCHOR_SPACING);
    return (double)(int64_t)(cells < 0 ? cells - 0.5 : cells + 0.5) * ANCHOR_SPACING;
}

void gait_scene_move_origin(gait_scene *scene, gait_dvec origin)
{
    scene->origin = origin;
    scene->anchor = (gait_dvec){anchor_for(origin.x), anchor_for(origin.y), anchor_for(origin.z)};
    gait_dvec shift = dv_sub(origin, scene->anchor);
    scene->shift = dv_round(scene->upright ? shift : q_rotate_wide(q_inverse(scene->frame), shift));
    scene->gathered = false;
}

void gait_scene_open(gait_scene *scene, gait_scene_stack *stack, gait_dvec origin, gait_vec3 up)
{
    scene->up = up;
    scene->upright = v3_equal(up, v3(0, 1, 0));
    scene->frame = scene->upright ? q_identity() : gait_quat_between(v3(0, 1, 0), up);
    scene->fraction = 1;
    scene->blocks = stack->blocks;
    scene->contacts = stack->contacts;
    scene->planes = stack->planes;
    scene->capacity = GAIT_SCENE_STACK_PIECES;
    gait_scene_move_origin(scene, origin);

    gait_cache *cache = scene->cache;
    const gait_world_summary *world = gait_world_summary_of(scene->world);
    /* A host's body that was moving may have stopped, and nothing announces that. */
    cache->filled = cache->filled && v3_equal(cache->up, up) && cache->mask == scene->mask &&
                    !(cache->host_is_moving && cache->tick != world->tick) &&
                    (cache->revision == world->revision ||
                     !gait_world_changed_since(scene->world, &cache->world_box, cache->revision));
    cache->revision = world->revision;
}

gait_bounds gait_scene_world_box(const gait_scene *scene, gait_bounds box)
{
    gait_vec3 middle = dv_round(gait_scene_point(scene, v3_lerp(box.low, box.high, 0.5f)));
    gait_vec3 half = v3_scale(v3_sub(box.high, box.low), 0.5f);
    if (!scene->upright) {
        const gait_vec3 sides[3] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
        half = v3(0, 0, 0);
        for (int i = 0; i < 3; i++) {
            gait_vec3 side = gait_scene_to_world(scene, sides[i]);
            half = v3_add(half, v3_max(side, v3_neg(side)));
        }
    }
    float rounding = (v3_largest(middle) + v3_largest(half)) * WORLD_ROUNDING;
    half = v3_add(half, v3(rounding, rounding, rounding));
    return (gait_bounds){v3_sub(middle, half), v3_add(middle, half)};
}

const gait_owner *gait_scene_owner(const gait_scene *scene, uint32_t owner)
{
    bool passing = owner & (GAIT_OWNER_MOVING | GAIT_OWNER_CHARACTER);
    return (passing ? scene->cache->passing_owners.items : scene->cache->owners.items) + (owner & GAIT_OWNER_INDEX);
}

uint32_t gait_scene_touch(gait_scene *scene, gait_vec3 centre, float spine, float reach)
{
    gait_scene_cover(scene, gait_capsule_bounds(centre, spine, reach));
    gait_probe probe = {centre, scene->shift, spine, reach, 0, 0, GAIT_OWNER_ONE_WAY | GAIT_OWNER_IGNORED};
    return scene->kernels->touch(scene->blocks, scene->piece_count, &probe, scene->contacts);
}

uint32_t gait_scene_rest(gait_scene *scene, gait_vec3 centre, float radius, float low, float high)
{
    gait_scene_cover(scene, (gait_bounds){{centre.x - radius, low - radius, centre.z - radius},
                                          {centre.x + radius, high, centre.z + radius}});
    gait_probe probe = {centre, scene->shift, 0, radius, low, high, GAIT_OWNER_CHARACTER | GAIT_OWNER_IGNORED};
    return scene->kernels->rest(scene->blocks, scene->piece_count, &probe, scene->contacts);
}

static gait_dvec corner_in_lane(const gait_block *block, int corner, uint32_t lane)
{
    return (gait_dvec){block->corner[corner][0][lane], block->corner[corner][1][lane], block->corner[corner][2][lane]};
}

/* The corners are relative to the segment's start. */
static bool segment_crosses(gait_dvec along, gait_dvec a, gait_dvec b, gait_dvec c)
{
    gait_dvec bc = dv_cross(b, c);
    double u = dv_dot(along, dv_cross(a, b)), v = dv_dot(along, bc), w = dv_dot(along, dv_cross(c, a));
    if (!(u >= 0 && v >= 0 && w >= 0) && !(u <= 0 && v <= 0 && w <= 0)) return false;
    double total = u + v + w, reached = dv_dot(a, bc);
    return total > 0 ? reached > 0 && reached < total : reached < 0 && reached > total;
}

bool gait_scene_crosses(gait_scene *scene, gait_vec3 from, gait_vec3 to)
{
    gait_scene_cover(scene, (gait_bounds){v3_min(from, to), v3_max(from, to)});
    gait_dvec start = dv_offset(dv_from(from), scene->shift), along = dv_from(v3_sub(to, from));
    for (uint32_t i = 0; i < scene->piece_count; i++) {
        const gait_block *block = &scene->blocks[i / GAIT_BLOCK_LANES];
        uint32_t lane = i % GAIT_BLOCK_LANES;
        if (block->owner[lane] & (GAIT_OWNER_ONE_WAY | GAIT_OWNER_CHARACTER | GAIT_OWNER_IGNORED)) continue;
        gait_dvec corners[3];
        for (int k = 0; k < 3; k++) corners[k] = dv_sub(corner_in_lane(block, k, lane), start);
        if (segment_crosses(along, corners[0], corners[1], corners[2])) return true;
    }
    return false;
}
