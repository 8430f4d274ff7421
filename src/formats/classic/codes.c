#include "formats/classic/codes.h"

#include <stdio.h>

#include "core/text/text.h"

// From code 1.
static const struct {
    const char *name;
    ClassicTheme theme;
} walls[] = {
    {"stone", THEME_STONE},
    {"stone-rough", THEME_STONE},
    {"stone-banner", THEME_STONE},
    {"stone-portrait", THEME_STONE},
    {"dungeon-cell", THEME_DUNGEON},
    {"stone-niche", THEME_STONE},
    {"dungeon-cell-bones", THEME_DUNGEON},
    {"dungeon", THEME_DUNGEON},
    {"dungeon-rough", THEME_DUNGEON},
    {"wood-crest", THEME_WOOD},
    {"wood-portrait", THEME_WOOD},
    {"wood", THEME_WOOD},
    {"lift-entrance", THEME_STEEL},
    {"steel-sign", THEME_STEEL},
    {"steel", THEME_STEEL},
    {"window", THEME_STONE},
    {"brick", THEME_BRICK},
    {"brick-wreath", THEME_BRICK},
    {"crystal", THEME_CAVE},
    {"brick-banner", THEME_BRICK},
    {"lift-switch", THEME_STEEL},
    {"lift-switch-thrown", THEME_STEEL},
    {"wood-shield", THEME_WOOD},
    {"stone-mossy", THEME_DUNGEON},
    {"crystal-stained", THEME_CAVE},
    {"stone-slimy", THEME_DUNGEON},
    {"stone-old", THEME_STONE},
    {"stone-sign", THEME_STONE},
    {"cave", THEME_CAVE},
    {"cave-stained", THEME_CAVE},
    {"cave-splashed", THEME_CAVE},
    {"cave-bloody", THEME_CAVE},
    {"stained-glass", THEME_STONE},
    {"tile-skull", THEME_CONCRETE},
    {"concrete", THEME_CONCRETE},
    {"tile-crest", THEME_CONCRETE},
    {"concrete-vent", THEME_CONCRETE},
    {"brick-motley", THEME_BRICK},
    {"concrete-cracked", THEME_CONCRETE},
    {"tile", THEME_CONCRETE},
    {"dungeon-sign", THEME_DUNGEON},
    {"marble", THEME_MARBLE},
    {"concrete-map", THEME_CONCRETE},
    {"sandstone", THEME_STONE},
    {"sandstone-rough", THEME_STONE},
    {"marble-veined", THEME_MARBLE},
    {"marble-banner", THEME_MARBLE},
    {"panel", THEME_WOOD},
    {"concrete-portrait", THEME_CONCRETE},
};

// The codes that stand in for those with no stock picture: plain walls, never a switch.
static const int plain_walls[] = {1, 8, 12, 15, 17, 19, 29, 35, 40, 42, 44};

// Each code starts a run of eight: standing and then patrolling, facing east, north, west, south.
static const struct {
    const char *enemy;
    int codes[3]; // on every difficulty, on the upper two, on the hardest
} soldiers[] = {
    {"guard", {108, 144, 180}}, {"officer", {116, 152, 188}}, {"trooper", {126, 162, 198}},
    {"dog", {134, 170, 206}},   {"mutant", {216, 234, 252}},
};

static const struct {
    int code;
    const char *enemy;
    Direction direction;
    bool deaf;
} singles[] = {
    {124, "dead-guard", NO_DIRECTION, false}, {160, "pyromancer", NO_DIRECTION, true},
    {178, "juggernaut", NO_DIRECTION, true},  {179, "general", NO_DIRECTION, true},
    {196, "surgeon", NO_DIRECTION, true},     {197, "huntress", NO_DIRECTION, true},
    {214, "warden", NO_DIRECTION, true},      {215, "bombardier", NO_DIRECTION, true},
    {224, "red-wraith", EAST, false},         {225, "orange-wraith", EAST, false},
    {226, "pink-wraith", EAST, false},        {227, "blue-wraith", EAST, false},
};

