// What the numbers in a classic map stand for. Outside the classic readers there are only names.
#pragma once
#include "formats/classic/profile.h"

// In the first plane.
enum {
    CODE_SWITCH = 21,
    CODE_LAST_USUAL_WALL = 63,
    CODE_DEAD_SWITCH = 85, // it looks like the lift's, and is only a wall
    CODE_FIRST_DOOR = 90,
    CODE_LAST_DOOR = 101,
    CLASSIC_LAST_WALL_CODE = 105,
    CODE_DEAF = 106,
    CODE_FIRST_AREA = 107,
    CODE_LAST_USUAL_AREA = 143,
};

// In the second.
enum {
    CODE_FIRST_START = 19,
    CLASSIC_FIRST_ITEM_CODE = 23,
    CLASSIC_LAST_ITEM_CODE = 70, // of those that the games share
    CODE_FIRST_TURN = 90,
    CODE_PUSHWALL = 98,
    CODE_VICTORY = 99,
};

static inline bool code_is_door(int code)
{
    return code >= CODE_FIRST_DOOR && code <= CODE_LAST_DOOR;
}

static inline bool code_is_wall(int code)
{
    return code >= 1 && code <= CLASSIC_LAST_WALL_CODE && !code_is_door(code);
}

static inline bool code_is_start(int code)
{
    return code >= CODE_FIRST_START && code < CODE_FIRST_START + 4;
}

// A code past the 49 that the games share is "stock-name-CODE": its own picture if the data has
// one, and otherwise the stock one that the name starts with.
Name classic_wall_name(const ClassicProfile *profile, int code);
ClassicTheme classic_wall_theme(const ClassicProfile *profile, int code);

// 0 if the name is no classic wall's.
int classic_wall_code(const char *name);

// False if the code is neither an item nor an enemy. The tile is left to the caller.
bool classic_thing(const ClassicProfile *profile, int code, Thing *out);
