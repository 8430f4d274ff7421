// What the numbers in a classic map stand for. Outside the classic readers there are only names.
#pragma once
#include "level/level.h"

enum { CLASSIC_FIRST_ITEM_CODE = 23, CLASSIC_LAST_ITEM_CODE = 71, CLASSIC_LAST_WALL_CODE = 105 };

// The floor and ceiling that suit a room of such walls.
typedef enum {
    THEME_STONE,
    THEME_DUNGEON,
    THEME_WOOD,
    THEME_STEEL,
    THEME_BRICK,
    THEME_CAVE,
    THEME_CONCRETE,
    THEME_MARBLE,
    THEME_COUNT
} ClassicTheme;

// A code past those with a stock picture is "stock-name-CODE": its own picture if the data has
// one, and otherwise the stock one that the name starts with.
Name classic_wall_name(int code);
ClassicTheme classic_wall_theme(int code);

// 0 if the name is no classic wall's.
int classic_wall_code(const char *name);

// False if the code is neither an item nor an enemy. The tile is left to the caller.
bool classic_thing(int code, Thing *out);

// The 256 colours that no data file holds.
Colour classic_colour(uint8_t index);
