#include "gait/profile.h"
#include "support/allocator.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static char printed[65536];

static double value_of(const gait_settings *settings, const char *name)
{
    double value = 0;
    assert_true(gait_settings_get(settings, name, &value, NULL));
    return value;
}

static gait_settings *loaded(const char *style, const void *text, size_t size)
{
    gait_error error;
    gait_settings *settings = gait_settings_create(style, NULL, NULL);
    if (!gait_settings_load(settings, text, size, &error)) fail_msg("%s", error.message);
    return settings;
}

static void assert_same_settings(const gait_settings *a, const gait_settings *b)
{
    gait_setting_info info = gait_setting_info_empty();
    for (uint32_t i = 0; gait_setting_at(i, &info, NULL); i++)
        if (value_of(a, info.name) != value_of(b, info.name)) fail_msg("%s differs", info.name);
    assert_string_equal(gait_settings_style(a), gait_settings_style(b));
}

static void assert_is_slow_souls(const void *text, size_t size)
{
    gait_settings *wanted = gait_settings_create("souls", NULL, NULL), *found = loaded("fps", text, size);
    gait_settings_set(wanted, "move.speed", 1.5, NULL);
    assert_same_settings(found, wanted);
    gait_settings_destroy(wanted);
    gait_settings_destroy(found);
}

TEST(every_spelling_reads_the_same)
{
    static const char *const texts[] = {
        "style = souls\n[move]\nspeed = 1.5\n",
        "move.speed=1.5\nstyle=souls",
        "[move]\rspeed: 15e-1\rstyle: souls\r",
        "\xEF\xBB\xBFSTYLE = Souls\r\n\r\n  [ Move ]  ; how\r\n\tSpeed\t=\t+1.5;fast\r\n",
        "# a = b\nstyle = \"souls\" # 'why\n[move]\nspeed = '1.5'\nspeed = 1.50\xC2\xA0m/s\n",
        "style\xC2\xA0=\xC2\xA0\xE2\x80\x9Csouls\xE2\x80\x9D\n[move]\nspeed\xA0= 1.5\xE2\x80\xAF\n# caf\xE9\n",
        "[bindings]\njump = J\nmove.speed = 1.5\n[clips]\nstyle = souls\n[game.boss]\nstyle = x\nmove.speed = 9\n",
        "style = souls\n[camera]\npitch = \xE2\x88\x92\x31\x35\nmove.speed = 1.5\n"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) assert_is_slow_souls(texts[i], strlen(texts[i]));
    assert_is_slow_souls(texts[1], strlen(texts[1]) + 1);
}

TEST(utf16_reads_in_either_order_with_or_without_its_mark)
{
    static const uint16_t units[] = u"\uFEFFstyle=souls\r\nmove.speed=1.5\r\n[clips]\r\nidle=\u00E9\U0001F600";
    enum { SIZE = sizeof units - 2 };
    for (int big = 0; big < 2; big++) {
        unsigned char bytes[SIZE];
        for (size_t i = 0; i < SIZE; i++) bytes[i] = (unsigned char)(units[i / 2] >> ((int)(i % 2) == big ? 0 : 8));
        assert_is_slow_souls(bytes, SIZE);
        assert_is_slow_souls(bytes + 2, SIZE - 2);
        assert_null(gait_profile_create(bytes, SIZE - 1, NULL, NULL));
        gait_profile *profile = gait_profile_create(bytes, SIZE, NULL, NULL);
        assert_string_equal(gait_profile_next(profile, "clips", NULL)->value, "\xC3\xA9\xF0\x9F\x98\x80");
        gait_profile_destroy(profile);
    }
}

