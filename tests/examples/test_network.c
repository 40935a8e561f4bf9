/* The client and server example, over real sockets. Each side waits for all that the other has sent,
 * so nothing depends on the time of day. */
#include "client.h"
#include "math/vec.h"
#include "server.h"
#include "support/check.h"
#include "support/random.h"

#include <stdlib.h>

enum { SECOND = ARENA_TICK_RATE, MS_150 = 9, LAST_EVENT = GAIT_EVENT_VAULTED, LONGEST_MATCH = 40 * SECOND };

typedef struct match {
    udp_link links[3]; /* the server's, the client's and a stranger's */
    server server;
    client client;
    gait_input input;
    uint64_t predicted[LONGEST_MATCH]; /* the client's hash after each tick, as it was first played */
    uint32_t right, wrong;             /* of those, by the server's own */
    int told[LAST_EVENT + 1], happened[LAST_EVENT + 1];
    int on_lift, on_turntable;
    float longest_stride, longest_pan; /* of the drawn feet and eye, in a frame */
    float widest_turn;                 /* of the view */
} match;

static void count_events(int counts[], const gait_event *events, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (events[i].type <= LAST_EVENT) counts[events[i].type]++;
}

static void play_server(match *m)
{
    m->links[0].expected = m->links[1].sent + m->links[2].sent;
    gait_error error = {0};
    if (!server_tick(&m->server, &error)) fail_msg("%s", error.message);
    const gait_motor *motor = gait_character_motor(m->server.player);
    uint32_t count = 0;
    const gait_event *events = gait_motor_events(motor, &count);
    count_events(m->happened, events, count);
    gait_motor_state body = gait_motor_state_empty();
    assert_true(gait_motor_get_state(motor, &body, NULL));
    m->on_lift += body.ground.shape == m->server.level.lift;
    m->on_turntable += body.ground.shape == m->server.level.turntable;
    uint64_t predicted = m->predicted[m->server.level.tick];
    if (predicted) ++*(predicted == gait_character_hash(m->server.player) ? &m->right : &m->wrong);
}

static void play_client(match *m)
{
    gait_player *player = m->client.player;
    gait_pose poses[2] = {gait_pose_empty(), gait_pose_empty()};
    gait_view views[2] = {gait_view_empty(), gait_view_empty()};
    uint32_t before = m->client.level.tick, count = 0;
    gait_error error = {0};
    m->links[1].expected = m->links[0].sent;
    assert_true(gait_player_pose(player, &poses[0]) && gait_player_view(player, &views[0]));
    if (!client_tick(&m->client, &m->input, &error)) fail_msg("%s", error.message);
    assert_true(gait_player_pose(player, &poses[1]) && gait_player_view(player, &views[1]));
    assert_true(m->client.level.tick < LONGEST_MATCH);
    m->predicted[m->client.level.tick] = gait_character_hash(gait_player_character(player));
    const gait_event *events = gait_player_events(player, &count);
    count_events(m->told, events, count);
    if (m->client.level.tick != before + 1) return;
    m->longest_stride = f_max(m->longest_stride, v3_length(v3_sub(poses[1].feet, poses[0].feet)));
    m->widest_turn = f_max(m->widest_turn, f_abs(gait_wrap_angle(views[1].yaw - views[0].yaw)));
    m->longest_pan = f_max(m->longest_pan, v3_length(v3_sub(views[1].eye, views[0].eye)));
}

static void play(match *m, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play_server(m);
        play_client(m);
    }
}

/* Returns once the client has joined and is in step. */
static match *open_match(uint32_t delay, uint64_t seed)
{
    match *m = calloc(1, sizeof *m);
    link_weather down = {delay, 2, 0.05f, 0.05f, seed}, up = down;
    up.seed = ~seed;
    assert_true(link_open(&m->links[0], 0, down) && link_open(&m->links[1], m->links[0].port, up) &&
                link_open(&m->links[2], m->links[0].port, (link_weather){0}));
    assert_true(server_open(&m->server, &m->links[0], NULL) && client_open(&m->client, &m->links[1], NULL));
    m->input = gait_input_defaults();
    play(m, 2 * SECOND);
    assert_true(m->client.heard);
    m->server.guessed = m->right = m->wrong = 0;
    return m;
}

