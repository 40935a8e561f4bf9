#include "support/allocator.h"
#include "support/playground.h"

#include <stdio.h>
#include <string.h>

static double value_of(const gait_settings *settings, const char *name)
{
    double value = NAN;
    assert_true(gait_settings_get(settings, name, &value, NULL));
    return value;
}

TEST(every_setting_is_described_and_keeps_to_its_range)
{
    gait_settings *settings = gait_settings_create(NULL, NULL, NULL);
    uint32_t last_id = 0;
    gait_setting_info info = gait_setting_info_empty();
    for (uint32_t i = 0; i < gait_setting_count(); i++) {
        assert_true(gait_setting_at(i, &info, NULL));
        assert_true(info.id > last_id && strlen(info.help) > 10);
        last_id = info.id;
        assert_between(info.slider_low, info.low, info.slider_high);
        assert_between(info.slider_high, info.slider_low, info.high);
        assert_near(value_of(settings, info.name), info.plain, 1e-6);
        const double limits[] = {info.low, info.high};
        for (int end = 0; end < 2; end++) {
            assert_true(gait_settings_set_id(settings, info.id, limits[end], NULL));
            assert_true(gait_settings_set(settings, info.name, value_of(settings, info.name), NULL));
        }
        gait_error error;
        assert_refused(gait_settings_set(settings, info.name, info.high + 1, &error), error, GAIT_ERROR_ARGUMENT,
                       info.name);
        assert_false(gait_settings_set(settings, info.name, info.low - 1, NULL));
        assert_false(gait_settings_set(settings, info.name, NAN, NULL));
        assert_near(value_of(settings, info.name), info.high, 1e-6);
    }
    assert_false(gait_setting_at(gait_setting_count(), &info, NULL));
    gait_settings_destroy(settings);
}

TEST(every_style_is_consistent_and_within_range)
{
    uint32_t count = 0;
    for (; gait_style_name(count); count++) {
        gait_settings *settings = gait_settings_create(gait_style_name(count), NULL, NULL);
        assert_non_null(gait_style_help(count));
        assert_true(gait_settings_check(settings, NULL));
        gait_setting_info info = gait_setting_info_empty();
        for (uint32_t i = 0; gait_setting_at(i, &info, NULL); i++)
            assert_true(gait_settings_set(settings, info.name, value_of(settings, info.name), NULL));
        gait_settings_destroy(settings);
    }
    assert_true(count >= 6);
}

TEST(text_is_read_as_people_type_it)
{
    static const struct {
        const char *name, *text;
        double value;
    } cases[] = {{"move.speed", "2.5", 2.5},
                 {" MOVE.Speed ", " +.125\r\n", 0.125},
                 {"move.speed", "1E3", 1000},
                 {"move.speed", "250e-2", 2.5},
                 {"move.speed", "3.", 3},
                 {"move.speed", "1e-99999999999999999999999", 0},
                 {"move.speed", "7.00000000000000000000000000000000001", 7},
                 {"camera.pitch", "-14.04", -14.04f},
                 {"body.solid", "OFF", 0},
                 {"body.solid", "True", 1},
                 {"body.mask", "0xfF", 255},
                 {"body.mask", "all", UINT32_MAX},
                 {"body.mask", "4294967294", UINT32_MAX - 1},
                 {"move.axes", "Eight-Way", GAIT_MOVE_AXES_EIGHT_WAY}};
    gait_settings *settings = gait_settings_create("FPS_leap", NULL, NULL);
    assert_string_equal(gait_settings_style(settings), "fps-leap");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(gait_settings_set_text(settings, cases[i].name, cases[i].text, NULL));
        assert_near(value_of(settings, cases[i].name), cases[i].value, 0);
    }
    gait_settings_destroy(settings);
}

TEST(bad_text_names_the_cause_and_changes_nothing)
{
    gait_settings *settings = gait_settings_create(NULL, NULL, NULL);
    gait_error error;
    const char *not_numbers[] = {"", "-", ".", "2,5", "1e", "_1", "1 2", "nan", "4m", "true", "0x10"};
    for (size_t i = 0; i < sizeof not_numbers / sizeof *not_numbers; i++)
        assert_refused(gait_settings_set_text(settings, "move.speed", not_numbers[i], &error), error, GAIT_ERROR_FORMAT,
                       "move.speed");
    assert_refused(gait_settings_set_text(settings, "move.speed", "1e999", &error), error, GAIT_ERROR_ARGUMENT,
                   "from 0 to");
    assert_refused(gait_settings_set_text(settings, "camera.rig", "drone", &error), error, GAIT_ERROR_FORMAT,
                   "eye, orbit, boom");
    assert_refused(gait_settings_set_text(settings, "jump.air_jumps", "1.5", &error), error, GAIT_ERROR_ARGUMENT,
                   "whole");
    assert_refused(gait_settings_set_text(settings, "move.speed", NULL, &error), error, GAIT_ERROR_ARGUMENT, "null");
    assert_near(value_of(settings, "move.speed"), 4, 0);
    gait_settings_destroy(settings);
}

