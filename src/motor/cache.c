/* The still geometry near a body, kept until it walks out of it or the world changes there. */
#include "motor/pieces.h"

/* How far past the need the cache reaches, as shares of the need's width. More means fewer fills,
 * but more memory and more to cull in every tick. */
#define CACHE_MARGIN 0.25f
#define CACHE_LOOK_AHEAD 1.0f
/* Looking further ahead than the body goes in this many moves would be wasted on a slow one. */
#define CACHE_MOVES_AHEAD 16.0f

typedef struct cache_fill {
    gait_scene *scene;
    const gait_allocator *allocator;
    gait_mapping mapping;
    gait_owner owner;
    uint32_t bits;
    bool listed;
} cache_fill;

static bool cache_source(void *context, const gait_source *source)
{
    cache_fill *fill = context;
    fill->mapping = gait_mapping_of(fill->scene, &source->end);
    fill->owner = gait_owner_of(source);
    fill->bits = gait_owner_bits_of(source) | fill->scene->cache->owners.count;
    fill->listed = false;
    return true;
}

static bool cache_pieces(void *context, const gait_piece *pieces, uint32_t count)
{
    cache_fill *fill = context;
    gait_cache *cache = fill->scene->cache;
    uint32_t before = cache->piece_count;
    if (!GAIT_LIST_RESERVE(fill->allocator, cache->blocks, gait_blocks_for(before + count), fill->scene->error))
        return false;
    cache->piece_count =
        gait_blocks_append(cache->blocks.items, before, &fill->mapping, pieces, count, fill->bits, &cache->box);
    if (fill->listed || cache->piece_count == before) return true;
    if (!GAIT_LIST_RESERVE(fill->allocator, cache->owners, cache->owners.count + 1, fill->scene->error)) return false;
    cache->owners.items[cache->owners.count++] = fill->owner;
    fill->listed = true;
    return true;
}

static gait_bounds with_room_ahead(gait_bounds box, gait_vec3 heading)
{
    float width = f_min(box.high.x - box.low.x, box.high.z - box.low.z), margin = width * CACHE_MARGIN;
    float moves = f_min(CACHE_MOVES_AHEAD, width * CACHE_LOOK_AHEAD / f_max(v3_length(heading), FLT_EPSILON));
    gait_vec3 ahead = v3_scale(heading, moves), around = v3(margin, margin * 2, margin), none = v3(0, 0, 0);
    return (gait_bounds){v3_add(v3_sub(box.low, around), v3_min(ahead, none)),
                         v3_add(v3_add(box.high, around), v3_max(ahead, none))};
}

bool gait_cache_hold(gait_scene *scene, gait_bounds box)
{
    gait_cache *cache = scene->cache;
    if (cache->filled && dv_equal(cache->anchor, scene->anchor) && gait_bounds_hold(&cache->box, &box)) return true;

    const gait_world_summary *world = gait_world_summary_of(scene->world);
    cache->piece_count = cache->owners.count = 0;
    cache->anchor = scene->anchor;
    cache->up = scene->up;
    cache->mask = scene->mask;
    cache->revision = world->revision;
    cache->tick = world->tick;
    cache->box = with_room_ahead(box, scene->heading);
    cache->world_box = gait_scene_world_box(scene, gait_bounds_shifted(cache->box, v3_neg(scene->shift)));

    cache_fill fill = {.scene = scene, .allocator = &world->allocator};
    gait_visit visit = {.box = cache->world_box,
                        .mask = scene->mask,
                        .which = GAIT_VISIT_STILL,
                        .fraction = 1,
                        .context = &fill,
                        .source = cache_source,
                        .pieces = cache_pieces,
                        .ask_host = world->has_host};
    cache->filled = gait_world_visit(scene->world, &visit, &cache->scratch, scene->error);
    cache->host_is_moving = visit.host_is_moving;
    return cache->filled;
}

void gait_cache_free(gait_cache *cache, const gait_world *world)
{
    const gait_allocator *allocator = &gait_world_summary_of(world)->allocator;
    GAIT_LIST_FREE(allocator, cache->blocks);
    GAIT_LIST_FREE(allocator, cache->owners);
    GAIT_LIST_FREE(allocator, cache->passing_owners);
    GAIT_LIST_FREE(allocator, cache->overflow);
    gait_visit_scratch_free(world, &cache->scratch);
}
