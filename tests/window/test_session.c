/* The course and the session, played with no window. */
#include "support/check.h"

#include "play/session.h"

static cli_options options;
static session game;

static void open_at(const char *level_path, const char *style, cli_point spawn)
{
    gait_error error;
    options = (cli_options){.operand = level_path, .style = style, .scale = 1, .spawn = spawn};
    if (!session_open(&game, &options, &error)) fail_msg("%s", error.message);
}

static void start_on_course(double x, double y, double z, float yaw)
{
    open_at(NULL, "plain", (cli_point){{x, y, z}, true});
    assert_true(gait_camera_set_view(gait_player_camera(game.player), yaw, 0, NULL));
}

static int close_game(void **state)
{
    (void)state;
    session_close(&game);
    game = (session){0};
    return 0;
}

#define FORWARD (1u << GAIT_ACTION_FORWARD)

/* Holds some actions, and gives the greatest height that the feet reached. */
static float hold(uint32_t actions, double seconds)
{
    gait_input input = gait_input_defaults();
    input.held = actions;
    float highest = game.pose.feet.y;
    for (int frame = 0; frame < seconds * 50; frame++) {
        gait_error error;
        if (!session_play_frame(&game, &input, 0.02, &error)) fail_msg("%s", error.message);
        highest = fmaxf(highest, game.pose.feet.y);
    }
    return highest;
}

/* Walks at the lane that a label on the floor stands before. */
static float climb(const char *label)
{
    start_on_course(0, 0, 0, 0);
    const sign *found = game.level.set.signs;
    while (strcmp(found->text, label) != 0 || found->matrix.col[2].y < 0.5f) found++;
    mat4s place = found->matrix;
    close_game(NULL);
    start_on_course(place.col[3].x, 0, place.col[3].z, gait_yaw_of(to_gait(glms_vec3(place.col[1]))));
    float highest = hold(FORWARD, 2.5);
    close_game(NULL);
    return highest;
}

TEST(test_teal_lanes_are_climbed_and_coral_ones_are_not)
{
    const char *const within[] = {"15 cm", "30 cm", "35 cm", "22°", "30°", "44°"}, *const past[] = {"42 cm", "46°",
                                                                                                    "60°"};
    for (int i = 0; i < 6; i++) assert_near(climb(within[i]), 2.1, 0.05);
    for (int i = 0; i < 3; i++) assert_between(climb(past[i]), 0, 0.4);
}

TEST(test_the_crawl_space_needs_a_crouch)
{
    start_on_course(-15, 0, 0.2, -90);
    hold(FORWARD, 1);
    assert_between(game.pose.feet.x, -17, -16);
    hold(FORWARD | 1u << GAIT_ACTION_CROUCH, 2);
    assert_between(game.pose.feet.x, -26, -22.5);
}

TEST(test_the_lift_reaches_the_deck)
{
    start_on_course(-5.2, 0.1, -34.5, 0);
    assert_near(hold(0, 7), 5, 0.05);
}

TEST(test_the_jump_pad_throws_as_high_each_time)
{
    start_on_course(16.3, 1, -31.4, 0);
    assert_near(hold(0, 2.2), 6.7, 0.3);
    hold(0, 0.5);
    assert_near(hold(0, 2.2), 6.7, 0.3);
}

TEST(test_the_conveyor_carries)
{
    start_on_course(-22.6, 0.2, -24, 0);
    hold(0, 2);
    assert_near(game.pose.feet.z, -27, 0.15);
}

TEST(test_falling_in_the_sea_respawns)
{
    start_on_course(0, 0, 34, 180);
    hold(FORWARD, 1);
    assert_between(game.pose.feet.z, 37, 39);
    hold(0, 1.5);
    assert_vec_near(game.pose.feet, ((gait_vec3){0, -0.12f, 34}), 0.05);
}

TEST(test_a_model_starts_on_its_floor_and_not_on_its_roof)
{
    open_at(HALL, NULL, (cli_point){0});
    assert_string_equal(gait_settings_style(game.settings), "souls");
    assert_near(game.pose.feet.y + game.level.offset[1], 0, 0.05);
    assert_between(game.pose.feet.x + game.level.offset[0], 5001, 5019);
    assert_true(game.pose.grounded);
}

TEST(test_spawn_is_in_the_files_coordinates_and_a_fall_returns_to_it)
{
    open_at(HALL, "plain", (cli_point){{5030, 2, 3}, true});
    assert_near(game.pose.feet.x + game.level.offset[0], 5030, 0.01);
    hold(0, 1.5);
    assert_between(game.pose.feet.y + game.level.offset[1], -11, -7);
    assert_near(hold(0, 1) + game.level.offset[1], 2, 0.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_teal_lanes_are_climbed_and_coral_ones_are_not, close_game),
        cmocka_unit_test_teardown(test_the_crawl_space_needs_a_crouch, close_game),
        cmocka_unit_test_teardown(test_the_lift_reaches_the_deck, close_game),
        cmocka_unit_test_teardown(test_the_jump_pad_throws_as_high_each_time, close_game),
        cmocka_unit_test_teardown(test_the_conveyor_carries, close_game),
        cmocka_unit_test_teardown(test_falling_in_the_sea_respawns, close_game),
        cmocka_unit_test_teardown(test_a_model_starts_on_its_floor_and_not_on_its_roof, close_game),
        cmocka_unit_test_teardown(test_spawn_is_in_the_files_coordinates_and_a_fall_returns_to_it, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
