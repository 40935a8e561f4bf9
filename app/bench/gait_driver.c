/* The crowd on Gait's public API. It uses nothing else of the app, so that it also builds as a module. */
#include <stdatomic.h>
#include <stdlib.h>

#include "bench/driver.h"

/* Degrees of a moving box's swing each tick: there and back in four seconds. */
#define SWING_RATE (90.0f / BENCH_TICK_RATE)
/* The golden angle, which spreads the boxes' phases evenly. */
#define SWING_STAGGER 137.5f

typedef struct mover {
    gait_shape_id shape;
    gait_vec3 centre, swing;
} mover;

typedef struct crowd {
    gait_world *world;
    gait_settings *settings;
    gait_character **characters;
    gait_intent *intents;
    uint32_t *landings; /* something for the events to be read into */
    mover *movers;
    uint32_t count, mover_count;
    atomic_size_t bytes;
} crowd;

static void *allocate_counted(void *context, size_t bytes)
{
    void *memory = malloc(bytes);
    if (memory) ((crowd *)context)->bytes += bytes;
    return memory;
}

static void release_counted(void *context, void *memory, size_t bytes)
{
    ((crowd *)context)->bytes -= bytes;
    free(memory);
}

static bool allocated(const void *memory, gait_error *error)
{
    if (!memory) *error = (gait_error){GAIT_ERROR_MEMORY, "out of memory"};
    return memory != NULL;
}

static void close_crowd(void *context)
{
    crowd *self = context;
    for (uint32_t i = 0; self->characters && i < self->count; i++) gait_character_destroy(self->characters[i]);
    gait_world_destroy(self->world);
    gait_settings_destroy(self->settings);
    free(self->characters);
    free(self->intents);
    free(self->landings);
    free(self->movers);
    free(self);
}

static void *open_crowd(uint32_t characters, bool collide, gait_error *error)
{
    crowd *self = calloc(1, sizeof *self);
    if (!allocated(self, error)) return NULL;
    gait_world_def def = gait_world_defaults();
    def.tick_rate = BENCH_TICK_RATE;
    def.allocator = (gait_allocator){allocate_counted, release_counted, self};
    self->count = characters;
    self->characters = calloc((size_t)characters + 1, sizeof(gait_character *));
    self->intents = calloc((size_t)characters + 1, sizeof *self->intents);
    self->landings = calloc((size_t)characters + 1, sizeof *self->landings);
    if (allocated(self->characters, error) && allocated(self->intents, error) && allocated(self->landings, error))
        self->world = gait_world_create(&def, error);
    if (self->world) self->settings = gait_settings_create("plain", &def.allocator, error);
    if (self->settings && gait_settings_set(self->settings, "body.solid", collide, error)) return self;
    close_crowd(self);
    return NULL;
}

static gait_transform swung(const crowd *self, uint32_t index, uint64_t tick)
{
    float reach = gait_sin((float)tick * SWING_RATE + (float)index * SWING_STAGGER);
    gait_vec3 at = self->movers[index].centre, by = self->movers[index].swing;
    return (gait_transform){{at.x + reach * by.x, at.y + reach * by.y, at.z + reach * by.z}, {0, 0, 0, 1}};
}

static bool add_box(crowd *self, const bench_box *box, gait_error *error)
{
    gait_shape_def def = bench_box_shape(box);
    bool moves = box->swing.x != 0 || box->swing.y != 0 || box->swing.z != 0;
    if (!moves) return gait_world_add_shape(self->world, &def, error) != 0;
    mover *added = &self->movers[self->mover_count];
    *added = (mover){0, box->centre, box->swing};
    def.transform = swung(self, self->mover_count++, 0);
    added->shape = gait_world_add_shape(self->world, &def, error);
    return added->shape != 0;
}

