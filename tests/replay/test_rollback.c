/* Restoring a snapshot gives the same bits as never having left, at every tick of every scenario. */
#include "cli/shell.h"
#include "every_scenario.h"
#include "gait/load_scenario.h"
#include "gait/snapshot.h"
#include "tape.h"

#include <inttypes.h>

enum { PLAYER_KEY = 1000000 };

typedef struct take {
    const gait_scenario *scenario;
    gait_settings *settings;
    gait_world *world;
    gait_shape_id *shapes;
    gait_player *player;
} take;

typedef struct snapshot {
    uint8_t bytes[GAIT_SNAPSHOT_BYTES];
    size_t size;
} snapshot;

static gait_error fault;
#define MUST(call) \
    do { \
        if (!(call)) fail_msg("%s: %s", #call, fault.message); \
    } while (0)

static void create_player(take *t, gait_vec3 position, float yaw, gait_vec3 up)
{
    gait_player_def def = gait_player_defaults();
    def.key = PLAYER_KEY;
    def.settings = t->settings;
    def.position = position;
    def.yaw = yaw;
    def.up = up;
    MUST(t->player = gait_player_create(t->world, &def, &fault));
}

static take begin(const gait_scenario *scenario)
{
    gait_world_def def = gait_world_defaults();
    def.tick_rate = scenario->tick_rate;
    take t = {scenario, gait_settings_create(scenario->style, NULL, NULL), gait_world_create(&def, NULL),
              calloc(scenario->shape_count + 1, sizeof(gait_shape_id)), NULL};
    MUST(gait_scenario_apply_settings(scenario, t.settings, &fault));
    MUST(gait_scenario_add_shapes(scenario, t.world, t.shapes, &fault));
    create_player(&t, scenario->start, scenario->start_yaw, scenario->start_up);
    return t;
}

static void end(take *t)
{
    gait_player_destroy(t->player);
    gait_world_destroy(t->world);
    gait_settings_destroy(t->settings);
    free(t->shapes);
}

static void step_world(const take *t)
{
    MUST(gait_scenario_pose_shapes(t->scenario, t->world, t->shapes, &fault) && gait_world_step(t->world, &fault));
}

static void play_tick(const take *t)
{
    gait_input input = gait_input_defaults();
    gait_scenario_input(t->scenario, gait_world_tick(t->world), &input);
    MUST(gait_player_begin_frame(t->player, &input, NULL, &fault));
    MUST(gait_scenario_pose_targets(t->scenario, t->world, gait_player_camera(t->player), &fault));
    step_world(t);
    MUST(gait_player_step(t->player, &fault) && gait_player_end_frame(t->player, 1, &fault));
}

static void play_until(const take *t, uint64_t tick)
{
    while (gait_world_tick(t->world) < tick) play_tick(t);
}

static snapshot save(const take *t)
{
    snapshot saved;
    MUST(gait_player_save(t->player, saved.bytes, sizeof saved.bytes, &saved.size, &fault));
    return saved;
}

/* Into a player that has never been near, and so has nothing in its cache. */
static void restore_afresh(take *t, const void *bytes, size_t size)
{
    gait_player_destroy(t->player);
    create_player(t, (gait_vec3){700, 900, -800}, 77, (gait_vec3){1, 0, 0});
    MUST(gait_player_restore(t->player, bytes, size, &fault));
}

typedef struct outcome {
    uint64_t hash;
    gait_pose pose;
    gait_view view;
    const gait_event *events;
    uint32_t event_count;
} outcome;

static outcome outcome_of(const take *t)
{
    outcome seen = {.hash = gait_player_hash(t->player), .pose = gait_pose_empty(), .view = gait_view_empty()};
    assert_true(gait_player_pose(t->player, &seen.pose) && gait_player_view(t->player, &seen.view));
    seen.events = gait_player_events(t->player, &seen.event_count);
    return seen;
}

static const char *difference(const take *one, const take *other)
{
    outcome a = outcome_of(one), b = outcome_of(other);
    const char *field = track_difference(TRACK_POSE, UINT32_MAX, &a.pose, &b.pose);
    if (!field) field = track_difference(TRACK_VIEW, UINT32_MAX, &a.view, &b.view);
    if (!field && a.hash != b.hash) field = "the hash";
    if (!field && a.event_count != b.event_count) field = "the number of events";
    for (uint32_t i = 0; !field && i < a.event_count; i++)
        if (a.events[i].type != b.events[i].type || a.events[i].amount != b.events[i].amount) field = "an event";
    return field;
}

static void require_same(const take *stayed, const take *restored, const char *how)
{
    const char *field = difference(stayed, restored);
    if (field)
        fail_msg("%s, tick %" PRIu64 ", %s: %s differs", stayed->scenario->path, gait_world_tick(stayed->world), how,
                 field);
}

static gait_scenario *load(const char *path)
{
    gait_scenario *scenario = gait_scenario_load(path, NULL, &fault);
    MUST(scenario);
    return scenario;
}

static void restore_at_every_tick(const char *path)
{
    gait_scenario *scenario = load(path);
    take stayed = begin(scenario), cold = begin(scenario), warm = begin(scenario);
    snapshot before = save(&stayed);
    for (uint64_t tick = 0; tick < scenario->tick_count; tick++) {
        snapshot now = save(&stayed);
        restore_afresh(&cold, now.bytes, now.size);
        /* By way of the past, so that a restore which did nothing would show. */
        MUST(gait_player_restore(warm.player, before.bytes, before.size, &fault));
        MUST(gait_player_restore(warm.player, now.bytes, now.size, &fault));
        before = now;
        play_tick(&stayed);
        play_tick(&cold);
        play_tick(&warm);
        require_same(&stayed, &cold, "in a new player");
        require_same(&stayed, &warm, "in the same player");
    }
    end(&stayed);
    end(&cold);
    end(&warm);
    gait_scenario_destroy(scenario);
}

TEST(test_a_restore_at_any_tick_changes_nothing)
{
    for_every_scenario(restore_at_every_tick, true);
}

/* The other process: its world runs to halfway with no one playing, and then it takes over. */
static int finish_from_file(const char *path)
{
    gait_scenario *scenario = load(path);
    take t = begin(scenario);
    while (gait_world_tick(t.world) < scenario->tick_count / 2) step_world(&t);
    uint8_t *bytes = tape_read("halfway");
    restore_afresh(&t, bytes, arrlenu(bytes));
    play_until(&t, scenario->tick_count);
    printf("%" PRIu64, gait_player_hash(t.player));
    arrfree(bytes);
    end(&t);
    gait_scenario_destroy(scenario);
    return 0;
}

static void hand_over_halfway(const char *path)
{
    gait_scenario *scenario = load(path);
    take t = begin(scenario);
    play_until(&t, scenario->tick_count / 2);
    snapshot halfway = save(&t);
    write_bytes("halfway", halfway.bytes, halfway.size);
    play_until(&t, scenario->tick_count);
    assert_int_equal(setenv("SCENARIO", path, 1), 0);
    assert_int_equal(shell("'" THIS_PROGRAM "' \"$SCENARIO\""), 0);
    if (strtoull(read_text("out"), NULL, 10) != gait_player_hash(t.player)) fail_msg("%s ends differently", path);
    end(&t);
    gait_scenario_destroy(scenario);
}

TEST(test_another_process_carries_on_from_a_snapshot)
{
    for_every_scenario(hand_over_halfway, false);
}

int main(int argc, char **argv)
{
    if (argc == 2) return finish_from_file(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_restore_at_any_tick_changes_nothing),
        scratch_test(test_another_process_carries_on_from_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
