/* The moves' exact figures, at several tick rates. Mantling has a file of its own. */
#include "support/lane.h"
#include "support/playground.h"

#define EACH_RATE EACH(rate, 30, 60, 240)

static float highest_in(playground *ground, gait_intent intent, float seconds)
{
    float highest = -FLT_MAX;
    for (long i = lroundf(seconds * ground->tick_rate); i > 0; i--)
        highest = fmaxf(highest, playground_drive(ground, intent, 0).feet.y);
    return highest;
}

static bool jumps_now(playground *ground)
{
    playground_drive(ground, intent_of_keys(0, 1, GAIT_BUTTON_JUMP), 0);
    return playground_count_events(ground, GAIT_EVENT_JUMPED, NULL) > 0;
}

TEST(a_path_of_starts_turns_jumps_and_dodges_is_the_same_at_every_rate)
{
    gait_vec3 first = {0};
    EACH_RATE
    {
        playground ground = playground_with_character("adventure", *rate);
        assert_near(playground_drive(&ground, intent_of_keys(0, 1, 0), 0.1f).feet.z, -22 * 0.1 * 0.1 / 2, 1e-4);
        playground_drive(&ground, intent_of_keys(0, 1, GAIT_BUTTON_RUN), 0.4f);
        playground_drive(&ground, intent_of_keys(1, -1, 0), 0.2f);
        playground_drive(&ground, intent_of_keys(-1, 0, GAIT_BUTTON_DASH), 0.6f);
        playground_drive(&ground, intent_of_keys(0, 1, GAIT_BUTTON_JUMP), 0.1f);
        gait_vec3 end = playground_drive(&ground, gait_intent_defaults(), 0.3f).feet;
        if (*rate == 30) first = end;
        assert_vec_near(end, first, 1e-3);
        playground_close(&ground);
    }
}

TEST(a_jump_has_its_height_and_is_shorter_on_release)
{
    EACH_RATE
    EACH(height, 0.5f, 3)
    {
        playground ground = playground_with_character("adventure", *rate);
        playground_set(&ground, "jump.height", *height);
        assert_near(highest_in(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 2), *height + 0.01, 1e-3);
        playground_drive(&ground, gait_intent_defaults(), 0);
        float released = playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0.1f).feet.y;
        assert_near(highest_in(&ground, gait_intent_defaults(), 2), released + (*height + 0.01 - released) / 3, 1e-3);

        gait_intent pad = gait_intent_defaults();
        pad.impulse.y = 6;
        playground_drive(&ground, pad, 0);
        assert_near(highest_in(&ground, gait_intent_defaults(), 2), 1.01, 1e-3);
        playground_close(&ground);
    }
}

TEST(coyote_time_follows_a_brink_and_never_a_jump)
{
    EACH_RATE
    EACH(wait, 0, 0.08f, 0.14f)
    {
        playground ground = playground_with_character("adventure", *rate);
        assert_true(jumps_now(&ground));
        playground_drive(&ground, gait_intent_defaults(), *wait);
        assert_false(jumps_now(&ground));
        playground_drive(&ground, gait_intent_defaults(), 1.5f);
        assert_true(gait_world_remove_shape(ground.world, ground.floor, NULL));
        playground_drive(&ground, gait_intent_defaults(), *wait + 1 / *rate);
        assert_int_equal(jumps_now(&ground), *wait < 0.12f);
        playground_drive(&ground, gait_intent_defaults(), 0);
        assert_false(jumps_now(&ground));
        playground_close(&ground);
    }
}

TEST(a_press_is_buffered_for_its_time_and_no_longer)
{
    EACH_RATE
    EACH(buffer, 0, 0.12f, 0.3f)
    EACH(early, 0.07f, 0.17f)
    {
        playground ground = playground_with_character("plain", *rate);
        playground_set(&ground, "jump.buffer_time", *buffer);
        playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0);
        playground_drive(&ground, gait_intent_defaults(), 2 * sqrtf(2 / 9.81f) - *early - 1 / *rate);
        playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0);
        assert_int_equal(playground_drive(&ground, gait_intent_defaults(), 0.5f).grounded, *early > *buffer);
        playground_close(&ground);
    }
}

TEST(a_dodge_has_its_distance_and_its_cool_down)
{
    EACH(rate, 10, 30, 60, 144, 240)
    {
        playground ground = playground_with_character("plain", *rate);
        const gait_intent dash = intent_of_keys(0.6f, 0.8f, GAIT_BUTTON_DASH);
        assert_int_equal(playground_drive(&ground, dash, 0).stance, GAIT_STANCE_STANDING);
        playground_set(&ground, "dodge.distance", 5);
        gait_vec3 start = playground_drive(&ground, gait_intent_defaults(), 0).feet;
        gait_pose pose = playground_drive(&ground, dash, 0);
        assert_int_equal(playground_count_events(&ground, GAIT_EVENT_DODGED, NULL), 1);
        assert_vec_near(pose.dodge_direction, v3(0.6f, 0, -0.8f), 1e-4);
        assert_vec_near(v3_sub(playground_drive(&ground, gait_intent_defaults(), 0.6f).feet, start), v3(3, 0, -4),
                        1e-3);
        assert_int_equal(playground_drive(&ground, dash, 0).stance, GAIT_STANCE_STANDING);
        start = playground_drive(&ground, gait_intent_defaults(), 0.2f).feet;
        playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_DASH), 0);
        assert_vec_near(v3_sub(playground_drive(&ground, gait_intent_defaults(), 1).feet, start), v3(0, 0, 2.5f), 1e-3);
        playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0);
        assert_int_equal(playground_drive(&ground, dash, 0).stance, GAIT_STANCE_JUMPING);
        playground_close(&ground);
    }
}

