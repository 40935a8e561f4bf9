/* Leaving an overlap by the shortest way. */
#include "motor/walker.h"

/* In radii: as far as the body can be pushed with no risk of passing a surface. */
#define FURTHEST_NUDGE 1.8f
/* The search goes this many body heights through open geometry, and through this many solids. */
#define FURTHEST_SEARCH 2.0f
enum { MOST_SOLIDS_PASSED = 32, MOST_WAYS = 40 };
/* In a gap narrower than the skin allows, the body gives up this share of it rather than leave. */
#define SKIN_GIVEN_UP 0.7f
/* Directions within 8 degrees of each other are one. */
#define SAME_WAY 0.99f

typedef struct enclosure {
    gait_hit solid;
    gait_vec3 exits[6];
} enclosure;

typedef struct way_list {
    gait_vec3 directions[MOST_WAYS];
    uint32_t count;
} way_list;

static gait_vec3 middle_of(const gait_walker *w, gait_vec3 centre)
{
    return v3(centre.x, centre.y + w->gauge.spine / 2, centre.z);
}

static bool is_enclosed(gait_walker *w, gait_vec3 centre, enclosure *around)
{
    gait_scene *scene = &w->scene;
    scene->failed =
        scene->failed || !gait_world_solid_at(scene->world, gait_scene_point(scene, middle_of(w, centre)), scene->mask,
                                              &scene->cache->scratch, &around->solid, around->exits, scene->error);
    if (scene->failed || around->solid.kind == GAIT_HIT_NOTHING) return false;
    for (int i = 0; i < 6; i++) around->exits[i] = gait_scene_from_world(scene, around->exits[i]);
    return true;
}

static bool nudge_clear(gait_walker *w, gait_vec3 from, gait_vec3 *to)
{
    gait_slide slide;
    enclosure around;
    if (!gait_slide_to(w, from, w->gauge.radius * FURTHEST_NUDGE, &slide) || is_enclosed(w, slide.point, &around))
        return false;
    *to = slide.point;
    return true;
}

static bool nudge_out(gait_walker *w)
{
    gait_vec3 to;
    if (!nudge_clear(w, w->at, &to) || gait_scene_crosses(&w->scene, middle_of(w, w->at), middle_of(w, to)))
        return false;
    w->at = to;
    return true;
}

static void add_way(way_list *ways, gait_vec3 direction)
{
    direction = v3_unit_or(direction, v3(0, 1, 0));
    for (uint32_t i = 0; i < ways->count; i++)
        if (v3_dot(ways->directions[i], direction) > SAME_WAY) return;
    if (ways->count < MOST_WAYS) ways->directions[ways->count++] = direction;
}

static way_list list_ways(gait_walker *w, const enclosure *around)
{
    way_list ways = {.directions = {{0, 1, 0}, {0, -1, 0}}, .count = 2};
    for (int i = 0; around && i < 6; i++) add_way(&ways, around->exits[i]);
    for (int eighth = 0; eighth < 8; eighth++) add_way(&ways, gait_direction((float)eighth * 45, 0));
    uint32_t count = gait_scene_touch(&w->scene, w->at, w->gauge.spine, w->gauge.reach);
    for (uint32_t i = 0; i < count; i++) {
        add_way(&ways, w->scene.contacts[i].face);
        add_way(&ways, v3_neg(w->scene.contacts[i].face));
    }
    return ways;
}

static float distance_out(const enclosure *around, gait_vec3 direction)
{
    float nearest = FLT_MAX;
    for (int i = 0; i < 6; i++) {
        float along = v3_dot(around->exits[i], direction);
        if (along > FLT_EPSILON) nearest = f_min(nearest, v3_length_sq(around->exits[i]) / along);
    }
    return nearest < FLT_MAX ? nearest : 0;
}

/* Looks along one direction for a clear place nearer than `*shortest`. Only a body that starts inside
 * a solid may take its middle through a surface. */
