/* gait_characters_step: its tasks, and its errors. */
#include "gait/character.h"
#include "support/world_kit.h"

#include <string.h>

enum { COUNT = 75 };

typedef struct troop {
    gait_world *world;
    gait_character *characters[COUNT];
    gait_intent intents[COUNT];
    uint32_t tasks_run;
} troop;

static void muster(troop *all)
{
    *all = (troop){.world = gait_world_create(NULL, NULL)};
    kit_add(all->world, kit_box_def(v3(0, -0.5f, 0), v3(400, 1, 400)));
    for (int i = 0; i < COUNT; i++) {
        gait_character_def def = gait_character_defaults();
        def.position = v3((float)i * 2, 0, 0);
        all->characters[i] = gait_character_create(all->world, &def, NULL);
        all->intents[i] = gait_intent_defaults();
        all->intents[i].flags = GAIT_INTENT_VELOCITY;
        all->intents[i].velocity = v3(0, 0, 6);
    }
    assert_true(gait_world_step(all->world, NULL));
}

static void dismiss(troop *all)
{
    for (int i = 0; i < COUNT; i++) gait_character_destroy(all->characters[i]);
    gait_world_destroy(all->world);
}

static int steps_taken(const troop *all, uint32_t index)
{
    gait_pose pose = gait_pose_empty();
    assert_true(gait_character_pose(all->characters[index], 1, &pose, NULL));
    return (int)(pose.feet.z * 10 + 0.5f);
}

static void run_backwards(void *context, gait_task task, void *task_context, uint32_t task_count)
{
    while (task_count--) {
        task(task_context, task_count);
        ((troop *)context)->tasks_run++;
    }
}

static void run_and_check_ranges(void *context, gait_task task, void *task_context, uint32_t task_count)
{
    assert_true(task_count > 1);
    for (uint32_t i = 0; i < task_count; i++) {
        task(task_context, i);
        for (uint32_t k = 0; k < COUNT; k++)
            assert_int_equal(steps_taken(context, k), k < gait_task_start(i + 1, task_count, COUNT));
    }
}

TEST(each_task_steps_the_range_that_is_promised)
{
    troop all;
    muster(&all);
    assert_true(
        gait_characters_step(all.characters, all.intents, COUNT, &(gait_jobs){run_and_check_ranges, &all}, NULL));
    assert_int_equal(steps_taken(&all, COUNT - 1), 1);
    dismiss(&all);
}

TEST(the_refused_stay_the_rest_step_once_and_the_first_is_named)
{
    for (int with_jobs = 0; with_jobs < 2; with_jobs++) {
        troop all;
        muster(&all);
        gait_character *listed[COUNT];
        memcpy(listed, all.characters, sizeof listed);
        all.intents[20].velocity.x = 1e30f;
        all.intents[22].size = 0;
        listed[COUNT - 1] = NULL;
        gait_error error;
        gait_jobs jobs = {run_backwards, &all};
        assert_false(gait_characters_step(listed, all.intents, COUNT, with_jobs ? &jobs : NULL, &error));
        assert_int_equal(error.code, GAIT_ERROR_ARGUMENT);
        assert_ptr_equal(strstr(error.message, "characters[20]: intent.velocity"), error.message);
        for (uint32_t i = 0; i < COUNT; i++)
            assert_int_equal(steps_taken(&all, i), i != 20 && i != 22 && i != COUNT - 1);
        assert_false(gait_characters_step(listed, all.intents, COUNT, with_jobs ? &jobs : NULL, NULL));
        dismiss(&all);
    }
}

TEST(bad_arguments_step_nobody)
{
    troop all;
    muster(&all);
    gait_error error;
    gait_jobs jobs = {run_backwards, &all};
    assert_true(gait_characters_step(NULL, NULL, 0, &jobs, &error));
    assert_false(gait_characters_step(NULL, all.intents, COUNT, &jobs, &error));
    assert_non_null(strstr(error.message, "characters"));
    assert_false(gait_characters_step(all.characters, NULL, COUNT, &jobs, &error));
    assert_non_null(strstr(error.message, "gait_intent"));
    assert_false(gait_characters_step(all.characters, all.intents, COUNT, &(gait_jobs){0}, &error));
    assert_non_null(strstr(error.message, "jobs.run"));
    assert_false(gait_characters_step(all.characters, all.intents, GAIT_MAX_CHARACTERS + 1, &jobs, &error));
    assert_int_equal(error.code, GAIT_ERROR_LIMIT);
    all.intents[0].size = 3;
    assert_false(gait_characters_step(all.characters, all.intents, COUNT, &jobs, &error));
    assert_int_equal(all.tasks_run, 0);
    for (uint32_t i = 0; i < COUNT; i++) assert_int_equal(steps_taken(&all, i), 0);
    dismiss(&all);
}

TEST(intents_from_a_newer_header_are_read_at_their_own_stride)
{
    troop all;
    muster(&all);
    struct {
        gait_intent known;
        uint64_t unknown[2];
    } newer[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        newer[i].known = all.intents[i];
        newer[i].known.size = sizeof *newer;
        newer[i].known.velocity.z *= (float)(i % 3);
    }
    assert_true(gait_characters_step(all.characters, &newer->known, COUNT, &(gait_jobs){run_backwards, &all}, NULL));
    for (uint32_t i = 0; i < COUNT; i++) assert_int_equal(steps_taken(&all, i), i % 3);
    dismiss(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_steps_the_range_that_is_promised),
        cmocka_unit_test(the_refused_stay_the_rest_step_once_and_the_first_is_named),
        cmocka_unit_test(bad_arguments_step_nobody),
        cmocka_unit_test(intents_from_a_newer_header_are_read_at_their_own_stride),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
