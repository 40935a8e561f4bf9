/* Blends, shake and lock-on as a game's code drives them, and what a trace cannot show of the rest. */
#include "math/vec.h"
#include "support/playground.h"

static const float RATES[] = {30, 60, 240};
#define EACH_RATE(rate) for (const float *(rate) = RATES; (rate) < RATES + 3; (rate)++)

/* The worst of what was seen, at four frames a tick. */
typedef struct footage {
    gait_view last;
    float top_speed, top_turn_rate, top_roll, least_gap;
} footage;

static gait_camera *camera_of(const playground *ground)
{
    return gait_player_camera(ground->player);
}

static float gap_around(const playground *ground, gait_vec3 point)
{
    gait_hit hits[4];
    uint32_t count = 0;
    assert_true(gait_world_overlap(ground->world, point, point, 1, NULL, hits, 4, &count, NULL));
    float gap = 1;
    for (uint32_t i = 0; i < count && i < 4; i++) gap = f_min(gap, 1 + hits[i].distance);
    return gap;
}

static footage film(playground *ground, gait_input input, float seconds)
{
    enum { FRAMES = 4 };
    footage seen = {.last = playground_view(ground), .least_gap = 1};
    for (long tick = lroundf(seconds * ground->tick_rate); tick > 0; tick--) {
        playground_play(ground, input, 0);
        for (int frame = 1; frame <= FRAMES; frame++) {
            assert_true(gait_player_end_frame(ground->player, (float)frame / FRAMES, NULL));
            gait_view view = playground_view(ground);
            float rate = ground->tick_rate * FRAMES;
            seen.top_speed = f_max(seen.top_speed, v3_length(v3_sub(view.eye, seen.last.eye)) * rate);
            seen.top_turn_rate = f_max(seen.top_turn_rate, f_abs(gait_wrap_angle(view.yaw - seen.last.yaw)) * rate);
            seen.top_roll = f_max(seen.top_roll, f_abs(q_rotate(view.rotation, v3(1, 0, 0)).y));
            seen.least_gap = f_min(seen.least_gap, gap_around(ground, view.eye));
            seen.last = view;
        }
    }
    return seen;
}

static footage film_idle(playground *ground, float seconds)
{
    return film(ground, gait_input_defaults(), seconds);
}

static void press(playground *ground, gait_action action)
{
    playground_play(ground, input_holding(action), 0);
    playground_play(ground, gait_input_defaults(), 0);
}

static void blend_to_pose(playground *ground, const gait_transform *pose, float seconds)
{
    assert_true(gait_camera_set_pose(camera_of(ground), pose, NULL) &&
                gait_camera_blend(camera_of(ground), seconds, NULL));
}

TEST(a_new_rig_is_glided_to_from_every_other)
{
    EACH_RATE(rate)
    for (int pair = 0; pair < 16; pair++) {
        playground ground = playground_with_player("adventure", *rate);
        int first_rig = pair / 4;
        playground_set(&ground, "camera.rig", first_rig);
        gait_vec3 start = film_idle(&ground, 3).last.eye;
        playground_set(&ground, "camera.rig", pair % 4);
        assert_true(gait_player_end_frame(ground.player, 1, NULL));
        assert_vec_near(playground_view(&ground).eye, start, 1e-4);
        footage seen = film_idle(&ground, 0.6f);
        assert_between(seen.top_speed, 0, 12);
        assert_near(v3_length(v3_level(seen.last.eye)), pair % 4 == GAIT_CAMERA_RIG_EYE ? 0 : 3.58, 0.08);
        playground_close(&ground);
    }
}

