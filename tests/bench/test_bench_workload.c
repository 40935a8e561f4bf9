/* The workload is what docs/performance.md says it is. */
#include <stdlib.h>

#include "bench/starts.h"
#include "gait/settings.h"
#include "sites.h"
#include "support/check.h"
#include "trial.h"

enum { STARTS = 2000 };

/* A sheet from x to x + width, 10 m deep, that rises along X. */
static void add_sheet(bench_site *site, float x, float width, float y, float degrees, bool faces_up)
{
    float rise = width * gait_sin(degrees) / gait_cos(degrees);
    uint32_t a = bench_site_add_point(site, (gait_vec3){x, y, 0}),
             b = bench_site_add_point(site, (gait_vec3){x, y, 10});
    uint32_t c = bench_site_add_point(site, (gait_vec3){x + width, y + rise, 10});
    uint32_t d = bench_site_add_point(site, (gait_vec3){x + width, y + rise, 0});
    bench_site_add_triangle(site, a, faces_up ? b : d, c);
    bench_site_add_triangle(site, a, c, faces_up ? d : b);
}

static double share_low_between(const gait_vec3 *starts, float from_x, float to_x)
{
    double count = 0;
    for (int i = 0; i < STARTS; i++) count += starts[i].x > from_x && starts[i].x < to_x && starts[i].y < 9;
    return count / STARTS;
}

TEST(starts_go_by_area_on_open_gentle_floor)
{
    bench_site site = {0};
    add_sheet(&site, 0, 30, 0, 0, true);
    add_sheet(&site, 0, 30, 3, 0, false); /* a high ceiling */
    add_sheet(&site, 40, 10, 0, 39, true);
    add_sheet(&site, 60, 10, 0, 41, true);
    add_sheet(&site, 80, 10, 0, 0, true);
    add_sheet(&site, 80, 10, 1.8f, 0, false); /* a low one */
    add_sheet(&site, 100, 10, 0, 0, true);
    add_sheet(&site, 100, 10, 10, 0, true); /* the top of a solid */
    gait_vec3 *starts = bench_find_starts(&site, STARTS, 1, NULL);
    assert_non_null(starts);
    assert_near(share_low_between(starts, 0, 30), 0.6, 0.04);
    assert_near(share_low_between(starts, 40, 50), 0.2, 0.04);
    assert_near(share_low_between(starts, 55, 200), 0, 0);
    free(starts);
    bench_site_free(&site);
}

TEST(starts_make_room_for_the_plain_body)
{
    gait_setting_info info = gait_setting_info_empty();
    assert_true(gait_setting_find("body.radius", &info, NULL));
    assert_near(info.plain, BENCH_RADIUS, 1e-6);
    assert_true(gait_setting_find("body.height", &info, NULL));
    assert_near(info.plain, BENCH_HEIGHT, 1e-6);
}

TEST(welding_shares_corners)
{
    bench_site site = {0};
    add_sheet(&site, -5, 5, 0, 0, true);
    add_sheet(&site, -0.0f, 5, 0, 0, true);
    bench_site_weld(&site);
    assert_int_equal(site.point_count, 6);
    assert_int_equal(site.triangle_count, 4);
    assert_vec_near(site.points[site.indices[8]], ((gait_vec3){5, 0, 10}), 0);
    bench_site_free(&site);
}

TEST(generated_levels_have_the_sizes_claimed)
{
    bench_site site = {0};
    make_terrain(&site, 10);
    assert_int_equal(site.triangle_count, 2 * 10 * 10);
    for (uint32_t boxes = 100; boxes <= 10000; boxes *= 100) {
        bench_site_free(&site);
        make_box_field(&site, boxes);
        uint32_t movers = 0;
        for (uint32_t i = 0; i < site.box_count; i++) movers += site.boxes[i].swing.x + site.boxes[i].swing.y > 0;
        assert_int_equal(site.box_count, boxes);
        assert_int_equal(movers, boxes / 10);
        assert_near(site.high.x * site.high.z / boxes, 16, 0.01);
    }
    bench_site_free(&site);
}

TEST(a_resting_crowd_rests_and_single_steps_change_nothing)
{
    enum { CHARACTERS = 50, TICKS = 60 };
    bench_site site = {0};
    make_interior(&site);
    gait_vec3 *starts = bench_find_starts(&site, CHARACTERS, 1, NULL);
    assert_non_null(starts);
    bench_plan plan = {.site = &site, .starts = starts, .characters = CHARACTERS, .ticks = TICKS, .warm_up_ticks = 60};
    bench_result together, singly, resting;
    gait_error error;
    assert_true(bench_run(&BENCH_DRIVER, &plan, &together, &error));
    assert_between(together.distance, 2, 4.1);

    float times[CHARACTERS * TICKS];
    for (int i = 0; i < CHARACTERS * TICKS; i++) times[i] = -1;
    plan.each_step_us = times;
    assert_true(bench_run(&BENCH_DRIVER, &plan, &singly, &error));
    assert_near(singly.distance, together.distance, 0);
    for (int i = 0; i < CHARACTERS * TICKS; i++) assert_true(times[i] >= 0);

    plan.resting = true;
    assert_true(bench_run(&BENCH_DRIVER, &plan, &resting, &error));
    assert_near(resting.distance, 0, 0);
    assert_near(resting.grounded, 1, 0);
    free(starts);
    bench_site_free(&site);
}

TEST(the_tail_keeps_slow_steps_and_drops_interruptions)
{
    enum { STEPS = 5000, REPEATS = 3 };
    static float times[REPEATS * STEPS];
    for (int run = 0; run < REPEATS; run++)
        for (int step = 0; step < STEPS; step++)
            times[run * STEPS + step] = step % 100 == run ? 1e6f : (float)(STEPS - step);
    assert_near(tail_of(times, STEPS, REPEATS), 4995, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_go_by_area_on_open_gentle_floor),
        cmocka_unit_test(starts_make_room_for_the_plain_body),
        cmocka_unit_test(welding_shares_corners),
        cmocka_unit_test(generated_levels_have_the_sizes_claimed),
        cmocka_unit_test(a_resting_crowd_rests_and_single_steps_change_nothing),
        cmocka_unit_test(the_tail_keeps_slow_steps_and_drops_interruptions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
