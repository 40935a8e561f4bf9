#include "support/playground.h"

static const float tick_rates[] = {10, 60, 1000};

static gait_intent intent_of_impulse(gait_vec3 impulse)
{
    gait_intent intent = gait_intent_defaults();
    intent.impulse = impulse;
    return intent;
}

static void set_floor_surface(playground *ground, float grip, gait_vec3 velocity)
{
    assert_true(gait_world_set_surface(ground->world, ground->floor,
                                       &(gait_surface){.grip = grip, .velocity = velocity}, NULL));
}

/* Plays until it lands, and returns the greatest height. */
static float fly(playground *ground)
{
    float top = playground_pose(ground).feet.y;
    for (int i = 0; i < 10 * ground->tick_rate && !playground_pose(ground).grounded; i++)
        top = fmaxf(top, playground_drive(ground, gait_intent_defaults(), 0).feet.y);
    assert_true(playground_pose(ground).grounded);
    return top;
}

TEST(a_jump_reaches_its_height_at_every_tick_rate_and_reports_both_ends)
{
    const float heights[] = {0.1f, 1, 5};
    for (int i = 0; i < 9; i++) {
        playground ground = playground_with_character(NULL, tick_rates[i / 3]);
        playground_set(&ground, "jump.height", heights[i % 3]);
        float rest = playground_pose(&ground).feet.y, speed = sqrtf(2 * 9.81f * heights[i % 3]);
        gait_event event = {0};
        assert_int_equal(playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0).stance,
                         GAIT_STANCE_JUMPING);
        assert_int_equal(playground_count_events(&ground, GAIT_EVENT_JUMPED, &event), 1);
        assert_near(event.amount, speed, 1e-4);
        assert_near(fly(&ground) - rest, heights[i % 3], 0.002);
        assert_int_equal(playground_count_events(&ground, GAIT_EVENT_LANDED, &event), 1);
        assert_near(event.amount, speed, 0.15);
        assert_true(event.hit.shape == ground.floor);
        playground_close(&ground);
    }
}

TEST(air_jumps_are_counted_and_come_back_on_landing)
{
    playground ground = playground_with_character("fps", 60);
    playground_set(&ground, "jump.air_jumps", 1);
    for (int round = 0; round < 2; round++) {
        for (int press = 0; press < 3; press++) {
            playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0);
            assert_int_equal(playground_count_events(&ground, GAIT_EVENT_JUMPED, NULL), press < 2);
            playground_drive(&ground, gait_intent_defaults(), 0.6f);
        }
        fly(&ground);
    }
    playground_close(&ground);
}

TEST(outside_the_ground_mask_it_walks_but_cannot_jump)
{
    playground ground = playground_with_character(NULL, 60);
    playground_set(&ground, "body.ground_mask", 2);
    gait_pose pose = playground_drive(&ground, intent_of_keys(0, 1, GAIT_BUTTON_JUMP), 0.25f);
    assert_true(pose.grounded && pose.moving);
    assert_near(pose.feet.z, -1, 1e-3);
    playground_close(&ground);
}

TEST(code_stops_any_style_on_a_mark)
{
    for (uint32_t style = 0; gait_style_name(style); style++) {
        playground ground = playground_with_character(gait_style_name(style), 60);
        gait_pose pose = playground_drive(&ground, intent_of_keys(0, 1, 0), 0.5f);
        gait_intent intent = gait_intent_defaults();
        intent.flags = GAIT_INTENT_VELOCITY;
        for (int tick = 0; tick < 300; tick++) {
            float dx = 3 - pose.feet.x, dz = 2 - pose.feet.z, share = fminf(60, 3 / (hypotf(dx, dz) + 1e-9f));
            intent.velocity = (gait_vec3){dx * share, 0, dz * share};
            pose = playground_drive(&ground, intent, 0);
            if (tick == 40) assert_near(pose.facing, gait_yaw_of(intent.velocity), 1);
        }
        pose = playground_drive(&ground, gait_intent_defaults(), 1);
        assert_near(hypotf(pose.feet.x - 3, pose.feet.z - 2), 0, 0.001);
        playground_close(&ground);
    }
}

