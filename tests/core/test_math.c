#include "base/text.h"
#include "math/vec.h"
#include "support/check.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>

static const double degree = 0.017453292519943295;

TEST(trig_and_exp_agree_with_libm)
{
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        float angle = random_between(&seed, -2000, 2000), power = random_between(&seed, -30, 30);
        float x = random_between(&seed, -5, 5), y = random_between(&seed, -5, 5);
        assert_near(gait_sin(angle), sin(angle * degree), 1e-7);
        assert_near(gait_cos(angle), cos(angle * degree), 1e-7);
        assert_near(gait_atan2(y, x), atan2((double)y, (double)x) / degree, 1e-5);
        assert_near(gait_exp2(power) / exp2((double)power), 1, 1e-7);
        assert_near(gait_wrap_angle(angle), remainder(angle, 360), 1e-5);
    }
}

TEST(right_angles_are_exact)
{
    assert_vec_near(gait_direction(0, 0), v3(0, 0, -1), 0);
    assert_vec_near(gait_direction(90, 0), v3(1, 0, 0), 0);
    assert_vec_near(gait_direction(-540, -90), v3(0, -1, 0), 0);
    assert_near(gait_yaw_of(v3(-2, 5, 0)), -90, 0);
}

TEST(easing_does_not_depend_on_the_step)
{
    float fine = 8, fine_spring = 0, fine_rate = 0, spring = 0, rate = 0;
    for (int i = 0; i < 100; i++) {
        fine = gait_ease(fine, 0, 0.5f, 0.01f);
        gait_spring(&fine_spring, &fine_rate, 1, 1, 0.01f);
    }
    gait_spring(&spring, &rate, 1, 1, 1);
    assert_near(fine, 2, 1e-4);
    assert_near(spring, 1 - 3 * exp(-2), 1e-6);
    assert_near(fine_spring, spring, 1e-5);
    assert_near(gait_ease_angle(170, -150, 1, 1), -170, 1e-4);
}

TEST(rotations_compose_and_blend)
{
    gait_quat turn = gait_quat_from_angles(v3(90, 90, 0));
    assert_vec_near(gait_quat_rotate(turn, v3(0, 1, 0)), v3(1, 0, 0), 1e-6);
    gait_quat third = gait_quat_blend(q_identity(), gait_quat_turn(v3(0, 2, 0), 150), 1.0f / 3);
    assert_near(gait_quat_twist(third, v3(0, 1, 0)), 50, 1e-4);
    assert_vec_near(q_rotate(gait_quat_between(v3(0, 1, 0), v3(0, -1, 0)), v3(0, 1, 0)), v3(0, -1, 0), 1e-6);
}

TEST(numbers_print_short_and_read_back)
{
    char buffer[80];
    gait_text text = {buffer, sizeof buffer, 0};
    gait_text_add(&text, "%g %g %g %g %g %g", 0.3f, -12.5, 4294967295.0, 0.00125, 1e30f, (double)NAN);
    assert_string_equal(buffer, "0.3 -12.5 4294967295 0.00125 1e30 NaN");
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        float value = random_between(&seed, -1, 1) * gait_exp2(random_between(&seed, -60, 60));
        text.length = 0;
        gait_text_add(&text, "%g", value);
        assert_true(strtof(buffer, NULL) == value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trig_and_exp_agree_with_libm),       cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(easing_does_not_depend_on_the_step), cmocka_unit_test(rotations_compose_and_blend),
        cmocka_unit_test(numbers_print_short_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
