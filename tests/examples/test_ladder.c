#include "ladder.h"
#include "support/lane.h"
#include "support/playground.h"

static ladder to_roof;

static playground beside_a_house(float rate)
{
    playground ground = playground_with_player("adventure", rate);
    playground_add(&ground, playground_box(v3(8, 5, 8), v3(0, 2.5f, -6)));
    to_roof = (ladder){.foot = {0.1f, 0, -1.65f}, .height = 5};
    return ground;
}

static gait_pose climb(playground *ground, float forward, bool let_go, float seconds)
{
    gait_input input = gait_input_defaults();
    input.keys_forward = forward;
    for (long i = lroundf(seconds * ground->tick_rate); i > 0; i--) {
        assert_true(ladder_update(&to_roof, ground->player, forward, let_go, 1 / ground->tick_rate, NULL));
        playground_play(ground, input, 0);
    }
    return playground_pose(ground);
}

TEST(it_climbs_hangs_and_steps_off_at_the_top)
{
    EACH(rate, 30, 60, 240)
    {
        playground ground = beside_a_house(*rate);
        gait_pose part_way = climb(&ground, 1, false, 1.5f), rested = climb(&ground, 0, false, 1);
        assert_int_equal(rested.stance, GAIT_STANCE_SCRIPTED);
        assert_vec_near(part_way.feet, v3(0.1f, 2.15f, -1.65f), 0.1);
        assert_vec_near(rested.feet, part_way.feet, 1e-5);
        gait_pose top = climb(&ground, 1, false, 2.2f);
        assert_int_equal(top.stance, GAIT_STANCE_STANDING);
        assert_near(top.feet.y, 5.01, 0.002);
        playground_close(&ground);
    }
}

TEST(it_climbs_down_again_or_jumps_off)
{
    EACH(let_go, 0, 1)
    {
        playground ground = beside_a_house(60);
        climb(&ground, 1, false, 1.5f);
        gait_pose end = climb(&ground, *let_go ? 0 : -1, *let_go != 0, 1.5f);
        assert_int_equal(end.stance, GAIT_STANCE_STANDING);
        assert_true(end.feet.y < 0.02f && end.feet.z > -1);
        playground_close(&ground);
    }
}

TEST(a_hatch_stops_the_climb)
{
    playground ground = beside_a_house(60);
    playground_add(&ground, playground_box(v3(2, 0.2f, 2), v3(0, 4.1f, -1)));
    assert_near(climb(&ground, 1, false, 4).feet.y, 4 - 1.81, 0.002);
    playground_close(&ground);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_climbs_hangs_and_steps_off_at_the_top),
                                       cmocka_unit_test(it_climbs_down_again_or_jumps_off),
                                       cmocka_unit_test(a_hatch_stops_the_climb)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
