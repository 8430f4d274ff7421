// Turns what the player's hands do, at any frame rate, into one command for each step.
// A tap shorter than a step still counts, and no fraction of a turn is ever lost.
#pragma once
#include "platform/input.h"
#include "sim/world.h"
#include "store/settings_file.h"

extern const InputNames platform_input_names;

// Starts zeroed, but for the settings.
typedef struct {
    const Settings *settings;
    float strengths[INPUT_COUNT]; // 0 or 1, but for sticks
    bool tapped[ACTION_COUNT];    // since the last command
    bool spent[INPUT_COUNT];      // pressed for a menu, so no use in play until released
    float pending_turn;           // in 256ths of a degree
    float pending_walk;           // from the mouse, in units of pace
    float pending_strafe;         // likewise
    int pending_cycle;            // weapons to go forward by, or back
    bool is_cycling;              // to a weapon that is not yet in hand
    int cycled_to;
    int weapon, last_weapon; // in hand, and before that; not those passed on the way
} Controls;

// Returns the first action that the event begins, if any.
Action controls_handle(Controls *controls, const InputEvent *event);

// Of an input's actions, the one that follows `after`, if any.
Action controls_next_action(const Controls *controls, Input input, Action after);

// Undoes a tap that turned out to be meant for something other than play.
void controls_take_back(Controls *controls, Action action);

// Escape does, whatever it is bound to, so that there is always a way out.
bool controls_ask_for_menu(const InputEvent *event, Action action);

// Keys and sticks turn by the frame, as the mouse does, so all are equally smooth.
void controls_pass_time(Controls *controls, double seconds);

// Forgets taps and turning. Movement that is held goes on, but fire and use need pressing anew.
void controls_discard(Controls *controls);

Command controls_take_command(Controls *controls, const World *world);

// The label of an input that is bound to the action, on the pad or off it; empty if there is none.
InputName controls_label(const Controls *controls, Action action, bool on_pad);
