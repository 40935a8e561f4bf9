#include "bench/crowd.h"

#include <math.h>

#include "bench/dice.h"
#include "bench/pool.h"
#include "bench/stopwatch.h"
#include "cli/report.h"

#define SPEED 4.0f
/* Seconds: how long a heading is kept, and the mean wait for a jump. */
#define SHORTEST_LEG 0.5
#define LONGEST_LEG 2.0
#define JUMP_INTERVAL 5.0
/* Metres past the site's bounds at which a character starts again. */
#define MARGIN_BESIDE 1
#define MARGIN_BELOW 2
#define MARGIN_ABOVE 10

typedef struct member {
    uint64_t id; /* in the trace; each life has its own */
    gait_vec3 feet;
    long leg_ticks; /* until its next heading */
    bool seen;      /* `feet` is from this life */
} member;

typedef struct run {
    const bench_driver *driver;
    void *self;
    const bench_plan *plan;
    member *members;
    bench_input *inputs;
    bench_state *states;
    gait_jobs jobs;
    bench_dice dice;
    bench_stopwatch watch;
    uint64_t next_id;
    bench_result sums;
} run;

static void wander(run *now)
{
    for (uint32_t i = 0; i < now->plan->characters; i++) {
        bench_input *input = &now->inputs[i];
        if (now->members[i].leg_ticks-- == 0) {
            float heading = (float)bench_roll(&now->dice, 0, 360);
            input->x = SPEED * gait_cos(heading);
            input->z = SPEED * gait_sin(heading);
            now->members[i].leg_ticks = lround(bench_roll(&now->dice, SHORTEST_LEG, LONGEST_LEG) * BENCH_TICK_RATE) - 1;
        }
        input->jump = bench_roll(&now->dice, 0, JUMP_INTERVAL * BENCH_TICK_RATE) < 1;
    }
}

/* With `each_us`, it times each character's step into that. */
static bool step(run *now, float *each_us, gait_error *error)
{
    bench_lap(&now->watch);
    if (!now->driver->step_world(now->self, error)) return false;
    double world_us = bench_lap(&now->watch);
    now->sums.world_us += world_us;
    now->sums.step_us += world_us;
    uint32_t count = now->plan->characters, batch = each_us ? 1 : count;
    for (uint32_t first = 0; first < count; first += batch) {
        if (!now->driver->step_characters(now->self, now->inputs, first, first + batch, &now->jobs, error))
            return false;
        double batch_us = bench_lap(&now->watch);
        now->sums.step_us += batch_us;
        if (each_us) each_us[first] = (float)batch_us;
    }
    return true;
}

static bool is_on_site(const bench_site *site, gait_vec3 at)
{
    return at.x >= site->low.x - MARGIN_BESIDE && at.x <= site->high.x + MARGIN_BESIDE &&
           at.y >= site->low.y - MARGIN_BELOW && at.y <= site->high.y + MARGIN_ABOVE &&
           at.z >= site->low.z - MARGIN_BESIDE && at.z <= site->high.z + MARGIN_BESIDE;
}

static void write_row(const bench_plan *plan, const member *who, uint32_t tick)
{
    const double *offset = plan->site->offset;
    (void)fprintf(plan->trace, "%llu,%.6f,%.6f,%.6f,%.6f\n", (unsigned long long)who->id,
                  (double)tick / BENCH_TICK_RATE, who->feet.x + offset[0], who->feet.y + offset[1],
                  who->feet.z + offset[2]);
}

static uint32_t thread_count(const bench_plan *plan)
{
    return plan->threads ? plan->threads : 1;
}

/* A task for each thread. Reading them all from one would pull every character into that core's cache. */
static void read_states(void *context, uint32_t task)
{
    const run *now = context;
    uint32_t tasks = thread_count(now->plan), count = now->plan->characters;
    for (uint32_t i = gait_task_start(task, tasks, count), end = gait_task_start(task + 1, tasks, count); i < end; i++)
        now->states[i] = now->driver->state(now->self, i);
}

