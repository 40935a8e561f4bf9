/* Which triggers a body is in, and the events as that changes. */
#include "motor/state.h"
#include "world/bounds.h"

#include <string.h>

/* A trigger that would need more looks than this in a tick has jumped rather than travelled. */
enum { MOST_TRIGGER_LOOKS = 2048 };

typedef struct trigger_search {
    gait_motor *motor;
    gait_error *error;
    float passed;
} trigger_search;

static bool add_trigger(void *context, const gait_hit *trigger)
{
    trigger_search *search = context;
    gait_hit_list *list = &search->motor->next_triggers;
    uint32_t at = list->count;
    while (at > 0 && list->items[at - 1].key >= trigger->key) at--;
    if (at == list->count || list->items[at].key != trigger->key) {
        if (!GAIT_LIST_RESERVE(&gait_world_summary_of(search->motor->world)->allocator, *list, list->count + 1,
                               search->error))
            return false;
        memmove(list->items + at + 1, list->items + at, (list->count++ - at) * sizeof *list->items);
    }
    list->items[at] = *trigger;
    list->items[at].distance = search->passed;
    return true;
}

bool gait_find_triggers(gait_motor *motor, gait_walker *w, gait_dvec from)
{
    const gait_world_summary *world = gait_world_summary_of(motor->world);
    motor->next_triggers.count = 0;
    if (!world->trigger_count && !world->has_host) return true;
    gait_scene *scene = &w->scene;
    gait_dvec to = gait_scene_point(scene, w->at);
    gait_vec3 spine = v3_scale(scene->up, w->gauge.spine);
    float walked = v3_length(dv_between(to, from)), swept = 0;
    bool fresh_tick = motor->ridden_tick != world->tick;
    gait_bounds box = bounds_of_capsule(from, to, w->gauge.spine + w->gauge.radius);
    if (fresh_tick && (world->moving_count || world->has_host) &&
        !gait_world_trigger_travel(motor->world, &box, scene->mask, &motor->cache.scratch, &swept, scene->error))
        return false;
    /* Looking once a radius, so that no speed, the body's or a trigger's, skips a thin trigger. */
    uint32_t looks = (uint32_t)(walked / w->gauge.radius + f_min(swept / w->gauge.radius, MOST_TRIGGER_LOOKS)) + 1;
    for (uint32_t look = 1; look <= looks; look++) {
        trigger_search search = {motor, scene->error, look < looks ? 1.0f : 0.0f};
        gait_dvec centre = look < looks ? dv_lerp(from, to, (double)look / looks) : to;
        float fraction = fresh_tick ? (float)look / (float)looks : 1;
        if (!gait_world_triggers_at(motor->world, centre, dv_offset(centre, spine), w->gauge.radius, fraction,
                                    scene->mask, &motor->cache.scratch, add_trigger, &search, scene->error))
            return false;
    }
    return true;
}

static void add_trigger_event(gait_motor *motor, gait_event_type type, const gait_hit *trigger)
{
    gait_event event = {.type = (uint32_t)type, .hit = *trigger};
    event.hit.distance = 0;
    gait_motor_add_event(motor, &event);
}

void gait_commit_triggers(gait_motor *motor)
{
    gait_hit_list before = motor->triggers, after = motor->next_triggers;
    uint32_t old = 0, kept = 0;
    for (uint32_t i = 0; i < after.count; i++) {
        gait_hit trigger = after.items[i];
        for (; old < before.count && before.items[old].key < trigger.key; old++)
            add_trigger_event(motor, GAIT_EVENT_TRIGGER_LEFT, &before.items[old]);
        if (old < before.count && before.items[old].key == trigger.key)
            old++;
        else
            add_trigger_event(motor, GAIT_EVENT_TRIGGER_ENTERED, &trigger);
        if (trigger.distance == 0)
            after.items[kept++] = trigger;
        else
            add_trigger_event(motor, GAIT_EVENT_TRIGGER_LEFT, &trigger);
    }
    for (; old < before.count; old++) add_trigger_event(motor, GAIT_EVENT_TRIGGER_LEFT, &before.items[old]);
    after.count = kept;
    motor->triggers = after;
    motor->next_triggers = before;
}
