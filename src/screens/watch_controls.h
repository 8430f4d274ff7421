// The keys and buttons that work a replay, which cannot be rebound, and the help that lists them.
#pragma once
#include "platform/input.h"

typedef enum {
    CONTROL_NONE,
    CONTROL_PAUSE,
    CONTROL_SKIP_BACK,
    CONTROL_SKIP_ON,
    CONTROL_STEP_BACK,
    CONTROL_STEP_ON,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_LEVEL_BACK,
    CONTROL_LEVEL_ON,
    CONTROL_START,
    CONTROL_HIDE,
    CONTROL_TAKE_OVER,
    CONTROL_LEAVE,
    CONTROL_COUNT
} WatchControl;

typedef struct {
    char text[128 + 4 * sizeof(InputName)];
} WatchHelp;

WatchControl watch_control_of(Input input);
WatchHelp watch_help(bool for_pad);