static void close_match(match *m)
{
    client_close(&m->client);
    server_close(&m->server);
    for (int i = 0; i < 3; i++) link_close(&m->links[i]);
    free(m);
}

/* Changes the command in every tick, and stays about where it is. Returns how often it pressed jump. */
static int fidget(match *m, int seconds, uint64_t seed)
{
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        m->input.stick_right = 0.4f * gait_sin(12.0f * (float)tick);
        m->input.mouse_right = random_between(&seed, -3, 3);
        gait_input_set(&m->input, GAIT_ACTION_JUMP, tick % (2 * SECOND) < 8);
        play(m, 1);
        gait_input_next_frame(&m->input);
    }
    m->input = gait_input_defaults();
    return (seconds + 1) / 2;
}

static void walk_to_turntable(match *m)
{
    m->input.keys_forward = 1;
    play(m, 95);
    m->input.keys_forward = 0;
}

static void assert_in_step(match *m)
{
    uint32_t corrections = m->client.corrections;
    m->right = m->wrong = 0;
    fidget(m, 2, 1);
    assert_int_equal(m->client.corrections, corrections);
    assert_true(m->right > SECOND && !m->wrong);
}

TEST(an_undisturbed_player_is_never_corrected_on_a_lift_or_a_turntable)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        match *m = open_match(seed % 4 ? MS_150 : MS_150 / 2, seed);
        int jumps = fidget(m, 6, seed);
        walk_to_turntable(m);
        jumps += fidget(m, 8, seed);
        play(m, SECOND);
        assert_true(m->on_lift > 4 * SECOND && m->on_turntable > 4 * SECOND && m->right > 15 * SECOND);
        assert_int_equal(m->client.corrections + m->wrong + m->server.guessed, 0);
        assert_true(m->client.level.tick - m->client.heard > MS_150);
        assert_int_equal(m->told[GAIT_EVENT_JUMPED], jumps);
        assert_int_equal(m->told[GAIT_EVENT_TRIGGER_ENTERED], 1);
        assert_memory_equal(m->told, m->happened, sizeof m->told);
        close_match(m);
    }
}

TEST(a_knock_back_takes_one_correction_which_is_drawn_smoothly)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        match *m = open_match(MS_150, seed);
        if (seed % 2) walk_to_turntable(m);
        play(m, 2 * SECOND);
        m->longest_stride = m->longest_pan = m->widest_turn = 0;
        m->server.knock = v3(6, 4, 0);
        play(m, SECOND);
        assert_int_equal(m->client.corrections, 1);
        assert_true(m->wrong > MS_150);
        /* Shown at once, it would be about two metres; and off the turntable, 15 degrees. */
        assert_between(m->longest_stride, 0.1, 0.6);
        assert_between(m->longest_pan, 0.05, 0.7);
        assert_between(m->widest_turn, 0, 3);
        assert_in_step(m);
        close_match(m);
    }
}

/* A knock in every tick, so that each jump, and the way through the gate, is replayed many times. */
TEST(events_fire_once_however_often_their_ticks_are_replayed)
{
    match *m = open_match(MS_150, 3);
    for (int tick = 0; tick < 8 * SECOND; tick++) {
        m->server.knock = v3(tick % 2 ? 0.02f : -0.02f, 0, 0);
        m->input.keys_forward = tick < 95;
        gait_input_set(&m->input, GAIT_ACTION_JUMP, tick > 3 * SECOND && tick % (2 * SECOND) < 5);
        play(m, 1);
        gait_input_next_frame(&m->input);
    }
    assert_true(m->client.corrections > 3 * SECOND);
    assert_int_equal(m->told[GAIT_EVENT_JUMPED], 2);
    assert_int_equal(m->told[GAIT_EVENT_LANDED], m->happened[GAIT_EVENT_LANDED]);
    assert_int_equal(m->told[GAIT_EVENT_TRIGGER_ENTERED], 1);
    assert_int_equal(m->told[GAIT_EVENT_TRIGGER_LEFT], 1);
    close_match(m);
}

