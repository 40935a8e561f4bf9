/* A whole session in which each allocation fails in turn, and the refused call is made again. */
#include "support/allocator.h"
#include "support/motion.h"

enum { WALKERS = 5, SIDE = 24, TICKS = 90 };

#define RETRY(call) \
    do { \
        if (call) break; \
        assert_int_equal(s->error.code, GAIT_ERROR_MEMORY); \
        assert_true(call); \
    } while (0)

typedef struct session {
    gait_world *world;
    gait_character *walkers[WALKERS];
    gait_shape_id shapes[TICKS];
    gait_error error;
} session;

typedef struct outcome {
    gait_vec3 feet[WALKERS];
    uint32_t events[GAIT_EVENT_FOOTSTEP + 1];
} outcome;

static void open_session(session *s, test_heap *heap)
{
    gait_world_def def = gait_world_defaults();
    def.allocator = test_heap_allocator(heap);
    RETRY((s->world = gait_world_create(&def, &s->error)) != NULL);
    float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) heights[i] = 0.01f * (float)(i % 7);
    gait_height_field_def field = gait_height_field_defaults();
    field.columns = field.rows = SIDE;
    field.spacing_x = field.spacing_z = 0.25f;
    field.heights = heights;
    gait_shape_def ground = playground_box(v3(1, 1, 1), v3(-3, 0, -3));
    ground.kind = GAIT_SHAPE_MESH;
    RETRY((ground.mesh = gait_world_store_height_field(s->world, &field, &s->error)) != 0);
    RETRY(gait_world_add_shape(s->world, &ground, &s->error) != 0);
    for (int i = 0; i < WALKERS; i++) {
        gait_character_def walker = gait_character_defaults();
        walker.position = v3_along(v3(0, 0.2f, 0), gait_direction(72.0f * i, 0), 2);
        RETRY((s->walkers[i] = gait_character_create(s->world, &walker, &s->error)) != NULL);
    }
}

/* Pebbles and triggers come, move and go. */
static void change_world(session *s, int tick)
{
    gait_shape_def def = playground_box(v3(0.4f, 0.4f, 0.4f), gait_direction(50.0f * tick, 0));
    def.flags = tick % 2 ? GAIT_SHAPE_TRIGGER : 0;
    RETRY((s->shapes[tick] = gait_world_add_shape(s->world, &def, &s->error)) != 0);
    def.transform.position.x += 0.1f;
    RETRY(gait_world_move_shape(s->world, s->shapes[tick], &def.transform, &s->error));
    if (tick >= 40) RETRY(gait_world_remove_shape(s->world, s->shapes[tick - 40], &s->error));
    RETRY(gait_world_step(s->world, &s->error));
}

static outcome play_session(test_heap *heap)
{
    session *s = &(session){0};
    outcome result = {0};
    open_session(s, heap);
    for (int tick = 0; tick < TICKS; tick++) {
        change_world(s, tick);
        for (int i = 0; i < WALKERS; i++) {
            gait_intent intent = intent_of_keys(0, 0, tick == 10 * i + 15 ? GAIT_BUTTON_JUMP : 0);
            assert_true(gait_character_walk_to(s->walkers[i], v3(0, 0, 0), 2, &intent, NULL));
            RETRY(gait_character_step(s->walkers[i], &intent, &s->error));
            for (int type = GAIT_EVENT_HIT; type <= GAIT_EVENT_FOOTSTEP; type++)
                result.events[type] += count_events(s->walkers[i], type, NULL);
            result.feet[i] = body_of(s->walkers[i]).position;
        }
    }
    for (int i = 0; i < WALKERS; i++) gait_character_destroy(s->walkers[i]);
    gait_world_destroy(s->world);
    assert_int_equal(heap->live_blocks, 0);
    return result;
}

TEST(no_failed_allocation_changes_how_a_session_ends)
{
    test_heap counted = {0};
    outcome wanted = play_session(&counted);
    assert_true(wanted.events[GAIT_EVENT_HIT] && wanted.events[GAIT_EVENT_TRIGGER_LEFT]);
    for (size_t call = 1; call <= counted.calls; call++) {
        test_heap heap = {.fail_at = call};
        outcome got = play_session(&heap);
        assert_int_equal(heap.failures, 1);
        assert_memory_equal(&got, &wanted, sizeof got);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_failed_allocation_changes_how_a_session_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
