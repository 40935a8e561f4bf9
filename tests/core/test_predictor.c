/* A client and a server, each with a world of its own, and snapshots that arrive late. */
#include "gait/gait.h"
#include "support/allocator.h"
#include "support/check.h"
#include "support/random.h"
#include "support/yard.h"

enum { DELAY = 9, TICKS = 400 };

typedef struct snapshot {
    uint8_t bytes[GAIT_SNAPSHOT_BYTES];
    size_t size;
} snapshot;

typedef struct side {
    yard *yard;
    gait_character *character;
    gait_motor *other; /* a second body, which paces the same way on both sides */
    gait_shape_id door;
} side;

typedef struct session {
    side server, client;
    gait_predictor *predictor;
    snapshot in_flight[DELAY + 1];
    uint64_t dice, tick;
    gait_intent intent;
} session;

static side side_from(uint64_t seed)
{
    side s = {.yard = yard_create(&seed, "plain")};
    gait_world *world = s.yard->oracle.world;
    assert_true(gait_settings_set(s.yard->settings, "body.solid", 1, NULL));
    assert_true(gait_settings_set(s.yard->settings, "move.speed", 4 * s.yard->scale, NULL));
    gait_shape_def door = gait_shape_defaults();
    door.box_size = v3_scale(v3(3, 3, 3), s.yard->scale);
    door.transform.position = yard_random_place(s.yard, &seed);
    s.door = gait_world_add_shape(world, &door, NULL);
    gait_character_def def = gait_character_defaults();
    def.settings = s.yard->settings;
    def.position = yard_random_place(s.yard, &seed);
    def.up = s.yard->up;
    s.character = gait_character_create(world, &def, NULL);
    gait_motor_def other = gait_motor_defaults();
    other.settings = s.yard->settings;
    other.up = s.yard->up;
    other.position = def.position;
    s.other = gait_motor_create(world, &other, NULL);
    assert_true(s.door && s.character && s.other);
    return s;
}

static void open_session(session *s, uint64_t seed)
{
    *s =
        (session){.server = side_from(seed), .client = side_from(seed), .dice = seed, .intent = gait_intent_defaults()};
    gait_predictor_def def = gait_predictor_defaults();
    def.reach = def.longest_hide = 60 * s->client.yard->scale;
    s->predictor = gait_predictor_create(s->client.character, &def, NULL);
    assert_non_null(s->predictor);
}

static void close_session(session *s)
{
    gait_predictor_destroy(s->predictor);
    side *sides[] = {&s->server, &s->client};
    for (int i = 0; i < 2; i++) {
        gait_character_destroy(sides[i]->character);
        gait_motor_destroy(sides[i]->other);
        yard_destroy(sides[i]->yard);
    }
}

static void step_side(side *s, uint64_t tick, const gait_intent *intent)
{
    uint64_t place = tick / 25;
    gait_vec3 other = yard_random_place(s->yard, &place);
    assert_true(gait_world_enable_shape(s->yard->oracle.world, s->door, tick / 13 % 2, NULL));
    assert_true(gait_motor_teleport(s->other, other, NULL));
    oracle_step(&s->yard->oracle, (float)tick / s->yard->tick_rate);
    assert_true(gait_character_step(s->character, intent, NULL));
}

/* `knock` is known only to the server. */
static void play_tick(session *s, gait_vec3 knock)
{
    if (s->tick++ % 20 == 0)
        s->intent.command =
            gait_command_make(0, 1, random_between(&s->dice, -180, 180), 0, s->tick % 3 ? 0 : GAIT_BUTTON_JUMP);
    gait_intent on_server = s->intent;
    on_server.impulse = knock;
    step_side(&s->server, s->tick, &on_server);
    step_side(&s->client, s->tick, &s->intent);
    snapshot *sent = &s->in_flight[s->tick % (DELAY + 1)];
    assert_true(gait_character_save(s->server.character, sent->bytes, sizeof sent->bytes, &sent->size, NULL));
    assert_true(gait_predictor_record(s->predictor, s->tick, &s->intent, NULL));
}