TEST(an_unknown_name_suggests_the_nearest)
{
    gait_settings *settings = gait_settings_create("souls", NULL, NULL);
    gait_error error;
    assert_refused(gait_settings_set(settings, "move.sped", 1, &error), error, GAIT_ERROR_NOT_FOUND, "\"move.speed\"");
    assert_refused(gait_settings_set(settings, "gravity", 1, &error), error, GAIT_ERROR_NOT_FOUND, "\"move.gravity\"");
    assert_refused(gait_settings_set(settings, "move.max_slope", 1, &error), error, GAIT_ERROR_NOT_FOUND,
                   "\"body.max_slope\"");
    assert_refused(gait_settings_set_style(settings, "teather", &error), error, GAIT_ERROR_NOT_FOUND, "\"tether\"");
    assert_refused(gait_settings_set_id(settings, 7, 1, &error), error, GAIT_ERROR_NOT_FOUND, "7");
    char endless[5000] = {0};
    memset(endless, 'x', sizeof endless - 1);
    assert_refused(gait_settings_set(settings, endless, 1, &error), error, GAIT_ERROR_NOT_FOUND, "did you mean");
    assert_near(value_of(settings, "move.speed"), 2, 0);
    gait_settings_destroy(settings);
}

TEST(one_wrong_letter_suggests_a_name_that_has_all_the_others)
{
    gait_setting_info info = gait_setting_info_empty(), found = info;
    for (uint32_t i = 0; gait_setting_at(i, &info, NULL); i++) {
        for (size_t at = 0; info.name[at]; at++) {
            char typed[64];
            (void)snprintf(typed, sizeof typed, "%s", info.name);
            typed[at] = 'q' + (typed[at] == 'q');
            gait_error error;
            assert_refused(gait_setting_find(typed, &found, &error), error, GAIT_ERROR_NOT_FOUND, "mean \"");
            const char *suggested = strstr(error.message, "mean \"") + strlen("mean \"");
            typed[at] = suggested[at];
            assert_memory_equal(suggested, typed, strlen(typed));
        }
    }
}

TEST(conflicts_are_allowed_in_passing_and_named_on_request)
{
    gait_settings *settings = gait_settings_create(NULL, NULL, NULL), *copy = gait_settings_create("fps", NULL, NULL);
    gait_error error;
    assert_true(gait_settings_set(settings, "body.radius", 3, NULL));
    assert_refused(gait_settings_check(settings, &error), error, GAIT_ERROR_ARGUMENT, "body.radius");
    assert_true(gait_settings_set(settings, "body.height", 18, NULL) && gait_settings_check(settings, NULL));
    assert_true(gait_settings_copy(copy, settings, NULL));
    gait_settings_destroy(settings);
    assert_near(value_of(copy, "body.height"), 18, 0);
    assert_string_equal(gait_settings_style(copy), "plain");
    gait_settings_destroy(copy);
}

TEST(settings_outlive_their_creator_while_in_use)
{
    test_heap heap = {.fail_at = 1};
    gait_allocator allocator = test_heap_allocator(&heap);
    gait_error error;
    assert_refused(gait_settings_create(NULL, &allocator, &error), error, GAIT_ERROR_MEMORY, "memory");
    gait_settings *settings = gait_settings_create(NULL, &allocator, NULL);
    gait_controls *controls = gait_controls_create(settings, NULL);
    gait_settings_destroy(settings);
    assert_int_equal(heap.live_blocks, 2);
    gait_controls_destroy(controls);
    assert_int_equal(heap.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_is_described_and_keeps_to_its_range),
        cmocka_unit_test(every_style_is_consistent_and_within_range),
        cmocka_unit_test(text_is_read_as_people_type_it),
        cmocka_unit_test(bad_text_names_the_cause_and_changes_nothing),
        cmocka_unit_test(an_unknown_name_suggests_the_nearest),
        cmocka_unit_test(one_wrong_letter_suggests_a_name_that_has_all_the_others),
        cmocka_unit_test(conflicts_are_allowed_in_passing_and_named_on_request),
        cmocka_unit_test(settings_outlive_their_creator_while_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
