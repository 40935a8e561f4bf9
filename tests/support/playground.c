#include "support/playground.h"

gait_shape_def playground_box(gait_vec3 size, gait_vec3 at)
{
    gait_shape_def box = gait_shape_defaults();
    box.box_size = size;
    box.transform.position = at;
    return box;
}

gait_shape_id playground_add(playground *ground, gait_shape_def shape)
{
    gait_shape_id id = gait_world_add_shape(ground->world, &shape, NULL);
    assert_true(id != 0);
    return id;
}

static playground empty_playground(const char *style, float tick_rate)
{
    gait_world_def def = gait_world_defaults();
    def.tick_rate = tick_rate;
    playground ground = {.world = gait_world_create(&def, NULL),
                         .settings = gait_settings_create(style, NULL, NULL),
                         .tick_rate = tick_rate};
    assert_non_null(ground.settings);
    ground.floor = playground_add(&ground, playground_box((gait_vec3){200, 1, 200}, (gait_vec3){0, -0.5f, 0}));
    return ground;
}

playground playground_with_player(const char *style, float tick_rate)
{
    playground ground = empty_playground(style, tick_rate);
    gait_player_def def = gait_player_defaults();
    def.settings = ground.settings;
    ground.player = gait_player_create(ground.world, &def, NULL);
    assert_non_null(ground.player);
    return ground;
}

playground playground_with_character(const char *style, float tick_rate)
{
    playground ground = empty_playground(style, tick_rate);
    gait_character_def def = gait_character_defaults();
    def.settings = ground.settings;
    ground.character = gait_character_create(ground.world, &def, NULL);
    assert_non_null(ground.character);
    return ground;
}

void playground_close(playground *ground)
{
    gait_settings_destroy(ground->settings);
    gait_player_destroy(ground->player);
    gait_character_destroy(ground->character);
    gait_world_destroy(ground->world);
}

void playground_set(playground *ground, const char *name, double value)
{
    assert_true(gait_settings_set(ground->settings, name, value, NULL));
}

static long ticks_in(const playground *ground, float seconds)
{
    return lroundf(fmaxf(seconds * ground->tick_rate, 1));
}

gait_pose playground_drive(playground *ground, gait_intent intent, float seconds)
{
    for (long i = ticks_in(ground, seconds); i > 0; i--) {
        assert_true(gait_world_step(ground->world, NULL));
        assert_true(gait_character_step(ground->character, &intent, NULL));
    }
    return playground_pose(ground);
}

gait_pose playground_play(playground *ground, gait_input input, float seconds)
{
    for (long i = ticks_in(ground, seconds); i > 0; i--) {
        assert_true(gait_player_begin_frame(ground->player, &input, NULL, NULL));
        assert_true(gait_world_step(ground->world, NULL));
        assert_true(gait_player_step(ground->player, NULL));
        assert_true(gait_player_end_frame(ground->player, 1, NULL));
    }
    return playground_pose(ground);
}

gait_pose playground_pose(const playground *ground)
{
    gait_pose pose = gait_pose_empty();
    assert_true(ground->player ? gait_player_pose(ground->player, &pose)
                               : gait_character_pose(ground->character, 1, &pose, NULL));
    return pose;
}

gait_view playground_view(const playground *ground)
{
    gait_view view = gait_view_empty();
    assert_true(gait_player_view(ground->player, &view));
    return view;
}

gait_intent intent_of_keys(float right, float forward, uint32_t buttons)
{
    gait_intent intent = gait_intent_defaults();
    intent.command = gait_command_make(right, forward, 0, 0, buttons);
    return intent;
}

gait_input input_holding(gait_action action)
{
    gait_input input = gait_input_defaults();
    input.held = 1u << action;
    return input;
}

int playground_count_events(const playground *ground, gait_event_type type, gait_event *last)
{
    uint32_t count = 0;
    const gait_event *events =
        ground->player ? gait_player_events(ground->player, &count) : gait_character_events(ground->character, &count);
    int found = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].type != (uint32_t)type) continue;
        found++;
        if (last) *last = events[i];
    }
    return found;
}
