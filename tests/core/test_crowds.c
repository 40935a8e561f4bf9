/* Characters that block and push each other. */
#include "support/motion.h"
#include "support/random.h"

#include <pthread.h>

enum { MOST = 40, MOST_THREADS = 4 };
#define WIDTH 0.6f
/* Bodies see each other as of the tick's start, so two at 4 m/s may close by this much unseen. */
#define SQUEEZE 0.14f

/* Its first member is the playground's own. */
typedef struct crowd {
    playground ground;
    gait_character *members[MOST];
    gait_intent intents[MOST];
    int count;
} crowd;

static crowd crowd_of_one(void)
{
    crowd c = {.ground = playground_with_character(NULL, 60), .intents[0] = gait_intent_defaults(), .count = 1};
    c.members[0] = c.ground.character;
    return c;
}

static void join(crowd *c, gait_vec3 position)
{
    gait_character_def def = gait_character_defaults();
    def.position = position;
    c->intents[c->count] = gait_intent_defaults();
    c->members[c->count] = gait_character_create(c->ground.world, &def, NULL);
    assert_non_null(c->members[c->count++]);
}

static void disperse(crowd *c)
{
    for (int i = 1; i < c->count; i++) gait_character_destroy(c->members[i]);
    playground_close(&c->ground);
}

static gait_vec3 feet_of(const crowd *c, int member)
{
    return body_of(c->members[member]).position;
}

static float deepest_overlap(const crowd *c)
{
    float deepest = 0;
    for (int i = 0; i < c->count; i++)
        for (int j = 0; j < i; j++) {
            gait_vec3 apart = v3_sub(feet_of(c, i), feet_of(c, j));
            apart.y = fmaxf(fabsf(apart.y) - (1.8f - WIDTH), 0);
            deepest = fmaxf(deepest, WIDTH - v3_length(apart));
        }
    return deepest;
}

typedef struct share {
    crowd *crowd;
    int first, stride;
    bool failed;
} share;

static void *step_share(void *context)
{
    share *s = context;
    for (int i = s->first; i >= 0 && i < s->crowd->count; i += s->stride)
        s->failed |= !gait_character_step(s->crowd->members[i], &s->crowd->intents[i], NULL);
    return NULL;
}

enum { FORWARDS = 0, BACKWARDS = -1 };

/* `how` is an order, or a number of threads. */
static void tick(crowd *c, int how)
{
    assert_true(gait_world_step(c->ground.world, NULL));
    share shares[MOST_THREADS] = {0};
    shares[0] = how == BACKWARDS ? (share){c, c->count - 1, -1, false} : (share){c, 0, 1, false};
    pthread_t threads[MOST_THREADS];
    if (how <= 0) step_share(&shares[0]);
    for (int i = 0; i < how; i++) {
        shares[i] = (share){c, i, how, false};
        assert_int_equal(pthread_create(&threads[i], NULL, step_share, &shares[i]), 0);
    }
    for (int i = 0; i < how; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < MOST_THREADS; i++) assert_false(shares[i].failed);
}

/* Returns the deepest overlap on the way. */
static float play(crowd *c, int ticks)
{
    float deepest = 0;
    for (int i = 0; i < ticks; i++) {
        tick(c, FORWARDS);
        deepest = fmaxf(deepest, deepest_overlap(c));
    }
    return deepest;
}

TEST(two_that_meet_head_on_stop_and_do_not_tremble)
{
    for (int speed = 1; speed <= 64; speed *= 4) {
        crowd c = crowd_of_one();
        join(&c, v3(3.1f, 0, 0));
        c.intents[0] = intent_of_velocity(v3((float)speed, 0, 0));
        c.intents[1] = intent_of_velocity(v3((float)-speed, 0, 0));
        assert_between(play(&c, 120), 0, 0.001);
        gait_vec3 stopped = feet_of(&c, 0);
        assert_between(feet_of(&c, 1).x - stopped.x, WIDTH, WIDTH + 0.06);
        for (int i = 0; i < 5; i++) {
            play(&c, 1);
            assert_vec_near(feet_of(&c, 0), stopped, 0.001);
        }
        gait_event hit;
        assert_int_equal(count_events(c.members[0], GAIT_EVENT_HIT, &hit), 1);
        assert_int_equal(hit.hit.kind, GAIT_HIT_CHARACTER);
        assert_int_equal(hit.hit.key, gait_character_key(c.members[1]));
        disperse(&c);
    }
}

/* How far one at rest is moved by another that walks into it for two seconds. */
static float pushed_by(const char *setting, double value)
{
    crowd c = crowd_of_one();
    playground_set(&c.ground, setting, value);
    join(&c, v3(1, 0, 0));
    c.intents[0] = intent_of_velocity(v3(4, 0, 0));
    play(&c, 120);
    float pushed = feet_of(&c, 1).x - 1;
    disperse(&c);
    return pushed;
}