TEST(a_stick_is_neither_late_nor_slow_and_does_not_run_on)
{
    playground ground = playground_with_character("fps-leap", 60);
    gait_pose pose = playground_drive(&ground, intent_of_keys(0.6f, 0.8f, GAIT_BUTTON_STICK), 0);
    assert_vec_near(pose.velocity, ((gait_vec3){6, 0, -8}), 0.01);
    assert_vec_near(playground_drive(&ground, gait_intent_defaults(), 0).velocity, (gait_vec3){0}, 0.001);
    assert_true(gait_settings_set_style(ground.settings, "souls", NULL));
    pose = playground_drive(&ground, intent_of_keys(0.6f, 0.8f, GAIT_BUTTON_STICK), 2);
    assert_vec_near(pose.velocity, ((gait_vec3){1.2f, 0, -1.6f}), 0.01);
    playground_set(&ground, "move.frame", GAIT_MOVE_FRAME_FIXED);
    playground_set(&ground, "move.fixed_yaw", 90);
    assert_near(playground_drive(&ground, intent_of_keys(0, 1, 0), 2).facing, 90, 0.01);
    playground_close(&ground);
}

TEST(knock_back_and_ice_slide_the_same_distance_at_every_tick_rate)
{
    for (int i = 0; i < 3; i++) {
        playground ground = playground_with_character(NULL, tick_rates[i]);
        playground_drive(&ground, intent_of_impulse((gait_vec3){9, 0, 0}), 0);
        assert_near(playground_drive(&ground, gait_intent_defaults(), 1).feet.x, 9 * 9 / (2 * 20.0), 0.002);

        playground_drive(&ground, intent_of_keys(0, 1, 0), 1);
        set_floor_surface(&ground, 0.1f, (gait_vec3){0});
        float start = playground_drive(&ground, intent_of_keys(0, 1, 0), 0.2f).feet.z;
        assert_near(start - playground_drive(&ground, gait_intent_defaults(), 2).feet.z, 4 * 4 / (2 * 30 / 9.0), 0.005);
        playground_close(&ground);
    }
}

TEST(a_jump_pad_launches_and_a_wall_ends_a_knock)
{
    playground ground = playground_with_character(NULL, 60);
    playground_add(&ground, playground_box((gait_vec3){1, 30, 20}, (gait_vec3){2, 0, 0}));
    playground_drive(&ground, intent_of_impulse((gait_vec3){20, 10, 0}), 0);
    playground_drive(&ground, gait_intent_defaults(), 0.3f);
    assert_near(playground_drive(&ground, intent_of_keys(-1, 0, 0), 0.1f).velocity.x, -4, 0.01);
    assert_near(fly(&ground), 100 / (2 * 9.81), 0.035);
    playground_close(&ground);
}

TEST(a_platforms_speed_is_kept_on_request_and_never_skids)
{
    for (int keep = 0; keep < 2; keep++) {
        playground ground = playground_with_character(NULL, 60);
        playground_set(&ground, "platform.momentum", keep);
        set_floor_surface(&ground, 1, (gait_vec3){3, 0, 0});
        assert_near(playground_drive(&ground, gait_intent_defaults(), 0.2f).velocity.x, 3, 0.001);
        assert_near(playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0).velocity.x, 3, 0.001);
        assert_near(playground_drive(&ground, gait_intent_defaults(), 0.2f).velocity.x, 3 * keep, 0.001);
        fly(&ground);
        assert_near(playground_drive(&ground, gait_intent_defaults(), 0).velocity.x, 3, 0.001);
        playground_close(&ground);
    }
}

TEST(only_styles_that_crouch_do)
{
    playground ground = playground_with_character(NULL, 60);
    gait_pose pose = playground_drive(&ground, intent_of_keys(0, 1, GAIT_BUTTON_CROUCH), 0.2f);
    assert_true(pose.stance == GAIT_STANCE_CROUCHING && pose.height == 1);
    assert_near(pose.velocity.z, -4, 0.001);
    assert_true(gait_settings_set_style(ground.settings, "fps", NULL));
    assert_near(playground_drive(&ground, intent_of_keys(0, 1, GAIT_BUTTON_CROUCH), 0.2f).height, 1.8, 1e-6);
    playground_close(&ground);
}

