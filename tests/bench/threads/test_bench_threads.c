/* The job pool, the crowd on it, and the thread that long loads run on. Also run under ThreadSanitizer. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/crowd.h"
#include "bench/pool.h"
#include "bench/starts.h"
#include "cli/progress.h"
#include "sites.h"
#include "support/check.h"

static void count_run(void *runs, uint32_t task)
{
    ((int *)runs)[task]++;
}

TEST(the_pool_runs_each_task_once_awake_or_asleep)
{
    enum { MOST_TASKS = 40 };
    for (uint32_t threads = 1; threads <= 7; threads += 3) {
        gait_jobs jobs;
        gait_error error;
        assert_true(bench_pool_open(&jobs, threads, &error));
        int runs[MOST_TASKS] = {0};
        for (uint32_t count = 0; count <= MOST_TASKS; count++) {
            if (count % 16 == 0) nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
            jobs.run(jobs.context, count_run, runs, count);
        }
        for (int i = 0; i < MOST_TASKS; i++) assert_int_equal(runs[i], MOST_TASKS - i);
        bench_pool_close(&jobs);
    }
}

static char *trace_of(bench_plan plan, double *distance)
{
    char *text = NULL;
    size_t length = 0;
    bench_result result;
    gait_error error;
    plan.trace = open_memstream(&text, &length);
    assert_true(bench_run(&BENCH_DRIVER, &plan, &result, &error));
    assert_int_equal(fclose(plan.trace), 0);
    *distance = result.distance;
    return text;
}

TEST(any_number_of_threads_gives_the_same_crowd_among_movers)
{
    bench_site site = {0};
    make_box_field(&site, 30);
    bench_plan plan = {.site = &site, .characters = 150, .ticks = 60};
    gait_vec3 *starts = bench_find_starts(&site, plan.characters, 1, NULL);
    plan.starts = starts;
    double distances[2], distance;
    for (int collide = 0; collide < 2; collide++) {
        plan.collide = collide;
        plan.threads = 0;
        char *alone = trace_of(plan, &distances[collide]);
        for (plan.threads = 2; plan.threads <= 5; plan.threads += 3) {
            char *shared = trace_of(plan, &distance);
            assert_true(strcmp(alone, shared) == 0);
            assert_near(distance, distances[collide], 0);
            free(shared);
        }
        free(alone);
    }
    assert_between(distances[1], 1, distances[0] - 0.05);
    free(starts);
    bench_site_free(&site);
}

static bool work_until_seen(void *seen, gait_error *error)
{
    cli_stage_reading("/levels/a name that goes on for longer than a\033line has room for.obj");
    while (!*(_Atomic bool *)seen) nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return cli_error(error, GAIT_ERROR_FILE, "cut short");
}

static char stage_seen[100];

static void note_stage(void *seen, const char *stage, double seconds)
{
    (void)snprintf(stage_seen, sizeof stage_seen, "%s", stage);
    *(_Atomic bool *)seen = seconds > 0 && strncmp(stage, "Reading", strlen("Reading")) == 0;
}

TEST(a_long_load_shows_its_stage_and_keeps_its_error)
{
    _Atomic bool seen = false;
    gait_error error;
    assert_false(cli_watch_work(work_until_seen, (void *)&seen, note_stage, (void *)&seen, &error));
    assert_string_equal(error.message, "cut short");
    assert_string_equal(stage_seen, "Reading ... for longer than a?line has room for.obj");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pool_runs_each_task_once_awake_or_asleep),
        cmocka_unit_test(any_number_of_threads_gives_the_same_crowd_among_movers),
        cmocka_unit_test(a_long_load_shows_its_stage_and_keeps_its_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