TEST(a_blend_to_the_games_camera_goes_round_a_pillar_on_time_and_level)
{
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        playground_add(&ground, playground_box(v3(1, 20, 1), v3(4.2f, 0, 3.5f)));
        const gait_transform own = {{8, 3, 3.5f}, gait_quat_look(v3(-8, -5, 5))};
        film_idle(&ground, 0.2f);
        for (int back = 0; back < 2; back++) {
            gait_vec3 start = playground_view(&ground).eye;
            blend_to_pose(&ground, back ? NULL : &own, 1);
            footage first = film_idle(&ground, 0.5f), second = film_idle(&ground, 0.6f);
            assert_near(first.last.eye.x, (start.x + second.last.eye.x) / 2, 0.2);
            assert_between(f_max(first.top_speed, second.top_speed), 10, 14);
            assert_between(f_min(first.least_gap, second.least_gap), 0.199, 1);
            assert_between(f_max(first.top_roll, second.top_roll), 0, 1e-4);
            assert_near(second.last.eye.x, back ? 0.45 : 8, 1e-3);
        }
        playground_close(&ground);
    }
}

TEST(a_blend_with_no_way_through_cuts_across_the_wall_and_never_enters_it)
{
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        playground_add(&ground, playground_box(v3(2, 100, 100), v3(4, 0, 0)));
        blend_to_pose(&ground, &(gait_transform){{8, 3, 3}, {0, 0, 0, 1}}, 1);
        footage seen = film_idle(&ground, 1.1f);
        assert_between(seen.least_gap, 0.199, 0.201);
        assert_vec_near(seen.last.eye, v3(8, 3, 3), 1e-5);
        playground_close(&ground);
    }
}

TEST(an_interrupted_blend_keeps_its_place_and_speed_through_a_shift_of_origin)
{
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        blend_to_pose(&ground, &(gait_transform){{10, 3, 3}, gait_quat_look(v3(0, 0, 1))}, 1);
        footage out = film_idle(&ground, 0.5f);
        blend_to_pose(&ground, NULL, 1);
        assert_true(gait_world_shift_origin(ground.world, v3(64, 0, 0), NULL));
        footage turning = film_idle(&ground, 1 / *rate), back = film_idle(&ground, 1.1f);
        assert_between(turning.top_speed, out.top_speed * 0.8, out.top_speed * 1.05);
        assert_between(back.top_speed, 0, out.top_speed);
        assert_between(back.top_turn_rate, 0, out.top_turn_rate * 1.05);
        assert_near(back.last.eye.x - playground_pose(&ground).feet.x, 0.45, 1e-3);
        playground_close(&ground);
    }
}

TEST(a_shake_is_the_same_at_every_rate_and_leaves_walls_and_the_heading_alone)
{
    gait_vec3 first = {0};
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        gait_vec3 rest = playground_view(&ground).eye;
        assert_true(gait_camera_shake(camera_of(&ground), v3(2, -3, 0), NULL));
        gait_vec3 moved = v3_sub(film_idle(&ground, 1.0f / 30).last.eye, rest);
        if (rate == RATES) first = moved;
        assert_between(moved.y, -0.09, -0.04);
        assert_vec_near(moved, first, 1e-5);
        assert_vec_near(film_idle(&ground, 2).last.eye, rest, 1e-6);

        playground_add(&ground, playground_box(v3(20, 20, 1), v3(0, 0, 2.5f)));
        for (int knock = 0; knock < 30; knock++) {
            assert_true(gait_camera_shake(camera_of(&ground), v3(500, 0, 1000), NULL));
            footage seen = film(&ground, input_holding(GAIT_ACTION_RIGHT), 1.0f / 30);
            assert_between(seen.least_gap, 0.199, 0.7);
            assert_near(seen.last.yaw, 0, 0);
        }
        assert_near(playground_pose(&ground).feet.z, 0, 1e-4);
        playground_close(&ground);
    }
}

TEST(one_setting_turns_off_every_motion_effect)
{
    playground ground = playground_with_player("adventure", 60);
    playground_set(&ground, "camera.motion_effects", 0);
    assert_true(gait_camera_shake(camera_of(&ground), v3(0, -5, 0), NULL));
    assert_near(film_idle(&ground, 0.5f).top_speed, 0, 1e-4);
    gait_view view = film(&ground, input_holding(GAIT_ACTION_RIGHT), 4).last;
    assert_near(view.yaw, 0, 0);
    assert_between(view.eye.x - playground_pose(&ground).feet.x, 0.2, 0.45);
    blend_to_pose(&ground, &(gait_transform){{8, 3, 3}, {0, 0, 0, 1}}, 1);
    assert_vec_near(film_idle(&ground, 1.0f / 60).last.eye, v3(8, 3, 3), 1e-5);
    playground_close(&ground);
}

