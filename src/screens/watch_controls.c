#include "screens/watch_controls.h"

#include "core/text/text.h"

static const char *const control_inputs[CONTROL_COUNT][2] = {
    [CONTROL_PAUSE] = {"Space", "Pad A"},
    [CONTROL_SKIP_BACK] = {"Left", "Pad Left"},
    [CONTROL_SKIP_ON] = {"Right", "Pad Right"},
    [CONTROL_STEP_BACK] = {"Comma", "Pad Left Bumper"},
    [CONTROL_STEP_ON] = {".", "Pad Right Bumper"},
    [CONTROL_SLOWER] = {"Down", "Pad Down"},
    [CONTROL_FASTER] = {"Up", "Pad Up"},
    [CONTROL_LEVEL_BACK] = {"PageUp", "Pad Left Trigger"},
    [CONTROL_LEVEL_ON] = {"PageDown", "Pad Right Trigger"},
    [CONTROL_START] = {"Home", "Pad X"},
    [CONTROL_HIDE] = {"H", "Pad Y"},
    [CONTROL_TAKE_OVER] = {"T", "Pad Start"},
    [CONTROL_LEAVE] = {"Escape", "Pad B"},
};

WatchControl watch_control_of(Input input)
{
    for (WatchControl control = CONTROL_PAUSE; control < CONTROL_COUNT; control++)
        if (input == input_named(control_inputs[control][input_is_on_pad(input)]))
            return control;
    return CONTROL_NONE;
}

// Keys go by their place, so what is printed on them depends on the layout.
static InputName key_label(WatchControl control)
{
    return input_label(input_named(control_inputs[control][0]));
}

WatchHelp watch_help(bool for_pad)
{
    WatchHelp help = {"A: pause   Left, Right: 5 s   Up, Down: speed\n"
                      "Bumpers: step   Start: take over   Y: hide   B: leave"};
    if (!for_pad)
        text_format(help.text, sizeof help.text,
                    "Space: pause   Left, Right: 5 s   Up, Down: speed\n"
                    "%s and %s: step   %s: take over   %s: hide   Esc: leave",
                    key_label(CONTROL_STEP_BACK).text, key_label(CONTROL_STEP_ON).text,
                    key_label(CONTROL_TAKE_OVER).text, key_label(CONTROL_HIDE).text);
    return help;
}
