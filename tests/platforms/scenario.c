#include "cases.h"

#include "common/fail.h"

#include <stdlib.h>

typedef struct venue {
    gait_world *world;
    gait_shape_id *shapes;
    gait_player_def def;
    gait_player *player;
} venue;

static bool open_venue(venue *v, const gait_scenario *scenario, gait_settings *settings, gait_error *error)
{
    gait_world_def world = gait_world_defaults();
    world.tick_rate = scenario->tick_rate;
    v->world = gait_world_create(&world, error);
    v->shapes = calloc((size_t)scenario->shape_count + 1, sizeof *v->shapes);
    if (!v->world || !gait_scenario_add_shapes(scenario, v->world, v->shapes, error)) return false;
    v->def = gait_player_defaults();
    v->def.key = 1;
    v->def.settings = settings;
    v->def.position = scenario->start;
    v->def.yaw = scenario->start_yaw;
    v->def.up = scenario->start_up;
    v->player = gait_player_create(v->world, &v->def, error);
    return v->player != NULL;
}

static void close_venue(venue *v)
{
    gait_player_destroy(v->player);
    gait_world_destroy(v->world);
    free(v->shapes);
}

static bool renew_player(venue *v, gait_error *error)
{
    uint8_t bytes[GAIT_SNAPSHOT_BYTES];
    size_t size = 0;
    if (!gait_player_save(v->player, bytes, sizeof bytes, &size, error)) return false;
    gait_player_destroy(v->player);
    v->player = gait_player_create(v->world, &v->def, error);
    return v->player && gait_player_restore(v->player, bytes, size, error);
}

static bool play_venue_tick(const venue *v, const gait_scenario *scenario, uint64_t tick, digest *d, gait_error *error)
{
    gait_input input = gait_input_defaults();
    gait_scenario_input(scenario, tick, &input);
    return gait_player_begin_frame(v->player, &input, NULL, error) &&
           gait_scenario_pose_shapes(scenario, v->world, v->shapes, error) &&
           gait_scenario_pose_targets(scenario, v->world, gait_player_camera(v->player), error) &&
           gait_world_step(v->world, error) && gait_player_step(v->player, error) &&
           gait_player_end_frame(v->player, 1, error) && digest_player(d, v->player, error);
}

#ifdef EMULATED
/* Emulated floats are a hundred times slower, so there is one player, which is renewed now and then. */
static bool play_both(venue *kept, venue *renewed, const gait_scenario *scenario, uint64_t tick, digest *d,
                      gait_error *error)
{
    (void)renewed;
    return (tick % 32 || renew_player(kept, error)) && play_venue_tick(kept, scenario, tick, d, error);
}
#else
static bool play_both(venue *kept, venue *renewed, const gait_scenario *scenario, uint64_t tick, digest *d,
                      gait_error *error)
{
    digest twin = *d;
    return play_venue_tick(kept, scenario, tick, d, error) && renew_player(renewed, error) &&
           play_venue_tick(renewed, scenario, tick, &twin, error) &&
           (twin.hash == d->hash || LOAD_REFUSE(error, "a restored player differs from one that never left"));
}
#endif

bool play_scenario(const gait_scenario *scenario, const char *style, digest *d, gait_error *error)
{
    venue kept = {0}, renewed = {0};
    gait_settings *settings = gait_settings_create(style, NULL, error);
    bool good = settings && gait_scenario_apply_settings(scenario, settings, error) &&
                open_venue(&kept, scenario, settings, error) && open_venue(&renewed, scenario, settings, error);
    for (uint64_t tick = 0; good && tick < scenario->tick_count; tick++)
        good = (play_both(&kept, &renewed, scenario, tick, d, error) && digest_end_tick(d, tick, error)) ||
               LOAD_FAIL_AT(error, "tick %llu", (unsigned long long)tick);
    close_venue(&kept);
    close_venue(&renewed);
    gait_settings_destroy(settings);
    return good;
}
