/* Names of controls, a profile's [bindings], and gamepads, through SDL's virtual joystick. */
#include "support/playground.h"

#include "play/bindings.h"
#include "play/gamepads.h"

static bindings keys;
static gait_input input;
static gait_error error;

static bool load_profile(const char *text)
{
    gait_profile *profile = gait_profile_create(text, strlen(text), NULL, &error);
    if (!profile) fail_msg("%s", error.message);
    bool loaded = bindings_load(&keys, profile, &error);
    gait_profile_destroy(profile);
    return loaded;
}

#define LOAD(lines) load_profile("[bindings]\n" lines)

static int start_afresh(void **state)
{
    (void)state;
    keys = (bindings){0};
    input = gait_input_defaults();
    return !bindings_load(&keys, NULL, NULL);
}

static int press(const char *name, bool down)
{
    return bindings_press(&keys, control_find(name), down, &input);
}

static bool holds(gait_action action)
{
    return input.held & 1u << action;
}

TEST(common_spellings_are_understood)
{
    const char *pairs[][2] = {{"w", "W"},
                              {"LEFT_SHIFT", "Left Shift"},
                              {"lshift", "Left Shift"},
                              {"Esc", "Escape"},
                              {"numpad 5", "Keypad 5"},
                              {"KP-", "Keypad -"},
                              {"-", "Minus"},
                              {".", "Period"},
                              {"KeyQ", "Q"},
                              {"Digit1", "1"},
                              {"ArrowUp", "Up"},
                              {"page-down", "PageDown"},
                              {"RMB", "Right Mouse"},
                              {"mouse4", "Mouse 4"},
                              {"gamepad_a", "Pad A"},
                              {"Cross", "Pad A"},
                              {"D-pad up", "Pad Up"},
                              {"pad r2", "Pad RT"},
                              {"Pad Left Stick", "Left Stick"},
                              {"Num Lock", "Numlock"},
                              {"pad", ""},
                              {"", ""}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_string_equal(control_name(control_find(pairs[i][0])), pairs[i][1]);
}

TEST(every_control_can_be_bound_by_its_own_name)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (!*control_name(control)) continue;
        bool stick = control_is_stick(control);
        char text[100];
        (void)snprintf(text, sizeof text, "[bindings]\n%s = %s\n", stick ? "look" : "jump", control_name(control));
        if (!load_profile(text)) fail_msg("%s", error.message);
        assert_string_equal(bindings_control(&keys, stick ? APP_LOOK_STICK : GAIT_ACTION_JUMP), control_name(control));
    }
}

TEST(a_line_replaces_an_actions_controls_and_takes_them_from_others)
{
    assert_true(LOAD("Jump = c, \"pad x\"\njump = J\nFull-Screen = None\nquit = q\nstyle_fps_leap = F2\n"));
    press("Space", true);
    assert_int_equal(input.held, 0);
    press("C", true);
    press("J", true);
    press("C", false);
    assert_int_equal(input.held, 1u << GAIT_ACTION_JUMP);
    assert_int_equal(input.presses[GAIT_ACTION_JUMP], 1);
    assert_string_equal(bindings_control(&keys, GAIT_ACTION_CROUCH), "Pad B");
    assert_null(bindings_control(&keys, APP_TOGGLE_FULL_SCREEN));
    assert_int_equal(press("F10", true), APP_NO_ACTION);
    assert_int_equal(press("Q", true), APP_QUIT);
    assert_int_equal(press("Q", false), APP_NO_ACTION);
    assert_string_equal(gait_style_name((uint32_t)(press("F2", true) - APP_FIRST_STYLE)), "fps-leap");

    /* J is still down, and now means something else. */
    assert_true(LOAD("run = J\njump = none\n"));
    bindings_hold(&keys, &input);
    assert_int_equal(input.held, 1u << GAIT_ACTION_RUN);
}

TEST(a_fault_names_its_line_and_changes_nothing)
{
    assert_refused(LOAD("jump = J\nrun = Left Shfit"), error, GAIT_ERROR_NOT_FOUND,
                   "line 3: unknown control \"Left Shfit\"; did you mean \"Left Shift\"?");
    assert_refused(LOAD("jmup = J"), error, GAIT_ERROR_NOT_FOUND,
                   "line 2: unknown action \"jmup\"; did you mean \"jump\"?");
    assert_refused(LOAD("jump = J\nrun = j"), error, GAIT_ERROR_FORMAT,
                   "line 3: J already has another action, on line 2");
    assert_refused(LOAD("jump = ;"), error, GAIT_ERROR_FORMAT, "line 2: jump needs a control");
    assert_refused(LOAD("move = W"), error, GAIT_ERROR_FORMAT, "takes Left Stick or Right Stick");
    assert_refused(LOAD("jump = left stick"), error, GAIT_ERROR_FORMAT, "takes a key or button");
    assert_string_equal(bindings_control(&keys, GAIT_ACTION_JUMP), "Space");
}

