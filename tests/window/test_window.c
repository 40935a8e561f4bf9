/* Drives the real window with xdotool, on an X server of its own, and watches the trace that it writes.
 * Nothing here depends on how fast the machine is: each step waits for a row that shows its effect. */
#include "support/check.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

/* Only a failure ever waits this long. */
enum { PATIENCE_SECONDS = 90 };
enum { WIDTH = 240, HEIGHT = 160, SCREEN_WIDTH = 1280 };
enum { T, X, Y, Z, VX, VY, VZ, GROUNDED, BODY_HEIGHT, FACING, CAM_X, CAM_Y, CAM_Z, YAW, PITCH, FOV, COLUMNS };

typedef struct child {
    pid_t id;
    FILE *output;
} child;

static child server, game;
static double row[COLUMNS];
static char window_id[256];

/* Its standard output and error both come to `output`. */
static child start(const char *const *arguments)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    child started = {0};
    if (posix_spawnp(&started.id, arguments[0], &actions, NULL, (char *const *)arguments, environ) != 0)
        fail_msg("cannot run %s", arguments[0]);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    started.output = fdopen(ends[0], "r");
    assert_int_equal(setvbuf(started.output, NULL, _IONBF, 0), 0);
    return started;
}

static bool read_line(const child *from, char *line, int size)
{
    struct pollfd waiting = {.fd = fileno(from->output), .events = POLLIN};
    if (poll(&waiting, 1, 1000 * PATIENCE_SECONDS) != 1) fail_msg("a program has stopped answering");
    if (!fgets(line, size, from->output)) return false;
    line[strcspn(line, "\n")] = '\0';
    return true;
}

