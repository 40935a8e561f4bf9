/* --profile in a session: which source wins, reloading and saving; and slow motion. Time is fed by hand. */
#include "load/scratch.h"
#include "panel/tuning.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static session game;
static cli_options options;

static void open_game(cli_options wanted)
{
    gait_error error;
    write_text("level.json", "{\"style\": \"fps\", \"set\": {\"move.gravity\": 5, \"body.mass\": 50},"
                             "\"input\": [{\"seconds\": 1}]}");
    options = wanted;
    options.operand = "level.json";
    options.scale = 1;
    if (!session_open(&game, &options, &error)) fail_msg("%s", error.message);
}

static int close_game(void **state)
{
    session_close(&game);
    return scratch_leave(state);
}

static void look_at_file(int times)
{
    while (times--) session_watch_profile(&game, 1);
}

#define assert_setting(id, value) assert_near(session_setting(&game, GAIT_SETTING_##id), value, 1e-6)

TEST(a_profile_overrides_a_scenario_and_flags_override_both)
{
    write_text("p.ini", "style = souls\n[move]\nspeed = 2\ngravity = 6\nrun_scale = 3\n");
    open_game((cli_options){.profile = "p.ini", .sets = {(const char *[]){"move.run_scale=4"}, 1}});
    assert_string_equal(gait_settings_style(game.settings), "souls");
    assert_setting(BODY_MASS, 50);
    assert_setting(MOVE_GRAVITY, 6);
    assert_setting(MOVE_RUN_SCALE, 4);

    assert_true(session_set_style(&game, "orbit", NULL));
    write_text("p.ini", "style = souls\n[move]\nspeed = 2\ngravity = 7\n");
    look_at_file(2);
    assert_setting(MOVE_SPEED, 6);
    assert_setting(MOVE_GRAVITY, 7);
    write_text("p.ini", "style = tether\n");
    look_at_file(2);
    assert_string_equal(gait_settings_style(game.settings), "tether");
    assert_setting(MOVE_GRAVITY, 5);
}

TEST(every_way_of_saving_is_followed)
{
    write_text("p.ini", "move.speed = 1\n");
    open_game((cli_options){.profile = "p.ini"});
    write_text("p.ini", "move.speed = 2\n");
    look_at_file(2);
    assert_setting(MOVE_SPEED, 2);

    write_text("draft", "move.speed = 3\n");
    assert_int_equal(rename("draft", "p.ini"), 0);
    look_at_file(2);
    assert_setting(MOVE_SPEED, 3);

    static const char *const stages[] = {"", "move.speed = 4", "move.speed = 45\n"};
    for (int i = 0; i < 3; i++) {
        write_text("p.ini", "%s", stages[i]);
        look_at_file(1);
        assert_setting(MOVE_SPEED, 3);
        assert_int_equal(game.profile.fault.code, GAIT_OK);
    }
    look_at_file(1);
    assert_setting(MOVE_SPEED, 45);
}

TEST(a_bad_edit_keeps_the_last_good_values_and_is_not_saved_over)
{
    static const char *const edits[][2] = {
        {"move.speed = 2\n[moev]\n", "p.ini: line 2: unknown section"},
        {"move.speed = 2\n\nbody.radius = 5\n", "p.ini: line 3: twice body.radius"},
        {"move.speed = 2\n[bindings]\njump = Spce", "p.ini: line 3: unknown control"},
        {"", "p.ini: the file is empty"},
        {"Dear diary\n", "p.ini: line 1: expected"}};
    write_text("p.ini", "# mine\nmove.speed = 1\n");
    open_game((cli_options){.profile = "p.ini"});
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        write_text("p.ini", "%s", edits[i][0]);
        look_at_file(2);
        assert_contains(game.profile.fault.message, edits[i][1]);
        assert_setting(MOVE_SPEED, 1);
    }
    gait_error error;
    assert_false(session_save_profile(&game, &error));
    assert_string_equal(read_text("p.ini"), "Dear diary\n");

    assert_int_equal(unlink("p.ini"), 0);
    look_at_file(2);
    assert_contains(game.profile.fault.message, "p.ini: cannot read it");
    assert_true(session_save_profile(&game, &error));
    assert_contains(read_text("p.ini"), "# mine\nstyle = fps\nmove.speed = 1\n");
    assert_int_equal(game.profile.fault.code, GAIT_OK);
}

TEST(with_no_profile_save_takes_a_free_name_and_watches_it)
{
    gait_error error;
    write_text("fps.ini", "someone else's");
    open_game((cli_options){0});
    gait_settings_set(game.settings, "body.radius", 5, NULL);
    assert_false(session_save_profile(&game, &error));
    gait_settings_set(game.settings, "body.radius", 0.4, NULL);
    assert_true(session_save_profile(&game, &error));
    assert_true(session_save_profile(&game, &error));
    assert_string_equal(game.profile.path, "fps-2.ini");
    assert_string_equal(read_text("fps.ini"), "someone else's");
    assert_contains(read_text("fps-2.ini"), "\nradius = 0.4\n");
    assert_non_null(gait_profile_next(game.profile.current, "bindings", NULL));
    write_text("fps-2.ini", "move.speed = 2\n");
    look_at_file(2);
    assert_setting(MOVE_SPEED, 2);
}

TEST(a_save_that_cannot_be_finished_leaves_the_old_file)
{
    gait_error error;
    write_text("p.ini", "move.speed = 1\n");
    open_game((cli_options){.profile = "p.ini"});
    struct rlimit roomy, full;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &roomy), 0);
    full = (struct rlimit){8, roomy.rlim_max};
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &full), 0);
    bool saved = session_save_profile(&game, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &roomy), 0);
    assert_false(saved);
    assert_contains(error.message, "p.ini: cannot write it");
    assert_string_equal(read_text("p.ini"), "move.speed = 1\n");
}

TEST(slow_motion_plays_fewer_ticks_and_the_plots_follow_game_time)
{
    open_game((cli_options){.style = "plain"});
    tuning t;
    tuning_start(&t, &game);
    t.model.time_scale = 0.25f;
    gait_input input = gait_input_defaults();
    input.keys_forward = 1;
    for (int frame = 0; frame < 41; frame++)
        assert_true(session_play_frame(&game, &input, tuning_game_seconds(&t, 1 / 60.0), NULL));
    assert_int_equal(gait_world_tick(game.level.world), 10);
    assert_int_equal(game.past.taken, 10);
    assert_near(game.past.speed[HISTORY_SAMPLES - 1], 4, 1e-3);
    assert_near(game.past.height[HISTORY_SAMPLES - 1], -5 / 72.0, 0.01);
}

#define game_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_profile_overrides_a_scenario_and_flags_override_both),
        game_test(every_way_of_saving_is_followed),
        game_test(a_bad_edit_keeps_the_last_good_values_and_is_not_saved_over),
        game_test(with_no_profile_save_takes_a_free_name_and_watches_it),
        game_test(a_save_that_cannot_be_finished_leaves_the_old_file),
        game_test(slow_motion_plays_fewer_ticks_and_the_plots_follow_game_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
