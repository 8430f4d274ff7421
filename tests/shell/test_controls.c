#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "shell/controls.h"
#include "shell/pacer.h"
#include "support/kinds.h"
#include "support/support.h"

static Settings settings;

static Controls fresh_controls(void)
{
    settings_reset(&settings, &platform_input_names);
    return (Controls){.settings = &settings};
}

static void send(Controls *controls, InputEventType type, const char *name)
{
    controls_handle(controls, &(InputEvent){type, .input = input_named(name),
                                            .momentary = strncmp(name, "Wheel", 5) == 0});
}

static Command take(Controls *controls)
{
    return controls_take_command(
        controls, &(World){.content = content_base(),
                           .player.inventory = inventory_of_new_game(content_base())});
}

TEST(every_input_has_a_name_that_leads_back_to_it)
{
    for (Input input = 1; input < INPUT_COUNT; input++) {
        InputName name = input_name(input);
        assert_int_equal(input_named(name.text), input);
        assert_null(strpbrk(name.text, ",;#\"'"));
    }
}

TEST(the_smallest_mouse_movements_add_up_and_never_walk)
{
    Controls controls = fresh_controls();
    settings.values[SETTING_MOUSE_SENSITIVITY] = 1; // a fifth of the finest turn for each count
    int turned = 0;
    for (int i = 0; i < 4500; i++) {
        controls_handle(&controls, &(InputEvent){INPUT_MOUSE_MOVED, .dx = -1, .dy = -9});
        Command command = take(&controls);
        turned += command.turn;
        assert_int_equal(command.forward, 0);
    }
    assert_int_equal(turned, FULL_TURN / 100);
    settings.values[SETTING_MOUSE_WALKS] = true;
    controls_handle(&controls, &(InputEvent){INPUT_MOUSE_MOVED, .dy = -900});
    assert_true(take(&controls).forward > 0);
}

TEST(a_tap_shorter_than_a_step_counts_once)
{
    Controls controls = fresh_controls();
    send(&controls, INPUT_PRESSED, "Mouse Left");
    send(&controls, INPUT_RELEASED, "Mouse Left");
    assert_int_equal(take(&controls).buttons, BUTTON_FIRE);
    assert_int_equal(take(&controls).buttons, 0);
}

TEST(the_wheel_changes_weapons_or_does_whatever_it_is_bound_to)
{
    Controls controls = fresh_controls();
    send(&controls, INPUT_PRESSED, "Wheel Up");
    assert_int_equal(take(&controls).weapons, 1 << WEAPON("knife"));
    settings.bindings[WHEEL_UP] = action_bit(ACTION_USE);
    send(&controls, INPUT_PRESSED, "Wheel Up");
    assert_int_equal(take(&controls).buttons, BUTTON_USE);
    assert_int_equal(take(&controls).buttons, 0);
}

TEST(a_key_with_two_actions_does_both)
{
    Controls controls = fresh_controls();
    settings.bindings[input_named("W")] |= action_bit(ACTION_FIRE);
    send(&controls, INPUT_PRESSED, "W");
    Command command = take(&controls);
    assert_int_equal(command.forward, PACE_RUN);
    assert_int_equal(command.buttons, BUTTON_FIRE);
    controls_discard(&controls); // after a menu, it walks on but does not fire
    command = take(&controls);
    assert_int_equal(command.forward, PACE_RUN);
    assert_int_equal(command.buttons, 0);
}

TEST(keys_and_sticks_both_strafe_run_at_full_pace_while_turning)
{
    Controls keys = fresh_controls();
    Controls stick = keys;
    send(&keys, INPUT_PRESSED, "W");
    send(&keys, INPUT_PRESSED, "D");
    controls_handle(&stick,
                    &(InputEvent){INPUT_STICK_MOVED, PAD_LEFT_STICK, .x = 0.7F, .y = -0.7F});
    for (Controls *controls = &keys; controls; controls = controls == &keys ? &stick : NULL) {
        send(controls, INPUT_PRESSED, "Left");
        controls_pass_time(controls, 0.5);
        Command command = take(controls);
        assert_int_equal(command.forward, PACE_RUN);
        assert_int_equal(command.sideways, PACE_RUN);
        assert_int_equal(command.turn, 85 * DEGREE);
    }
    settings.values[SETTING_ALWAYS_RUN] = false;
    assert_int_equal(take(&keys).forward, PACE_WALK);
}

