/* Shapes that move, as a game meets them through the public calls. */
#include "support/motion.h"

#define SKIN 0.03f
static const float TICK_RATES[] = {10, 60, 240};
#define FOR_EACH_TICK_RATE for (const float *rate = TICK_RATES; rate < TICK_RATES + 3; rate++)

/* What happened in a stretch of play. */
typedef struct ride {
    gait_pose end;
    int airborne, crushed, landings;
    gait_event crush;
    float lowest, highest;
} ride;

static ride play(playground *ground, glider mover, gait_intent intent, float seconds)
{
    ride r = {.lowest = INFINITY, .highest = -INFINITY};
    for (long i = lroundf(seconds * ground->tick_rate); i > 0; i--) {
        glider_move(ground->world, &mover);
        r.end = playground_drive(ground, intent, 0);
        r.airborne += !r.end.grounded;
        r.crushed += playground_count_events(ground, GAIT_EVENT_CRUSHED, &r.crush);
        r.landings += playground_count_events(ground, GAIT_EVENT_LANDED, NULL);
        r.lowest = fminf(r.lowest, r.end.feet.y);
        r.highest = fmaxf(r.highest, r.end.feet.y);
    }
    return r;
}

static ride stand(playground *ground, glider mover, float seconds)
{
    return play(ground, mover, gait_intent_defaults(), seconds);
}

/* A deck 8 m square with its top at `height`, and the character on it `x` from its middle. */
static glider board_deck(playground *ground, float height, float x, uint32_t flags)
{
    gait_shape_def deck = playground_box(v3(8, 0.2f, 8), v3(0, height - 0.1f, 0));
    deck.flags = flags;
    glider mover = {.shape = playground_add(ground, deck)};
    assert_true(playground_drive(ground, intent_of_teleport(v3(x, height + 0.01f, 0)), 0).grounded);
    return mover;
}

TEST(a_rider_keeps_its_seat_through_sudden_starts_and_stops)
{
    const gait_vec3 velocities[] = {{0, 8, 0}, {0, 0, 0}, {0, -8, 0}, {20, 0, 0}, {-7, 5, 9}, {0, -5, 0}, {0, 0, 0}};
    for (uint32_t flags = 0; flags <= GAIT_SHAPE_ONE_WAY; flags += GAIT_SHAPE_ONE_WAY) {
        FOR_EACH_TICK_RATE
        {
            playground ground = playground_with_character(NULL, *rate);
            glider deck = board_deck(&ground, 2, 1, flags);
            gait_vec3 seat = v3_sub(playground_pose(&ground).feet, shape_pose(ground.world, deck.shape).position);
            for (size_t i = 0; i < sizeof velocities / sizeof *velocities; i++) {
                deck.velocity = velocities[i];
                ride r = stand(&ground, deck, 1);
                assert_int_equal(r.airborne + r.crushed + r.landings, 0);
                assert_vec_near(v3_sub(r.end.feet, shape_pose(ground.world, deck.shape).position), seat, 0.002);
                assert_vec_near(r.end.velocity, deck.velocity, 0.01);
                assert_vec_near(body_of(ground.character).ground_velocity, deck.velocity, 0.01);
                assert_false(r.end.moving);
            }
            playground_close(&ground);
        }
    }
}

TEST(a_turntable_turns_its_rider_only_on_request_and_never_flings_it)
{
    for (int turn = 0; turn <= 1; turn++) {
        FOR_EACH_TICK_RATE
        {
            playground ground = playground_with_character(NULL, *rate);
            playground_set(&ground, "platform.turn", turn);
            glider deck = board_deck(&ground, 1, 3, 0);
            deck.spin.y = 90;
            ride r = stand(&ground, deck, 21);
            assert_int_equal(r.airborne, 0);
            assert_vec_near(v3_level(r.end.feet), v3(0, 0, -3), 0.01);
            assert_near(r.end.facing, turn ? -90 : 0, 0.1);
            playground_close(&ground);
        }
    }
}

