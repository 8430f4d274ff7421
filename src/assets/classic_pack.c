#include "assets/classic_pack.h"

#include <string.h>

#include "formats/classic/codes.h"

enum { DOOR_PAGES = 8 }; // the last of the wall pages

static const struct {
    const char *name;
    int page;
} doors[] = {
    {"door", 0},      {"door-frame", 2},  {"door-lift", 4},
    {"door-gold", 6}, {"door-silver", 6}, {"door-sealed", 6},
};

// The first of the name's two pages, or -1.
static int wall_page(const Vswap *vswap, const char *name)
{
    int first_door = vswap->first_sprite - DOOR_PAGES;
    for (int i = 0; i < COUNT_OF(doors); i++)
        if (strcmp(doors[i].name, name) == 0)
            return first_door < 0 ? -1 : first_door + doors[i].page;
    int page = 2 * (classic_wall_code(name) - 1);
    // In Wolfenstein, the codes after its last wall show the doors.
    bool shows_door = strncmp(name, doors[0].name, strlen(doors[0].name)) == 0;
    return page < (shows_door ? vswap->first_sprite : first_door) ? page : -1;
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

bool classic_pack_picture(const Vswap *vswap, const char *name, Image *out)
{
    ClassicStrip strip;
    if (!vswap->release || !classic_strip(vswap->release, name, &strip))
        return false;
    int frames = 0;
    for (int i = 0; i < CLASSIC_MOST_RUNS && strip.runs[i].first; i++)
        frames += strip.runs[i].last - strip.runs[i].first + 1;
    Error ignored;
    if (!image_create(out, frames * VSWAP_SIDE, VSWAP_SIDE, &ignored))
        return false;

    bool whole = true;
    int frame = 0;
    for (int i = 0; i < CLASSIC_MOST_RUNS && strip.runs[i].first; i++)
        for (int sprite = strip.runs[i].first; sprite <= strip.runs[i].last; sprite++)
            whole &= vswap_sprite(vswap, sprite, image_frame(*out, frame++));
    if (!whole)
        image_free(out);
    return whole;
}

bool classic_pack_sound(const Vswap *vswap, const char *name, Buffer *wav)
{
    int recording =
        vswap->release ? classic_sound(vswap->release->profile, name).recording : CLASSIC_NONE;
    return recording >= 0 && vswap_sound(vswap, recording, wav);
}
