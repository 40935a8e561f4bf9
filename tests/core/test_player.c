/* Frames of every length over fixed ticks, and driving a player from code. */
#include "support/allocator.h"
#include "support/playground.h"
#include "support/random.h"

enum { UNEVEN = 0, FRAME_RATE_COUNT = 5 };
static const int frame_rates[FRAME_RATE_COUNT] = {60, 11, 144, 1000, UNEVEN};

typedef struct pacer {
    int rate;
    uint64_t seed;
    double time, seconds;
} pacer;

/* Moves on to the next frame, and is false once the time has reached `end`. */
static bool next_frame(pacer *frames, double end)
{
    double whole = frames->rate == UNEVEN ? random_between(&frames->seed, 0.0005f, 0.07f) : 1.0 / frames->rate;
    frames->seconds = fmin(whole, end - frames->time);
    frames->time += frames->seconds;
    return frames->seconds > 1e-9;
}

static gait_vec3 minus(gait_vec3 a, gait_vec3 b)
{
    return (gait_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

TEST(every_frame_rate_walks_the_same_path_and_turns_in_every_frame)
{
    for (uint32_t style = 0; gait_style_name(style); style++) {
        gait_vec3 feet = {0}, eye = {0};
        for (int i = 0; i < FRAME_RATE_COUNT; i++) {
            playground ground = playground_with_player(gait_style_name(style), 60);
            double sensitivity = 0;
            assert_true(gait_settings_get(ground.settings, "look.sensitivity", &sensitivity, NULL));
            gait_input input = input_holding(GAIT_ACTION_ORBIT);
            input.keys_forward = 1;
            bool view_turns_itself = strcmp(gait_style_name(style), "tether") == 0;
            for (pacer frames = {.rate = frame_rates[i]}; next_frame(&frames, 2.005);) {
                input.mouse_right = (float)(200 * frames.seconds);
                assert_true(gait_player_update(ground.player, &input, frames.seconds, NULL));
                if (!view_turns_itself)
                    assert_near(playground_view(&ground).yaw, 200 * sensitivity * frames.time, 0.002);
            }
            if (i == 0) feet = playground_pose(&ground).feet;
            if (i == 0) eye = playground_view(&ground).eye;
            assert_true(hypotf(feet.x, feet.z) > 2);
            assert_vec_near(playground_pose(&ground).feet, feet, 0.001);
            assert_vec_near(playground_view(&ground).eye, eye, 0.001);
            playground_close(&ground);
        }
    }
}

TEST(body_and_camera_move_evenly_at_every_frame_rate)
{
    for (uint32_t style = 0; gait_style_name(style); style++) {
        for (int i = 0; i < FRAME_RATE_COUNT; i++) {
            playground ground = playground_with_player(gait_style_name(style), 60);
            gait_input input = input_holding(GAIT_ACTION_FORWARD);
            for (int n = 0; n < 8; n++) assert_true(gait_player_update(ground.player, &input, 0.25, NULL));
            gait_pose start = playground_pose(&ground);
            gait_vec3 eye = playground_view(&ground).eye;
            assert_true(start.velocity.z < -1.3f);
            for (pacer frames = {.rate = frame_rates[i]}; next_frame(&frames, 0.5);) {
                assert_true(gait_player_update(ground.player, &input, frames.seconds, NULL));
                gait_vec3 travel = {0, 0, start.velocity.z * (float)frames.time};
                assert_vec_near(minus(playground_pose(&ground).feet, start.feet), travel, 1e-4);
                assert_vec_near(minus(playground_view(&ground).eye, eye), travel, 1e-4);
            }
            playground_close(&ground);
        }
    }
}

TEST(each_event_is_read_exactly_once)
{
    for (int i = 0; i < FRAME_RATE_COUNT; i++) {
        playground ground = playground_with_player(NULL, 60);
        gait_input input = gait_input_defaults();
        int jumps = 0, landings = 0;
        pacer frames = {.rate = frame_rates[i]};
        for (int tap = 1; tap <= 3; tap++) {
            input.presses[GAIT_ACTION_JUMP] = 1;
            for (; next_frame(&frames, tap * 1.107); gait_input_next_frame(&input)) {
                assert_true(gait_player_update(ground.player, &input, frames.seconds, NULL));
                jumps += playground_count_events(&ground, GAIT_EVENT_JUMPED, NULL);
                landings += playground_count_events(&ground, GAIT_EVENT_LANDED, NULL);
            }
        }
        assert_true(jumps == 3 && landings == 3);
        playground_close(&ground);
    }
}

/* The floor rises at 1 m/s and turns at 90 degrees a second, about a point 5 m from the rider. */
static void ride_for_a_frame(playground *ground, gait_shape_id lift, const gait_frame *frame)
{
    gait_input input = gait_input_defaults();
    assert_true(gait_player_begin_frame(ground->player, &input, frame, NULL));
    for (uint32_t tick = 0; tick < frame->ticks; tick++) {
        float time = (float)(gait_world_tick(ground->world) + 1) / ground->tick_rate;
        gait_transform to = {{5, time - 0.5f, 0}, gait_quat_turn((gait_vec3){0, 1, 0}, 90 * time)};
        assert_true(gait_world_move_shape(ground->world, lift, &to, NULL));
        assert_true(gait_world_step(ground->world, NULL) && gait_player_step(ground->player, NULL));
    }
    assert_true(gait_player_end_frame(ground->player, frame->fraction, NULL));
}

static gait_vec3 seen_from(gait_transform shape, gait_vec3 point)
{
    shape.rotation.w = -shape.rotation.w;
    return gait_quat_rotate(shape.rotation, minus(point, shape.position));
}

TEST(rider_and_camera_do_not_tremble_on_a_turning_lift)
{
    for (int i = 0; i < 2 * FRAME_RATE_COUNT; i++) {
        playground ground = playground_with_player(i % 2 ? "souls" : "fps", 30);
        assert_true(gait_world_remove_shape(ground.world, ground.floor, NULL));
        gait_shape_id lift = playground_add(&ground, playground_box((gait_vec3){20, 1, 20}, (gait_vec3){5, -0.5f, 0}));
        playground_play(&ground, gait_input_defaults(), 0);
        gait_clock clock;
        assert_true(gait_clock_init(&clock, 30, NULL));
        gait_vec3 feet = {0}, eye = {0}, target = {0};
        for (pacer frames = {.rate = frame_rates[i / 2]}; next_frame(&frames, 2.5);) {
            gait_frame frame;
            gait_transform drawn;
            assert_true(gait_clock_advance(&clock, frames.seconds, &frame, NULL));
            ride_for_a_frame(&ground, lift, &frame);
            assert_true(gait_world_shape_transform(ground.world, lift, frame.fraction, &drawn, NULL));
            if (frames.time < 1.5) {
                feet = seen_from(drawn, playground_pose(&ground).feet);
                eye = seen_from(drawn, playground_view(&ground).eye);
                target = seen_from(drawn, playground_view(&ground).target);
            }
            assert_vec_near(seen_from(drawn, playground_pose(&ground).feet), feet, 2e-4);
            assert_vec_near(seen_from(drawn, playground_view(&ground).eye), eye, 2e-4);
            assert_vec_near(seen_from(drawn, playground_view(&ground).target), target, 2e-4);
        }
        assert_vec_near(feet, ((gait_vec3){-5, 0.5f, 0}), 0.05);
        playground_close(&ground);
    }
}

TEST(the_respawn_key_returns_it_at_rest_even_after_the_origin_shifts)
{
    playground ground = playground_with_player("fps", 60);
    assert_true(gait_player_set_spawn(ground.player, (gait_vec3){7, 0, 8}, 45, (gait_vec3){0, 1, 0}, NULL));
    gait_input input = input_holding(GAIT_ACTION_FORWARD);
    playground_play(&ground, input, 1);
    gait_input_set(&input, GAIT_ACTION_JUMP, true);
    assert_vec_near(playground_play(&ground, input, 0).take_off_velocity, ((gait_vec3){0, 6, -10}), 0.001);
    assert_true(gait_world_shift_origin(ground.world, (gait_vec3){50, 0, 0}, NULL));
    gait_pose pose = playground_play(&ground, input_holding(GAIT_ACTION_RESPAWN), 0);
    assert_vec_near(pose.velocity, (gait_vec3){0}, 1e-4);
    assert_int_equal(playground_count_events(&ground, GAIT_EVENT_LANDED, NULL), 0);
    assert_true(gait_player_end_frame(ground.player, 0, NULL));
    assert_vec_near(playground_pose(&ground).feet, ((gait_vec3){-43, 0, 8}), 0.03);
    assert_vec_near(playground_view(&ground).eye, ((gait_vec3){-43, 1.6f, 8}), 0.03);
    assert_near(playground_view(&ground).yaw, 45, 1e-4);
    assert_near(playground_play(&ground, gait_input_defaults(), 0.2f).facing, 45, 1e-4);
    playground_close(&ground);
}

TEST(orders_last_as_long_as_they_should)
{
    playground ground = playground_with_player("tether", 60);
    gait_intent walk = gait_intent_defaults(), knock = walk, release = walk;
    walk.flags = GAIT_INTENT_VELOCITY | GAIT_INTENT_FACING;
    walk.velocity.x = 2;
    walk.facing = -30;
    knock.impulse.z = 2;
    assert_true(gait_player_direct(ground.player, &walk, NULL));
    assert_true(gait_player_direct(ground.player, &knock, NULL) && gait_player_direct(ground.player, &knock, NULL));
    gait_pose pose = playground_play(&ground, input_holding(GAIT_ACTION_LEFT), 1);
    assert_near(pose.feet.x, 2, 1e-3);
    assert_near(pose.feet.z, 4 * 4 / (2 * 20.0), 1e-3);
    assert_near(pose.facing, -30, 1e-4);
    assert_true(gait_player_direct(ground.player, &release, NULL));
    assert_vec_near(playground_play(&ground, gait_input_defaults(), 1).feet, pose.feet, 1e-6);
    playground_close(&ground);
}

TEST(a_pause_or_a_bad_frame_changes_nothing)
{
    playground ground = playground_with_player("souls", 60);
    gait_input input = input_holding(GAIT_ACTION_FORWARD);
    assert_true(gait_player_update(ground.player, &input, 0.21, NULL));
    gait_view before = playground_view(&ground);
    gait_error error;
    input.mouse_right = 40;
    assert_refused(gait_player_update(ground.player, &input, -1, &error), error, GAIT_ERROR_ARGUMENT, "seconds");
    assert_refused(gait_player_update(ground.player, &(gait_input){0}, 1, &error), error, GAIT_ERROR_ARGUMENT, "size");
    input.wheel = NAN;
    assert_refused(gait_player_update(ground.player, &input, 1, &error), error, GAIT_ERROR_ARGUMENT, "wheel");
    input.wheel = 0;
    input.paused = true;
    assert_true(gait_player_update(ground.player, &input, 0.1, NULL));
    gait_view after = playground_view(&ground);
    assert_memory_equal(&before, &after, sizeof before);
    assert_false(gait_player_update(NULL, &input, 0, NULL) || gait_player_view(ground.player, &(gait_view){0}));
    playground_close(&ground);
}

/* The body's size is the motor's concern, and is left alone. */
static void scramble_a_setting(gait_settings *settings, uint64_t *seed)
{
    gait_setting_info info = gait_setting_info_empty();
    assert_true(gait_setting_at((uint32_t)(random_bits(seed) % gait_setting_count()), &info, NULL));
    const double choices[] = {info.low, info.high, info.plain, round((info.slider_low + info.slider_high) / 2)};
    if (strncmp(info.name, "body.", 5) != 0)
        gait_settings_set_id(settings, info.id, choices[random_bits(seed) % 4], NULL);
}

static gait_vec3 random_vector(uint64_t *seed, float reach)
{
    gait_vec3 v;
    v.x = random_between(seed, -reach, reach);
    v.y = random_between(seed, -reach, reach);
    v.z = random_between(seed, -reach, reach);
    return v;
}

TEST(any_settings_and_input_play_on_and_stay_finite)
{
    for (uint64_t run = 0; run < 60; run++) {
        uint64_t seed = run;
        playground ground = playground_with_player(gait_style_name(run % 6), run % 5 ? 60 : 10);
        gait_input input = gait_input_defaults();
        for (int frame = 0; frame < 300; frame++) {
            scramble_a_setting(ground.settings, &seed);
            if (random_chance(&seed, 0.2f)) input.held = (uint32_t)random_bits(&seed) & 0x1FF;
            gait_vec3 mouse = random_vector(&seed, 300);
            input.mouse_right = mouse.x;
            input.mouse_up = mouse.y;
            input.wheel = mouse.z;
            gait_intent shove = gait_intent_defaults();
            shove.flags = random_chance(&seed, 0.5f) ? GAIT_INTENT_UP : 0;
            shove.up = random_vector(&seed, 1);
            shove.impulse = random_vector(&seed, random_chance(&seed, 0.1f) ? 10000 : 5);
            if (random_chance(&seed, 0.05f)) assert_true(gait_player_direct(ground.player, &shove, NULL));
            if (random_chance(&seed, 0.02f)) assert_true(gait_player_respawn(ground.player, NULL));

            gait_error error;
            if (!gait_player_update(ground.player, &input, random_between(&seed, 0, 0.05f), &error))
                fail_msg("run %d, frame %d: %s", (int)run, frame, error.message);
            gait_view view = playground_view(&ground);
            gait_pose pose = playground_pose(&ground);
            for (int i = 0; i < 16; i++) assert_true(isfinite(view.matrix[i]));
            assert_between(view.near_plane, 1e-6, 0.3);
            assert_between(pose.facing, -180, 180);
            assert_between(pose.anim_forward, 0, 2);
            assert_vec_near(pose.velocity, (gait_vec3){0}, 1e5);
        }
        playground_close(&ground);
    }
}

/* Runs at a wall and jumps, trying again any call that is refused. */
static gait_pose run_on_heap(test_heap *heap)
{
    gait_world_def def = gait_world_defaults();
    def.allocator = test_heap_allocator(heap);
    size_t fail_at = heap->fail_at;
    heap->fail_at = 0;
    playground ground = {.world = gait_world_create(&def, NULL)};
    playground_add(&ground, playground_box((gait_vec3){50, 1, 50}, (gait_vec3){0, -0.5f, 0}));
    playground_add(&ground, playground_box((gait_vec3){9, 9, 1}, (gait_vec3){0, 0, -3}));
    heap->fail_at = fail_at ? heap->calls + fail_at : 0;

    for (int attempt = 0; attempt < 2 && !ground.player; attempt++)
        ground.player = gait_player_create(ground.world, NULL, NULL);
    gait_input input = input_holding(GAIT_ACTION_FORWARD);
    input.mouse_right = 1;
    for (int tick = 0; tick < 60; tick++) {
        input.presses[GAIT_ACTION_JUMP] = tick == 20;
        assert_true(gait_player_begin_frame(ground.player, &input, NULL, NULL));
        assert_true(gait_world_step(ground.world, NULL) || gait_world_step(ground.world, NULL));
        assert_true(gait_player_step(ground.player, NULL) || gait_player_step(ground.player, NULL));
        assert_true(gait_player_end_frame(ground.player, 1, NULL) || gait_player_end_frame(ground.player, 1, NULL));
        assert_int_equal(playground_count_events(&ground, GAIT_EVENT_JUMPED, NULL), tick == 20);
    }
    gait_pose pose = playground_pose(&ground);
    playground_close(&ground);
    assert_int_equal(heap->live_blocks, 0);
    return pose;
}

TEST(each_allocation_may_fail_and_leave_no_trace)
{
    gait_pose wanted = run_on_heap(&(test_heap){0});
    size_t call = 1;
    for (;; call++) {
        test_heap heap = {.fail_at = call};
        gait_pose pose = run_on_heap(&heap);
        assert_memory_equal(&pose, &wanted, sizeof pose);
        if (!heap.failures) break;
    }
    assert_true(call > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_walks_the_same_path_and_turns_in_every_frame),
        cmocka_unit_test(body_and_camera_move_evenly_at_every_frame_rate),
        cmocka_unit_test(each_event_is_read_exactly_once),
        cmocka_unit_test(rider_and_camera_do_not_tremble_on_a_turning_lift),
        cmocka_unit_test(the_respawn_key_returns_it_at_rest_even_after_the_origin_shifts),
        cmocka_unit_test(orders_last_as_long_as_they_should),
        cmocka_unit_test(a_pause_or_a_bad_frame_changes_nothing),
        cmocka_unit_test(any_settings_and_input_play_on_and_stay_finite),
        cmocka_unit_test(each_allocation_may_fail_and_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
