/* Dead zones, response curves and inverted look. */
#include "support/playground.h"

static gait_settings *settings;

typedef struct outcome {
    double right, forward;
    gait_look look;
} outcome;

/* What a tenth of a second of this input asks for. */
static outcome feed(gait_input input)
{
    gait_controls *controls = gait_controls_create(settings, NULL);
    gait_command command;
    gait_look look;
    assert_true(
        gait_controls_feed(controls, &input, &(gait_frame){.ticks = 1, .seconds = 0.1f, .tick_seconds = 0.1f}, NULL));
    assert_true(gait_controls_take(controls, &command, &look, NULL));
    gait_controls_destroy(controls);
    return (outcome){(double)command.right / GAIT_COMMAND_AXIS, (double)command.forward / GAIT_COMMAND_AXIS, look};
}

static outcome tilt(float right, float up, bool raw)
{
    gait_input input = gait_input_defaults();
    input.stick_right = input.look_right = right;
    input.stick_forward = input.look_up = up;
    input.raw_sticks = raw;
    return feed(input);
}

static void set(const char *name, double value)
{
    assert_true(gait_settings_set(settings, name, value, NULL));
}

TEST(shaped_sticks_pass_unchanged)
{
    outcome small = tilt(0.05f, -0.1f, false);
    assert_near(small.right, 0.05, 1e-9);
    assert_near(small.forward, -0.1, 1e-9);
    assert_near(small.look.yaw, 0.9, 1e-5);
}

TEST(dead_zones_are_round_and_leave_no_jump)
{
    for (int degrees = 0; degrees < 360; degrees += 15) {
        float right = gait_sin((float)degrees), up = gait_cos((float)degrees);
        for (int percent = 0; percent <= 140; percent++) {
            float length = (float)percent / 100;
            outcome pushed = tilt(right * length, up * length, true);
            double strength = fmin(fmax((length - 0.2) / 0.75, 0), 1);
            assert_near(pushed.right, right * strength, 1e-4);
            assert_near(pushed.forward, up * strength, 1e-4);
        }
    }
}

TEST(each_stick_has_its_own_zones_and_curve)
{
    set("input.look_dead_zone", 0.4);
    set("input.look_outer_zone", 0.2);
    set("input.look_curve", 1);
    assert_near(tilt(0.39f, 0, true).look.yaw, 0, 0);
    assert_near(tilt(0.6f, 0, true).look.yaw, 18 * 0.125, 1e-4);
    assert_near(tilt(0.8f, 0, true).look.yaw, 18, 1e-4);
    assert_near(tilt(0.575f, 0, true).right, 0.5, 1e-4);
    set("input.move_curve", 0.5);
    assert_near(tilt(0.575f, 0, true).right, 0.3125, 1e-4);
    set("input.move_dead_zone", 0);
    assert_near(tilt(0, 0, true).right, 0, 0);
    assert_near(tilt(1e9f, 0, true).right, 1, 0);
}

TEST(each_look_axis_inverts_alone)
{
    const char *names[] = {"look.invert_mouse_x", "look.invert_mouse_y", "look.invert_stick_x", "look.invert_stick_y"};
    gait_input mouse = gait_input_defaults();
    mouse.mouse_right = mouse.mouse_up = 45;
    for (int inverted = 0; inverted < 4; inverted++) {
        set(names[inverted], 1);
        outcome moved = feed(mouse), pushed = tilt(0.5f, 0.5f, false);
        const float turns[] = {moved.look.yaw, moved.look.pitch, pushed.look.yaw, pushed.look.pitch};
        for (int axis = 0; axis < 4; axis++) assert_near(turns[axis], axis == inverted ? -9 : 9, 1e-4);
        assert_true(pushed.right > 0 && pushed.forward > 0);
        set(names[inverted], 0);
    }
}

static int reset_settings(void **state)
{
    (void)state;
    return !gait_settings_set_style(settings, "plain", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shaped_sticks_pass_unchanged),
        cmocka_unit_test(dead_zones_are_round_and_leave_no_jump),
        cmocka_unit_test_teardown(each_stick_has_its_own_zones_and_curve, reset_settings),
        cmocka_unit_test(each_look_axis_inverts_alone),
    };
    settings = gait_settings_create(NULL, NULL, NULL);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gait_settings_destroy(settings);
    return failures;
}
