// The things that a player can ask for, each with its name in the settings file and its first
// bindings. A new action is a new row; the file and the controls page follow from the table.
#pragma once
#include "content/content.h"

typedef enum {
    ACTION_NONE,
    ACTION_FORWARD,
    ACTION_BACKWARD,
    ACTION_STEP_LEFT,
    ACTION_STEP_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_PACE,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_BULLET_TIME,
    ACTION_STRAFE,
    ACTION_ALWAYS_RUN,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_LAST_WEAPON,
    ACTION_WEAPON, // plus a slot, from 0
    ACTION_MAP = ACTION_WEAPON + WEAPON_SLOTS,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_INSPECT,
    ACTION_MENU,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_SCREENSHOT,
    ACTION_RESTART, // from here on, they are a speedrun's
    ACTION_REWIND,
    ACTION_SET_MARK,
    ACTION_RETURN_TO_MARK,
    ACTION_LOOP,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_TIC_BACK,
    ACTION_TIC_ON,
    ACTION_OVERLAY,
    ACTION_COUNT
} Action;

// A bit for each action. One input may do several.
typedef uint64_t ActionSet;
static_assert(ACTION_COUNT <= 64, "every action needs a bit");

static inline ActionSet action_bit(Action action)
{
    return (ActionSet)1 << action;
}

static inline bool actions_have(ActionSet actions, Action action)
{
    return actions >> action & 1;
}

typedef struct {
    const char *key;
    const char *label;
    const char *inputs; // names from platform/input.h, between commas
} ActionDef;

const ActionDef *action_def(Action action);
