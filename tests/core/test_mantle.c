/* Mantling and vaulting, beyond what tests/scenarios shows: limits, odd shapes, and being interrupted. */
#include "support/lane.h"
#include "support/playground.h"

typedef struct attempt {
    gait_pose end;
    gait_event event; /* of type 0 if it took hold of nothing */
    int holds;
} attempt;

static playground climber(const char *style, float rate)
{
    playground ground = playground_with_character(style, rate);
    playground_set(&ground, "mantle.max_height", 1.5);
    playground_set(&ground, "jump.height", 1);
    return ground;
}

/* Its face is 1 m ahead of the origin. */
static gait_shape_id add_wall(playground *ground, float height, float depth)
{
    return playground_add(ground, playground_box(v3(60, height, depth), v3(0, height / 2, -1 - depth / 2)));
}

static gait_intent heading_at(float heading, uint32_t buttons)
{
    gait_intent intent = gait_intent_defaults();
    intent.command = gait_command_make(0, 1, heading, 0, buttons);
    return intent;
}

/* Runs up and jumps, and lets go of the keys once it has hold. */
static attempt jump_at(playground *ground, float heading, float seconds)
{
    attempt a = {0};
    playground_drive(ground, heading_at(heading, 0), 1);
    for (long i = lroundf(seconds * ground->tick_rate); i > 0; i--) {
        a.end = playground_drive(ground, a.holds ? gait_intent_defaults() : heading_at(heading, GAIT_BUTTON_JUMP), 0);
        a.holds += playground_count_events(ground, GAIT_EVENT_MANTLED, &a.event) +
                   playground_count_events(ground, GAIT_EVENT_VAULTED, &a.event);
    }
    return a;
}

static void check_height(const char *style, float rate, float heading, float height, bool reached)
{
    playground ground = climber(style, rate);
    add_wall(&ground, height, 5);
    attempt a = jump_at(&ground, heading, 2);
    assert_int_equal(a.holds, reached);
    assert_true(a.end.grounded);
    assert_near(a.end.feet.y, reached ? height + 0.01 : 0.01, 0.002);
    if (reached) {
        assert_between(a.event.amount, 0, 1.502);
        assert_near(a.event.hit.point.y, height, 1e-4);
        assert_vec_near(a.event.hit.normal, v3(0, 0, 1), 1e-3);
        assert_near(a.end.feet.z, -1.3, 0.002);
    }
    playground_close(&ground);
}

TEST(the_reach_is_measured_from_the_feet)
{
    EACH(rate, 10, 30, 60, 240)
    EACH(heading, 0, 17, -50)
    EACH(height, 1, 1.3f, 2, 2.5f, 2.52f)
    {
        check_height("plain", *rate, *heading, *height, *height < 2.51f);
        check_height("adventure", *rate, *heading, *height, *height < 2.51f);
    }
    check_height("plain", 60, 65, 2, false);
}

TEST(it_is_off_unless_set_and_needs_a_jump)
{
    playground ground = playground_with_character("plain", 60);
    add_wall(&ground, 1.3f, 5);
    assert_int_equal(jump_at(&ground, 0, 2).holds, 0);
    playground_set(&ground, "mantle.max_height", 1.5);
    assert_near(playground_drive(&ground, heading_at(0, 0), 1).feet.y, 0.01, 0.002);
    assert_int_equal(playground_drive(&ground, intent_of_keys(0, 0, GAIT_BUTTON_JUMP), 0.3f).stance,
                     GAIT_STANCE_JUMPING);
    assert_near(playground_drive(&ground, intent_of_keys(0, -1, 0), 1).feet.y, 0.01, 0.002);
    playground_close(&ground);
}

