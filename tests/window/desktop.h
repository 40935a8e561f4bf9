/* Drives the real window with xdotool, on an X server of its own, and watches the trace that it writes.
 * Nothing here depends on how fast the machine is: each step waits for a row that shows its effect. */
#ifndef TESTS_WINDOW_DESKTOP_H
#define TESTS_WINDOW_DESKTOP_H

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
enum { SCREEN_WIDTH = 1280 };
enum {
    T,
    X,
    Y,
    Z,
    VX,
    VY,
    VZ,
    GROUNDED,
    BODY_HEIGHT,
    FACING,
    CAM_X,
    CAM_Y,
    CAM_Z,
    YAW,
    PITCH,
    FOV,
    BLEND,
    MOVING,
    STANCE,
    OPACITY,
    LOCK,
    COLUMNS
};

typedef struct child {
    pid_t id;
    FILE *output;
} child;

static child server, game;
static double row[COLUMNS];
static char window_id[256];

/* Its standard output and error both come to `output`. */
static inline child start(const char *const *arguments)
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

static inline bool read_line(const child *from, char *line, int size)
{
    struct pollfd waiting = {.fd = fileno(from->output), .events = POLLIN};
    if (poll(&waiting, 1, 1000 * PATIENCE_SECONDS) != 1) fail_msg("a program has stopped answering");
    if (!fgets(line, size, from->output)) return false;
    line[strcspn(line, "\n")] = '\0';
    return true;
}

/* Waits for it to end by itself, and gives its exit status. */
static inline int finish(child *running)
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
static inline const char *run_xdotool(const char *const *arguments)
{
    static char answer[256];
    child tool = start(arguments);
    if (!read_line(&tool, answer, sizeof answer)) answer[0] = '\0';
    if (finish(&tool) != 0) fail_msg("xdotool %s failed: %s", arguments[1], answer);
    return answer;
}

#define XDOTOOL(...) run_xdotool((const char *const[]){"xdotool", __VA_ARGS__, NULL})

static inline void next_row(void)
{
    char line[512];
    /* The header, and anything that a driver prints, is passed over. */
    do {
        if (!read_line(&game, line, sizeof line)) fail_msg("gait has ended");
    } while (line[0] < '0' || line[0] > '9');
    char *cursor = line;
    for (int i = 0; i < COLUMNS; i++) row[i] = strtod(cursor + (i > 0), &cursor);
}

static inline void step_or_give_up(time_t since, const char *wanted)
{
    if (time(NULL) > since + PATIENCE_SECONDS)
        fail_msg("never saw %s; at %g, %g, %g with yaw %g, pitch %g, fov %g", wanted, row[X], row[Y], row[Z], row[YAW],
                 row[PITCH], row[FOV]);
    next_row();
}

#define WAIT_FOR(condition) \
    for (time_t since = time(NULL); !(condition);) step_or_give_up(since, #condition)

static inline bool is(int column, double value)
{
    return fabs(row[column] - value) < 0.03;
}

static inline bool title_is(const char *title)
{
    return strcmp(XDOTOOL("getwindowname", window_id), title) == 0;
}

/* Only a locked cursor stays in the window when pushed to the screen's edge. A free one is put back. */
static inline bool cursor_is_locked(void)
{
    const char *location = XDOTOOL("mousemove_relative", "2000", "0", "getmouselocation");
    bool locked = strtol(location + strlen("x:"), NULL, 10) < SCREEN_WIDTH - 1;
    if (!locked) XDOTOOL("mousemove", "--window", window_id, "40", "80");
    return locked;
}

static inline void play_sized(const char *size, const char *style, const char *flag, const char *value)
{
    /* Where the middle of the window will be, so that arriving there is not taken for a look. */
    XDOTOOL("mousemove", "640", "360");
    game = start((const char *const[]){GAIT_COMMAND, "play", YARD, "--style", style, "--size", size, "--trace", "-",
                                       flag, value, NULL});
    row[T] = 0;
    WAIT_FOR(row[T] > 0.1);
    (void)snprintf(window_id, sizeof window_id, "%s", XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^Gait"));
    XDOTOOL("windowfocus", "--sync", window_id);
}

static inline int stop_game(void **state)
{
    (void)state;
    if (!game.id) return 0;
    kill(game.id, SIGKILL);
    finish(&game);
    return 0;
}

static inline int start_server(void **state)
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

static inline int stop_server(void **state)
{
    (void)state;
    if (!server.id) return 0;
    kill(server.id, SIGTERM);
    finish(&server);
    return 0;
}

#endif
