/* The ODE example: Gait has no shape of its own here. */
#include "dock.h"
#include "support/check.h"

static int open_dock(void **state)
{
    static dock d;
    gait_error error;
    *state = &d;
    return !dock_open(&d, &error);
}

static int close_dock(void **state)
{
    dock_close(*state);
    return 0;
}

static gait_motor_state walk(dock *d, float speed, int ticks)
{
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_VELOCITY;
    intent.velocity.x = speed;
    for (int i = 0; i < ticks; i++) assert_true(dock_tick(d, &intent, NULL));
    return dock_walker_state(d);
}

static void start_at(dock *d, gait_vec3 position)
{
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_TELEPORT;
    intent.position = position;
    assert_true(dock_tick(d, &intent, NULL));
}

static void it_walks_over_every_kind_of_geom(void **state)
{
    const float tops[] = {[DOCK_STEP] = 0.3f, [DOCK_MOUND] = 0.5f, [DOCK_LOG] = 0.25f, [DOCK_HILL] = 1};
    float highest[DOCK_THINGS] = {0};
    for (int tick = 1; tick <= 510; tick++) {
        gait_motor_state now = walk(*state, 2, 1);
        assert_true(now.grounded);
        assert_int_equal(now.ground.kind, GAIT_HIT_HOST);
        assert_near(now.position.x, tick / 30.0, 0.02);
        assert_between(now.position.y, 0, 1.03);
        highest[now.ground.tag] = fmaxf(highest[now.ground.tag], now.position.y);
    }
    for (int thing = DOCK_STEP; thing <= DOCK_HILL; thing++) assert_between(highest[thing] - tops[thing], 0, 0.03);
    assert_int_equal(dock_walker_state(*state).ground.tag, DOCK_GROUND);
}

static void it_rides_a_body_that_starts_rises_turns_and_stops(void **state)
{
    dock *d = *state;
    dBodyID ferry = dGeomGetBody(d->geoms[DOCK_FERRY]);
    start_at(d, (gait_vec3){20, 0.21f, 0});
    float height = walk(d, 0, 30).position.y - 0.1f;
    dBodySetLinearVel(ferry, 0, 1, 3);
    dBodySetAngularVel(ferry, 0, 1, 0);
    for (int tick = 0; tick < 150; tick++) {
        if (tick == 120) {
            dBodySetLinearVel(ferry, 0, 0, 0);
            dBodySetAngularVel(ferry, 0, 0, 0);
        }
        gait_motor_state now = walk(d, 0, 1);
        dVector3 seat;
        dBodyGetRelPointPos(ferry, 1, height, 0, seat);
        assert_vec_near(now.position, ((gait_vec3){(float)seat[0], (float)seat[1], (float)seat[2]}), 0.002);
        assert_true(now.grounded && now.ground.tag == DOCK_FERRY);
    }
    assert_near(dock_walker_state(d).position.y, 2.21, 0.02);
    assert_vec_near(dock_walker_state(d).ground_velocity, ((gait_vec3){0, 0, 0}), 0);
}

static void it_pushes_a_crate_without_flinging_it_until_a_safe_stops_both(void **state)
{
    dock *d = *state;
    dBodyID crate = dGeomGetBody(d->geoms[DOCK_CRATE]);
    start_at(d, (gait_vec3){26, 0, 0});
    for (int tick = 0; tick < 360; tick++) {
        gait_motor_state now = walk(d, 2, 1);
        assert_between(dBodyGetLinearVel(crate)[0], -0.5, 2.2);
        assert_between(dBodyGetPosition(crate)[0] - now.position.x, 0.79, 2);
        assert_near(dBodyGetPosition(crate)[1], 0.5, 0.05);
    }
    assert_near(dBodyGetPosition(crate)[0], 33, 0.03);
    assert_near(dGeomGetPosition(d->geoms[DOCK_SAFE])[0], 34, 0.03);
}

static void a_resting_walker_notices_geoms_come_and_go(void **state)
{
    dock *d = *state;
    start_at(d, (gait_vec3){13, 1.01f, 0});
    assert_int_equal(walk(d, 0, 30).ground.tag, DOCK_HILL);
    assert_null(gait_ode_add(d->host, dCreateSphere(d->space, 0.1)));
    gait_ode_remove(d->host, d->geoms[DOCK_HILL]);
    dGeomSetData(d->geoms[DOCK_HILL], d);
    assert_between(walk(d, 0, 60).position.y, 0, 0.03);

    assert_null(gait_ode_add(d->host, dCreateCylinder(d->space, 0.1, 0.1)));
    dGeomID mat = dCreateBox(dSimpleSpaceCreate(d->space), 2, 0.2, 2);
    dGeomSetPosition(mat, 13, 0, 0);
    uint64_t key = gait_ode_add(d->host, mat)->key;
    assert_int_equal(walk(d, 0, 2).ground.key, key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(it_walks_over_every_kind_of_geom, open_dock, close_dock),
        cmocka_unit_test_setup_teardown(it_rides_a_body_that_starts_rises_turns_and_stops, open_dock, close_dock),
        cmocka_unit_test_setup_teardown(it_pushes_a_crate_without_flinging_it_until_a_safe_stops_both, open_dock,
                                        close_dock),
        cmocka_unit_test_setup_teardown(a_resting_walker_notices_geoms_come_and_go, open_dock, close_dock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
