/* What a trace does not show of the camera. */
#include "support/playground.h"

static gait_view view_after_a_tick(playground *ground)
{
    playground_play(ground, gait_input_defaults(), 0);
    return playground_view(ground);
}

TEST(a_camera_needs_no_player_and_may_have_its_own_style)
{
    playground ground = playground_with_character("souls", 60);
    gait_camera_def def = gait_camera_defaults();
    def.settings = gait_settings_create("tether", NULL, NULL);
    gait_camera *camera = gait_camera_create(ground.character, &def, NULL);
    gait_settings_destroy(def.settings);
    gait_intent intent = intent_of_keys(0, 1, 0);
    assert_true(gait_camera_turn(camera, &(gait_look){.yaw = 90}, NULL));
    for (int tick = 0; tick < 180; tick++) {
        assert_true(gait_camera_aim(camera, &intent.command, NULL));
        playground_drive(&ground, intent, 0);
        assert_true(gait_camera_follow(camera, NULL));
    }
    gait_view view = gait_view_empty();
    assert_true(gait_camera_view(camera, 1, NULL, &view, NULL));
    gait_pose pose = playground_pose(&ground);
    assert_near(pose.facing, 90, 1);
    assert_near(pose.feet.x - view.eye.x, 4 + 2.0 / 12, 0.01);
    assert_near(view.eye.y - pose.feet.y, 2.5, 0.01);
    gait_camera_destroy(camera);
    playground_close(&ground);
}

TEST(the_matrix_near_plane_and_ray_agree_with_the_view)
{
    playground ground = playground_with_player("orbit", 60);
    playground_add(&ground, playground_box((gait_vec3){1, 9, 20}, (gait_vec3){-2, 0, 0}));
    gait_camera *camera = gait_player_camera(ground.player);
    assert_true(gait_camera_set_view(camera, 70, 0, NULL) && gait_camera_set_aspect(camera, 3, NULL));
    gait_view view = view_after_a_tick(&ground);
    const float *m = view.matrix;
    gait_vec3 t = view.target,
              seen = {m[0] * t.x + m[4] * t.y + m[8] * t.z + m[12], m[1] * t.x + m[5] * t.y + m[9] * t.z + m[13],
                      m[2] * t.x + m[6] * t.y + m[10] * t.z + m[14]};
    assert_vec_near(seen, ((gait_vec3){0, 0, -3.2f}), 1e-4);
    assert_vec_near(gait_quat_rotate(view.rotation, (gait_vec3){0, 0, -1}), gait_direction(70, -15), 1e-5);
    assert_vec_near(view.up, gait_direction(70, 75), 1e-5);
    float half_height = view.near_plane * gait_sin(25) / gait_cos(25);
    assert_near(hypotf(view.near_plane, hypotf(half_height, 3 * half_height)), 0.2, 1e-5);
    assert_true(view.show_ray && !view.inside_body);
    assert_vec_near(view.ray_from, ((gait_vec3){0, 1.5f, 0}), 0.03);
    assert_near(view.ray_to.x, -1.3, 0.005);
    playground_close(&ground);
}

TEST(it_passes_one_way_shapes_masked_layers_and_characters)
{
    playground ground = playground_with_player("orbit", 60);
    playground_set(&ground, "camera.pitch", 0);
    playground_set(&ground, "camera.mask", 1);
    gait_shape_def wall = playground_box((gait_vec3){9, 9, 0.1f}, (gait_vec3){0, 0, 1});
    wall.layer = 3;
    playground_add(&ground, wall);
    wall.layer = 0;
    wall.flags = GAIT_SHAPE_ONE_WAY;
    playground_add(&ground, wall);
    gait_character_def def = gait_character_defaults();
    def.position.z = 2;
    ground.character = gait_character_create(ground.world, &def, NULL);
    playground_play(&ground, gait_input_defaults(), 1);
    assert_near(playground_view(&ground).eye.z, 3.2, 1e-3);
    playground_set(&ground, "camera.avoid_characters", true);
    assert_near(view_after_a_tick(&ground).eye.z, 1.5, 0.01);
    playground_close(&ground);
}

TEST(the_eye_eases_into_a_crouch_and_stays_under_a_low_roof)
{
    playground ground = playground_with_player(NULL, 60);
    playground_add(&ground, playground_box((gait_vec3){9, 3, 9}, (gait_vec3){0, 2.6f, -4.9f}));
    gait_input input = input_holding(GAIT_ACTION_CROUCH);
    playground_play(&ground, input, 0);
    assert_between(playground_view(&ground).eye.y, 1.3, 1.55);
    input.keys_forward = 1;
    for (int tick = 0; tick < 60; tick++) {
        playground_play(&ground, input, 0);
        gait_vec3 eye = playground_view(&ground).eye;
        assert_true(eye.z > -0.3f || eye.y < 1);
    }
    assert_near(playground_view(&ground).eye.y, 0.8, 0.03);
    playground_close(&ground);
}