TEST(the_pivot_is_never_in_a_wall_and_a_pole_does_not_hide_one)
{
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        playground_add(&ground, playground_box(v3(1, 9, 20), v3(0.85f, 0, 0)));
        playground_play(&ground, gait_input_defaults(), 0);
        assert_between(playground_view(&ground).ray_from.x, 0, 0.1501);
        playground_add(&ground, playground_box(v3(0.1f, 9, 0.1f), v3(0, 0, 1)));
        playground_add(&ground, playground_box(v3(20, 9, 0.01f), v3(0, 0, 1.6f)));
        footage seen = film_idle(&ground, 2);
        assert_between(seen.last.eye.z, 0.7, 1.4);
        assert_between(seen.least_gap, 0.199, 1);
        playground_close(&ground);
    }
}

TEST(it_rides_a_lift_with_no_lag_even_through_a_jump)
{
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        float above = playground_view(&ground).eye.y;
        for (int tick = 1; tick <= (int)(3 * *rate); tick++) {
            float height = 3 * (float)tick / *rate;
            assert_true(gait_world_move_shape(ground.world, ground.floor,
                                              &(gait_transform){{0, height - 0.5f, 0}, {0, 0, 0, 1}}, NULL));
            playground_play(&ground, height > 3 ? input_holding(GAIT_ACTION_JUMP) : gait_input_defaults(), 0);
            assert_near(playground_view(&ground).eye.y - height, above, 0.05);
        }
        playground_close(&ground);
    }
}

static void assert_in_picture(const gait_view *view, gait_vec3 point)
{
    gait_vec3 seen = q_rotate(q_inverse(view->rotation), v3_sub(point, view->eye));
    assert_between(gait_atan2(f_abs(seen.y), -seen.z), 0, view->fov * 0.45);
    assert_between(gait_atan2(f_abs(seen.x), -seen.z), 0, view->fov * 0.45);
}

TEST(lock_on_frames_both_with_any_rig_and_any_up)
{
    const gait_vec3 places[] = {{3, 1, -6}, {-1, 7, -4}, {0.5f, 0.2f, -1}, {8, -6, -9}};
    const gait_vec3 ups[] = {{0, 1, 0}, {0.6f, 0, 0.8f}};
    EACH_RATE(rate)
    for (int i = 0; i < 32; i++) {
        playground ground = playground_with_player("adventure", *rate);
        assert_true(gait_world_remove_shape(ground.world, ground.floor, NULL));
        playground_set(&ground, "move.gravity", 0);
        playground_set(&ground, "camera.rig", i / 4 % 4);
        gait_intent turn = gait_intent_defaults();
        turn.flags = GAIT_INTENT_UP;
        turn.up = ups[i / 16];
        assert_true(gait_player_direct(ground.player, &turn, NULL));
        gait_pose pose = playground_play(&ground, gait_input_defaults(), 1.5f);
        gait_target target = {7, v3_add(pose.feet, q_rotate(pose.rotation, places[i % 4])), 0};
        assert_true(gait_camera_set_targets(camera_of(&ground), &target, 1, NULL));
        press(&ground, GAIT_ACTION_LOCK);
        assert_true(gait_world_shift_origin(ground.world, v3(0, 0, 128), NULL));
        gait_vec3 from_feet = v3_sub(target.position, pose.feet);
        pose = playground_play(&ground, gait_input_defaults(), 1.5f);
        gait_view view = playground_view(&ground);
        assert_int_equal(view.lock_key, 7);
        assert_vec_near(view.lock_point, v3_add(pose.feet, from_feet), 1e-3);
        assert_in_picture(&view, view.lock_point);
        if (!view.inside_body) assert_in_picture(&view, v3_along(pose.feet, pose.up, 1.3f));
        playground_close(&ground);
    }
}

