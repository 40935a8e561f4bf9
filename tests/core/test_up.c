/* Frames of reference: any up, a small planet, a shifted origin, and scaled geometry. */
#include "support/motion.h"
#include "support/world_kit.h"

static gait_intent with_up(gait_intent intent, gait_vec3 up)
{
    intent.flags |= GAIT_INTENT_UP;
    intent.up = up;
    return intent;
}

/* Walks up four stairs in a level turned by `frame`, and jumps. Returns the apex, in the level's frame. */
static gait_vec3 climb_and_jump(gait_quat frame)
{
    playground ground = playground_with_character(NULL, 60);
    assert_true(gait_world_remove_shape(ground.world, ground.floor, NULL));
    for (int i = 0; i <= 4; i++) {
        gait_shape_def stair =
            playground_box(v3(20, 1, 20), q_rotate(frame, v3(i ? 10.5f + 0.75f * i : 0, 0.3f * i - 0.5f, 0)));
        stair.transform.rotation = frame;
        playground_add(&ground, stair);
    }
    gait_vec3 up = q_rotate(frame, v3(0, 1, 0)), apex = {0};
    playground_drive(&ground, with_up(intent_of_teleport(v3(0, 0, 0)), up), 0);
    for (int i = 0; i < 90; i++)
        assert_true(playground_drive(&ground, intent_of_velocity(q_rotate(frame, v3(4, 0, 1))), 0).grounded);
    for (int i = 0; i < 60; i++) {
        gait_pose pose = playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0);
        gait_vec3 feet = q_rotate(q_inverse(frame), pose.feet);
        if (feet.y > apex.y) apex = feet;
    }
    gait_vec3 rest = playground_pose(&ground).feet;
    assert_vec_near(playground_drive(&ground, gait_intent_defaults(), 2).feet, rest, 1e-6);
    playground_close(&ground);
    return apex;
}

TEST(stairs_jumps_and_rest_are_the_same_under_any_up)
{
    gait_vec3 upright = climb_and_jump(q_identity());
    assert_vec_near(upright, v3(6, 2.21f, 1.5f), 0.03);
    assert_vec_near(climb_and_jump(gait_quat_turn(v3(1, 0, 0), 180)), upright, 0.003);
    assert_vec_near(climb_and_jump(gait_quat_turn(v3(0, 0, 1), 90)), upright, 0.003);
    uint64_t seed = 1;
    for (int i = 0; i < 20; i++)
        assert_vec_near(climb_and_jump(kit_random_transform(&seed, 1).rotation), upright, 0.003);
}

TEST(forward_goes_right_round_a_small_planet_with_the_camera_behind)
{
    const char *styles[] = {"plain", "orbit", "souls", "tether"};
    const gait_vec3 centre = {0, -5, 0};
    for (int style = 0; style < 4; style++) {
        playground ground = playground_with_player(styles[style], 60);
        assert_true(gait_world_remove_shape(ground.world, ground.floor, NULL));
        gait_shape_def planet = playground_box(v3(1, 1, 1), centre);
        planet.kind = GAIT_SHAPE_SPHERE;
        planet.radius = 5;
        playground_add(&ground, planet);
        playground_set(&ground, "move.speed", 4);
        assert_true(gait_player_set_spawn(ground.player, v3(0, 0, 0), 30, v3(0, 1, 0), NULL));
        assert_true(gait_player_respawn(ground.player, NULL));
        gait_vec3 axis = gait_direction(120, 0), out = {0, 1, 0};
        playground_play(&ground, gait_input_defaults(), 0);
        gait_view before = playground_view(&ground);
        float degrees = 0;
        for (int tick = 0; tick < 600; tick++) {
            gait_intent upright = with_up(gait_intent_defaults(), out);
            assert_true(gait_player_direct(ground.player, &upright, NULL));
            gait_pose pose = playground_play(&ground, input_holding(GAIT_ACTION_FORWARD), 0);
            gait_vec3 arm = v3_sub(pose.feet, centre);
            assert_true(pose.grounded);
            assert_between(v3_length(arm), 5, 5.03);
            assert_near(v3_dot(arm, axis), 0, 0.02);
            degrees += gait_atan2(v3_length(v3_cross(out, arm)), v3_dot(out, arm));
            out = v3_unit_or(arm, out);

            gait_view view = playground_view(&ground);
            assert_between(v3_dot(view.up, out), 0.85, 1.001);
            assert_between(v3_length(v3_sub(view.eye, before.eye)), 0, 0.2);
            assert_between(v3_length(v3_sub(view.up, before.up)), 0, 0.03);
            before = view;
        }
        assert_between(degrees, 400, 465);
        playground_close(&ground);
    }
}