TEST(a_stick_half_way_past_its_dead_zone_turns_at_a_quarter_speed)
{
    Controls controls = fresh_controls();
    controls_handle(&controls, &(InputEvent){INPUT_STICK_MOVED, PAD_RIGHT_STICK, .x = -0.555F});
    controls_pass_time(&controls, 1);
    assert_in_range(take(&controls).turn, 60 * DEGREE - 2, 60 * DEGREE + 2);
}

// On a pretend clock: the program wakes up to a fifth of a frame late, and a display that is a
// little slower than it claims may hold each frame until its next refresh.
static void check_pacing(Pace pace, int hertz)
{
    Random random = {0};
    Pacer pacer = pacer_from(0);
    double period = (pace.vsync ? 1.001 : 1) / hertz;
    double now = fmax(pacer_end_frame(&pacer, pace, 0), period);
    double shown = 0;
    const int frames = 20 * hertz;
    for (int frame = 0; frame < frames; frame++) {
        now += period * random_between(&random, 0, 200) / 1000;
        double seconds = pacer_begin_frame(&pacer, pace, now);
        assert_true(fabs(seconds * hertz - 1) < 0.01);
        shown += seconds;
        now += period * random_between(&random, 0, 500) / 1000;
        if (pace.vsync)
            now = (floor(now / period + 1e-6) + 1) * period;
        now = fmax(now, pacer_end_frame(&pacer, pace, now));
    }
    assert_true(fabs(shown - frames * period) < period);
    assert_true(fabs(now - frames * period) < 2 * period);
}

TEST(frames_show_even_time_and_keep_to_the_clock)
{
    static const int rates[] = {60, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        check_pacing((Pace){rates[i], 0, true}, rates[i]);
        check_pacing((Pace){75, rates[i], false}, rates[i]);
    }
    Pacer pacer = pacer_from(0);
    Pace unlimited = {60, 0, false};
    assert_true(pacer_begin_frame(&pacer, unlimited, 0.001) == 0.001);
    assert_true(pacer_end_frame(&pacer, unlimited, 0.002) <= 0.002);
}

TEST(while_strafe_is_held_the_turning_keys_and_the_mouse_step_aside)
{
    Controls controls = fresh_controls();
    send(&controls, INPUT_PRESSED, "Left Alt");
    send(&controls, INPUT_PRESSED, "Left");
    send(&controls, INPUT_PRESSED, "A");
    controls_pass_time(&controls, 0.1);
    Command command = take(&controls);
    assert_int_equal(command.turn, 0);
    assert_int_equal(command.sideways, -PACE_RUN);
    send(&controls, INPUT_RELEASED, "A");
    assert_int_equal(take(&controls).sideways, -PACE_RUN);
    send(&controls, INPUT_RELEASED, "Left");
    controls_handle(&controls, &(InputEvent){INPUT_MOUSE_MOVED, .dx = 5});
    command = take(&controls);
    assert_true(command.turn == 0 && command.sideways > 0);
    send(&controls, INPUT_RELEASED, "Left Alt");
    controls_handle(&controls, &(InputEvent){INPUT_MOUSE_MOVED, .dx = 5});
    command = take(&controls);
    assert_true(command.turn < 0 && command.sideways == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_input_has_a_name_that_leads_back_to_it),
        cmocka_unit_test(the_smallest_mouse_movements_add_up_and_never_walk),
        cmocka_unit_test(a_tap_shorter_than_a_step_counts_once),
        cmocka_unit_test(the_wheel_changes_weapons_or_does_whatever_it_is_bound_to),
        cmocka_unit_test(a_key_with_two_actions_does_both),
        cmocka_unit_test(keys_and_sticks_both_strafe_run_at_full_pace_while_turning),
        cmocka_unit_test(a_stick_half_way_past_its_dead_zone_turns_at_a_quarter_speed),
        cmocka_unit_test(frames_show_even_time_and_keep_to_the_clock),
        cmocka_unit_test(while_strafe_is_held_the_turning_keys_and_the_mouse_step_aside),
    };
    return RUN_TESTS(tests);
}
