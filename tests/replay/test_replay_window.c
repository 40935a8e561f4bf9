/* Records play in the real window, and drives the viewer. */
#include "load/scratch.h"
#include "window/desktop.h"

static const char *run_gait(const char *const *arguments)
{
    static char line[512];
    child program = start(arguments);
    assert_true(read_line(&program, line, sizeof line));
    if (finish(&program) != 0) fail_msg("%s", line);
    return line;
}

#define GAIT(...) run_gait((const char *const[]){GAIT_COMMAND, __VA_ARGS__, NULL})

TEST(test_play_in_a_window_verifies)
{
    play_sized("240x160", "fps", "--record", "game.rec");
    XDOTOOL("keydown", "w", "mousemove_relative", "40", "10");
    WAIT_FOR(row[Z] < -2);
    XDOTOOL("keyup", "w", "key", "F7");
    WAIT_FOR(is(X, 0) && is(Z, 0));
    XDOTOOL("key", "4", "windowsize", window_id, "200", "200", "keydown", "d");
    WAIT_FOR(!title_is("Gait: fps") && fabs(row[X]) > 1);
    XDOTOOL("keyup", "d", "key", "F10");
    assert_int_equal(finish(&game), 0);
    assert_contains(GAIT("replay", "game.rec", "--verify"), "verified: ");
}

static void wait_for_title(const char *part)
{
    for (time_t since = time(NULL); !strstr(XDOTOOL("getwindowname", window_id), part);)
        if (time(NULL) > since + PATIENCE_SECONDS)
            fail_msg("no \"%s\" in %s", part, XDOTOOL("getwindowname", window_id));
}

static void tap(const char *key, const char *title)
{
    XDOTOOL("key", "--delay", "0", key);
    wait_for_title(title);
}

TEST(test_keys_and_the_timeline_move_through_a_recording)
{
    write_text("s.json", "{\"shapes\": [{\"box\": [9, 1, 9], \"at\": [0, -0.5, 0]}], \"input\": [{\"seconds\": 30}]}");
    GAIT("run", "s.json", "--record", "s.rec");
    game = start((const char *const[]){GAIT_COMMAND, "replay", "s.rec", "--at", "2", "--size", "264x540", NULL});
    (void)snprintf(window_id, sizeof window_id, "%s", XDOTOOL("search", "--sync", "--name", "^Gait replay"));
    XDOTOOL("windowfocus", "--sync", window_id);
    wait_for_title("0:02.00 / 0:30.00, tick 120, 1x, paused");
    tap("period", "tick 121,");
    tap("Next", "tick 721,");
    tap("Left", "tick 661,");
    tap("comma", "tick 660,");
    /* The bar runs from 32 to 232. */
    XDOTOOL("mousemove", "--window", window_id, "182", "480", "mousedown", "1");
    wait_for_title("tick 1350,");
    XDOTOOL("mousemove", "--window", window_id, "82", "300", "mouseup", "1");
    wait_for_title("tick 450,");
    tap("End", "tick 1800,");
    tap("Prior", "tick 1200,");
    tap("Up", "tick 1200, 2x");
    tap("Right", "tick 1260,");
    tap("Up", "tick 1260, 4x");
    tap("space", "tick 1800, 4x, paused");
    tap("Down", "tick 1800, 2x");
    tap("Home", "tick 0,");
    XDOTOOL("key", "Escape");
    assert_int_equal(finish(&game), 0);
}

static int stop_and_leave(void **state)
{
    return stop_game(state) | scratch_leave(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(test_play_in_a_window_verifies, scratch_enter, stop_and_leave),
        cmocka_unit_test_setup_teardown(test_keys_and_the_timeline_move_through_a_recording, scratch_enter,
                                        stop_and_leave),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