// Red, green and blue from 0 to 63.
static const uint8_t palette[256][3] = {
    {0, 0, 0},    {0, 0, 42},   {0, 42, 0},   {0, 42, 42},  {42, 0, 0},   {42, 0, 42},
    {42, 21, 0},  {42, 42, 42}, {21, 21, 21}, {21, 21, 63}, {21, 63, 21}, {21, 63, 63},
    {63, 21, 21}, {63, 21, 63}, {63, 63, 21}, {63, 63, 63}, {59, 59, 59}, {55, 55, 55},
    {52, 52, 52}, {48, 48, 48}, {45, 45, 45}, {42, 42, 42}, {38, 38, 38}, {35, 35, 35},
    {31, 31, 31}, {28, 28, 28}, {25, 25, 25}, {21, 21, 21}, {18, 18, 18}, {14, 14, 14},
    {11, 11, 11}, {8, 8, 8},    {63, 0, 0},   {59, 0, 0},   {56, 0, 0},   {53, 0, 0},
    {50, 0, 0},   {47, 0, 0},   {44, 0, 0},   {41, 0, 0},   {38, 0, 0},   {34, 0, 0},
    {31, 0, 0},   {28, 0, 0},   {25, 0, 0},   {22, 0, 0},   {19, 0, 0},   {16, 0, 0},
    {63, 54, 54}, {63, 46, 46}, {63, 39, 39}, {63, 31, 31}, {63, 23, 23}, {63, 16, 16},
    {63, 8, 8},   {63, 0, 0},   {63, 42, 23}, {63, 38, 16}, {63, 34, 8},  {63, 30, 0},
    {57, 27, 0},  {51, 24, 0},  {45, 21, 0},  {39, 19, 0},  {63, 63, 54}, {63, 63, 46},
    {63, 63, 39}, {63, 63, 31}, {63, 62, 23}, {63, 61, 16}, {63, 61, 8},  {63, 61, 0},
    {57, 54, 0},  {51, 49, 0},  {45, 43, 0},  {39, 39, 0},  {33, 33, 0},  {28, 27, 0},
    {22, 21, 0},  {16, 16, 0},  {52, 63, 23}, {49, 63, 16}, {45, 63, 8},  {40, 63, 0},
    {36, 57, 0},  {32, 51, 0},  {29, 45, 0},  {24, 39, 0},  {54, 63, 54}, {47, 63, 46},
    {39, 63, 39}, {32, 63, 31}, {24, 63, 23}, {16, 63, 16}, {8, 63, 8},   {0, 63, 0},
    {0, 63, 0},   {0, 59, 0},   {0, 56, 0},   {0, 53, 0},   {1, 50, 0},   {1, 47, 0},
    {1, 44, 0},   {1, 41, 0},   {1, 38, 0},   {1, 34, 0},   {1, 31, 0},   {1, 28, 0},
    {1, 25, 0},   {1, 22, 0},   {1, 19, 0},   {1, 16, 0},   {54, 63, 63}, {46, 63, 63},
    {39, 63, 63}, {31, 63, 62}, {23, 63, 63}, {16, 63, 63}, {8, 63, 63},  {0, 63, 63},
    {0, 57, 57},  {0, 51, 51},  {0, 45, 45},  {0, 39, 39},  {0, 33, 33},  {0, 28, 28},
    {0, 22, 22},  {0, 16, 16},  {23, 47, 63}, {16, 44, 63}, {8, 42, 63},  {0, 39, 63},
    {0, 35, 57},  {0, 31, 51},  {0, 27, 45},  {0, 23, 39},  {54, 54, 63}, {46, 47, 63},
    {39, 39, 63}, {31, 32, 63}, {23, 24, 63}, {16, 16, 63}, {8, 9, 63},   {0, 1, 63},
    {0, 0, 63},   {0, 0, 59},   {0, 0, 56},   {0, 0, 53},   {0, 0, 50},   {0, 0, 47},
    {0, 0, 44},   {0, 0, 41},   {0, 0, 38},   {0, 0, 34},   {0, 0, 31},   {0, 0, 28},
    {0, 0, 25},   {0, 0, 22},   {0, 0, 19},   {0, 0, 16},   {10, 10, 10}, {63, 56, 13},
    {63, 53, 9},  {63, 51, 6},  {63, 48, 2},  {63, 45, 0},  {45, 8, 63},  {42, 0, 63},
    {38, 0, 57},  {32, 0, 51},  {29, 0, 45},  {24, 0, 39},  {20, 0, 33},  {17, 0, 28},
    {13, 0, 22},  {10, 0, 16},  {63, 54, 63}, {63, 46, 63}, {63, 39, 63}, {63, 31, 63},
    {63, 23, 63}, {63, 16, 63}, {63, 8, 63},  {63, 0, 63},  {56, 0, 57},  {50, 0, 51},
    {45, 0, 45},  {39, 0, 39},  {33, 0, 33},  {27, 0, 28},  {22, 0, 22},  {16, 0, 16},
    {63, 58, 55}, {63, 56, 52}, {63, 54, 49}, {63, 53, 47}, {63, 51, 44}, {63, 49, 41},
    {63, 47, 39}, {63, 46, 36}, {63, 44, 32}, {63, 41, 28}, {63, 39, 24}, {60, 37, 23},
    {58, 35, 22}, {55, 34, 21}, {52, 32, 20}, {50, 31, 19}, {47, 30, 18}, {45, 28, 17},
    {42, 26, 16}, {40, 25, 15}, {39, 24, 14}, {36, 23, 13}, {34, 22, 12}, {32, 20, 11},
    {29, 19, 10}, {27, 18, 9},  {23, 16, 8},  {21, 15, 7},  {18, 14, 6},  {16, 12, 6},
    {14, 11, 5},  {10, 8, 3},   {24, 0, 25},  {0, 25, 25},  {0, 24, 24},  {0, 0, 7},
    {0, 0, 11},   {12, 9, 4},   {18, 0, 18},  {20, 0, 20},  {0, 0, 13},   {7, 7, 7},
    {19, 19, 19}, {23, 23, 23}, {16, 16, 16}, {12, 12, 12}, {13, 13, 13}, {54, 61, 61},
    {46, 58, 58}, {39, 55, 55}, {29, 50, 50}, {18, 48, 48}, {8, 45, 45},  {8, 44, 44},
    {0, 41, 41},  {0, 38, 38},  {0, 35, 35},  {0, 33, 33},  {0, 31, 31},  {0, 30, 30},
    {0, 29, 29},  {0, 28, 28},  {0, 27, 27},  {38, 0, 34},
};