TEST(a_held_stick_switches_once_and_distance_lets_go)
{
    const gait_target row[] = {{1, {0, 1, -8}, 0}, {2, {2, 1, -8}, 0}, {3, {4, 1, -8}, 0}, {4, {0, 1, 8}, 0}};
    EACH_RATE(rate)
    {
        playground ground = playground_with_player("adventure", *rate);
        assert_true(gait_camera_set_targets(camera_of(&ground), row, 4, NULL));
        press(&ground, GAIT_ACTION_LOCK);
        gait_input stick = gait_input_defaults();
        stick.look_right = 1;
        const uint64_t keys[] = {2, 3, 3};
        for (int i = 0; i < 3; i++) {
            assert_int_equal(film(&ground, stick, 1).last.lock_key, keys[i]);
            film_idle(&ground, 0.2f);
        }
        for (int i = 0; i < 100 && gait_camera_locked(camera_of(&ground), NULL); i++)
            playground_play(&ground, input_holding(GAIT_ACTION_BACK), 0.1f);
        assert_between(v3_length(v3_sub(playground_pose(&ground).feet, row[2].position)), 24.9, 25.5);
        playground_close(&ground);
    }
}

TEST(bad_calls_are_refused_and_change_nothing)
{
    playground ground = playground_with_player("adventure", 60);
    gait_camera *camera = camera_of(&ground);
    gait_error error;
    gait_target good = {5, {0, 1, -4}, 0}, found;
    assert_true(gait_camera_set_targets(camera, &good, 1, NULL) && gait_camera_lock(camera, 5, NULL));
    assert_refused(gait_camera_set_targets(camera, &(gait_target){0}, 1, &error), error, GAIT_ERROR_ARGUMENT, "key");
    assert_refused(gait_camera_set_targets(camera, &(gait_target){1, {NAN, 0, 0}, 0}, 1, &error), error,
                   GAIT_ERROR_ARGUMENT, "position");
    assert_refused(gait_camera_set_targets(camera, NULL, 1, &error), error, GAIT_ERROR_ARGUMENT, "targets");
    assert_refused(gait_camera_set_targets(camera, &good, GAIT_MAX_TARGETS + 1, &error), error, GAIT_ERROR_LIMIT,
                   "limit");
    assert_refused(gait_camera_lock(camera, 6, &error), error, GAIT_ERROR_NOT_FOUND, "key");
    assert_refused(gait_camera_blend(camera, -1, &error), error, GAIT_ERROR_ARGUMENT, "seconds");
    assert_refused(gait_camera_shake(camera, v3(0, INFINITY, 0), &error), error, GAIT_ERROR_ARGUMENT, "impulse");
    assert_true(gait_camera_locked(camera, &found) && found.key == 5 && !gait_camera_locked(NULL, &found));
    playground_set(&ground, "camera.lock_range", 0);
    assert_refused(gait_camera_lock(camera, 5, &error), error, GAIT_ERROR_ARGUMENT, "camera.lock_range");
    assert_int_equal(film_idle(&ground, 0.1f).last.lock_key, 0);
    playground_close(&ground);
}

TEST(targets_with_the_same_key_are_refused)
{
    playground ground = playground_with_player("adventure", 60);
    gait_camera *camera = camera_of(&ground);
    gait_error error;
    static gait_target targets[GAIT_MAX_TARGETS];
    /* Out of order, and different only in their upper halves. */
    for (uint64_t i = 0; i < GAIT_MAX_TARGETS; i++)
        targets[i] = (gait_target){(i * 1237 % GAIT_MAX_TARGETS + 1) << 32, {0, 1, -4}, 0};
    uint64_t lost = targets[4000].key;
    assert_true(gait_camera_set_targets(camera, targets, GAIT_MAX_TARGETS, NULL));
    targets[4000].key = targets[7].key;
    assert_refused(gait_camera_set_targets(camera, targets, GAIT_MAX_TARGETS, &error), error, GAIT_ERROR_ARGUMENT,
                   "targets[7] and targets[4000]");
    targets[1].key = targets[0].key;
    assert_refused(gait_camera_set_targets(camera, targets, 2, &error), error, GAIT_ERROR_ARGUMENT,
                   "targets[0] and targets[1]");
    assert_true(gait_camera_lock(camera, lost, NULL) && gait_camera_set_targets(camera, NULL, 0, NULL));
    playground_close(&ground);
}

