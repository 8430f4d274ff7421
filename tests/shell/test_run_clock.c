// Frames as the main loop paces them, on a clock that the test moves.
#include "core/random.h"
#include "play/run_clock.h"
#include "shell/pacer.h"
#include "support/support.h"

typedef struct {
    Pacer pacer;
    RunClock clock;
    double now, steps_owed;
    int tics;
} Loop;

static void frame(Loop *loop, double seconds)
{
    loop->now += seconds;
    loop->steps_owed +=
        pacer_begin_frame(&loop->pacer, (Pace){60, 0, true}, loop->now) * TICS_PER_SECOND;
    while (loop->steps_owed >= 1) {
        run_clock_step(&loop->clock, (loop->tics + loop->steps_owed) / TICS_PER_SECOND,
                       pacer_shown_until(&loop->pacer), loop->now);
        loop->tics++;
        loop->steps_owed--;
    }
}

static void frames(Loop *loop, int count)
{
    for (int i = 0; i < count; i++)
        frame(loop, 1.0 / 60);
}

TEST(uneven_frames_that_the_game_makes_up_are_no_pause)
{
    Loop loop = {0};
    Random random = {3};
    for (int i = 0; i < 20000; i++)
        frame(&loop, random_between(&random, 1, i % 50 ? 30 : 240) / 1000.0);
    assert_int_equal(loop.clock.real.pauses, 0);
}

TEST(a_stall_is_a_pause_for_the_time_that_the_game_lost)
{
    Loop loop = {0};
    frames(&loop, 10);
    frame(&loop, 1.25); // of which a quarter of a second is made up
    frames(&loop, 10);
    assert_int_equal(loop.clock.real.pauses, 1);
    assert_in_range(loop.clock.real.paused_ms, 999, 1001);
}

TEST(many_short_waits_that_the_pacer_is_told_to_forget_add_up)
{
    Loop loop = {0};
    for (int i = 0; i < 200; i++) {
        frames(&loop, 2);
        loop.pacer = pacer_from(loop.now += 0.01);
    }
    assert_in_range(loop.clock.real.paused_ms, 1950, 2000);
    int64_t accounted = loop.tics * 1000 / TICS_PER_SECOND + loop.clock.real.paused_ms;
    assert_in_range(loop.clock.real.real_ms, accounted - 60, accounted + 60);
}

TEST(a_pause_counts_once_and_a_tally_not_at_all)
{
    Loop loop = {0};
    frames(&loop, 10);
    assert_true(run_clock_pause(&loop.clock, true, loop.now));
    loop.pacer = pacer_from(loop.now += 3);
    run_clock_pause(&loop.clock, false, loop.now);
    frames(&loop, 10);
    run_clock_skip(&loop.clock);
    loop.pacer = pacer_from(loop.now += 5);
    frames(&loop, 10);
    assert_true(loop.clock.real.pauses == 1 && loop.clock.real.paused_ms == 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_frames_that_the_game_makes_up_are_no_pause),
        cmocka_unit_test(a_stall_is_a_pause_for_the_time_that_the_game_lost),
        cmocka_unit_test(many_short_waits_that_the_pacer_is_told_to_forget_add_up),
        cmocka_unit_test(a_pause_counts_once_and_a_tally_not_at_all),
    };
    return RUN_TESTS(tests);
}