static gait_correction take_snapshot(session *s)
{
    gait_correction correction = gait_correction_empty();
    gait_error error = {0};
    const snapshot *late = &s->in_flight[(s->tick - DELAY) % (DELAY + 1)];
    if (s->tick > DELAY &&
        !gait_predictor_correct(s->predictor, s->tick - DELAY, late->bytes, late->size, &correction, &error))
        fail_msg("%s", error.message);
    return correction;
}

static gait_vec3 drawn_feet(const session *s, float fraction)
{
    gait_pose pose = gait_pose_empty();
    assert_true(gait_character_pose(s->client.character, fraction, &pose, NULL));
    return pose.feet;
}

static gait_vec3 true_feet(const side *s)
{
    gait_motor_state state = gait_motor_state_empty();
    assert_true(gait_motor_get_state(gait_character_motor(s->character), &state, NULL));
    return state.position;
}

TEST(an_undisturbed_character_is_never_corrected)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        session s;
        open_session(&s, seed);
        while (s.tick < TICKS) {
            play_tick(&s, v3(0, 0, 0));
            assert_false(take_snapshot(&s).corrected);
        }
        close_session(&s);
    }
}

/* Shapes have moved, the door has come and gone and the other body has jumped since the snapshot. So
 * only a replay against the past can arrive at the server's present. */
TEST(one_replay_arrives_at_exactly_the_servers_state)
{
    int knocks = 0, exact = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        session s;
        open_session(&s, seed);
        while (s.tick < TICKS) {
            bool knocked = s.tick % 40 == 0;
            play_tick(&s, v3_scale(v3_add(s.server.yard->up, v3(1, 0, 0)), knocked ? 2 * s.server.yard->scale : 0));
            gait_vec3 before[2] = {drawn_feet(&s, 0.3f), drawn_feet(&s, 1)};
            uint32_t counts[2] = {0};
            const gait_event *events = gait_character_events(s.client.character, &counts[0]);
            gait_correction correction = take_snapshot(&s);
            assert_ptr_equal(gait_character_events(s.client.character, &counts[1]), events);
            assert_int_equal(counts[0], counts[1]);
            assert_vec_near(drawn_feet(&s, 0.3f), before[0], 0.002);
            assert_vec_near(drawn_feet(&s, 1), before[1], 0.002);
            if (s.tick % 40 != DELAY + 1) continue;
            assert_true(correction.corrected && correction.replayed == DELAY);
            knocks++;
            exact += gait_character_hash(s.client.character) == gait_character_hash(s.server.character);
        }
        close_session(&s);
    }
    assert_int_equal(exact, knocks);
}

TEST(the_drawn_pose_catches_up)
{
    session s;
    open_session(&s, 2);
    play_tick(&s, v3_scale(s.server.yard->up, 5 * s.server.yard->scale));
    while (!take_snapshot(&s).corrected) play_tick(&s, v3(0, 0, 0));
    float hidden = v3_length(v3_sub(drawn_feet(&s, 1), true_feet(&s.client)));
    assert_true(hidden > 0.01f);
    const float half_lives = 2, seconds = half_lives * gait_predictor_defaults().half_life;
    int ticks = (int)(seconds * s.client.yard->tick_rate) + 1;
    for (int i = 0; i < ticks; i++) play_tick(&s, v3(0, 0, 0));
    assert_between(v3_length(v3_sub(drawn_feet(&s, 1), true_feet(&s.client))), hidden / 8, hidden / 4 + 0.001f);
    close_session(&s);
}