/* Waits for it to end by itself, and gives its exit status. */
static int finish(child *running)
{
    char line[512];
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (read_line(running, line, sizeof line))
        if (time(NULL) > deadline) fail_msg("a program did not end");
    int status = 0;
    waitpid(running->id, &status, 0);
    (void)fclose(running->output);
    *running = (child){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* Gives the first line that it prints. */
static const char *run_xdotool(const char *const *arguments)
{
    static char answer[256];
    child tool = start(arguments);
    if (!read_line(&tool, answer, sizeof answer)) answer[0] = '\0';
    if (finish(&tool) != 0) fail_msg("xdotool %s failed: %s", arguments[1], answer);
    return answer;
}

#define XDOTOOL(...) run_xdotool((const char *const[]){"xdotool", __VA_ARGS__, NULL})

static void next_row(void)
{
    char line[512];
    /* The header, and anything that a driver prints, is passed over. */
    do {
        if (!read_line(&game, line, sizeof line)) fail_msg("gait has ended");
    } while (line[0] < '0' || line[0] > '9');
    char *cursor = line;
    for (int i = 0; i < COLUMNS; i++) row[i] = strtod(cursor + (i > 0), &cursor);
}

static void step_or_give_up(time_t since, const char *wanted)
{
    if (time(NULL) > since + PATIENCE_SECONDS)
        fail_msg("never saw %s; at %g, %g, %g with yaw %g, pitch %g, fov %g", wanted, row[X], row[Y], row[Z], row[YAW],
                 row[PITCH], row[FOV]);
    next_row();
}

#define WAIT_FOR(condition) \
    for (time_t since = time(NULL); !(condition);) step_or_give_up(since, #condition)

static bool is(int column, double value)
{
    return fabs(row[column] - value) < 0.03;
}

static bool title_is(const char *title)
{
    return strcmp(XDOTOOL("getwindowname", window_id), title) == 0;
}

/* Only a locked cursor stays in the window when pushed to the screen's edge. A free one is put back. */
static bool cursor_is_locked(void)
{
    const char *location = XDOTOOL("mousemove_relative", "2000", "0", "getmouselocation");
    bool locked = strtol(location + strlen("x:"), NULL, 10) < SCREEN_WIDTH - 1;
    if (!locked) XDOTOOL("mousemove", "--window", window_id, "40", "80");
    return locked;
}

static void play_with(const char *style, const char *flag, const char *value)
{
    char size[32];
    (void)snprintf(size, sizeof size, "%dx%d", WIDTH, HEIGHT);
    /* Where the middle of the window will be, so that arriving there is not taken for a look. */
    XDOTOOL("mousemove", "640", "360");
    game = start((const char *const[]){GAIT_COMMAND, "play", YARD, "--style", style, "--size", size, "--trace", "-",
                                       flag, value, NULL});
    row[T] = 0;
    WAIT_FOR(row[T] > 0.1);
    (void)snprintf(window_id, sizeof window_id, "%s", XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^Gait"));
    XDOTOOL("windowfocus", "--sync", window_id);
}

static void play(const char *style, const char *setting)
{
    play_with(style, setting ? "--set" : NULL, setting);
}

TEST(test_keys_move_and_jump)
{
    play("fps", NULL);
    XDOTOOL("keydown", "w");
    WAIT_FOR(is(VZ, -10));
    XDOTOOL("keyup", "w", "keydown", "Right");
    WAIT_FOR(is(VX, 5) && is(VZ, 0));
    XDOTOOL("keyup", "Right");
    WAIT_FOR(is(VX, 0));
    /* A tap shorter than a frame. */
    XDOTOOL("key", "--delay", "0", "space");
    WAIT_FOR(row[Y] > 1.8);
    WAIT_FOR(is(GROUNDED, 1));

    XDOTOOL("key", "F7");
    WAIT_FOR(is(X, 0) && is(Z, 0));
    XDOTOOL("key", "Escape");
    assert_int_equal(finish(&game), 0);
}

TEST(test_the_mouse_looks)
{
    play("fps-leap", "input.cursor=always");
    XDOTOOL("mousemove_relative", "--", "100", "-50");
    WAIT_FOR(is(YAW, 30) && is(PITCH, 15));
    XDOTOOL("mousemove_relative", "0", "600");
    WAIT_FOR(is(PITCH, -65));
}

TEST(test_right_drag_orbits_and_the_wheel_zooms)
{
    play("orbit", NULL);
    XDOTOOL("mousemove_relative", "30", "0", "click", "--repeat", "3", "--delay", "1", "4");
    WAIT_FOR(is(FOV, 47));
    assert_true(is(YAW, 0));

    /* Each notch shows that the game has seen what came before it. */
    XDOTOOL("mousedown", "3", "click", "5");
    WAIT_FOR(is(FOV, 48));
    XDOTOOL("mousemove_relative", "--", "-50", "20");
    WAIT_FOR(is(YAW, -15));
    XDOTOOL("mouseup", "3", "click", "5");
    WAIT_FOR(is(FOV, 49));
    assert_true(is(PITCH, -15));
}

TEST(test_a_click_locks_the_cursor_and_escape_frees_it)
{
    play("tether", NULL);
    assert_false(cursor_is_locked());
    XDOTOOL("click", "1");
    WAIT_FOR(cursor_is_locked());
    XDOTOOL("key", "Escape");
    WAIT_FOR(!cursor_is_locked());
    XDOTOOL("key", "Control_L");
    WAIT_FOR(cursor_is_locked());
    XDOTOOL("key", "F10");
    assert_int_equal(finish(&game), 0);
}

TEST(test_number_keys_switch_style_and_keep_set_values)
{
    play("souls", "move.speed=1.5");
    XDOTOOL("keydown", "Shift_L", "keydown", "Up");
    WAIT_FOR(is(VZ, -3));
    XDOTOOL("keyup", "Shift_L", "key", "3");
    WAIT_FOR(is(FOV, 50) && is(VZ, -1.5));
    WAIT_FOR(title_is("Gait: orbit"));
    XDOTOOL("key", "1");
    WAIT_FOR(is(FOV, 60) && is(CAM_Z, row[Z]) && is(VZ, -1.5));
    WAIT_FOR(title_is("Gait: fps"));
    XDOTOOL("keyup", "Up");
}

TEST(test_resizing_plays_on_and_losing_focus_releases_keys)
{
    play("fps", NULL);
    XDOTOOL("windowsize", "--sync", window_id, "100", "300", "keydown", "s");
    WAIT_FOR(is(VZ, 10));
    char root[256];
    (void)snprintf(root, sizeof root, "%s", XDOTOOL("search", "--maxdepth", "0", "--name", ""));
    XDOTOOL("windowfocus", root);
    WAIT_FOR(is(VZ, 0));
    XDOTOOL("keyup", "s");
    WAIT_FOR(!cursor_is_locked());
}

TEST(test_a_profile_rebinds_keys_while_playing)
{
    char path[] = "/tmp/gait-bindings-XXXXXX";
    int file = mkstemp(path);
    assert_true(dprintf(file, "[bindings]\nforward = i\nback = W\njump = middle click\nquit = Q\n") > 0);
    play_with("fps", "--profile", path);
    XDOTOOL("key", "F10", "keydown", "i");
    WAIT_FOR(is(VZ, -10));
    XDOTOOL("keyup", "i", "keydown", "w");
    WAIT_FOR(is(VZ, 10));
    XDOTOOL("keyup", "w", "click", "2");
    WAIT_FOR(row[Y] > 1);

    /* The key is already down when the edit gives it a meaning. */
    XDOTOOL("keydown", "l");
    assert_true(dprintf(file, "right = L\n") > 0);
    close(file);
    WAIT_FOR(is(VX, 5));
    XDOTOOL("keyup", "l", "key", "q");
    assert_int_equal(finish(&game), 0);
    unlink(path);
}

TEST(test_no_display_is_one_line_and_a_failure)
{
    game = start((const char *const[]){"env", "-u", "DISPLAY", "-u", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER=x11,offscreen",
                                       GAIT_COMMAND, "play", NULL});
    char line[512] = "";
    assert_true(read_line(&game, line, sizeof line));
    assert_non_null(strstr(line, "no display"));
    assert_false(read_line(&game, line, sizeof line));
    assert_int_equal(finish(&game), 1);
}

static int stop_game(void **state)
{
    (void)state;
    if (!game.id) return 0;
    kill(game.id, SIGKILL);
    finish(&game);
    return 0;
}

static int start_server(void **state)
{
    (void)state;
    server = start((const char *const[]){"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                                         "-noreset", NULL});
    char display[256] = ":";
    do {
        if (!read_line(&server, display + 1, sizeof display - 1)) return -1;
    } while (display[1] < '0' || display[1] > '9');
    unsetenv("WAYLAND_DISPLAY");
    return setenv("DISPLAY", display, 1) | setenv("SDL_VIDEODRIVER", "x11", 1) | setenv("SDL_AUDIODRIVER", "dummy", 1);
}

static int stop_server(void **state)
{
    (void)state;
    if (!server.id) return 0;
    kill(server.id, SIGTERM);
    finish(&server);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_keys_move_and_jump, stop_game),
        cmocka_unit_test_teardown(test_the_mouse_looks, stop_game),
        cmocka_unit_test_teardown(test_right_drag_orbits_and_the_wheel_zooms, stop_game),
        cmocka_unit_test_teardown(test_a_click_locks_the_cursor_and_escape_frees_it, stop_game),
        cmocka_unit_test_teardown(test_number_keys_switch_style_and_keep_set_values, stop_game),
        cmocka_unit_test_teardown(test_resizing_plays_on_and_losing_focus_releases_keys, stop_game),
        cmocka_unit_test_teardown(test_a_profile_rebinds_keys_while_playing, stop_game),
        cmocka_unit_test_teardown(test_no_display_is_one_line_and_a_failure, stop_game),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
