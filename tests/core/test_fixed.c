#include "support/support.h"

#include <math.h>

#include "core/fixed.h"
#include "core/random.h"

TEST(fine_sines_follow_the_circle)
{
    assert_int_equal(fixed_sin(30 * DEGREE), 32767);
    assert_int_equal(fixed_cos(180 * DEGREE), -65536);
    for (int angle = -FULL_TURN; angle <= FULL_TURN; angle++)
        assert_true(fabs(fixed_sin(angle) - 65536 * sin(angle * M_PI / HALF_TURN)) < 5);
}

TEST(a_bearing_is_the_true_angle_rounded_down)
{
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Point to = {random_between(&random, -4000000, 4000000),
                    random_between(&random, -4000000, 4000000)};
        double truth = fmod(atan2(-to.y, to.x) * 180 / M_PI + 360, 360);
        double excess = truth - (double)fixed_bearing((Point){0, 0}, to) / DEGREE;
        assert_true(excess > -1e-4 && excess < 1 + 1e-4);
    }
    assert_int_equal(fixed_bearing((Point){5, 5}, (Point){5, 5}), 0);
    assert_int_equal(fixed_bearing((Point){5, 5}, (Point){0, 10}), 224 * DEGREE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fine_sines_follow_the_circle),
        cmocka_unit_test(a_bearing_is_the_true_angle_rounded_down),
    };
    return RUN_TESTS(tests);
}
