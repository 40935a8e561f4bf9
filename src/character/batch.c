/* Stepping many characters in one call, on the host's threads. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "character/character.h"

/* Enough tasks to balance many cores, each long enough to be worth handing out. */
enum { MOST_TASKS = 256, LEAST_TASK_LENGTH = 16 };

typedef struct character_batch {
    gait_character *const *characters;
    const unsigned char *intents;
    size_t intent_size; /* the caller's */
    uint32_t count, task_length;
    uint32_t reached[MOST_TASKS]; /* the first character that each task did not step */
} character_batch;

static bool step_one_of(const character_batch *batch, uint32_t index, gait_error *error)
{
    return gait_character_step(batch->characters[index], (const void *)(batch->intents + index * batch->intent_size),
                               error);
}

static uint32_t end_of_task(const character_batch *batch, uint32_t task)
{
    uint32_t end = (task + 1) * batch->task_length;
    return end < batch->count ? end : batch->count;
}

/* A crowd does not fit in the processor's near caches, and each of these pointers leads to the next. */
static void fetch_ahead(const character_batch *batch, uint32_t index, uint32_t end)
{
    gait_character *const *ahead = batch->characters + index;
    if (index + 3 < end && ahead[3]) gait_prefetch(ahead[3], sizeof(gait_character));
    if (index + 2 < end && ahead[2]) gait_motor_prefetch(ahead[2]->motor);
    if (index + 1 < end && ahead[1]) gait_motor_prefetch_cache(ahead[1]->motor);
}

static void run_batch_task(void *context, uint32_t task)
{
    character_batch *batch = context;
    uint32_t index = task * batch->task_length, end = end_of_task(batch, task);
    for (; index < end; index++) {
        fetch_ahead(batch, index, end);
        if (!step_one_of(batch, index, NULL)) break;
    }
    batch->reached[task] = index;
}

/* A refused step changed nothing, so it is simply tried again here, where there is an error to fill. */
static bool finish_batch(const character_batch *batch, uint32_t task_count, gait_error *error)
{
    bool good = true;
    for (uint32_t task = 0; task < task_count; task++)
        for (uint32_t index = batch->reached[task]; index < end_of_task(batch, task); index++) {
            gait_error own;
            if (step_one_of(batch, index, &own) || !good) continue;
            good = gait_fail(error, (gait_error_code)own.code, "characters[%u]: %s", (unsigned)index, own.message);
        }
    return good;
}

bool gait_characters_step(gait_character *const *characters, const gait_intent *intents, uint32_t count,
                          const gait_jobs *jobs, gait_error *error)
{
    gait_intent first;
    if (count == 0) return true;
    if (count > GAIT_MAX_CHARACTERS)
        return gait_fail(error, GAIT_ERROR_LIMIT, "%u characters are past the limit of %d", (unsigned)count,
                         GAIT_MAX_CHARACTERS);
    if (jobs && !jobs->run) return gait_fail(error, GAIT_ERROR_ARGUMENT, "jobs.run is null");
    if (!gait_check_pointer(characters, "characters", error) ||
        !gait_sized_read(&first, sizeof first, intents, GAIT_SIZE_THROUGH(gait_intent, up), "gait_intent", error))
        return false;

    character_batch batch = {characters, (const unsigned char *)intents, intents->size, count, count, {0}};
    if (jobs) batch.task_length = count / MOST_TASKS + LEAST_TASK_LENGTH;
    uint32_t task_count = (count + batch.task_length - 1) / batch.task_length;
    for (uint32_t task = 0; task < task_count; task++) batch.reached[task] = task * batch.task_length;
    if (jobs)
        jobs->run(jobs->context, run_batch_task, &batch, task_count);
    else
        run_batch_task(&batch, 0);
    return finish_batch(&batch, task_count, error);
}
