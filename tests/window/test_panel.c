/* Drives the tuning panel in the real window. */
#include "desktop.h"
#include "load/scratch.h"

/* Places in the panel, which takes the right-hand 380 pixels of a window of this size. */
#define WINDOW_SIZE "480x200"
#define SAVE "122", "18"
#define PAUSE "130", "43"
#define STEP "182", "43"
#define SEARCH "200", "118"
#define FIRST_SLIDER "300", "143"

static void open_panel(void)
{
    write_text("p.ini", "# mine\n[move]\nspeed = 3 # brisk\n[game]\nlives = 9\n");
    play_sized(WINDOW_SIZE, "fps", "--profile", "p.ini");
    XDOTOOL("key", "F1");
}

static bool has_output(void)
{
    return poll(&(struct pollfd){.fd = fileno(game.output), .events = POLLIN}, 1, 0) == 1;
}

/* A frame plays a quarter of a second at most, so this sees two whole ones. */
static void let_frames_pass(void)
{
    while (has_output()) next_row();
    double from = row[T];
    WAIT_FOR(row[T] > from + 0.6);
}

/* SDL does not notice a warped cursor until it really moves. */
static void point_at(const char *x, const char *y)
{
    XDOTOOL("mousemove", "--window", window_id, x, y, "mousemove_relative", "1", "0");
}

static void click(const char *x, const char *y)
{
    point_at(x, y);
    let_frames_pass();
    XDOTOOL("click", "1");
    let_frames_pass();
}

TEST(a_slider_acts_at_once_and_save_keeps_the_rest_of_the_file)
{
    open_panel();
    let_frames_pass();
    click(SEARCH);
    /* The game would walk, mute and switch style on these. */
    XDOTOOL("type", "move.speed,ws3");
    let_frames_pass();
    assert_true(is(X, 0) && is(Z, 0) && title_is("Gait: fps"));

    point_at(FIRST_SLIDER);
    let_frames_pass();
    XDOTOOL("mousedown", "1");
    let_frames_pass();
    XDOTOOL("mousemove_relative", "165", "0", "keydown", "w");
    WAIT_FOR(is(VZ, -15));
    XDOTOOL("mouseup", "1", "keyup", "w");
    click(SAVE);
    assert_string_equal(read_text("p.ini"), "# mine\nstyle = fps\n[move]\nspeed = 15 # brisk\n[game]\nlives = 9\n");

    /* Escape closes the panel, and only then quits. No click reached the game to lock the cursor. */
    XDOTOOL("key", "Escape");
    let_frames_pass();
    assert_true(is(YAW, 0));
    assert_false(cursor_is_locked());
    XDOTOOL("key", "Escape");
    assert_int_equal(finish(&game), 0);
    assert_int_not_equal(access("imgui.ini", F_OK), 0);
}

TEST(the_file_is_reloaded_and_the_panel_frees_the_cursor)
{
    open_panel();
    XDOTOOL("keydown", "w");
    WAIT_FOR(is(VZ, -3));
    write_text("p.ini", "move.speed = 9\nmove.sped = 1\n");
    char line[512] = "";
    for (time_t since = time(NULL); !strstr(line, "p.ini: line 2: unknown setting");)
        assert_true(read_line(&game, line, sizeof line) && time(NULL) < since + PATIENCE_SECONDS);
    let_frames_pass();
    assert_true(is(VZ, -3));
    write_text("p.ini", "move.speed = 7\ninput.cursor = always\n");
    WAIT_FOR(is(VZ, -7));
    assert_false(cursor_is_locked());
    XDOTOOL("keyup", "w", "key", "F1");
    WAIT_FOR(cursor_is_locked());
}

/* While it is paused no rows come, so frames are seen by the title following the style. */
static void let_paused_frames_pass(void)
{
    for (int i = 0; i < 4; i++) {
        XDOTOOL("key", i % 2 ? "1" : "2");
        for (time_t since = time(NULL); !title_is(i % 2 ? "Gait: fps" : "Gait: fps-leap");)
            assert_true(time(NULL) < since + PATIENCE_SECONDS);
        while (has_output()) next_row();
    }
}

TEST(pause_stops_the_game_and_step_plays_one_tick)
{
    open_panel();
    point_at(PAUSE);
    let_frames_pass();
    XDOTOOL("click", "1");
    let_paused_frames_pass();
    double paused_at = row[T];
    point_at(STEP);
    let_paused_frames_pass();
    for (int step = 1; step <= 2; step++) {
        XDOTOOL("click", "1");
        let_paused_frames_pass();
        assert_near(row[T], paused_at + step / 60.0, 1e-3);
    }
    XDOTOOL("key", "F1");
    WAIT_FOR(row[T] > paused_at + 0.2);
}

static int leave(void **state)
{
    return stop_game(state) | scratch_leave(state);
}

#define panel_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        panel_test(a_slider_acts_at_once_and_save_keeps_the_rest_of_the_file),
        panel_test(the_file_is_reloaded_and_the_panel_frees_the_cursor),
        panel_test(pause_stops_the_game_and_step_plays_one_tick),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
