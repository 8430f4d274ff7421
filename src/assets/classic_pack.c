#include "assets/classic_pack.h"

#include <string.h>

#include "assets/classic_sounds.h"
#include "formats/classic/codes.h"

enum {
    DOOR_PAGES = 8,      // the last of the wall pages
    STOCK_SPRITES = 436, // files with fewer are from versions that number them differently
    FIRST_ITEM_SPRITE = 2,
    MOST_RUNS = 3,
};

static const struct {
    const char *name;
    int page;
} doors[] = {
    {"door", 0},      {"door-frame", 2},  {"door-lift", 4},
    {"door-gold", 6}, {"door-silver", 6}, {"door-sealed", 6},
};

// A strip is put together from runs of sprites, first to last.
typedef struct {
    const char *name;
    struct {
        int first, last;
    } runs[MOST_RUNS];
} Strip;

// clang-format off
static const Strip strips[] = {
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
    {"actors/red-wraith/walk", {{288, 289}}},
    {"actors/pink-wraith/walk", {{290, 291}}},
    {"actors/orange-wraith/walk", {{292, 293}}},
    {"actors/blue-wraith/walk", {{294, 295}}},
    {"actors/warden/walk", {{296, 299}}},
    {"actors/warden/attack", {{300, 302}}},
    {"actors/warden/death", {{304, 306}, {303, 303}}},
    {"actors/surgeon/walk", {{307, 310}}},
    {"actors/surgeon/attack", {{311, 312}}},
    {"actors/surgeon/death", {{313, 316}}},
    {"actors/pyromancer/walk", {{321, 324}}},
    {"actors/pyromancer/attack", {{325, 325}}},
    {"actors/pyromancer/death", {{328, 333}}},
    {"actors/juggernaut/walk", {{334, 337}}},
    {"actors/juggernaut/attack", {{338, 340}}},
    {"actors/juggernaut/death", {{342, 344}, {341, 341}}},
    {"actors/tyrant/walk", {{345, 348}}},
    {"actors/tyrant/attack", {{349, 351}}},
    {"actors/tyrant/death", {{353, 359}, {352, 352}}},
    {"actors/bombardier/walk", {{360, 363}}},
    {"actors/bombardier/attack", {{364, 365}}},
    {"actors/bombardier/death", {{366, 369}}},
    {"actors/huntress/walk", {{385, 388}}},
    {"actors/huntress/attack", {{389, 391}}},
    {"actors/huntress/death", {{393, 395}, {392, 392}}},
    {"actors/general/walk", {{396, 399}}},
    {"actors/general/attack", {{400, 403}}},
    {"actors/general/death", {{404, 407}}},
    {"effects/needle", {{317, 320}}},
    {"effects/fireball", {{326, 327}}},
    {"effects/rocket", {{370, 377}}},
    {"effects/smoke", {{378, 381}}},
    {"effects/explosion", {{382, 384}}},
    {"weapons/knife", {{416, 420}}},
    {"weapons/pistol", {{421, 425}}},
    {"weapons/machine-gun", {{426, 430}}},
    {"weapons/chaingun", {{431, 435}}},
};
// clang-format on

// The first of the name's two pages, or -1.
static int wall_page(const Vswap *vswap, const char *name)
{
    int first_door = vswap->first_sprite - DOOR_PAGES;
    for (int i = 0; i < COUNT_OF(doors); i++)
        if (strcmp(doors[i].name, name) == 0)
            return first_door < 0 ? -1 : first_door + doors[i].page;
    int page = 2 * (classic_wall_code(name) - 1);
    return page < first_door ? page : -1;
}

bool classic_pack_wall(const Vswap *vswap, const char *name, bool east_west, Image *out)
{
    int page = wall_page(vswap, name);
    Error ignored;
    if (page < 0 || !image_create(out, VSWAP_SIDE, VSWAP_SIDE, &ignored))
        return false;
    if (vswap_wall(vswap, page + east_west, *out))
        return true;
    image_free(out);
    return false;
}

static bool find_strip(const char *name, Strip *out)
{
    for (int i = 0; i < COUNT_OF(strips); i++) {
        *out = strips[i];
        if (strcmp(out->name, name) == 0)
            return true;
    }
    static const char folder[] = "items/";
    for (int kind = 0; kind < CLASSIC_LAST_ITEM_CODE - CLASSIC_FIRST_ITEM_CODE &&
                       strncmp(name, folder, sizeof folder - 1) == 0;
         kind++) {
        *out = (Strip){name, {{FIRST_ITEM_SPRITE + kind, FIRST_ITEM_SPRITE + kind}}};
        if (strcmp(content_name(content_base(), DEF_ITEM, kind), name + sizeof folder - 1) == 0)
            return true;
    }
    return false;
}

bool classic_pack_picture(const Vswap *vswap, const char *name, Image *out)
{
    Strip strip;
    if (vswap->first_sound - vswap->first_sprite < STOCK_SPRITES || !find_strip(name, &strip))
        return false;
    int frames = 0;
    for (int i = 0; i < MOST_RUNS && strip.runs[i].first; i++)
        frames += strip.runs[i].last - strip.runs[i].first + 1;
    Error ignored;
    if (!image_create(out, frames * VSWAP_SIDE, VSWAP_SIDE, &ignored))
        return false;

    bool whole = true;
    int frame = 0;
    for (int i = 0; i < MOST_RUNS && strip.runs[i].first; i++)
        for (int sprite = strip.runs[i].first; sprite <= strip.runs[i].last; sprite++)
            whole &= vswap_sprite(vswap, sprite, image_frame(*out, frame++));
    if (!whole)
        image_free(out);
    return whole;
}

bool classic_pack_sound(const Vswap *vswap, const char *name, Buffer *wav)
{
    int recording = classic_sound_named(name).recording;
    return recording >= 0 && vswap_sound(vswap, recording, wav);
}