static void search_way(gait_walker *w, gait_vec3 direction, bool enclosed, gait_vec3 *best, float *shortest)
{
    const gait_gauge *g = &w->gauge;
    float distance = 0, furthest = (g->spine + 2 * g->reach) * FURTHEST_SEARCH;
    for (int solids = 0; distance < f_min(furthest, *shortest) && solids < MOST_SOLIDS_PASSED && !w->scene.failed;) {
        distance += g->reach / 2;
        gait_scene_forget(&w->scene);
        gait_vec3 sample = v3_along(w->at, direction, distance), clear;
        enclosure around;
        if (enclosed && is_enclosed(w, sample, &around)) {
            float through = f_max(distance_out(&around, direction) - g->reach / 4, 0);
            distance += through;
            furthest += through;
            solids++;
        } else if (nudge_clear(w, sample, &clear) &&
                   (enclosed || !gait_scene_crosses(&w->scene, middle_of(w, w->at), middle_of(w, clear)))) {
            float length = v3_length(v3_sub(clear, w->at));
            if (length >= *shortest - g->slop) return;
            *shortest = length;
            *best = clear;
            return;
        }
    }
}

static bool search_out(gait_walker *w, const enclosure *around)
{
    way_list ways = list_ways(w, around);
    gait_vec3 best = w->at;
    float shortest = FLT_MAX;
    for (uint32_t i = 0; i < ways.count; i++) search_way(w, ways.directions[i], around != NULL, &best, &shortest);
    w->at = best;
    return shortest < FLT_MAX;
}

/* The deepest overlap with the thing of this key, or with anything if `key` is null. */
static bool note_crush(gait_walker *w, const uint64_t *key, const enclosure *around)
{
    gait_scene *scene = &w->scene;
    if (around && (!key || around->solid.key == *key)) {
        gait_note(w, GAIT_EVENT_CRUSHED, &around->solid, w->gauge.reach);
        return true;
    }
    uint32_t count = gait_scene_touch(scene, w->at, w->gauge.spine, w->gauge.reach - w->gauge.slop);
    const gait_contact *deepest = NULL;
    for (const gait_contact *c = scene->contacts; c < scene->contacts + count; c++)
        if ((!key || gait_scene_owner(scene, c->owner)->key == *key) && (!deepest || c->value < deepest->value))
            deepest = c;
    if (!deepest) return false;
    gait_hit hit = gait_hit_on(scene, gait_scene_owner(scene, deepest->owner), deepest->point, deepest->normal);
    gait_note(w, GAIT_EVENT_CRUSHED, &hit, w->gauge.reach - deepest->value);
    return true;
}

static bool squeeze_in(gait_walker *w)
{
    gait_gauge full = w->gauge;
    w->gauge.reach -= w->gauge.skin * SKIN_GIVEN_UP;
    w->gauge.slop /= 2;
    w->squeezed = nudge_out(w);
    if (!w->squeezed) w->gauge = full;
    return w->squeezed;
}

/* A body being crushed stays where it is, and is free to walk out through what is crushing it. */
static bool endure_crush(gait_walker *w, gait_ignored crushers, const enclosure *around)
{
    gait_ignored still = {0};
    for (uint32_t i = 0; i < crushers.count; i++)
        if (note_crush(w, &crushers.keys[i], around)) still.keys[still.count++] = crushers.keys[i];
    if (!still.count) return false;
    w->scene.ignored = still;
    gait_scene_forget(&w->scene);
    gait_slide slide;
    if (gait_slide_to(w, w->at, w->gauge.radius, &slide)) w->at = slide.point;
    return true;
}

bool gait_escape(gait_walker *w)
{
    gait_scene *scene = &w->scene;
    if (scene->ignore_moving) return true;
    gait_ignored crushers = scene->ignored;
    if (crushers.count) {
        scene->ignored = (gait_ignored){0};
        gait_scene_forget(scene);
    }
    enclosure solid;
    const enclosure *around = is_enclosed(w, w->at, &solid) ? &solid : NULL;
    if (!around && gait_depth_at(w, w->at) <= 2 * w->gauge.slop) return true;

    gait_vec3 start = w->at;
    bool free = (!around && nudge_out(w)) || endure_crush(w, crushers, around) || (!around && squeeze_in(w)) ||
                search_out(w, around);
    if (!free) note_crush(w, NULL, around);
    gait_vec3 to = w->at;
    w->at = start;
    gait_shift_body(w, to);
    return free;
}