TEST(sideways_circles_a_lock_target_facing_it)
{
    EACH_RATE
    {
        playground ground = playground_with_character("adventure", *rate);
        gait_intent intent = intent_of_keys(1, 0, 0);
        intent.flags = GAIT_INTENT_LOCK;
        intent.lock_target = v3(0, 1, -3);
        gait_pose pose = playground_drive(&ground, intent, 10);
        gait_vec3 gap = v3_level(v3_sub(intent.lock_target, pose.feet));
        assert_near(v3_length(gap), 3, 1e-3);
        assert_near(gait_wrap_angle(pose.facing - gait_yaw_of(gap)), 0, 0.01);
        assert_near(gait_wrap_angle(pose.facing + (40 - 16.0f / 44) / 3 / GAIT_RADIANS), 0, 0.1);
        intent.command = gait_command_make(0, 1, 77, 0, 0);
        pose = playground_drive(&ground, intent, 3);
        assert_near(v3_length(v3_level(v3_sub(intent.lock_target, pose.feet))), 0.3, 1e-3);
        playground_close(&ground);
    }
}

TEST(it_flies_along_the_view_with_or_without_collision)
{
    EACH_RATE
    EACH(collide, 0, 1)
    {
        playground ground = playground_with_character("plain", *rate);
        playground_set(&ground, "fly.enabled", 1);
        playground_set(&ground, "fly.collide", *collide);
        gait_intent intent = gait_intent_defaults();
        intent.command = gait_command_make(0, 1, 90, 30, 0);
        playground_drive(&ground, intent, 1);
        assert_vec_near(playground_drive(&ground, gait_intent_defaults(), 1).feet, v3(sqrtf(27), 3.01f, 0), 1e-3);
        playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_CROUCH), 1);
        gait_pose pose = playground_drive(&ground, gait_intent_defaults(), 1);
        assert_near(pose.feet.y, *collide ? 0.01 : -2.99, 2e-3);
        assert_false(pose.crouched);
        playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 1);
        playground_set(&ground, "fly.enabled", 0);
        assert_int_equal(playground_drive(&ground, gait_intent_defaults(), 3).stance, GAIT_STANCE_STANDING);
        playground_close(&ground);
    }
}

TEST(root_motion_walks_and_falls_unless_told_not_to)
{
    EACH_RATE
    EACH(flags, 0, GAIT_INTENT_NO_SNAP, GAIT_INTENT_NO_SNAP | GAIT_INTENT_NO_GRAVITY)
    {
        playground ground = playground_with_character("adventure", *rate);
        playground_add(&ground, playground_box(v3(2, 0.5f, 2), v3(2, 0, 0)));
        gait_intent intent = intent_of_keys(0, 1, GAIT_BUTTON_JUMP);
        intent.flags = GAIT_INTENT_ROOT_MOTION;
        intent.root_motion.x = 2 / *rate;
        gait_pose pose = playground_drive(&ground, intent, 1);
        assert_vec_near(pose.feet, v3(2, 0.26f, 0), 2e-3);
        assert_true(pose.stance == GAIT_STANCE_SCRIPTED && pose.moving && pose.facing == 0);
        intent.flags |= (uint32_t)*flags;
        pose = playground_drive(&ground, intent, 1.5f);
        bool floats = intent.flags & GAIT_INTENT_NO_GRAVITY;
        assert_near(pose.feet.y, floats ? 0.26 : 0.01, 0.01);
        assert_int_equal(pose.grounded, !floats);
        playground_close(&ground);
    }
}

TEST(a_players_root_motion_adds_up_until_a_tick_uses_it)
{
    playground ground = playground_with_player("adventure", 60);
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_ROOT_MOTION | GAIT_INTENT_NO_GRAVITY;
    intent.root_motion = v3(0.1f, 0.25f, 0);
    for (int i = 0; i < 2; i++) assert_true(gait_player_direct(ground.player, &intent, NULL));
    assert_vec_near(playground_play(&ground, gait_input_defaults(), 1).feet, v3(0.2f, 0.51f, 0), 1e-3);
    const gait_intent release = gait_intent_defaults();
    assert_true(gait_player_direct(ground.player, &release, NULL));
    assert_true(playground_play(&ground, gait_input_defaults(), 1).grounded);

    gait_error error;
    intent.root_motion.z = NAN;
    assert_refused(gait_player_direct(ground.player, &intent, &error), error, GAIT_ERROR_ARGUMENT, "root_motion");
    intent.flags = GAIT_INTENT_LOCK;
    intent.lock_target.x = INFINITY;
    assert_refused(gait_player_direct(ground.player, &intent, &error), error, GAIT_ERROR_ARGUMENT, "lock_target");
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_of_starts_turns_jumps_and_dodges_is_the_same_at_every_rate),
        cmocka_unit_test(a_jump_has_its_height_and_is_shorter_on_release),
        cmocka_unit_test(coyote_time_follows_a_brink_and_never_a_jump),
        cmocka_unit_test(a_press_is_buffered_for_its_time_and_no_longer),
        cmocka_unit_test(a_dodge_has_its_distance_and_its_cool_down),
        cmocka_unit_test(sideways_circles_a_lock_target_facing_it),
        cmocka_unit_test(it_flies_along_the_view_with_or_without_collision),
        cmocka_unit_test(root_motion_walks_and_falls_unless_told_not_to),
        cmocka_unit_test(a_players_root_motion_adds_up_until_a_tick_uses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