TEST(it_falls_to_a_new_up_and_keeps_its_heading_there)
{
    playground ground = playground_with_character(NULL, 60);
    playground_add(&ground, playground_box((gait_vec3){1, 100, 100}, (gait_vec3){3.5f, 0, 0}));
    gait_intent turn = gait_intent_defaults();
    turn.flags = GAIT_INTENT_UP;
    turn.up = (gait_vec3){-2, 0, 0};
    gait_pose pose = playground_drive(&ground, turn, 2);
    assert_true(pose.grounded);
    assert_between(pose.feet.x, 2.96, 3.001);
    assert_vec_near(gait_quat_rotate(pose.rotation, (gait_vec3){0, 1, 0}), ((gait_vec3){-1, 0, 0}), 1e-5);
    for (int tick = 0; tick < 60; tick++) {
        pose = playground_drive(&ground, intent_of_keys(0.6f, 0.8f, 0), 0);
        assert_true(pose.grounded);
        assert_vec_near(pose.velocity, ((gait_vec3){0, 2.4f, -3.2f}), 0.01);
    }
    /* Three quarter turns of up, round one eighth of a sphere, leave the frame a quarter turned. */
    turn.up = (gait_vec3){0, 0, 1};
    playground_drive(&ground, turn, 0);
    turn.up = (gait_vec3){0, 1, 0};
    assert_near(fabsf(playground_drive(&ground, turn, 0).frame_yaw), 90, 0.01);
    playground_close(&ground);
}

TEST(an_endless_fall_is_capped_and_stops_at_the_edge_of_the_world)
{
    playground ground = playground_with_character(NULL, 10);
    assert_true(gait_world_remove_shape(ground.world, ground.floor, NULL));
    playground_set(&ground, "move.gravity", 100);
    assert_near(playground_drive(&ground, gait_intent_defaults(), 20).velocity.y, -1000, 0.1);
    gait_pose pose = playground_drive(&ground, gait_intent_defaults(), 100);
    assert_near(pose.feet.y, -GAIT_MAX_COORDINATE, 10);
    assert_near(pose.velocity.y, 0, 0.001);
    playground_close(&ground);
}

TEST(a_bad_intent_is_refused_whole)
{
    playground ground = playground_with_character("souls", 60);
    gait_pose before = playground_drive(&ground, intent_of_keys(1, 1, 0), 0.1f);
    const struct {
        gait_intent intent;
        const char *cause;
    } cases[] = {{{.size = 4}, "size"},
                 {{.size = sizeof(gait_intent), .flags = 1u << 31}, "flags"},
                 {{.size = sizeof(gait_intent), .impulse = {NAN, 0, 0}}, "impulse"},
                 {{.size = sizeof(gait_intent), .flags = GAIT_INTENT_VELOCITY, .velocity = {0, 0, 1e9f}}, "velocity"},
                 {{.size = sizeof(gait_intent), .flags = GAIT_INTENT_FACING, .facing = INFINITY}, "facing"},
                 {{.size = sizeof(gait_intent), .flags = GAIT_INTENT_TELEPORT, .position = {0, NAN, 0}}, "position"},
                 {{.size = sizeof(gait_intent), .flags = GAIT_INTENT_UP}, "up"}};
    gait_error error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(gait_character_step(ground.character, &cases[i].intent, &error), error, GAIT_ERROR_ARGUMENT,
                       cases[i].cause);
    assert_false(gait_character_step(ground.character, NULL, NULL) ||
                 gait_character_step(NULL, &cases[0].intent, NULL));
    assert_refused(gait_character_pose(ground.character, 2, &before, &error), error, GAIT_ERROR_ARGUMENT, "fraction");
    gait_pose after = playground_pose(&ground);
    assert_memory_equal(&before, &after, sizeof before);
    assert_int_equal(gait_command_make(NAN, 9, NAN, 0, 0).forward, GAIT_COMMAND_AXIS);
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_reaches_its_height_at_every_tick_rate_and_reports_both_ends),
        cmocka_unit_test(air_jumps_are_counted_and_come_back_on_landing),
        cmocka_unit_test(outside_the_ground_mask_it_walks_but_cannot_jump),
        cmocka_unit_test(code_stops_any_style_on_a_mark),
        cmocka_unit_test(a_stick_is_neither_late_nor_slow_and_does_not_run_on),
        cmocka_unit_test(knock_back_and_ice_slide_the_same_distance_at_every_tick_rate),
        cmocka_unit_test(a_jump_pad_launches_and_a_wall_ends_a_knock),
        cmocka_unit_test(a_platforms_speed_is_kept_on_request_and_never_skids),
        cmocka_unit_test(only_styles_that_crouch_do),
        cmocka_unit_test(it_falls_to_a_new_up_and_keeps_its_heading_there),
        cmocka_unit_test(an_endless_fall_is_capped_and_stops_at_the_edge_of_the_world),
        cmocka_unit_test(a_bad_intent_is_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