TEST(a_tilting_deck_holds_its_rider_up_to_the_slope_limit)
{
    FOR_EACH_TICK_RATE
    {
        playground ground = playground_with_character(NULL, *rate);
        glider deck = board_deck(&ground, 6, 2, 0);
        deck.spin.z = 20;
        ride r = stand(&ground, deck, 2);
        assert_int_equal(r.airborne + r.crushed, 0);
        assert_vec_near(body_of(ground.character).ground.normal, gait_direction(-90, 50), 0.01);
        deck.spin.z = -20;
        r = stand(&ground, deck, 2);
        assert_int_equal(r.airborne + r.crushed, 0);
        assert_near(r.end.feet.x, 2, 0.02);
        assert_int_equal(stand(&ground, deck, 3).crushed, 0);
        deck.spin.z = 0;
        assert_between(stand(&ground, deck, 3).end.feet.y, 0, SKIN);
        playground_close(&ground);
    }
}

TEST(a_sinking_lift_leaves_its_rider_on_the_floor_and_picks_it_up_again)
{
    for (uint32_t flags = 0; flags <= GAIT_SHAPE_ONE_WAY; flags += GAIT_SHAPE_ONE_WAY) {
        FOR_EACH_TICK_RATE
        {
            playground ground = playground_with_character(NULL, *rate);
            glider deck = board_deck(&ground, 2, 0, flags);
            deck.velocity.y = -3;
            ride r = stand(&ground, deck, 1);
            assert_int_equal(r.airborne + r.crushed, 0);
            assert_between(r.lowest, 0, SKIN);
            deck.velocity.y = 3;
            r = stand(&ground, deck, 1);
            assert_int_equal(r.airborne + r.crushed, 0);
            assert_between(r.end.feet.y, 2, 2 + SKIN);
            playground_close(&ground);
        }
    }
}

TEST(a_beam_sweeps_a_rider_off_a_sliding_deck)
{
    FOR_EACH_TICK_RATE
    {
        playground ground = playground_with_character(NULL, *rate);
        playground_add(&ground, playground_box(v3(0.1f, 5, 20), v3(2.05f, 5, 0)));
        glider deck = board_deck(&ground, 2, 0, 0);
        deck.velocity.x = 5;
        ride r = stand(&ground, deck, 3);
        assert_int_equal(r.crushed, 0);
        assert_between(r.end.feet.x, 1.3, 1.7);
        assert_between(r.end.feet.y, 0, SKIN);
        playground_close(&ground);
    }
}

TEST(a_thin_wall_pushes_at_any_speed_even_against_the_walk)
{
    for (int speed = 1; speed <= 49; speed *= 7) {
        FOR_EACH_TICK_RATE
        {
            playground ground = playground_with_character(NULL, *rate);
            glider wall = {playground_add(&ground, playground_box(v3(0.02f, 3, 8), v3(-0.51f, 1.5f, 0))),
                           .velocity.x = (float)speed};
            ride r = play(&ground, wall, intent_of_velocity(v3(-4, 0, 0)), 1);
            assert_int_equal(r.airborne + r.crushed, 0);
            assert_between(r.end.feet.x - (speed - 0.2f), 0, SKIN);
            assert_near(r.end.feet.z, 0, 0.001);
            playground_close(&ground);
        }
    }
}

TEST(a_crush_names_the_press_and_never_forces_the_body_through_fixed_shapes)
{
    const struct {
        gait_vec3 size, at, velocity;
    } presses[] = {{{1, 3, 8}, {-2, 1.5f, 0}, {2, 0, 0}}, {{8, 1, 8}, {0, 3, 0}, {0, -2, 0}}};
    for (int i = 0; i < 2; i++) {
        FOR_EACH_TICK_RATE
        {
            playground ground = playground_with_character(NULL, *rate);
            playground_add(&ground, playground_box(v3(0.02f, 3, 20), v3(0.51f, 1.5f, 0)));
            glider press = {playground_add(&ground, playground_box(presses[i].size, presses[i].at)),
                            .velocity = presses[i].velocity};
            assert_int_equal(stand(&ground, press, 0.3f).crushed, 0);
            ride r = stand(&ground, press, 0.7f);
            assert_true(r.crushed > 0 && r.crush.amount > 0 && body_of(ground.character).crushed);
            assert_int_equal(r.crush.hit.shape, press.shape);
            assert_between(r.lowest, 0, SKIN);
            assert_between(r.end.feet.x, -0.01, 0.2);
            press.velocity = v3_neg(press.velocity);
            stand(&ground, press, 1);
            r = play(&ground, press, intent_of_velocity(v3(0, 0, 1)), 1);
            assert_int_equal(r.crushed + r.airborne, 0);
            assert_near(r.end.feet.z, 1, 0.01);
            playground_close(&ground);
        }
    }
}

