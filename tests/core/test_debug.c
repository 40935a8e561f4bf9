#include "support/allocator.h"
#include "support/playground.h"

static playground ground;
static gait_debug *debug;
static uint32_t count;

static const gait_line *lines_of(uint32_t parts, const gait_view *view)
{
    const gait_line *lines = gait_debug_lines(debug, ground.character, view, 1, parts, &count, NULL);
    assert_non_null(lines);
    return lines;
}

static gait_pose drive(gait_intent intent, int ticks)
{
    while (ticks--) {
        playground_drive(&ground, intent, 0);
        assert_true(gait_debug_record(debug, ground.character, NULL));
    }
    return playground_pose(&ground);
}

static int open_ground(void **state)
{
    (void)state;
    ground = playground_with_character("plain", 60);
    debug = gait_debug_create(NULL, NULL);
    return debug == NULL;
}

static int close_ground(void **state)
{
    (void)state;
    gait_debug_destroy(debug);
    playground_close(&ground);
    return 0;
}

TEST(the_capsule_and_contacts_lie_on_what_they_show)
{
    playground_add(&ground, playground_box((gait_vec3){9, 9, 1}, (gait_vec3){0, 0, -1.5f}));
    gait_pose pose = drive(intent_of_keys(0, 1, 0), 30);
    const gait_line *lines = lines_of(GAIT_DEBUG_CAPSULE, NULL);
    int on_surface = 0;
    for (uint32_t i = 0; i < count; i++) {
        float y = lines[i].to.y - pose.feet.y, beyond = y - fminf(fmaxf(y, 0.3f), 1.5f);
        on_surface += fabsf(hypotf(hypotf(lines[i].to.x, lines[i].to.z - pose.feet.z), beyond) - 0.3f) < 1e-4f;
    }
    assert_int_equal(on_surface, 100);

    lines = lines_of(GAIT_DEBUG_CONTACTS, NULL);
    assert_int_equal(count, 3);
    assert_near(lines->from.z, -1, 0.02);
    assert_near(lines->to.z - lines->from.z, 0.6, 1e-3);
    lines = lines_of(GAIT_DEBUG_GROUND, NULL);
    assert_vec_near(lines->to, ((gait_vec3){0, 0.9f, pose.feet.z}), 0.02);
    drive(intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 5);
    lines_of(GAIT_DEBUG_GROUND, NULL);
    assert_int_equal(count, 0);
}

TEST(the_trail_follows_the_feet_but_not_a_teleport)
{
    drive(intent_of_keys(0, 1, 0), 60);
    gait_intent leap = intent_of_keys(0, 1, 0);
    leap.flags = GAIT_INTENT_TELEPORT;
    leap.position = (gait_vec3){20, 0, 0};
    drive(leap, 1);
    const gait_line *lines = lines_of(GAIT_DEBUG_TRAIL, NULL);
    float length = 0;
    for (uint32_t i = 0; i < count; i++)
        length += hypotf(lines[i].to.x - lines[i].from.x, lines[i].to.z - lines[i].from.z);
    assert_near(length, 4, 0.1);

    for (int turn = 0; turn < 20; turn++) drive(intent_of_keys(0, turn % 2 ? 1 : -1, 0), 60);
    lines_of(GAIT_DEBUG_TRAIL, NULL);
    assert_int_equal(count, 512);
    gait_debug_clear(debug);
    lines_of(GAIT_DEBUG_TRAIL, NULL);
    assert_int_equal(count, 0);
}

TEST(a_view_adds_its_ray_and_hides_the_body_around_it)
{
    gait_view view = gait_view_empty();
    view.show_ray = view.inside_body = true;
    view.ray_to = (gait_vec3){1, 2, 3};
    const gait_line *lines = lines_of(GAIT_DEBUG_CAPSULE, &view);
    assert_int_equal(count, 1);
    assert_vec_near(lines->to, view.ray_to, 0);
}

TEST(bad_arguments_are_refused)
{
    gait_error error;
    test_heap heap = {.fail_at = 1};
    gait_allocator allocator = test_heap_allocator(&heap);
    assert_refused(gait_debug_create(&allocator, &error), error, GAIT_ERROR_MEMORY, "memory");
    assert_refused(gait_debug_record(debug, NULL, &error), error, GAIT_ERROR_ARGUMENT, "character");
    assert_refused(gait_debug_lines(debug, ground.character, NULL, NAN, 1, &count, &error), error, GAIT_ERROR_ARGUMENT,
                   "fraction");
}

#define ground_test(name) cmocka_unit_test_setup_teardown(name, open_ground, close_ground)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ground_test(the_capsule_and_contacts_lie_on_what_they_show),
        ground_test(the_trail_follows_the_feet_but_not_a_teleport),
        ground_test(a_view_adds_its_ray_and_hides_the_body_around_it),
        ground_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