TEST(bad_calls_in_a_cutscene_are_refused_and_change_nothing)
{
    playground ground = playground_with_player("adventure", 60);
    gait_camera *camera = camera_of(&ground);
    gait_error error;
    const gait_transform good = {{1, 2, 3}, {0, 0, 0, 1}}, lost = {{NAN, 2, 3}, {0, 0, 0, 1}},
                         unturned = {{4, 5, 6}, {0, 0, 0, 0}}, spun = {{4, 5, 6}, {0, INFINITY, 0, 1}};
    assert_true(gait_camera_move_pose(camera, &good, NULL));
    assert_refused(gait_camera_move_pose(NULL, &good, &error), error, GAIT_ERROR_ARGUMENT, "camera");
    assert_refused(gait_camera_move_pose(camera, NULL, &error), error, GAIT_ERROR_ARGUMENT, "pose");
    assert_refused(gait_camera_move_pose(camera, &lost, &error), error, GAIT_ERROR_ARGUMENT, "pose.position");
    assert_refused(gait_camera_move_pose(camera, &unturned, &error), error, GAIT_ERROR_ARGUMENT, "pose.rotation");
    assert_refused(gait_camera_move_pose(camera, &spun, &error), error, GAIT_ERROR_ARGUMENT, "pose.rotation");
    assert_vec_near(film_idle(&ground, 0.1f).last.eye, good.position, 0);

    assert_refused(gait_player_enable_input(NULL, false, &error), error, GAIT_ERROR_ARGUMENT, "player");

    const gait_character *walker = gait_player_character(ground.player);
    const gait_vec3 mark = {3, 0, 0};
    gait_intent intent = gait_intent_defaults(), unsized = {0};
    const gait_intent untouched = intent;
    assert_refused(gait_character_walk_to(NULL, mark, 1, &intent, &error), error, GAIT_ERROR_ARGUMENT, "character");
    assert_refused(gait_character_walk_to(walker, lost.position, 1, &intent, &error), error, GAIT_ERROR_ARGUMENT,
                   "mark");
    assert_refused(gait_character_walk_to(walker, mark, -1, &intent, &error), error, GAIT_ERROR_ARGUMENT, "speed");
    assert_refused(gait_character_walk_to(walker, mark, NAN, &intent, &error), error, GAIT_ERROR_ARGUMENT, "speed");
    assert_refused(gait_character_walk_to(walker, mark, 1, NULL, &error), error, GAIT_ERROR_ARGUMENT, "intent");
    assert_refused(gait_character_walk_to(walker, mark, 1, &unsized, &error), error, GAIT_ERROR_ARGUMENT, "size");
    assert_memory_equal(&intent, &untouched, sizeof intent);
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_rig_is_glided_to_from_every_other),
        cmocka_unit_test(a_blend_to_the_games_camera_goes_round_a_pillar_on_time_and_level),
        cmocka_unit_test(a_blend_with_no_way_through_cuts_across_the_wall_and_never_enters_it),
        cmocka_unit_test(an_interrupted_blend_keeps_its_place_and_speed_through_a_shift_of_origin),
        cmocka_unit_test(a_shake_is_the_same_at_every_rate_and_leaves_walls_and_the_heading_alone),
        cmocka_unit_test(one_setting_turns_off_every_motion_effect),
        cmocka_unit_test(the_pivot_is_never_in_a_wall_and_a_pole_does_not_hide_one),
        cmocka_unit_test(it_rides_a_lift_with_no_lag_even_through_a_jump),
        cmocka_unit_test(lock_on_frames_both_with_any_rig_and_any_up),
        cmocka_unit_test(a_held_stick_switches_once_and_distance_lets_go),
        cmocka_unit_test(bad_calls_are_refused_and_change_nothing),
        cmocka_unit_test(targets_with_the_same_key_are_refused),
        cmocka_unit_test(bad_calls_in_a_cutscene_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