TEST(a_conveyor_runs_in_its_own_frame_and_can_be_stopped)
{
    FOR_EACH_TICK_RATE
    {
        playground ground = playground_with_character(NULL, *rate);
        gait_transform turned = {{0, -0.5f, 0}, gait_quat_turn(v3(0, 1, 0), 90)};
        assert_true(gait_world_place_shape(ground.world, ground.floor, &turned, NULL));
        playground_drive(&ground, gait_intent_defaults(), 1);
        gait_surface belt = {.grip = 1, .velocity = {2, 0, 0}};
        assert_true(gait_world_set_surface(ground.world, ground.floor, &belt, NULL));
        gait_pose pose = playground_drive(&ground, gait_intent_defaults(), 2);
        assert_vec_near(pose.velocity, v3(0, 0, -2), 0.01);
        assert_near(pose.feet.z, -4, 2 / *rate + 0.01);
        assert_false(pose.moving);
        assert_near(playground_drive(&ground, intent_of_velocity(v3(0, 0, 2)), 1).feet.z, pose.feet.z, 0.01);
        belt.velocity.x = 0;
        assert_true(gait_world_set_surface(ground.world, ground.floor, &belt, NULL));
        assert_vec_near(playground_drive(&ground, gait_intent_defaults(), 0.2f).velocity, v3(0, 0, 0), 0);
        playground_close(&ground);
    }
}

TEST(a_jump_on_a_sliding_deck_comes_down_on_the_same_spot_only_with_momentum)
{
    for (int keep = 0; keep <= 1; keep++) {
        playground ground = playground_with_character(NULL, 60);
        playground_set(&ground, "platform.momentum", keep);
        glider deck = board_deck(&ground, 1, 0, 0);
        deck.velocity = v3(3, 2, 0);
        stand(&ground, deck, 1);
        ride r = play(&ground, deck, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 2);
        assert_int_equal(r.landings, 1);
        assert_near(r.airborne / 60.0, 0.9, 0.03);
        assert_near(r.end.feet.x, keep ? 9 : 9 - 3 * 0.9, keep ? 0.01 : 0.1);
        playground_close(&ground);
    }
}

TEST(a_one_way_shelf_is_entered_from_below_and_the_side_and_holds_from_above)
{
    FOR_EACH_TICK_RATE
    {
        playground ground = playground_with_character(NULL, *rate);
        playground_set(&ground, "jump.height", 1.5);
        gait_shape_def def = playground_box(v3(4, 0.2f, 4), v3(4, 0.9f, 0));
        def.flags = GAIT_SHAPE_ONE_WAY;
        glider shelf = {.shape = playground_add(&ground, def)};
        ride r = play(&ground, shelf, intent_of_velocity(v3(4, 0, 0)), 1);
        assert_near(r.end.feet.x, 4, 0.01);
        assert_between(r.highest, 0, SKIN);
        r = play(&ground, shelf, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 2);
        assert_near(r.highest, 1.5, SKIN);
        assert_between(r.end.feet.y, 1, 1 + SKIN);
        playground_drive(&ground, intent_of_teleport(v3(4, 200, 0)), 0);
        assert_between(stand(&ground, shelf, 8).lowest, 1, 1 + SKIN);
        playground_close(&ground);
    }
}

