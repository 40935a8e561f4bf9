/* Plays a session with no window, a tick at a time. */
#ifndef TESTS_WINDOW_COURSE_PLAY_H
#define TESTS_WINDOW_COURSE_PLAY_H

#include "support/check.h"

#include "play/session.h"

#define FORWARD (1u << GAIT_ACTION_FORWARD)

enum { TICK_RATE = 60 };

static cli_options options;
static session game;

static inline int close_game(void **state)
{
    (void)state;
    session_close(&game);
    game = (session){0};
    return 0;
}

static inline void open_at(const char *level_path, const char *style, cli_point spawn)
{
    gait_error error;
    options = (cli_options){.operand = level_path, .style = style, .scale = 1, .spawn = spawn};
    if (!session_open(&game, &options, &error)) fail_msg("%s", error.message);
}

static inline void face(float yaw)
{
    assert_true(gait_camera_set_view(gait_player_camera(game.player), yaw, 0, NULL));
}

static inline void start_on_course(const char *style, gait_vec3 at, float yaw)
{
    close_game(NULL);
    open_at(NULL, style, (cli_point){{at.x, at.y, at.z}, true});
    face(yaw);
}

static inline void play_tick(uint32_t actions)
{
    gait_input input = gait_input_defaults();
    input.held = actions;
    gait_error error;
    if (!gait_player_begin_frame(game.player, &input, NULL, &error) || !session_play_script_tick(&game, &error))
        fail_msg("%s", error.message);
}

#endif