TEST(pushing_follows_the_settings)
{
    assert_near(pushed_by("body.push", 0), 0, 1e-6);
    assert_near(pushed_by("body.solid", false), 0, 1e-6);
    float even = pushed_by("body.push", 0.5);
    assert_between(even, 2, 4);
    assert_between(pushed_by("body.mass", 800), even + 0.5, 8);
    assert_between(pushed_by("body.mass", 8), 0.1, even - 1);
}

TEST(a_queue_pressed_against_a_thin_wall_stays_apart_and_out_of_it)
{
    crowd c = crowd_of_one();
    playground_add(&c.ground, playground_box(v3(0.02f, 3, 9), v3(6.01f, 1.5f, 0)));
    for (int i = 1; i < 6; i++) join(&c, v3((float)i, 0, 0));
    for (int i = 0; i < 5; i++) c.intents[i] = intent_of_velocity(v3(4, 0, 0));
    assert_between(play(&c, 240), 0, 0.001);
    assert_between(feet_of(&c, 5).x, 5.67, 5.7);
    disperse(&c);
}

TEST(many_put_on_one_spot_spread_out_and_come_to_rest)
{
    crowd c = crowd_of_one();
    while (c.count < 12) join(&c, v3(0, 0, 0));
    play(&c, 120);
    gait_vec3 settled = feet_of(&c, 5);
    assert_between(play(&c, 60), 0, 0.001);
    assert_vec_near(feet_of(&c, 5), settled, 0.001);
    for (int i = 0; i < c.count; i++) assert_between(v3_length(feet_of(&c, i)), 0, 3);
    disperse(&c);
}

TEST(neighbours_on_a_fast_turning_deck_keep_their_seats)
{
    crowd c = crowd_of_one();
    glider deck = {playground_add(&c.ground, playground_box(v3(8, 0.2f, 8), v3(20, 0.9f, 0))), {30, 3, 0}, {0, 90, 0}};
    for (int i = 0; i < 3; i++) join(&c, v3(21 + 0.65f * (float)i, 1.01f, 0));
    for (int i = 0; i < 60; i++) {
        glider_move(c.ground.world, &deck);
        assert_between(play(&c, 1), 0, 0.001);
    }
    for (int i = 0; i < 3; i++) assert_vec_near(feet_of(&c, i + 1), v3(50, 4.015f, -1 - 0.65f * (float)i), 0.02);
    disperse(&c);
}

/* Forty mill about a pen 7 m square with a turntable in it. Returns the deepest overlap. */
static float mill_about(int how, gait_vec3 ends[MOST])
{
    crowd c = crowd_of_one();
    for (int side = -1; side <= 1; side += 2) {
        playground_add(&c.ground, playground_box(v3(0.02f, 20, 8), v3(3.51f * (float)side, 10, 0)));
        playground_add(&c.ground, playground_box(v3(8, 20, 0.02f), v3(0, 10, 3.51f * (float)side)));
    }
    glider table = {playground_add(&c.ground, playground_box(v3(2, 0.2f, 2), v3(1.8f, 0, 1.8f))), .spin.y = 60};
    for (int cell = 0; c.count < MOST; cell++) {
        int row = cell / 7;
        if (cell != 24) join(&c, v3((float)(cell % 7 - 3), 0.12f, (float)(row - 3)));
    }
    uint64_t seed = 3;
    float deepest = 0;
    for (int t = 0; t < 300; t++) {
        for (int i = t % 20; i < MOST; i += 20)
            c.intents[i].command = gait_command_make(0, 1, random_between(&seed, -180, 180), 0,
                                                     random_chance(&seed, 0.1f) ? GAIT_BUTTON_JUMP : 0);
        glider_move(c.ground.world, &table);
        tick(&c, how);
        deepest = fmaxf(deepest, deepest_overlap(&c));
        for (int i = 0; i < MOST; i++) {
            ends[i] = feet_of(&c, i);
            assert_between(v3_largest(v3_level(ends[i])), 0, 3.2);
            assert_between(ends[i].y, 0, 4);
        }
    }
    disperse(&c);
    return deepest;
}

TEST(a_crowd_ends_on_the_same_bits_in_any_order_and_on_any_number_of_threads)
{
    gait_vec3 first[MOST], again[MOST];
    assert_between(mill_about(FORWARDS, first), 0, SQUEEZE);
    const int ways[] = {BACKWARDS, 1, 2, MOST_THREADS};
    for (int i = 0; i < 4; i++) {
        mill_about(ways[i], again);
        assert_memory_equal(first, again, sizeof first);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_that_meet_head_on_stop_and_do_not_tremble),
        cmocka_unit_test(pushing_follows_the_settings),
        cmocka_unit_test(a_queue_pressed_against_a_thin_wall_stays_apart_and_out_of_it),
        cmocka_unit_test(many_put_on_one_spot_spread_out_and_come_to_rest),
        cmocka_unit_test(neighbours_on_a_fast_turning_deck_keep_their_seats),
        cmocka_unit_test(a_crowd_ends_on_the_same_bits_in_any_order_and_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
