#include "store/actions.h"

#include "core/text/name.h"
#include "core/text/text.h"

// clang-format off
static const ActionDef action_defs[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward", "W, Up, Pad Left Stick Up"},
    [ACTION_BACKWARD] = {"backward", "Backward", "S, Down, Pad Left Stick Down"},
    [ACTION_STEP_LEFT] = {"step_left", "Step left", "A, Pad Left Stick Left"},
    [ACTION_STEP_RIGHT] = {"step_right", "Step right", "D, Pad Left Stick Right"},
    [ACTION_TURN_LEFT] = {"turn_left", "Turn left", "Left, Pad Right Stick Left"},
    [ACTION_TURN_RIGHT] = {"turn_right", "Turn right", "Right, Pad Right Stick Right"},
    [ACTION_PACE] = {"change_pace", "Walk or run", "Left Shift, Right Shift, Pad Left Trigger"},
    [ACTION_FIRE] = {"fire", "Fire", "Mouse Left, Left Ctrl, Right Ctrl, Pad Right Trigger"},
    [ACTION_USE] = {"use", "Open or push", "E, Space, Mouse Right, Pad A, Pad X"},
    [ACTION_BULLET_TIME] = {"bullet_time", "Bullet time", "Q, Pad B"},
    [ACTION_STRAFE] = {"strafe", "Hold to strafe", "Left Alt"},
    [ACTION_ALWAYS_RUN] = {"toggle_always_run", "Always run, on or off", "CapsLock"},
    [ACTION_NEXT_WEAPON] = {"next_weapon", "Next weapon", "Wheel Down, Pad Right Bumper"},
    [ACTION_PREVIOUS_WEAPON] = {"previous_weapon", "Previous weapon", "Wheel Up, Pad Left Bumper"},
    [ACTION_LAST_WEAPON] = {"last_weapon", "Last weapon", "X, Pad Right"},
    [ACTION_MAP] = {"map", "Map", "Tab, Pad Y"},
    [ACTION_ZOOM_IN] = {"zoom_in", "Zoom the map in", "Equals, Keypad +, Pad Up"},
    [ACTION_ZOOM_OUT] = {"zoom_out", "Zoom the map out", "Minus, Keypad -, Pad Down"},
    [ACTION_INSPECT] = {"inspect", "Inspect", "F3"},
    [ACTION_MENU] = {"menu", "Menu", "Escape, Mouse Middle, Pad Start"},
    [ACTION_QUICK_SAVE] = {"quick_save", "Quick save", "F5"},
    [ACTION_QUICK_LOAD] = {"quick_load", "Quick load", "F9"},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", "F12"},
    [ACTION_RESTART] = {"restart", "Restart the speedrun", "R, Pad Back"},
    [ACTION_REWIND] = {"rewind", "Rewind the speedrun", "V, Pad Left"},
    [ACTION_SET_MARK] = {"set_mark", "Set the practice mark", "F6"},
    [ACTION_RETURN_TO_MARK] = {"return_to_mark", "Return to the mark", "F7"},
    [ACTION_LOOP] = {"loop", "Loop from the mark", "F8"},
    [ACTION_SLOWER] = {"slower", "Slow the speedrun", "["},
    [ACTION_FASTER] = {"faster", "Speed it up again", "]"},
    [ACTION_TIC_BACK] = {"tic_back", "One tic back", "Comma"},
    [ACTION_TIC_ON] = {"tic_on", "One tic on", "."},
    [ACTION_OVERLAY] = {"overlay", "Practice overlay", "F4"},
};
// clang-format on

// A slot's key goes by the name of the base's weapon in it.
static const ActionDef *slot_def(int slot)
{
    static struct {
        ActionDef def;
        Name key, label, input;
    } slots[WEAPON_SLOTS];
    if (!slots[slot].def.key) {
        const char *weapon = content_base() ? content_name(content_base(), DEF_WEAPON, slot) : "";
        slots[slot].key = name_of(weapon);
        text_replace(slots[slot].key.text, '-', '_');
        slots[slot].label = name_for_reading(weapon);
        slots[slot].input = (Name){{(char)('1' + slot)}};
        slots[slot].def =
            (ActionDef){slots[slot].key.text, slots[slot].label.text, slots[slot].input.text};
    }
    return &slots[slot].def;
}

const ActionDef *action_def(Action action)
{
    bool is_slot = action >= ACTION_WEAPON && action < ACTION_WEAPON + WEAPON_SLOTS;
    return is_slot ? slot_def((int)(action - ACTION_WEAPON)) : &action_defs[action];
}