TEST(shifting_the_origin_in_mid_play_gives_no_jolt)
{
    playground worlds[2];
    glider decks[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = playground_with_player("tether", 60);
        playground_set(&worlds[i], "jump.height", 1);
        gait_shape_def deck = playground_box(v3(30, 0.2f, 30), v3(0, -0.1f, 0));
        decks[i] = (glider){playground_add(&worlds[i], deck), {1, 0.5f, 0}, {0, 15, 0}};
    }
    gait_vec3 origin = {0};
    for (int tick = 0; tick < 180; tick++) {
        gait_input input = input_holding(tick % 70 == 30 ? GAIT_ACTION_JUMP : GAIT_ACTION_FORWARD);
        for (int i = 0; i < 2; i++) glider_move(worlds[i].world, &decks[i]);
        if (tick % 20 == 10) {
            gait_vec3 shift = v3_scale(v3(64, -32, 16), tick % 40 == 10 ? 1 : -1);
            assert_true(gait_world_shift_origin(worlds[1].world, shift, NULL));
            origin = v3_add(origin, shift);
            assert_vec_near(v3_add(playground_view(&worlds[1]).eye, origin), playground_view(&worlds[0]).eye, 0.002);
            assert_vec_near(v3_add(playground_pose(&worlds[1]).feet, origin), playground_pose(&worlds[0]).feet, 0.002);
        }
        for (int i = 0; i < 2; i++) {
            playground_play(&worlds[i], input, 0);
            assert_true(gait_player_end_frame(worlds[i].player, 0.5f, NULL));
        }
        gait_pose still = playground_pose(&worlds[0]), shifted = playground_pose(&worlds[1]);
        assert_vec_near(v3_add(shifted.feet, origin), still.feet, 0.002);
        assert_vec_near(shifted.velocity, still.velocity, 0.01);
        assert_int_equal(shifted.grounded, still.grounded);
        assert_vec_near(v3_add(playground_view(&worlds[1]).eye, origin), playground_view(&worlds[0]).eye, 0.002);
    }
    for (int i = 0; i < 2; i++) playground_close(&worlds[i]);
}

TEST(one_height_field_is_a_hill_a_mirrored_hill_or_a_cliff_by_its_scale)
{
    const float heights[] = {0, 1, 1, 0, 1, 1};
    gait_height_field_def field = gait_height_field_defaults();
    field.columns = 3;
    field.rows = 2;
    field.heights = heights;
    const struct {
        gait_vec3 scale;
        float yaw, reached, height;
    } places[] = {{{4, 2, 4}, 0, 6, 2}, {{-4, 1, 4}, 0, -6, 1}, {{4, 3, -4}, 180, -6, 3}, {{2, 4, 4}, 0, -0.15f, 0}};
    playground ground = playground_with_character(NULL, 60);
    gait_shape_def hill = gait_shape_defaults();
    hill.kind = GAIT_SHAPE_MESH;
    hill.mesh = gait_world_store_height_field(ground.world, &field, NULL);
    for (int i = 0; i < 4; i++) {
        hill.scale = places[i].scale;
        hill.transform = (gait_transform){{0, 0, 10.0f * i}, gait_quat_turn(v3(0, 1, 0), places[i].yaw)};
        playground_add(&ground, hill);
    }
    assert_true(gait_world_release_mesh(ground.world, hill.mesh, NULL));
    for (int i = 0; i < 4; i++) {
        float way = places[i].reached < -1 ? -1 : 1;
        playground_drive(&ground, intent_of_teleport(v3(-2 * way, 0, 10.0f * i + 2)), 0);
        gait_pose pose = playground_drive(&ground, intent_of_velocity(v3(4 * way, 0, 0)), 2);
        assert_true(pose.grounded);
        assert_vec_near(pose.feet, v3(places[i].reached, places[i].height, 10.0f * i + 2), 0.06);
    }
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stairs_jumps_and_rest_are_the_same_under_any_up),
        cmocka_unit_test(forward_goes_right_round_a_small_planet_with_the_camera_behind),
        cmocka_unit_test(shifting_the_origin_in_mid_play_gives_no_jolt),
        cmocka_unit_test(one_height_field_is_a_hill_a_mirrored_hill_or_a_cliff_by_its_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
