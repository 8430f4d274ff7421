// What the games share, and the look-ups that go through that and a profile's own tables.
#include "formats/classic/profile.h"

#include <string.h>

#include "formats/classic/codes.h"

enum { FIRST_ITEM_SPRITE = 2 };

const ClassicProfile *const classic_profiles[CLASSIC_GAME_COUNT] = {
    [CLASSIC_WOLFENSTEIN] = &classic_wolfenstein, [CLASSIC_SPEAR] = &classic_spear};

// clang-format off
const ClassicRelease classic_releases[CLASSIC_RELEASE_COUNT] = {
    {&classic_wolfenstein, "wolfenstein", 436, 87, {{0, 435, 0}}},
    {&classic_wolfenstein, "wolfenstein-1.0", 388, 73,
     {{2, 41, -1}, {50, 186, -1}, {296, 306, -1}, {408, 435, -48}}},
    {&classic_spear, "spear", 421, 81, {{0, 49, 0}, {50, 287, 4}, {416, 435, -15}}},
};

// By the numbers of Wolfenstein 1.4.
static const ClassicStrip shared_strips[] = {
    {"items/empty-clip", {{28, 28}}},
    {"items/used-clip", {{28, 28}}},
    {"actors/guard/stand", {{50, 57}}},
    {"actors/guard/walk", {{58, 89}}},
    {"actors/guard/pain", {{90, 90}, {94, 94}}},
    {"actors/guard/attack", {{96, 98}}},
    {"actors/guard/death", {{91, 93}, {95, 95}}},
    {"actors/dog/stand", {{99, 106}}},
    {"actors/dog/walk", {{99, 130}}},
    {"actors/dog/attack", {{135, 137}}},
    {"actors/dog/death", {{131, 134}}},
    {"actors/trooper/stand", {{138, 145}}},
    {"actors/trooper/walk", {{146, 177}}},
    {"actors/trooper/pain", {{178, 178}, {182, 182}}},
    {"actors/trooper/attack", {{184, 186}}},
    {"actors/trooper/death", {{179, 181}, {183, 183}}},
    {"actors/mutant/stand", {{187, 194}}},
    {"actors/mutant/walk", {{195, 226}}},
    {"actors/mutant/pain", {{227, 227}, {231, 231}}},
    {"actors/mutant/attack", {{234, 237}}},
    {"actors/mutant/death", {{228, 230}, {232, 233}}},
    {"actors/officer/stand", {{238, 245}}},
    {"actors/officer/walk", {{246, 277}}},
    {"actors/officer/pain", {{278, 278}, {282, 282}}},
    {"actors/officer/attack", {{285, 287}}},
    {"actors/officer/death", {{279, 281}, {283, 284}}},
    {"weapons/knife", {{416, 420}}},
    {"weapons/pistol", {{421, 425}}},
    {"weapons/machine-gun", {{426, 430}}},
    {"weapons/chaingun", {{431, 435}}},
    {.name = NULL},
};
// clang-format on

static const ClassicSound shared_sounds[] = {
    {"sounds/knife", 23, CLASSIC_NONE},
    {"sounds/pistol", 24, 5},
    {"sounds/machine-gun", 26, 4},
    {"sounds/chaingun", 11, 6},
    {"sounds/player-death", 9, CLASSIC_NONE},
    {"sounds/use-nothing", 20, CLASSIC_NONE},
    {"sounds/door-open", 18, 3},
    {"sounds/door-close", 19, 2},
    {"sounds/door-locked", 6, CLASSIC_NONE},
    {"sounds/pickup-key", 12, CLASSIC_NONE},
    {"sounds/pickup-ammo", 31, CLASSIC_NONE},
    {"sounds/pickup-machine-gun", 30, CLASSIC_NONE},
    {"sounds/pickup-food", 33, CLASSIC_NONE},
    {"sounds/pickup-first-aid", 34, CLASSIC_NONE},
    {"sounds/pickup-amulet", 35, CLASSIC_NONE},
    {"sounds/pickup-chalice", 36, CLASSIC_NONE},
    {"sounds/pickup-chest", 37, CLASSIC_NONE},
    {"sounds/pickup-crown", 45, CLASSIC_NONE},
    {"sounds/pickup-life", 44, CLASSIC_NONE},
    {"sounds/guard-alert", 21, 0},
    {"sounds/trooper-alert", 51, 7},
    {"sounds/dog-alert", 41, 1},
    {"sounds/menu-move", 5, CLASSIC_NONE},
    {"sounds/menu-confirm", 32, CLASSIC_NONE},
    {"sounds/menu-back", 39, CLASSIC_NONE},
    {"sounds/tally-tick", 42, CLASSIC_NONE},
    {"sounds/tally-done", 43, CLASSIC_NONE},
    {"sounds/tally-nothing", 47, CLASSIC_NONE},
    {"sounds/tally-perfect", 48, CLASSIC_NONE},
    {.name = NULL},
};

