#include "arena.h"

#include <string.h>

enum { LIFT_PERIOD = 6 * ARENA_TICK_RATE, TURN_PERIOD = 8 * ARENA_TICK_RATE };

uint32_t arena_protocol(void)
{
    const uint32_t this_game = 0x47410100;
    return this_game + gait_rules_version();
}

/* Poses depend on the tick alone, and use Gait's own maths, which is the same on every machine. */
static gait_transform lift_at(uint32_t tick)
{
    float height = 1 - gait_cos(360.0f * (float)(tick % LIFT_PERIOD) / LIFT_PERIOD);
    gait_transform pose = {{0, height - 0.1f, 0}, {0, 0, 0, 1}};
    return pose;
}

static gait_transform turntable_at(uint32_t tick)
{
    const gait_vec3 up = {0, 1, 0};
    gait_transform pose = {{0, -0.1f, -7}, gait_quat_turn(up, 360.0f * (float)(tick % TURN_PERIOD) / TURN_PERIOD)};
    return pose;
}

static gait_shape_id add_box(arena *a, gait_vec3 size, gait_transform at, uint32_t flags, gait_error *error)
{
    gait_shape_def def = gait_shape_defaults();
    def.box_size = size;
    def.transform = at;
    def.flags = flags;
    return gait_world_add_shape(a->world, &def, error);
}

/* Both sides add shapes in the same order, so their automatic keys agree. */
static bool build_level(arena *a, gait_error *error)
{
    const gait_vec3 floor_size = {200, 1, 200}, lift_size = {4, 0.2f, 4}, table_size = {7, 0.2f, 7};
    const gait_vec3 gate_size = {8, 12, 1};
    const gait_transform floor_at = {{0, -0.7f, 0}, {0, 0, 0, 1}}, gate_at = {{0, 0, -3}, {0, 0, 0, 1}};
    a->lift = add_box(a, lift_size, lift_at(0), 0, error);
    a->turntable = add_box(a, table_size, turntable_at(0), 0, error);
    return a->lift && a->turntable && add_box(a, floor_size, floor_at, 0, error) &&
           add_box(a, gate_size, gate_at, GAIT_SHAPE_TRIGGER, error);
}

bool arena_open(arena *a, gait_error *error)
{
    memset(a, 0, sizeof *a);
    gait_world_def world = gait_world_defaults();
    world.tick_rate = ARENA_TICK_RATE;
    a->world = gait_world_create(&world, error);
    a->settings = gait_settings_create("adventure", NULL, error);
    if (!a->world || !a->settings || !build_level(a, error)) return false;
    gait_character_def guard = gait_character_defaults();
    guard.key = ARENA_GUARD_KEY;
    guard.settings = a->settings;
    guard.position.z = 8;
    a->guard = gait_character_create(a->world, &guard, error);
    return a->guard != NULL;
}

void arena_close(arena *a)
{
    gait_character_destroy(a->guard);
    gait_settings_destroy(a->settings);
    gait_world_destroy(a->world);
}

bool arena_step(arena *a, gait_error *error)
{
    a->tick++;
    gait_transform lift = lift_at(a->tick), turntable = turntable_at(a->tick);
    return gait_world_move_shape(a->world, a->lift, &lift, error) &&
           gait_world_move_shape(a->world, a->turntable, &turntable, error) && gait_world_step(a->world, error);
}

bool arena_skip_to(arena *a, uint32_t tick, gait_error *error)
{
    a->tick = tick;
    gait_transform lift = lift_at(tick), turntable = turntable_at(tick);
    return gait_world_place_shape(a->world, a->lift, &lift, error) &&
           gait_world_place_shape(a->world, a->turntable, &turntable, error);
}
