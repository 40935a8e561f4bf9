/* A world with a wide floor at y = 0, and short ways to play in it. Each call asserts its success. */
#ifndef TESTS_SUPPORT_PLAYGROUND_H
#define TESTS_SUPPORT_PLAYGROUND_H

#include "gait/gait.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

/* Either a player, or a bare character, stands at the origin. */
typedef struct playground {
    gait_world *world;
    gait_shape_id floor;
    gait_settings *settings;
    gait_player *player;
    gait_character *character;
    float tick_rate;
} playground;

playground playground_with_player(const char *style, float tick_rate);
playground playground_with_character(const char *style, float tick_rate);
void playground_close(playground *ground);

gait_shape_def playground_box(gait_vec3 size, gait_vec3 at);
gait_shape_id playground_add(playground *ground, gait_shape_def shape);
void playground_set(playground *ground, const char *name, double value);

/* Both play for at least one tick, and return the pose at the end. */
gait_pose playground_drive(playground *ground, gait_intent intent, float seconds);
gait_pose playground_play(playground *ground, gait_input input, float seconds);
gait_pose playground_pose(const playground *ground);
gait_view playground_view(const playground *ground);

gait_intent intent_of_keys(float right, float forward, uint32_t buttons);
gait_input input_holding(gait_action action);
/* In the player's latest frame, or the character's latest tick. The last is copied to `last`, if given. */
int playground_count_events(const playground *ground, gait_event_type type, gait_event *last);

/* Asserts that a call failed with this code, and that its message mentions `text`. */
#define assert_refused(call, error, wanted_code, text) \
    do { \
        (error) = (gait_error){0}; \
        assert_false(call); \
        assert_int_equal((error).code, wanted_code); \
        if (!strstr((error).message, text)) fail_msg("\"%s\" does not mention \"%s\"", (error).message, text); \
    } while (0)

#endif