TEST(a_shove_from_the_guard_converges)
{
    match *m = open_match(MS_150, 4);
    m->input.keys_forward = -1;
    play(m, SECOND);
    m->input.keys_forward = 0;
    play(m, SECOND);
    gait_pose pose = gait_pose_empty();
    assert_true(gait_player_pose(m->client.player, &pose));
    m->server.guard_mark = pose.feet;
    play(m, 8 * SECOND);
    assert_true(m->client.corrections > 0);
    assert_true(gait_character_pose(m->client.level.guard, 1, &pose, NULL));
    assert_vec_near(pose.feet, m->server.guard_mark, 0.1);
    m->server.guard_mark = v3(8, 0, 8);
    play(m, 3 * SECOND);
    assert_in_step(m);
    close_match(m);
}

TEST(it_recovers_from_a_blackout_and_from_a_stalled_client)
{
    match *m = open_match(MS_150, 5);
    m->links[0].weather.loss = m->links[1].weather.loss = 1;
    fidget(m, 3, 2);
    m->links[0].weather.loss = m->links[1].weather.loss = 0.05f;
    fidget(m, 2, 3);
    assert_true(m->server.guessed > SECOND && m->client.corrections > 0);
    assert_in_step(m);

    m->links[1].weather.loss = 1;
    fidget(m, 1, 5);
    m->links[1].weather.loss = 0.05f;
    fidget(m, 2, 6);
    assert_in_step(m);
    assert_true(m->client.level.tick - m->client.heard < 4 * MS_150);

    for (int tick = 0; tick < 3 * SECOND; tick++) {
        play_server(m);
        m->links[1].expected = m->links[0].sent;
        for (packet unread; link_receive(&m->links[1], &unread);) continue;
    }
    fidget(m, 2, 4);
    assert_in_step(m);
    close_match(m);
}

/* Noise; noise after a right first word; and a real packet cut short. */
static packet garbage(uint64_t *seed, const udp_link *source)
{
    packet p = {0};
    uint64_t kind = random_bits(seed) % 3;
    if (kind == 2 && source->waiting_count) {
        p = source->waiting[0];
        p.size = random_bits(seed) % p.size;
        return p;
    }
    if (kind == 1) packet_put_number(&p, arena_protocol());
    for (uint64_t words = random_bits(seed) % 200; words > 0; words--)
        packet_put_number(&p, (uint32_t)random_bits(seed));
    return p;
}

/* Through the link's own socket, but not its weather. */
static void send_garbage(udp_link *link, uint64_t *seed)
{
    static udp_link direct;
    direct.socket = link->socket;
    direct.peer = link->peer;
    direct.sent = 0;
    packet p = garbage(seed, link);
    link_send(&direct, &p);
    link->sent += direct.sent;
}

TEST(garbage_from_the_peer_or_a_stranger_changes_nothing)
{
    match *m = open_match(MS_150, 6);
    uint64_t seed = 9;
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        for (int i = 0; i < 3; i++) send_garbage(&m->links[i], &seed);
        m->input.stick_right = 0.4f * gait_sin(12.0f * (float)tick);
        play(m, 1);
    }
    assert_int_equal(m->server.refused, 5 * SECOND);
    assert_int_equal(m->client.refused, 5 * SECOND);
    assert_int_equal(m->client.corrections + m->wrong + m->server.guessed, 0);
    close_match(m);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_undisturbed_player_is_never_corrected_on_a_lift_or_a_turntable),
        cmocka_unit_test(a_knock_back_takes_one_correction_which_is_drawn_smoothly),
        cmocka_unit_test(events_fire_once_however_often_their_ticks_are_replayed),
        cmocka_unit_test(a_shove_from_the_guard_converges),
        cmocka_unit_test(it_recovers_from_a_blackout_and_from_a_stalled_client),
        cmocka_unit_test(garbage_from_the_peer_or_a_stranger_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