TEST(a_one_way_shelf_comes_down_through_a_body_and_a_rising_one_catches_a_fall)
{
    FOR_EACH_TICK_RATE
    {
        playground ground = playground_with_character(NULL, *rate);
        gait_shape_def def = playground_box(v3(4, 0.2f, 4), v3(0, 3, 0));
        def.flags = GAIT_SHAPE_ONE_WAY;
        glider shelf = {playground_add(&ground, def), .velocity.y = -2};
        ride r = stand(&ground, shelf, 2);
        assert_int_equal(r.airborne + r.crushed, 0);
        assert_between(r.highest, 0, SKIN);
        playground_drive(&ground, intent_of_teleport(v3(0, 12, 0)), 0);
        shelf.velocity.y = 10;
        r = stand(&ground, shelf, 2);
        assert_int_equal(r.landings, 1);
        assert_between(r.end.feet.y, 19.099, 19.1 + SKIN);
        playground_close(&ground);
    }
}

TEST(it_perches_as_far_past_a_brink_as_it_is_set_to)
{
    const float perches[] = {0, 0.3f, 0.6f, 0.9f};
    for (int i = 0; i < 4; i++) {
        playground ground = playground_with_character(NULL, 60);
        playground_set(&ground, "body.perch", perches[i]);
        board_deck(&ground, 3, 3.9f, 0);
        gait_pose pose = playground_pose(&ground);
        while (pose.grounded && pose.feet.x < 5)
            pose = playground_drive(&ground, intent_of_velocity(v3(0.3f, 0, 0)), 0);
        assert_near(pose.feet.x - 4, perches[i] * 0.3, 0.02);
        assert_between(playground_drive(&ground, gait_intent_defaults(), 4).feet.y, 0, SKIN);
        playground_close(&ground);
    }
}

TEST(it_falls_when_the_shape_underfoot_goes_and_stands_when_it_returns)
{
    for (int moving = 0; moving <= 1; moving++) {
        playground ground = playground_with_character(NULL, 60);
        glider deck = board_deck(&ground, 3, 0, 0);
        deck.velocity.x = (float)moving;
        stand(&ground, deck, 1);
        assert_true(gait_world_enable_shape(ground.world, deck.shape, false, NULL));
        assert_false(playground_drive(&ground, gait_intent_defaults(), 0).grounded);
        assert_true(gait_world_enable_shape(ground.world, deck.shape, true, NULL));
        assert_between(stand(&ground, deck, 1).end.feet.y, 3, 3 + SKIN);
        assert_true(gait_world_remove_shape(ground.world, deck.shape, NULL));
        assert_near(playground_drive(&ground, gait_intent_defaults(), 0.5f).feet.y, 3 - 9.81 / 8, 0.1);
        playground_drive(&ground, gait_intent_defaults(), 1);
        assert_int_equal(body_of(ground.character).ground.shape, ground.floor);
        playground_close(&ground);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_keeps_its_seat_through_sudden_starts_and_stops),
        cmocka_unit_test(a_turntable_turns_its_rider_only_on_request_and_never_flings_it),
        cmocka_unit_test(a_tilting_deck_holds_its_rider_up_to_the_slope_limit),
        cmocka_unit_test(a_sinking_lift_leaves_its_rider_on_the_floor_and_picks_it_up_again),
        cmocka_unit_test(a_beam_sweeps_a_rider_off_a_sliding_deck),
        cmocka_unit_test(a_thin_wall_pushes_at_any_speed_even_against_the_walk),
        cmocka_unit_test(a_crush_names_the_press_and_never_forces_the_body_through_fixed_shapes),
        cmocka_unit_test(a_conveyor_runs_in_its_own_frame_and_can_be_stopped),
        cmocka_unit_test(a_jump_on_a_sliding_deck_comes_down_on_the_same_spot_only_with_momentum),
        cmocka_unit_test(a_one_way_shelf_is_entered_from_below_and_the_side_and_holds_from_above),
        cmocka_unit_test(a_one_way_shelf_comes_down_through_a_body_and_a_rising_one_catches_a_fall),
        cmocka_unit_test(it_perches_as_far_past_a_brink_as_it_is_set_to),
        cmocka_unit_test(it_falls_when_the_shape_underfoot_goes_and_stands_when_it_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
