/* The stride, footsteps, foot placement and the two-bone solver. */
#include "support/motion.h"
#include "support/world_kit.h"

TEST(footsteps_alternate_and_follow_distance_at_any_tick_rate)
{
    static const float rates[] = {10, 30, 60, 240, 1000};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        playground ground = playground_with_character("plain", rates[i]);
        gait_surface gravel = gait_shape_defaults().surface;
        gravel.tag = 7;
        assert_true(gait_world_set_surface(ground.world, ground.floor, &gravel, NULL));
        int steps = 0;
        gait_pose pose = gait_pose_empty();
        for (int tick = 0; tick < (int)(5 * rates[i]); tick++) {
            gait_event step;
            pose = playground_drive(&ground, intent_of_keys(0, 1, 0), 0);
            int count = count_events(ground.character, GAIT_EVENT_FOOTSTEP, &step);
            steps += count;
            if (!count) continue;
            assert_int_equal(step.detail, steps % 2);
            assert_int_equal(step.hit.tag, 7);
            assert_near(step.amount, 4, 0.01);
        }
        assert_near(pose.stride_length, 0.45 * 1.8 + 0.48 * 4, 0.01);
        assert_near(pose.stride_phase, 20 / pose.stride_length - 7, 0.01);
        assert_int_equal(steps, 14);
        playground_close(&ground);
    }
}

TEST(the_phase_is_interpolated_across_its_wrap)
{
    playground ground = playground_with_character("plain", 10);
    for (int tick = 0; tick < 20; tick++) {
        gait_pose end = playground_drive(&ground, intent_of_keys(0, 1, 0), 0), part = gait_pose_empty();
        assert_true(gait_character_pose(ground.character, 0.25f, &part, NULL));
        assert_between(part.stride_phase, 0, 1);
        assert_near(fmodf(end.stride_phase - part.stride_phase + 1, 1), 0.3 / end.stride_length, 1e-3);
    }
    playground_close(&ground);
}

TEST(riding_and_being_knocked_make_no_footsteps)
{
    playground ground = playground_with_character("plain", 60);
    glider raft = {.shape = ground.floor, .velocity = {5, 0, 0}};
    gait_intent intent = intent_of_keys(0, 0, 0);
    for (int tick = 0; tick < 120; tick++) {
        intent.impulse = v3(0, 0, tick == 60 ? 12.0f : 0);
        glider_move(ground.world, &raft);
        gait_pose pose = playground_drive(&ground, intent, 0);
        assert_int_equal(count_events(ground.character, GAIT_EVENT_FOOTSTEP, NULL), 0);
        assert_vec_near(pose.ground_velocity, raft.velocity, 0.01);
        if (tick < 60) assert_near(pose.stride_phase + v3_length(pose.local_velocity), 0, 1e-4);
    }
    playground_close(&ground);
}

TEST(velocity_and_turn_rate_are_the_models_own)
{
    playground ground = playground_with_character("plain", 60);
    gait_intent intent = intent_of_velocity(v3(0, 0, -3));
    intent.flags |= GAIT_INTENT_FACING;
    intent.facing = -92;
    playground_drive(&ground, intent, 0);
    intent.facing = -90;
    gait_pose pose = playground_drive(&ground, intent, 0);
    assert_vec_near(pose.local_velocity, v3(3, 0, 0), 0.01);
    assert_near(pose.turn_rate, 120, 0.01);
    playground_close(&ground);
}

static gait_feet feet_at(const playground *ground, gait_vec3 left, gait_vec3 right, gait_vec3 toes)
{
    gait_feet_query query = gait_feet_query_defaults();
    query.soles[GAIT_LEFT] = left;
    query.soles[GAIT_RIGHT] = right;
    query.toes[GAIT_LEFT] = query.toes[GAIT_RIGHT] = toes;
    gait_feet feet = gait_feet_empty();
    assert_true(gait_character_place_feet(ground->character, &query, &feet, NULL));
    return feet;
}

TEST(feet_rest_on_treads_clear_of_risers_and_short_of_brinks)
{
    playground ground = playground_with_character("plain", 60);
    playground_add(&ground, playground_box(v3(1, 2, 1), v3(0, 1, 0)));
    playground_add(&ground, playground_box(v3(1, 1.8f, 1), v3(0, 0.9f, 1)));
    playground_drive(&ground, intent_of_teleport(v3(0, 2, 0.3f)), 0);
    gait_feet feet = feet_at(&ground, v3(-0.1f, 0, 0.55f), v3(0.8f, 0, 0.3f), v3(0, 0, -0.1f));
    assert_vec_near(feet.rests[GAIT_LEFT].position, v3(-0.1f, 1.8f, 0.605f), 0.002);
    assert_vec_near(feet.rests[GAIT_RIGHT].position, v3(0.4f, 2, 0.3f), 0.002);
    assert_near(feet.rests[GAIT_LEFT].planted, 1, 0);
    assert_near(feet.pelvis_drop, 0.2, 0.03);
    feet = feet_at(&ground, v3(-0.1f, 0, 0.49f), v3(0.1f, 0, 0.3f), v3(0, 0, -0.1f));
    assert_vec_near(feet.rests[GAIT_LEFT].position, v3(-0.1f, 2, 0.43f), 0.002);

    playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0.1f);
    feet = feet_at(&ground, v3(-0.1f, 0, 0.55f), v3(0.1f, 0, 0.3f), v3(0, 0, 0));
    assert_near(feet.rests[GAIT_LEFT].planted + feet.pelvis_drop, 0, 0);
    playground_close(&ground);
}