TEST(a_fault_names_its_line_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"style = souls\r\n\r\n[moev]", "line 3: unknown section \"moev\"; did you mean \"move\"?"},
        {"[binding]", "did you mean \"bindings\"?"},
        {"[move]\nspeed = 1\nsped = 3", "line 3: unknown setting \"move.sped\"; did you mean \"move.speed\"?"},
        {"stlye = souls", "did you mean \"style\"?"},
        {"[clips]\nmove.sped = 3", "line 2: unknown setting"},
        {"style = sols", "line 1: unknown style \"sols\"; did you mean \"souls\"?"},
        {"move.speed = 3,5", "with a decimal point and no comma"},
        {"move.speed = 3 km/h", "it must be a number"},
        {"move.speed = # none", "line 1: move.speed is \"\""},
        {"\rmove.speed = -1", "line 2: move.speed is -1; it must be from 0"},
        {"move.speed = 1\n[move]\nspeed = 2", "line 3: move.speed already has another value on line 1"},
        {"style = fps\nstyle = souls", "line 2: style already has another value on line 1"},
        {"move.speed 3", "line 1: expected key = value"},
        {"[move] speed = 3", "line 1: expected a [section]"},
        {"[", "line 1: expected a [section]"},
        {"[clips]\nidle = \"Take", "line 2: a quote is not closed"}};
    gait_settings *settings = gait_settings_create("orbit", NULL, NULL);
    gait_settings *before = gait_settings_create("orbit", NULL, NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        gait_error error;
        assert_false(gait_settings_load(settings, cases[i][0], strlen(cases[i][0]), &error));
        if (!strstr(error.message, cases[i][1])) fail_msg("\"%s\" lacks \"%s\"", error.message, cases[i][1]);
        assert_same_settings(settings, before);
    }
    gait_settings_destroy(settings);
    gait_settings_destroy(before);
}

TEST(the_limit_is_one_megabyte)
{
    char *text = malloc(GAIT_MAX_PROFILE_BYTES + 1);
    memset(text, '\n', GAIT_MAX_PROFILE_BYTES + 1);
    gait_settings *settings = loaded(NULL, text, GAIT_MAX_PROFILE_BYTES);
    gait_error error;
    assert_false(gait_settings_load(settings, text, GAIT_MAX_PROFILE_BYTES + 1, &error));
    assert_int_equal(error.code, GAIT_ERROR_LIMIT);
    assert_false(gait_settings_load(settings, NULL, 1, NULL));
    assert_false(gait_settings_load(NULL, text, 1, NULL));
    gait_settings_destroy(settings);
    free(text);
}

TEST(the_hosts_entries_can_be_walked)
{
    static const char text[] = "[Clips]\nIdle = Take#1 ; best\n[move]\nspeed=2\n[clips]\nrun = \" a;b \"\n"
                               "fall = Bob's\n[bindings]\nleft = A, \";\" # both\n";
    static const char *const wanted[][2] = {{"idle", "Take#1"}, {"run", " a;b "}, {"fall", "Bob's"}};
    gait_profile *profile = gait_profile_create(text, sizeof text - 1, NULL, NULL);
    const gait_profile_entry *entry = NULL;
    for (size_t i = 0; i < 3; i++) {
        entry = gait_profile_next(profile, "clips", entry);
        assert_string_equal(entry->key, wanted[i][0]);
        assert_string_equal(entry->value, wanted[i][1]);
    }
    assert_int_equal(entry->line, 7);
    assert_null(gait_profile_next(profile, "clips", entry));
    assert_string_equal(gait_profile_next(profile, NULL, entry)->value, "A, \";\"");
    assert_int_equal(gait_profile_next(profile, "move", NULL)->setting, GAIT_SETTING_MOVE_SPEED);
    gait_profile_destroy(profile);
}

TEST(over_another_style_only_what_was_tuned_carries)
{
    static const char text[] = "style = souls\nmove.speed = 2\nmove.gravity = 5\n", styleless[] = "move.speed = 2";
    gait_profile *profile = gait_profile_create(text, sizeof text - 1, NULL, NULL);
    gait_settings *settings = gait_settings_create("fps", NULL, NULL);
    assert_true(gait_profile_apply(profile, settings, NULL));
    assert_near(value_of(settings, "move.speed"), 10, 0);
    assert_true(gait_settings_load(settings, styleless, sizeof styleless - 1, NULL));
    assert_near(value_of(settings, "move.speed"), 2, 0);
    assert_near(value_of(settings, "move.gravity"), 5, 0);
    assert_string_equal(gait_settings_style(settings), "fps");
    gait_settings_destroy(settings);
    gait_profile_destroy(profile);
}

/* Values of every magnitude, and the limits themselves. */
static void scramble(gait_settings *settings, uint32_t round)
{
    gait_setting_info info = gait_setting_info_empty();
    for (uint32_t i = 0; gait_setting_at(i, &info, NULL); i++) {
        double share = round < 2 ? round : pow(fmod((round * 977 + i) * 0.6180339887498949, 1), 1 + round % 16);
        double value = info.low + share * (info.high - info.low);
        value = fmin(info.type == GAIT_TYPE_NUMBER ? value : floor(value + 0.5), info.high);
        assert_true(gait_settings_set_id(settings, info.id, value, NULL));
    }
}