static int stock_code(int code)
{
    return code <= COUNT_OF(walls) ? code : plain_walls[code % COUNT_OF(plain_walls)];
}

Name classic_wall_name(int code)
{
    const char *stock = walls[stock_code(code) - 1].name;
    Name name = name_of(stock);
    if (code != stock_code(code))
        snprintf(name.text, sizeof name.text, "%s-%d", stock, code);
    return name;
}

ClassicTheme classic_wall_theme(int code)
{
    return walls[stock_code(code) - 1].theme;
}

int classic_wall_code(const char *name)
{
    for (int code = 1; code <= CLASSIC_LAST_WALL_CODE; code++) {
        Name candidate = classic_wall_name(code);
        if (text_equals_any_case(candidate.text, name))
            return code;
    }
    return 0;
}

static bool find_soldier(int code, Thing *out)
{
    static const uint8_t difficulties[3] = {EVERY_DIFFICULTY, 0xC, 0x8};
    for (int row = 0; row < COUNT_OF(soldiers); row++) {
        for (int tier = 0; tier < 3; tier++) {
            int offset = code - soldiers[row].codes[tier];
            if (offset < 0 || offset >= 8)
                continue;
            out->kind = content_find(content_base(), DEF_ENEMY, soldiers[row].enemy);
            out->direction = offset % 4 * 2;
            out->patrols = offset >= 4;
            out->difficulties = difficulties[tier];
            return true;
        }
    }
    return false;
}

bool classic_thing(int code, Thing *out)
{
    *out =
        (Thing){.type = THING_ENEMY, .direction = NO_DIRECTION, .difficulties = EVERY_DIFFICULTY};
    if (code >= CLASSIC_FIRST_ITEM_CODE && code <= CLASSIC_LAST_ITEM_CODE) {
        out->type = THING_ITEM;
        out->kind = code - CLASSIC_FIRST_ITEM_CODE; // the base starts with them, in this order
        return true;
    }
    for (int row = 0; row < COUNT_OF(singles); row++) {
        if (singles[row].code == code) {
            out->kind = content_find(content_base(), DEF_ENEMY, singles[row].enemy);
            out->direction = singles[row].direction;
            out->deaf = singles[row].deaf;
            return true;
        }
    }
    return find_soldier(code, out);
}

Colour classic_colour(uint8_t index)
{
    Colour colour = 0;
    for (int channel = 0; channel < 3; channel++)
        colour = colour << 8 | palette[index][channel] * 255U / 63;
    return colour;
}