static void observe(run *now, uint32_t tick)
{
    const bench_plan *plan = now->plan;
    now->jobs.run(now->jobs.context, read_states, now, thread_count(plan));
    for (uint32_t i = 0; i < plan->characters; i++) {
        member *who = &now->members[i];
        bench_state state = now->states[i];
        if (who->seen)
            now->sums.distance += hypotf(state.feet.x - who->feet.x, state.feet.z - who->feet.z);
        else
            who->id = now->next_id++;
        now->sums.grounded += state.grounded;
        who->feet = state.feet;
        if (plan->trace) write_row(plan, who, tick);
        who->seen = is_on_site(plan->site, state.feet);
        if (who->seen) continue;
        now->driver->respawn(now->self, i, plan->starts[i]);
        now->sums.respawns++;
    }
}

static bool play(run *now, gait_error *error)
{
    const bench_plan *plan = now->plan;
    for (uint32_t i = 0; i < plan->characters; i++)
        if (!now->driver->add_character(now->self, i, plan->starts[i], error)) return false;
    if (plan->trace) (void)fputs("id,t,x,y,z\n", plan->trace);
    observe(now, 0);
    for (uint32_t tick = 0; tick < plan->warm_up_ticks + plan->ticks && !(plan->trace && ferror(plan->trace)); tick++) {
        if (tick == plan->warm_up_ticks) now->sums = (bench_result){0};
        float *each_us = NULL;
        if (plan->each_step_us && tick >= plan->warm_up_ticks)
            each_us = plan->each_step_us + (size_t)(tick - plan->warm_up_ticks) * plan->characters;
        if (!plan->resting) wander(now);
        if (!step(now, each_us, error)) {
            gait_error cause = *error;
            return cli_error(error, cause.code, "in tick %u: %s", tick + 1, cause.message);
        }
        observe(now, tick + 1);
    }
    return true;
}

static bool measure(run *now, bench_result *result, gait_error *error)
{
    const bench_plan *plan = now->plan;
    double empty_bytes = (double)now->driver->bytes(now->self);
    now->watch = bench_stopwatch_start(plan->threads != 0);
    if (!now->driver->build(now->self, plan->site, error)) return false;
    *result = (bench_result){.build_ms = bench_lap(&now->watch) / 1000};
    double built_bytes = (double)now->driver->bytes(now->self);
    result->triangle_bytes = (built_bytes - empty_bytes) / plan->site->triangle_count;
    if (!plan->characters) return true;

    if (!play(now, error)) return false;
    double steps = (double)plan->characters * plan->ticks;
    result->step_us = now->sums.step_us / steps;
    result->world_us = now->sums.world_us / steps;
    result->character_bytes = ((double)now->driver->bytes(now->self) - built_bytes) / plan->characters;
    result->grounded = now->sums.grounded / steps;
    result->distance = now->sums.distance / plan->characters;
    result->respawns = now->sums.respawns;
    return true;
}

bool bench_run(const bench_driver *driver, const bench_plan *plan, bench_result *result, gait_error *error)
{
    run now = {.driver = driver, .plan = plan, .dice = bench_dice_seeded(plan->seed, BENCH_STREAM_WANDERING)};
    if (!bench_pool_open(&now.jobs, thread_count(plan), error)) return false;
    now.states = calloc((size_t)plan->characters + 1, sizeof *now.states);
    now.members = calloc((size_t)plan->characters + 1, sizeof *now.members);
    now.inputs = calloc((size_t)plan->characters + 1, sizeof *now.inputs);
    if (now.states && now.members && now.inputs)
        now.self = driver->open(plan->characters, plan->collide, error);
    else
        cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
    bool good = now.self && measure(&now, result, error);
    if (now.self) driver->close(now.self);
    bench_pool_close(&now.jobs);
    free(now.states);
    free(now.members);
    free(now.inputs);
    return good;
}
