#include "formats/classic/codes.h"

#include <string.h>

#include "core/text/text.h"
#include "level/defaults.h"

// The engine took this bit of a wall's code for the mark of a door beside it.
enum { BESIDE_DOOR = 64, LAST_WALL_BESIDE_DOOR = 89, DEAD_GUARD_CODE = 124 };

// From code 1.
static const ClassicWall walls[] = {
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

static const ClassicWall *wall_of(const ClassicProfile *profile, int code)
{
    if (code > BESIDE_DOOR && code <= LAST_WALL_BESIDE_DOOR)
        code -= BESIDE_DOOR;
    if (code <= COUNT_OF(walls))
        return &walls[code - 1];
    for (int i = 0; profile->walls[i].name; i++)
        if (code == COUNT_OF(walls) + 1 + i)
            return &profile->walls[i];
    return &walls[plain_walls[code % COUNT_OF(plain_walls)] - 1];
}

Name classic_wall_name(const ClassicProfile *profile, int code)
{
    Name name = name_of(wall_of(profile, code)->name);
    if (code > COUNT_OF(walls))
        text_format(name.text, sizeof name.text, "%s-%d", wall_of(profile, code)->name, code);
    return name;
}

ClassicTheme classic_wall_theme(const ClassicProfile *profile, int code)
{
    return wall_of(profile, code)->theme;
}

int classic_wall_code(const char *name)
{
    for (int i = 0; i < COUNT_OF(walls); i++)
        if (text_equals_any_case(walls[i].name, name))
            return i + 1;
    const char *dash = strrchr(name, '-');
    int code = 0;
    if (!dash || !text_to_int(dash + 1, COUNT_OF(walls) + 1, UINT16_MAX, &code))
        return 0;
    Name stem = name_of(name);
    stem.text[min_int((int)(dash - name), NAME_SIZE - 1)] = '\0';
    bool is_stock = !strpbrk(stem.text, "0123456789") && classic_wall_code(stem.text);
    for (int game = 0; game < CLASSIC_GAME_COUNT; game++)
        is_stock |= text_equals_any_case(wall_of(classic_profiles[game], code)->name, stem.text);
    return is_stock ? code : 0;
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

static Thing thing_named(const ClassicProfile *profile, ThingClass type, const char *name)
{
    const Content *content = profile->content();
    DefType table = type == THING_ITEM ? DEF_ITEM : DEF_ENEMY;
    return default_thing(content, type, content_find(content, table, name));
}

bool classic_thing(const ClassicProfile *profile, int code, Thing *out)
{
    for (const ClassicThing *own = profile->things; own->name; own++) {
        if (own->code == code) {
            *out = thing_named(profile, own->type, own->name);
            return true;
        }
    }
    if (code >= CLASSIC_FIRST_ITEM_CODE && code <= CLASSIC_LAST_ITEM_CODE) {
        // The base starts with them, in this order.
        *out = default_thing(content_base(), THING_ITEM, code - CLASSIC_FIRST_ITEM_CODE);
        return true;
    }
    if (code == DEAD_GUARD_CODE) {
        *out = thing_named(profile, THING_ENEMY, "dead-guard");
        return true;
    }
    *out = (Thing){.type = THING_ENEMY};
    return find_soldier(code, out);
}