TEST(thin_obstacles_are_vaulted_and_thick_ones_stood_on)
{
    EACH(rate, 10, 30, 60, 240)
    EACH(depth, 0.002f, 0.1f, 0.44f, 0.47f)
    {
        playground ground = climber("plain", *rate);
        add_wall(&ground, 1.4f, *depth);
        attempt a = jump_at(&ground, 20, 2);
        bool thin = *depth < 0.45f;
        assert_int_equal(a.event.type, thin ? GAIT_EVENT_VAULTED : GAIT_EVENT_MANTLED);
        assert_near(a.end.feet.y, thin ? 0.01 : 1.41, 0.002);
        assert_true(!thin || a.end.feet.z < -1.3f - *depth);
        playground_close(&ground);
    }
}

TEST(the_body_must_fit_on_top)
{
    EACH(width, 0.2f, 0.35f)
    {
        playground ground = climber("plain", 60);
        add_wall(&ground, 2, 5);
        playground_add(&ground, playground_box(v3(60, 9, 1), v3(0, 0, -1.5f - *width)));
        assert_near(jump_at(&ground, 0, 2).end.feet.y, *width > 0.3f ? 2.01 : 0.01, 0.002);
        playground_close(&ground);
    }
    EACH(room, 1.79f, 1.83f)
    {
        playground ground = climber("plain", 60);
        add_wall(&ground, 2, 5);
        playground_add(&ground, playground_box(v3(60, 1, 20), v3(0, 2.5f + *room, 0)));
        assert_int_equal(jump_at(&ground, 0, 2).holds, *room > 1.8f);
        playground_close(&ground);
    }
}

/* Whether it gets on to a mesh with this side view, which starts 1 m ahead. */
static bool gets_over(const lane_point *points, size_t count, float cell)
{
    lane l = lane_open(60);
    lane_set(&l, "mantle.max_height", 1.5);
    lane_add_profile(&l, points, count, cell);
    lane_start(&l, v3(0.13f, 0, 0));
    lane_go(&l, 2, 0, 0.5f, 0);
    gait_vec3 end = lane_go(&l, 2, 10, 2.5f, GAIT_BUTTON_JUMP).end;
    lane_close(&l);
    return end.z > 2;
}

#define GETS_OVER(cell, ...) \
    gets_over((const lane_point[]){{-5, 0}, {1, 0}, __VA_ARGS__}, 2 + COUNT_OF(((const lane_point[]){__VA_ARGS__})), \
              cell)

TEST(any_mesh_with_a_walkable_top_will_do)
{
    EACH(cell, 0.15f, 100)
    {
        assert_true(GETS_OVER(*cell, {1, 2}, {9, 2}));
        assert_true(GETS_OVER(*cell, {1.4f, 2}, {9, 2}));                   /* leaning back */
        assert_true(GETS_OVER(*cell, {0.7f, 2}, {9, 2}));                   /* overhanging */
        assert_true(GETS_OVER(*cell, {1, 1.9f}, {1.06f, 2}, {9, 2}));       /* bevelled */
        assert_true(GETS_OVER(*cell, {1, 2}, {5, 5}, {9, 5}));              /* rising at 37 degrees */
        assert_true(GETS_OVER(*cell, {1, 2}, {4, 0}, {9, 0}));              /* falling at 34 */
        assert_true(GETS_OVER(*cell, {1, 2}, {1, 0}, {9, 0}));              /* a sheet */
        assert_false(GETS_OVER(*cell, {1, 4}, {9, 4}));                     /* seams, but no top in reach */
        assert_false(GETS_OVER(*cell, {4, 5}, {9, 5}));                     /* a steep bank */
        assert_false(GETS_OVER(*cell, {1, 2}, {4, 6}, {9, 6}));             /* a steep roof */
        assert_false(GETS_OVER(*cell, {1, 2}, {1.05f, 2}, {4, 6}, {9, 6})); /* ...with a gutter */
        assert_false(GETS_OVER(*cell, {1, 2}, {2.2f, 0}, {9, 0}));          /* ...or falling away */
    }
}

TEST(stairs_are_not_mantled)
{
    EACH(rate, 30, 60, 240)
    {
        playground ground = climber("adventure", *rate);
        for (int i = 1; i < 40; i++)
            playground_add(&ground, playground_box(v3(4, 0.36f * (float)i, 0.3f), v3(0, 0, -0.3f * (float)i - 1)));
        assert_int_equal(jump_at(&ground, 0, 1.5f).holds, 0);
        playground_close(&ground);
    }
}

