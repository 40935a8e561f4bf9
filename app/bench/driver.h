/* What the crowd needs of a controller: Gait, another build of it, or a peer. */
#ifndef BENCH_DRIVER_H
#define BENCH_DRIVER_H

#include "bench/site.h"
#include "gait/character.h"

/* The body of the style `plain`, which the starts make room for. */
#define BENCH_RADIUS 0.3f
#define BENCH_HEIGHT 1.8f
#define BENCH_TICK_RATE 60

typedef struct bench_input {
    float x, z; /* the wished velocity */
    bool jump;
} bench_input;

typedef struct bench_state {
    gait_vec3 feet;
    bool grounded;
} bench_state;

typedef struct bench_driver {
    /* An empty world, with the driver's own tables for that many characters already allocated. */
    void *(*open)(uint32_t characters, bool collide, gait_error *error);
    void (*close)(void *self);
    /* The site outlives the driver. */
    bool (*build)(void *self, const bench_site *site, gait_error *error);
    bool (*add_character)(void *self, uint32_t index, gait_vec3 feet, gait_error *error);
    void (*respawn)(void *self, uint32_t index, gait_vec3 feet);

    /* A tick is these two. `inputs` are the whole crowd's; the range is too, unless steps are timed singly.
     * `jobs` has one thread unless more were asked for. */
    bool (*step_world)(void *self, gait_error *error);
    bool (*step_characters)(void *self, const bench_input *inputs, uint32_t first, uint32_t end, const gait_jobs *jobs,
                            gait_error *error);

    /* Called on the threads of the jobs. */
    bench_state (*state)(void *self, uint32_t index);
    /* Heap in use; only differences count. */
    size_t (*bytes)(void *self);
} bench_driver;

/* The one symbol that a driver's module exports. In the app it is Gait's. */
#ifdef __cplusplus
extern "C" {
#endif
extern const bench_driver BENCH_DRIVER;
#ifdef __cplusplus
}
#endif

#endif