const ClassicRelease *classic_release_with_sprites(int count)
{
    for (int i = 0; i < CLASSIC_RELEASE_COUNT; i++)
        if (classic_releases[i].sprite_count == count)
            return &classic_releases[i];
    return NULL;
}

// The release's number for a sprite of Wolfenstein 1.4, or CLASSIC_NONE.
static int classic_sprite(const ClassicRelease *release, int number)
{
    for (int i = 0; i < COUNT_OF(release->shifts) && release->shifts[i].last; i++)
        if (number >= release->shifts[i].first && number <= release->shifts[i].last)
            return number + release->shifts[i].by;
    return CLASSIC_NONE;
}

static bool find_strip(const ClassicStrip *strips, const char *name, ClassicStrip *out)
{
    while (strips->name && strcmp(strips->name, name) != 0)
        strips++;
    *out = *strips;
    return strips->name != NULL;
}

// The shared items' sprites are in the order of their codes, as the base's definitions are.
static bool find_item(const char *name, ClassicStrip *out)
{
    static const char folder[] = "items/";
    if (strncmp(name, folder, sizeof folder - 1) != 0)
        return false;
    int kind = content_find(content_base(), DEF_ITEM, name + sizeof folder - 1);
    *out = (ClassicStrip){name, {{FIRST_ITEM_SPRITE + kind, FIRST_ITEM_SPRITE + kind}}};
    return kind != NO_KIND && kind <= CLASSIC_LAST_ITEM_CODE - CLASSIC_FIRST_ITEM_CODE;
}

static bool renumber(ClassicStrip *strip, const ClassicRelease *release)
{
    for (int i = 0; i < CLASSIC_MOST_RUNS && strip->runs[i].first; i++) {
        strip->runs[i].first = classic_sprite(release, strip->runs[i].first);
        strip->runs[i].last = classic_sprite(release, strip->runs[i].last);
        if (strip->runs[i].first == CLASSIC_NONE || strip->runs[i].last == CLASSIC_NONE)
            return false;
    }
    return true;
}

bool classic_strip(const ClassicRelease *release, const char *name, ClassicStrip *out)
{
    if (find_strip(release->profile->strips, name, out))
        return release->profile->game != CLASSIC_WOLFENSTEIN || renumber(out, release);
    return (find_strip(shared_strips, name, out) || find_item(name, out)) && renumber(out, release);
}

ClassicSound classic_sound(const ClassicProfile *profile, const char *name)
{
    const ClassicSound *const lists[] = {profile->sounds, shared_sounds};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const ClassicSound *sound = lists[i]; sound->name; sound++)
            if (strcmp(sound->name, name) == 0)
                return *sound;
    return (ClassicSound){name, CLASSIC_NONE, CLASSIC_NONE};
}

const char *classic_enemy_title(const ClassicProfile *profile, const char *name)
{
    for (const ClassicThing *thing = profile->things; thing->name; thing++)
        if (thing->type == THING_ENEMY && strcmp(thing->name, name) == 0)
            return thing->title;
    return NULL;
}