TEST(the_pose_gives_the_ledge_and_a_progress_through_an_origin_shift)
{
    playground ground = climber("adventure", 60);
    add_wall(&ground, 2, 5);
    jump_at(&ground, 0, 0.3f);
    assert_true(gait_world_shift_origin(ground.world, v3(0, 0, 64), NULL));
    float progress = 0;
    gait_pose pose = playground_pose(&ground);
    for (; pose.stance == GAIT_STANCE_MANTLING; pose = playground_drive(&ground, gait_intent_defaults(), 0)) {
        assert_true(pose.progress > progress);
        progress = pose.progress;
        assert_vec_near(pose.ledge_point, v3(0, 2, -65), 1e-3);
        assert_vec_near(pose.ledge_normal, v3(0, 0, 1), 1e-4);
    }
    assert_true(progress == 1 && pose.progress == 0 && pose.grounded);
    playground_close(&ground);
}

TEST(it_falls_if_the_ledge_goes_or_the_way_is_blocked_or_it_is_hit)
{
    EACH(rate, 30, 60, 240)
    EACH(mishap, 0, 1, 2)
    {
        playground ground = climber("adventure", *rate);
        gait_shape_id wall = add_wall(&ground, 2.4f, 5);
        assert_int_equal(jump_at(&ground, 0, 0.3f).end.stance, GAIT_STANCE_MANTLING);
        gait_intent intent = gait_intent_defaults();
        if (*mishap == 0) assert_true(gait_world_remove_shape(ground.world, wall, NULL));
        if (*mishap == 1) playground_add(&ground, playground_box(v3(9, 1, 9), v3(0, 4.2f, 0)));
        if (*mishap == 2) intent.impulse = v3(0, 0, 2);
        playground_drive(&ground, intent, 0);
        gait_pose end = playground_drive(&ground, gait_intent_defaults(), 1.5f);
        assert_int_equal(end.stance, GAIT_STANCE_STANDING);
        assert_near(end.feet.y, 0.01, 0.002);
        playground_close(&ground);
    }
}

TEST(a_moving_ledge_carries_the_climb)
{
    EACH(rate, 30, 60, 240)
    EACH(way, -1, 1)
    {
        playground ground = climber("plain", *rate);
        gait_shape_id wall = add_wall(&ground, 2.4f, 6);
        gait_pose pose = jump_at(&ground, 0, 0.4f).end;
        gait_transform at = {v3(0, 1.2f, -4), q_identity()};
        for (int tick = 1; tick < (int)*rate; tick++) {
            float t = (float)tick / *rate;
            at = (gait_transform){v3(5 * t, 1.2f + *way * t, -4 + *way * 3 * t), gait_quat_turn(v3(0, 1, 0), 60 * t)};
            assert_true(gait_world_move_shape(ground.world, wall, &at, NULL));
            pose = playground_drive(&ground, gait_intent_defaults(), 0);
        }
        assert_true(pose.grounded);
        assert_vec_near(q_rotate(q_inverse(at.rotation), v3_sub(pose.feet, at.position)), v3(0, 1.21f, 2.7f), 0.01);
        playground_close(&ground);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reach_is_measured_from_the_feet),
        cmocka_unit_test(it_is_off_unless_set_and_needs_a_jump),
        cmocka_unit_test(thin_obstacles_are_vaulted_and_thick_ones_stood_on),
        cmocka_unit_test(the_body_must_fit_on_top),
        cmocka_unit_test(any_mesh_with_a_walkable_top_will_do),
        cmocka_unit_test(stairs_are_not_mantled),
        cmocka_unit_test(the_pose_gives_the_ledge_and_a_progress_through_an_origin_shift),
        cmocka_unit_test(it_falls_if_the_ledge_goes_or_the_way_is_blocked_or_it_is_hit),
        cmocka_unit_test(a_moving_ledge_carries_the_climb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