TEST(the_games_own_camera_sets_the_heading_until_it_is_handed_back)
{
    playground ground = playground_with_player(NULL, 60);
    gait_camera *camera = gait_player_camera(ground.player);
    gait_transform overhead = {{5, 20, 0}, gait_quat_from_angles((gait_vec3){-90, -90, 0})};
    assert_true(gait_camera_set_pose(camera, &overhead, NULL));
    assert_true(gait_world_shift_origin(ground.world, (gait_vec3){5, 0, 0}, NULL));
    gait_input input = input_holding(GAIT_ACTION_FORWARD);
    input.mouse_right = 10;
    assert_vec_near(playground_play(&ground, input, 0.5f).velocity, ((gait_vec3){4, 0, 0}), 0.01);
    assert_vec_near(playground_view(&ground).eye, ((gait_vec3){0, 20, 0}), 1e-5);
    assert_true(gait_camera_set_pose(camera, NULL, NULL));
    assert_near(view_after_a_tick(&ground).yaw, 0, 0);

    gait_error error;
    overhead.rotation = (gait_quat){0};
    assert_refused(gait_camera_set_pose(camera, &overhead, &error), error, GAIT_ERROR_ARGUMENT, "rotation");
    assert_refused(gait_camera_set_view(camera, 0, 91, &error), error, GAIT_ERROR_ARGUMENT, "pitch");
    assert_refused(gait_camera_set_aspect(camera, 0, &error), error, GAIT_ERROR_ARGUMENT, "aspect");
    assert_refused(gait_camera_turn(camera, &(gait_look){.zoom = NAN}, &error), error, GAIT_ERROR_ARGUMENT, "zoom");
    playground_close(&ground);
}

TEST(the_view_rolls_smoothly_to_a_new_up)
{
    playground ground = playground_with_player("souls", 60);
    playground_set(&ground, "camera.pitch", 0);
    playground_add(&ground, playground_box((gait_vec3){50, 1, 50}, (gait_vec3){0, 6, 0}));
    assert_true(gait_camera_set_view(gait_player_camera(ground.player), 0, 0, NULL));
    gait_intent flip = gait_intent_defaults();
    flip.flags = GAIT_INTENT_UP;
    flip.up.y = -1;
    assert_true(gait_player_direct(ground.player, &flip, NULL));
    gait_vec3 last = {0, 1, 0};
    for (int tick = 0; tick < 180; tick++) {
        gait_vec3 up = view_after_a_tick(&ground).up;
        assert_vec_near(up, last, 0.35);
        last = up;
    }
    assert_vec_near(last, flip.up, 1e-4);
    assert_vec_near(playground_view(&ground).eye, ((gait_vec3){0, 4, 4}), 0.04);
    playground_close(&ground);
}

TEST(a_change_of_style_keeps_place_and_heading)
{
    playground ground = playground_with_player("fps", 60);
    assert_true(gait_camera_set_view(gait_player_camera(ground.player), 123, 10, NULL));
    gait_pose start = playground_play(&ground, gait_input_defaults(), 0);
    for (uint32_t style = 0; gait_style_name(style); style++) {
        assert_true(gait_settings_set_style(ground.settings, gait_style_name(style), NULL));
        playground_set(&ground, "camera.blend_time", 0);
        playground_set(&ground, "camera.shoulder", 0);
        assert_true(gait_player_end_frame(ground.player, 0.5f, NULL));
        gait_view at_once = playground_view(&ground);
        assert_near(at_once.yaw, 123, 1e-3);
        gait_pose pose = playground_play(&ground, gait_input_defaults(), 0.5f);
        assert_vec_near(playground_view(&ground).eye, at_once.eye, 1e-3);
        assert_vec_near(pose.feet, start.feet, 1e-6);
        assert_near(pose.facing, 123, 1e-3);
    }
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_camera_needs_no_player_and_may_have_its_own_style),
        cmocka_unit_test(the_matrix_near_plane_and_ray_agree_with_the_view),
        cmocka_unit_test(it_passes_one_way_shapes_masked_layers_and_characters),
        cmocka_unit_test(the_eye_eases_into_a_crouch_and_stays_under_a_low_roof),
        cmocka_unit_test(the_games_own_camera_sets_the_heading_until_it_is_handed_back),
        cmocka_unit_test(the_view_rolls_smoothly_to_a_new_up),
        cmocka_unit_test(a_change_of_style_keeps_place_and_heading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
