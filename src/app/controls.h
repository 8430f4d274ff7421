// Turns what the player's hands do, at any frame rate, into one command for each step.
// A tap shorter than a step still counts, and no fraction of a turn is ever lost.
#pragma once
#include "platform/input.h"
#include "sim/world.h"

typedef enum {
    ACTION_NONE,
    ACTION_FORWARD,
    ACTION_BACKWARD,
    ACTION_STEP_LEFT,
    ACTION_STEP_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_WALK,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_WEAPON, // plus a Weapon
    ACTION_PAUSE = ACTION_WEAPON + WEAPON_COUNT,
    ACTION_QUIT,
    ACTION_COUNT
} Action;

typedef struct {
    uint8_t bindings[INPUT_COUNT]; // Action
    bool down[INPUT_COUNT];
    int holds[ACTION_COUNT];   // how many of its inputs are down
    bool tapped[ACTION_COUNT]; // since the last command
    float pending_turn;        // in 256ths of a degree
} Controls;

void controls_start(Controls *out);

// Returns the action that the event begins, if any.
Action controls_handle(Controls *controls, const InputEvent *event);

// Keys turn by the frame, as the mouse does, so both are equally smooth.
void controls_pass_time(Controls *controls, double seconds);

// Forgets taps and turning, but not what is held.
void controls_discard(Controls *controls);

Command controls_take_command(Controls *controls, const Inventory *inventory);