TEST(feet_follow_any_up)
{
    playground ground = playground_with_character("plain", 60);
    playground_add(&ground, playground_box(v3(2, 20, 20), v3(-2, 10, 0)));
    gait_intent intent = intent_of_teleport(v3(-0.9f, 5, 0));
    intent.flags |= GAIT_INTENT_UP;
    intent.up = v3(1, 0, 0);
    playground_drive(&ground, intent, 0);
    playground_drive(&ground, intent_of_keys(0, 0, 0), 1);
    gait_feet feet = feet_at(&ground, v3(0, 5.1f, 0), v3(0, 4.9f, 0), v3(0, 0, -0.1f));
    assert_vec_near(feet.rests[GAIT_LEFT].position, v3(-1, 5.1f, 0), 0.002);
    assert_vec_near(feet.rests[GAIT_RIGHT].normal, intent.up, 0.002);
    playground_close(&ground);
}

TEST(limbs_reach_what_they_can_and_keep_their_lengths)
{
    uint64_t seed = 4;
    for (int i = 0; i < 2000; i++) {
        gait_limb limb = gait_limb_defaults();
        limb.root = kit_random_point(&seed, 1);
        limb.joint = kit_random_point(&seed, 1);
        limb.tip = i % 5 ? kit_random_point(&seed, 1) : v3_lerp(limb.root, limb.joint, 2);
        limb.target = i % 7 ? kit_random_point(&seed, 2) : limb.root;
        if (i % 3) limb.pole = kit_random_point(&seed, 1);
        gait_limb_pose pose = gait_limb_pose_empty();
        assert_true(gait_limb_solve(&limb, &pose, NULL));

        gait_vec3 upper = v3_sub(limb.joint, limb.root), lower = v3_sub(limb.tip, limb.joint);
        assert_vec_near(v3_add(limb.root, q_rotate(pose.upper, upper)), pose.joint, 1e-3);
        assert_vec_near(v3_add(pose.joint, q_rotate(pose.lower, lower)), pose.tip, 1e-3);
        gait_vec3 wanted = v3_sub(limb.target, limb.root);
        float a = v3_length(upper), b = v3_length(lower), distance = v3_length(wanted);
        assert_near(v3_length(v3_sub(pose.tip, limb.target)),
                    fmaxf(fmaxf(distance - a - b, fabsf(a - b) - distance), 0), 1e-3);
        gait_vec3 pole = v3_across(limb.pole, v3_unit_or(wanted, v3(0, 0, 0)));
        if (distance > 0) assert_between(v3_dot(v3_sub(pose.joint, limb.root), pole), -1e-4, 100);
    }
}

TEST(bad_limbs_and_feet_are_refused)
{
    gait_error error;
    gait_limb limb = gait_limb_defaults();
    gait_limb_pose pose = gait_limb_pose_empty();
    assert_refused(gait_limb_solve(&limb, &pose, &error), error, GAIT_ERROR_ARGUMENT, "no length");
    limb.target.x = NAN;
    assert_refused(gait_limb_solve(&limb, &pose, &error), error, GAIT_ERROR_ARGUMENT, "target");
    assert_refused(gait_limb_solve(NULL, &pose, &error), error, GAIT_ERROR_ARGUMENT, "gait_limb");

    playground ground = playground_with_character("plain", 60);
    gait_feet_query query = gait_feet_query_defaults();
    gait_feet feet = gait_feet_empty();
    assert_refused(gait_character_place_feet(NULL, &query, &feet, &error), error, GAIT_ERROR_ARGUMENT, "character");
    query.soles[GAIT_RIGHT].y = NAN;
    assert_refused(gait_character_place_feet(ground.character, &query, &feet, &error), error, GAIT_ERROR_ARGUMENT,
                   "soles");
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(footsteps_alternate_and_follow_distance_at_any_tick_rate),
        cmocka_unit_test(the_phase_is_interpolated_across_its_wrap),
        cmocka_unit_test(riding_and_being_knocked_make_no_footsteps),
        cmocka_unit_test(velocity_and_turn_rate_are_the_models_own),
        cmocka_unit_test(feet_rest_on_treads_clear_of_risers_and_short_of_brinks),
        cmocka_unit_test(feet_follow_any_up),
        cmocka_unit_test(limbs_reach_what_they_can_and_keep_their_lengths),
        cmocka_unit_test(bad_limbs_and_feet_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
