// The viaduct crosses a drowned village to the chimneys of the Works.
#include "props/forms.h"
#include "props/materials.h"
#include "story/buildings.h"
#include "story/illustration.h"
#include "surfaces/landscape.h"

enum { HORIZON = 178, BAY = 74, BAYS = 21, DECK = 150, BROKEN_BAY = 8 };

static const Range ranges[] = {
    {{{330, 118}, {150, 100}, {410, 108}, {530, 120}, {680, 100}},
     .slope = 0.75F,
     .roughness = 30,
     .foot = HORIZON,
     .snow_line = 50,
     .haze = 0.42F,
     .mist = 0.5F,
     .seed = 710},
    {{{-10, 165}, {85, 92}, {740, 170}, {610, 110}, {480, 70}, {170, 44}},
     .slope = 0.7F,
     .roughness = 24,
     .foot = HORIZON,
     .snow_line = 135,
     .haze = 0.12F,
     .mist = 0.45F,
     .seed = 720},
};

static void paint_hills(Canvas *canvas)
{
    Weather weather = weather_valley, snowy = weather_day;
    weather.cover = 0.07F;
    weather.cloud_flatness = 3;
    landscape_sky(canvas, &weather, HORIZON, 1);
    landscape_range(canvas, &snowy, &ranges[0]);
    landscape_range(canvas, &weather, &ranges[1]);
}

static void sculpt_bay(Model *m, bool broken)
{
    piece(m, &building_ashlar,
          box(vec(0, DECK / 2.0F, 0), vec(BAY / 2.0F, DECK / 2.0F + 8, 11), 0));
    add(m, box(vec(0, DECK - 5, 0), vec(BAY / 2.0F, 2, 14), 0));
    carve(m, box(vec(0, 50, 0), vec(27, 80, 60), 26.5F));
    shade(m, 0.12F, hollowed(facing_disc(vec(0, 103, 0), 30, 40), 6));
    shade(m, -0.3F, layer(-10, 12));
    if (broken)
        carve(m, turned(box(vec(0, DECK, 0), vec(27, 50, 30), 0), 0, 0, 14));
    piece(m, &building_ashlar, box(vec(BAY / 2.0F, 45, 0), vec(6, 52, 16), 1));
    paint(m, &prop_olive, layer(-10, 11));
}

static void sculpt_viaduct(Model *m)
{
    Space whole = m->space;
    for (int bay = -3; bay < BAYS; bay++) {
        m->space = space_moved(whole, vec(-(float)BAY * bay, 0, 0));
        sculpt_bay(m, bay == BROKEN_BAY);
        if (bay % 7 != 3)
            continue;
        m->space = space_moved(m->space, vec(BAY / 2.0F, 0, 4));
        piece(m, &building_ashlar, box(vec(0, 40, 0), vec(16, 50, 20), 0));
        m->space = space_scaled(space_moved(m->space, vec(0, 80, 0)), 0.86F);
        sculpt_belfry(m);
    }
}

static void sculpt_works(Model *m)
{
    for (int i = -1; i <= 1; i++) {
        float top = i ? 120 + 12 * i : 156;
        piece(m, &building_tiles, cone(vec(46.0F * i, 0, -10), vec(46.0F * i, top, -10), 11, 6));
        add(m, ring(vec(46.0F * i, top - 3, -10), 6, 2.5F));
    }
    for (int i = -3; i <= 3; i++) {
        float eaves = 52 - 4 * i * i;
        piece(m, &prop_verdigris,
              turned(box(vec(30.0F * i, eaves, 18), vec(12, 12, 22), 0), 0, 0, 45));
        piece(m, &building_tiles, box(vec(30.0F * i, eaves / 2, 22), vec(15, eaves / 2, 22), 0));
        paint(m, &building_lamplight, box(vec(30.0F * i, eaves - 12, 44), vec(4, 6, 4), 2));
    }
}

static const Surface flood = {&ramp_door, .tone = -0.3F, .mirror = 0.56F};

const Illustration story_valley = {
    "story/valley",
    HORIZON,
    paint_hills,
    .ambient = 0x304468,
    .haze = 0xA8CCD4,
    .haze_from = 700,
    .haze_to = 7500,
    .lights = {{{-2000, -1500, 500}, 0xFFE0A8, 0.8F, 0, true}},
    .subjects =
        {
            {{740, 226, 0}, 1.04F, {-57, 0, 0}, .sculpt = sculpt_viaduct},
            {{160, 190, 0}, 0.8F, {12, 0, 0}, .sculpt = sculpt_works},
            {{64, 236, 0}, 0.85F, {28, 0, -7}, 62, .sculpt = sculpt_belfry},
            {{196, 232, 0}, 0.75F, {25, 0, 3}, 33, .sculpt = sculpt_house},
            {{300, 218, 0}, 0.55F, {-30, 0, -4}, 30, .sculpt = sculpt_house},
            {{330, 320, 0}, 1.4F, {-38, 0, 5}, 38, .sculpt = sculpt_house},
            {{120, 216, 0}, 0.17F, .anchor = 90, .prop = "items/willow"},
        },
    .floor = {&flood, 46, 0.3F},
    .airs =
        {
            {air_smoke, {124, 106, 2300}, {26, 130}, 0x585058, 0.9F, 3},
            {air_smoke, {160, 68, 2300}, {28, 120}, 0x585058, 0.9F, 3},
            {air_smoke, {196, 87, 2300}, {26, 130}, 0x585058, 0.9F, 3.2F},
            {air_mist, {250, 188, 1300}, {380, 16}, 0xE8F4F0, .amount = 0.6F},
            {air_glint, {590, 60, 0}, {30, 30}, 0xFFFFF0, .amount = 1.4F},
        },
};
