/* The clock and the controls, with no world. */
#include "support/playground.h"

typedef struct desk {
    gait_settings *settings;
    gait_controls *controls;
    gait_clock clock;
    gait_input input;
    gait_command command; /* of the latest tick */
    float yaw, pitch;     /* all that ticks have taken */
    int jumps;
} desk;

static desk open_desk(const char *style)
{
    desk d = {.settings = gait_settings_create(style, NULL, NULL), .input = gait_input_defaults()};
    d.controls = gait_controls_create(d.settings, NULL);
    gait_settings_destroy(d.settings);
    assert_true(gait_clock_init(&d.clock, 60, NULL));
    return d;
}

/* Returns the frame's requests. */
static uint32_t play_frame(desk *d, double seconds)
{
    gait_frame frame;
    assert_true(gait_clock_advance(&d->clock, seconds, &frame, NULL));
    assert_true(gait_controls_feed(d->controls, &d->input, &frame, NULL));
    gait_input_next_frame(&d->input);
    for (uint32_t i = 0; i < frame.ticks; i++) {
        uint32_t before = d->command.buttons;
        gait_look look;
        assert_true(gait_controls_take(d->controls, &d->command, &look, NULL));
        d->jumps += (d->command.buttons & ~before & GAIT_BUTTON_JUMP) != 0;
        d->yaw += look.yaw;
        d->pitch += look.pitch;
    }
    return gait_controls_requests(d->controls);
}

static void tap(desk *d, gait_action action)
{
    gait_input_set(&d->input, action, true);
    gait_input_set(&d->input, action, false);
}

TEST(the_clock_plays_every_tick_once)
{
    const int frame_rates[] = {11, 60, 144, 1000};
    gait_clock clock;
    gait_frame frame;
    for (int i = 0; i < 4; i++) {
        assert_true(gait_clock_init(&clock, 60, NULL));
        uint32_t ticks = 0;
        for (int n = 0; n < 100 * frame_rates[i]; n++, ticks += frame.ticks) {
            assert_true(gait_clock_advance(&clock, 1.0 / frame_rates[i], &frame, NULL));
            assert_between(frame.fraction, 0, 1);
            if (frame_rates[i] == 60) assert_int_equal(frame.ticks, 1);
        }
        assert_int_equal(ticks, 6000);
    }
    assert_true(gait_clock_advance(&clock, 0, &frame, NULL) && frame.ticks == 0);
    assert_true(gait_clock_advance(&clock, 1e300, &frame, NULL) && frame.ticks == 15);
    gait_error error;
    assert_refused(gait_clock_advance(&clock, -1, &frame, &error), error, GAIT_ERROR_ARGUMENT, "seconds");
    assert_refused(gait_clock_advance(&clock, NAN, &frame, &error), error, GAIT_ERROR_ARGUMENT, "seconds");
    assert_refused(gait_clock_advance(&(gait_clock){0}, 1, &frame, &error), error, GAIT_ERROR_ARGUMENT, "tick_rate");
    assert_refused(gait_clock_init(&clock, 5000, &error), error, GAIT_ERROR_ARGUMENT, "tick_rate");
}

TEST(no_press_is_lost_at_any_frame_rate)
{
    const double frames[] = {1.0 / 11, 1.0 / 60, 1.0 / 144, 0.001, 0};
    for (int i = 0; i < 5; i++) {
        desk d = open_desk("fps");
        for (int n = 0; n < 7; n++) {
            tap(&d, GAIT_ACTION_JUMP);
            tap(&d, GAIT_ACTION_JUMP);
            play_frame(&d, frames[i]);
        }
        for (int n = 0; n < 3; n++) play_frame(&d, 0.25);
        assert_int_equal(d.jumps, 14);
        gait_controls_destroy(d.controls);
    }
}

TEST(keys_cancel_and_a_tap_moves_for_one_tick)
{
    desk d = open_desk(NULL);
    tap(&d, GAIT_ACTION_LEFT);
    play_frame(&d, 0);
    play_frame(&d, 1.0 / 60);
    assert_int_equal(d.command.right, -GAIT_COMMAND_AXIS);
    d.input.held = 1u << GAIT_ACTION_FORWARD | 1u << GAIT_ACTION_BACK;
    d.input.game = 77;
    play_frame(&d, 1.0 / 60);
    assert_true(d.command.right == 0 && d.command.forward == 0 && d.command.game == 77);
    d.input.stick_forward = 0.5f;
    play_frame(&d, 1.0 / 60);
    assert_true(d.command.forward == GAIT_COMMAND_AXIS / 2 && d.command.buttons == GAIT_BUTTON_STICK);
    gait_controls_destroy(d.controls);
}