TEST(printed_bindings_load_back_the_same)
{
    char *texts[2];
    assert_true(LOAD("jump = comma, semicolon, wheel down\nhelp = none\n"));
    for (int i = 0; i < 2; i++) {
        size_t size;
        FILE *file = open_memstream(&texts[i], &size);
        bindings_print(&keys, file);
        (void)fclose(file);
        assert_true(load_profile(texts[i]));
    }
    assert_non_null(strstr(texts[0], "\njump = Comma, Semicolon, Wheel Down\n"));
    assert_non_null(strstr(texts[0], "\nhelp = none\n"));
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

TEST(the_wheel_zooms_smoothly_or_presses_by_whole_notches)
{
    assert_true(LOAD("jump = wheel down\n"));
    bindings_scroll(&keys, 0.25f, &input);
    bindings_scroll(&keys, -0.6f, &input);
    assert_int_equal(input.presses[GAIT_ACTION_JUMP], 0);
    bindings_scroll(&keys, -0.6f, &input);
    assert_true(input.presses[GAIT_ACTION_JUMP] == 1 && input.held == 0 && input.wheel == 0.25f);
    press("Pad Down", true);
    assert_near(input.wheel, -0.75, 0);
}

static window *pad_window;

static void read_pads(void)
{
    for (window_event event; window_poll(pad_window, &event);) {
        if (event.kind == WINDOW_BUTTON) bindings_press(&keys, event.control, event.on, &input);
        if (event.kind == WINDOW_STICK) bindings_tilt(&keys, event.control, event.right, event.up);
    }
    bindings_hold(&keys, &input);
}

static void move_axis(SDL_Joystick *pad, int axis, double value)
{
    bool trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(SDL_JOYSTICK_AXIS_MAX * (trigger ? 2 * value - 1 : value)));
    read_pads();
}

static void push_button(SDL_Joystick *pad, int button, bool down)
{
    SDL_JoystickSetVirtualButton(pad, button, down);
    read_pads();
}

static SDL_Joystick *plug_in(void)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    move_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(device);
    read_pads();
    SDL_JoystickClose(pad);
}

TEST(a_pad_drives_the_player_and_unplugging_releases_everything)
{
    playground ground = playground_with_player("plain", 60);
    SDL_Joystick *pad = plug_in();
    move_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.15);
    assert_vec_near(playground_play(&ground, input, 0.5f).velocity, (gait_vec3){0}, 0);
    assert_string_equal(bindings_control(&keys, GAIT_ACTION_JUMP), "Space");
    move_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.575);
    assert_near(playground_play(&ground, input, 1).velocity.z, -2, 0.01);
    assert_string_equal(bindings_control(&keys, GAIT_ACTION_JUMP), "Pad A");
    move_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    playground_play(&ground, input, 0.25f);
    assert_near(playground_view(&ground).yaw, 45, 0.1);
    push_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_true(playground_play(&ground, input, 0.2f).feet.y > 0.5f);

    move_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    unplug(pad);
    assert_true(input.held == 0 && input.stick_forward == 0 && input.look_right == 0);
    press("W", true);
    assert_string_equal(bindings_control(&keys, GAIT_ACTION_JUMP), "Space");
    playground_close(&ground);
}

TEST(a_trembling_trigger_is_one_press)
{
    SDL_Joystick *pad = plug_in();
    const double pulls[] = {0.3, 0.4, 0.3, 0.4, 0.2};
    for (int i = 0; i < 5; i++) {
        move_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, pulls[i]);
        assert_int_equal(holds(GAIT_ACTION_RUN), i > 0 && i < 4);
    }
    assert_int_equal(input.presses[GAIT_ACTION_RUN], 1);
    unplug(pad);
}

TEST(two_pads_share_the_player_and_sticks_can_be_swapped)
{
    assert_true(LOAD("move = right stick\nlook = left stick\n"));
    SDL_Joystick *first = plug_in(), *second = plug_in();
    move_axis(first, SDL_CONTROLLER_AXIS_RIGHTX, -1);
    move_axis(second, SDL_CONTROLLER_AXIS_RIGHTX, 0.3);
    assert_true(input.stick_right == -1 && input.look_right == 0);
    push_button(first, SDL_CONTROLLER_BUTTON_B, true);
    push_button(second, SDL_CONTROLLER_BUTTON_B, true);
    unplug(first);
    assert_true(holds(GAIT_ACTION_CROUCH));
    assert_near(input.stick_right, 0.3, 0.001);
    unplug(second);
    assert_int_equal(input.held, 0);
}

static int open_window(void **state)
{
    (void)state;
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    /* A hidden window never has the focus. */
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    pad_window = window_open(16, 16, true, &error);
    gamepads_start();
    return !pad_window;
}

#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(common_spellings_are_understood),
        FRESH(every_control_can_be_bound_by_its_own_name),
        FRESH(a_line_replaces_an_actions_controls_and_takes_them_from_others),
        FRESH(a_fault_names_its_line_and_changes_nothing),
        FRESH(printed_bindings_load_back_the_same),
        FRESH(the_wheel_zooms_smoothly_or_presses_by_whole_notches),
        FRESH(a_pad_drives_the_player_and_unplugging_releases_everything),
        FRESH(a_trembling_trigger_is_one_press),
        FRESH(two_pads_share_the_player_and_sticks_can_be_swapped),
    };
    int failures = cmocka_run_group_tests(tests, open_window, NULL);
    window_close(pad_window);
    return failures;
}