TEST(printing_round_trips_every_value)
{
    static const char old[] = "[jump]\nheight=1 # mine\n[clips]\nidle=a";
    gait_profile *profile = gait_profile_create(old, sizeof old - 1, NULL, NULL);
    for (uint32_t round = 0; round < 200; round++) {
        gait_settings *settings = gait_settings_create(gait_style_name(round / 2 % 6), NULL, NULL);
        if (round < 188) scramble(settings, round);
        size_t length = gait_profile_print(round % 3 ? NULL : profile, settings, NULL, printed, sizeof printed);
        assert_int_equal(length, strlen(printed));
        gait_settings *again = loaded("orbit", printed, length);
        assert_same_settings(settings, again);
        assert_int_equal(gait_settings_print(settings, printed, 4), gait_settings_print(settings, NULL, 0));
        assert_string_equal(printed, "# A");
        gait_settings_destroy(settings);
        gait_settings_destroy(again);
    }
    gait_profile_destroy(profile);
}

TEST(saving_into_a_profile_keeps_the_rest_of_it)
{
    static const char *const cases[][2] = {
        {"# mine\r\nstyle = FPS ; was\r\n[Move]\r\nSpeed='7'  # brisk\r\nramp_rate = 3.00\r\n\r\n[clips]\r\nidle = a",
         "# mine\r\nstyle = souls ; was\r\n[Move]\r\nSpeed='3'  # brisk\r\nramp_rate = 3.00\r\ngravity = 20\r\n\r\n"
         "[clips]\r\nidle = a\r\n\r\n[body]\r\nradius = 0.3\r\n"},
        {"\xEF\xBB\xBFmove.speed = 1\n",
         "\xEF\xBB\xBFstyle = souls\nmove.speed = 3\n\n[body]\nradius = 0.3\n\n[move]\ngravity = 20\n"}};
    gait_settings *settings = gait_settings_create("souls", NULL, NULL);
    gait_settings *beneath = gait_settings_create("souls", NULL, NULL);
    gait_settings_set(settings, "move.speed", 3, NULL);
    gait_settings_set(settings, "move.gravity", 20, NULL);
    gait_settings_set(beneath, "body.radius", 0.4, NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        gait_profile *profile = gait_profile_create(cases[i][0], strlen(cases[i][0]), NULL, NULL);
        gait_profile_print(profile, settings, beneath, printed, sizeof printed);
        assert_string_equal(printed, cases[i][1]);
        gait_profile_destroy(profile);
    }
    gait_settings_destroy(settings);
    gait_settings_destroy(beneath);
}

TEST(a_failed_allocation_changes_nothing)
{
    gait_settings *souls = gait_settings_create("souls", NULL, NULL);
    size_t length = gait_settings_print(souls, printed, sizeof printed);
    test_heap heap = {0};
    gait_allocator allocator = test_heap_allocator(&heap);
    gait_settings *settings = gait_settings_create("fps", &allocator, NULL);
    for (size_t nth = 1;; nth++) {
        heap.fail_at = heap.calls + nth;
        if (gait_settings_load(settings, printed, length, NULL)) break;
        assert_near(value_of(settings, "move.speed"), 10, 0);
        assert_int_equal(heap.live_blocks, 1);
    }
    assert_true(heap.failures >= 2);
    assert_same_settings(settings, souls);
    gait_settings_destroy(settings);
    gait_settings_destroy(souls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_reads_the_same),
        cmocka_unit_test(utf16_reads_in_either_order_with_or_without_its_mark),
        cmocka_unit_test(a_fault_names_its_line_and_changes_nothing),
        cmocka_unit_test(the_limit_is_one_megabyte),
        cmocka_unit_test(the_hosts_entries_can_be_walked),
        cmocka_unit_test(over_another_style_only_what_was_tuned_carries),
        cmocka_unit_test(printing_round_trips_every_value),
        cmocka_unit_test(saving_into_a_profile_keeps_the_rest_of_it),
        cmocka_unit_test(a_failed_allocation_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