static bool build(void *context, const bench_site *site, gait_error *error)
{
    crowd *self = context;
    gait_mesh_def mesh = bench_site_mesh(site);
    self->movers = calloc((size_t)site->box_count + 1, sizeof *self->movers);
    bool good = allocated(self->movers, error) && gait_world_add_mesh(self->world, &mesh, error);
    for (uint32_t i = 0; good && i < site->box_count; i++) good = add_box(self, &site->boxes[i], error);
    return good;
}

static bool add_character(void *context, uint32_t index, gait_vec3 feet, gait_error *error)
{
    crowd *self = context;
    gait_character_def def = gait_character_defaults();
    def.settings = self->settings;
    def.position = feet;
    self->intents[index] = gait_intent_defaults();
    self->characters[index] = gait_character_create(self->world, &def, error);
    return self->characters[index] != NULL;
}

static void respawn(void *context, uint32_t index, gait_vec3 feet)
{
    gait_intent *intent = &((crowd *)context)->intents[index];
    intent->flags = GAIT_INTENT_TELEPORT;
    intent->position = feet;
}

static bool step_world(void *context, gait_error *error)
{
    crowd *self = context;
    uint64_t tick = gait_world_tick(self->world) + 1;
    for (uint32_t i = 0; i < self->mover_count; i++) {
        gait_transform to = swung(self, i, tick);
        if (!gait_world_move_shape(self->world, self->movers[i].shape, &to, error)) return false;
    }
    return gait_world_step(self->world, error);
}

static void steer(gait_intent *intent, bench_input input)
{
    intent->flags |= GAIT_INTENT_VELOCITY;
    intent->velocity = (gait_vec3){input.x, 0, input.z};
    intent->command.buttons = input.jump ? GAIT_BUTTON_JUMP : 0;
}

static void read_events(crowd *self, uint32_t index)
{
    uint32_t count;
    const gait_event *events = gait_character_events(self->characters[index], &count);
    for (uint32_t i = 0; i < count; i++)
        if (events[i].type == GAIT_EVENT_LANDED) self->landings[index]++;
}

/* One call of gait_characters_step, with the game's own work wrapped round each of the library's tasks. */
typedef struct crowd_step {
    crowd *self;
    const bench_input *inputs;
    const gait_jobs *jobs;
    uint32_t first, count, task_count;
    gait_task task;
    void *task_context;
} crowd_step;

static void steer_step_and_read(void *context, uint32_t task)
{
    const crowd_step *step = context;
    crowd *self = step->self;
    uint32_t first = step->first + gait_task_start(task, step->task_count, step->count);
    uint32_t end = step->first + gait_task_start(task + 1, step->task_count, step->count);
    for (uint32_t i = first; i < end; i++) steer(&self->intents[i], step->inputs[i]);
    step->task(step->task_context, task);
    for (uint32_t i = first; i < end; i++) {
        self->intents[i].flags = 0;
        read_events(self, i);
    }
}

static void run_wrapped(void *context, gait_task task, void *task_context, uint32_t task_count)
{
    crowd_step *step = context;
    step->task = task;
    step->task_context = task_context;
    step->task_count = task_count;
    if (task_count == 1)
        steer_step_and_read(step, 0);
    else
        step->jobs->run(step->jobs->context, steer_step_and_read, step, task_count);
}

static bool step_characters(void *context, const bench_input *inputs, uint32_t first, uint32_t end,
                            const gait_jobs *jobs, gait_error *error)
{
    crowd *self = context;
    crowd_step step = {.self = self, .inputs = inputs, .jobs = jobs, .first = first, .count = end - first};
    return gait_characters_step(self->characters + first, self->intents + first, step.count,
                                &(gait_jobs){run_wrapped, &step}, error);
}

static bench_state state(void *context, uint32_t index)
{
    gait_pose pose = gait_pose_empty();
    gait_character_pose(((crowd *)context)->characters[index], 1, &pose, NULL);
    return (bench_state){pose.feet, pose.grounded};
}

static size_t bytes(void *context)
{
    return ((crowd *)context)->bytes;
}

const bench_driver BENCH_DRIVER = {
    open_crowd, close_crowd, build, add_character, respawn, step_world, step_characters, state, bytes,
};