TEST(stale_early_and_damaged_snapshots_change_nothing)
{
    session s;
    open_session(&s, 4);
    while (s.tick < 200) play_tick(&s, v3(0, 0, 0));
    const snapshot *wrong = &s.in_flight[0];
    uint64_t hash = gait_character_hash(s.client.character);
    gait_correction correction = gait_correction_empty();
    gait_error error = {0};
    assert_false(gait_predictor_correct(s.predictor, 201, wrong->bytes, wrong->size, NULL, &error));
    assert_false(gait_predictor_correct(s.predictor, 10, wrong->bytes, wrong->size, NULL, &error));
    assert_int_equal(error.code, GAIT_ERROR_NOT_FOUND);
    assert_false(gait_predictor_correct(s.predictor, 195, wrong->bytes, wrong->size - 1, NULL, &error));
    assert_false(take_snapshot(&s).corrected);
    assert_true(gait_predictor_correct(s.predictor, 150, wrong->bytes, wrong->size, &correction, &error));
    assert_true(correction.ignored && !correction.corrected);
    assert_true(gait_character_hash(s.client.character) == hash);
    close_session(&s);
}

static int count_events(const gait_character *character, gait_event_type type)
{
    uint32_t count = 0;
    int found = 0;
    const gait_event *events = gait_character_events(character, &count);
    for (uint32_t i = 0; i < count; i++) found += events[i].type == (uint32_t)type;
    return found;
}

/* Falls through a trigger, and is then told that it had started higher. Returns how often it entered. */
static int fall_with_a_correction(test_heap *heap)
{
    gait_world_def world_def = gait_world_defaults();
    world_def.allocator = test_heap_allocator(heap);
    gait_shape_def trigger = gait_shape_defaults();
    trigger.flags = GAIT_SHAPE_TRIGGER;
    trigger.transform.position.y = -1;
    gait_character_def def = gait_character_defaults();
    def.position.y = 0.05f;
    gait_world *world = NULL;
    gait_character *character = NULL;
    gait_predictor *predictor = NULL;
    while (!world) world = gait_world_create(&world_def, NULL);
    while (!gait_world_add_shape(world, &trigger, NULL)) continue;
    while (!character) character = gait_character_create(world, &def, NULL);
    while (!predictor) predictor = gait_predictor_create(character, NULL, NULL);
    snapshot start;
    assert_true(gait_character_save(character, start.bytes, sizeof start.bytes, &start.size, NULL));

    const gait_intent intent = gait_intent_defaults();
    int entered = 0, left = 0;
    for (uint64_t tick = 1; tick < 90; tick++) {
        while (!gait_world_step(world, NULL)) continue;
        while (!gait_character_step(character, &intent, NULL)) continue;
        while (!gait_predictor_record(predictor, tick, &intent, NULL)) continue;
        uint64_t hash = gait_character_hash(character);
        while (tick == 30 && !gait_predictor_correct(predictor, 2, start.bytes, start.size, NULL, NULL))
            assert_true(gait_character_hash(character) == hash);
        assert_int_equal(gait_character_hash(character) != hash, tick == 30);
        entered += count_events(character, GAIT_EVENT_TRIGGER_ENTERED);
        left += count_events(character, GAIT_EVENT_TRIGGER_LEFT);
    }
    assert_int_equal(entered, left);
    gait_predictor_destroy(predictor);
    gait_character_destroy(character);
    gait_world_destroy(world);
    assert_int_equal(heap->live_blocks, 0);
    return entered;
}

TEST(events_fire_once_whichever_allocation_fails)
{
    test_heap heap = {0};
    assert_int_equal(fall_with_a_correction(&heap), 1);
    for (size_t calls = heap.calls, failing = 1; failing <= calls; failing++) {
        heap = (test_heap){.fail_at = failing};
        assert_int_equal(fall_with_a_correction(&heap), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_undisturbed_character_is_never_corrected),
        cmocka_unit_test(one_replay_arrives_at_exactly_the_servers_state),
        cmocka_unit_test(the_drawn_pose_catches_up),
        cmocka_unit_test(stale_early_and_damaged_snapshots_change_nothing),
        cmocka_unit_test(events_fire_once_whichever_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