TEST(the_mouse_is_a_distance_and_the_stick_a_rate)
{
    desk d = open_desk("fps-leap");
    assert_true(gait_settings_set(d.settings, "look.multiplier", 2, NULL));
    d.input.mouse_right = 100;
    d.input.look_up = 0.5f;
    play_frame(&d, 2.5 / 60);
    gait_look unused;
    assert_true(gait_controls_unused_look(d.controls, &unused, NULL));
    assert_near(d.yaw, 48, 1e-4);
    assert_near(unused.yaw, 12, 1e-4);
    assert_near(d.pitch, 90 * 2.0 / 60, 1e-4);
    gait_controls_destroy(d.controls);
}

TEST(a_pause_freezes_look_and_drops_presses)
{
    desk d = open_desk("fps");
    tap(&d, GAIT_ACTION_JUMP);
    play_frame(&d, 0);
    d.input.paused = true;
    d.input.mouse_right = 500;
    gait_input_set(&d.input, GAIT_ACTION_JUMP, true);
    tap(&d, GAIT_ACTION_RESPAWN);
    assert_int_equal(play_frame(&d, 0), 0);
    d.input.paused = false;
    play_frame(&d, 0.1);
    assert_true(d.jumps == 0 && d.yaw == 0);
    gait_input_set(&d.input, GAIT_ACTION_JUMP, false);
    gait_input_set(&d.input, GAIT_ACTION_JUMP, true);
    play_frame(&d, 0.1);
    assert_int_equal(d.jumps, 1);
    gait_controls_destroy(d.controls);
}

TEST(losing_focus_releases_every_key_and_the_cursor)
{
    desk d = open_desk("tether");
    gait_input_set(&d.input, GAIT_ACTION_FORWARD, true);
    tap(&d, GAIT_ACTION_GRAB);
    assert_int_equal(play_frame(&d, 0.1), GAIT_REQUEST_LOCK_CURSOR);
    d.input.unfocused = true;
    assert_int_equal(play_frame(&d, 0.1), 0);
    d.input.unfocused = false;
    assert_int_equal(play_frame(&d, 0.1), 0);
    assert_int_equal(d.command.forward, 0);
    gait_controls_destroy(d.controls);
}

TEST(each_style_makes_its_own_requests)
{
    desk d = open_desk("tether");
    tap(&d, GAIT_ACTION_GRAB);
    play_frame(&d, 0);
    assert_int_equal(play_frame(&d, 0.1), GAIT_REQUEST_LOCK_CURSOR);
    tap(&d, GAIT_ACTION_ESCAPE);
    tap(&d, GAIT_ACTION_RESPAWN);
    assert_int_equal(play_frame(&d, 0), 0);

    assert_true(gait_settings_set_style(d.settings, "fps", NULL));
    tap(&d, GAIT_ACTION_ESCAPE);
    tap(&d, GAIT_ACTION_RESPAWN);
    assert_int_equal(play_frame(&d, 0), GAIT_REQUEST_QUIT | GAIT_REQUEST_RESPAWN);
    assert_int_equal(play_frame(&d, 0), 0);
    d.input.disabled = true;
    tap(&d, GAIT_ACTION_ESCAPE);
    assert_int_equal(play_frame(&d, 0), 0);

    assert_true(gait_settings_set_style(d.settings, "orbit", NULL));
    d.input = input_holding(GAIT_ACTION_ORBIT);
    assert_int_equal(play_frame(&d, 0), GAIT_REQUEST_LOCK_CURSOR);
    d.input = input_holding(GAIT_ACTION_GRAB);
    assert_int_equal(play_frame(&d, 0), 0);
    gait_controls_destroy(d.controls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_plays_every_tick_once),
        cmocka_unit_test(no_press_is_lost_at_any_frame_rate),
        cmocka_unit_test(keys_cancel_and_a_tap_moves_for_one_tick),
        cmocka_unit_test(the_mouse_is_a_distance_and_the_stick_a_rate),
        cmocka_unit_test(a_pause_freezes_look_and_drops_presses),
        cmocka_unit_test(losing_focus_releases_every_key_and_the_cursor),
        cmocka_unit_test(each_style_makes_its_own_requests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
