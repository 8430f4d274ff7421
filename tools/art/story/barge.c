// The ore barge leaves the quay by the light of the burning powder store.
#include "props/forms.h"
#include "props/materials.h"
#include "story/buildings.h"
#include "story/illustration.h"
#include "surfaces/landscape.h"
#include "surfaces/tiled.h"

enum { HORIZON = 164 };

static const Range hills = {{{760, 84}, {620, 52}, {480, 30}, {300, 44}, {90, 70}},
                            .slope = 0.45F,
                            .roughness = 18,
                            .foot = HORIZON,
                            .snow_line = 99,
                            .haze = 0.2F,
                            .mist = 0.4F,
                            .seed = 730};

static void paint_night(Canvas *canvas)
{
    Weather weather = weather_night;
    weather.orb = (Point){630, 52};
    weather.cover = 0.02F;
    landscape_sky(canvas, &weather, HORIZON + 6, 1);
    landscape_range(canvas, &weather, &hills);
}

// Strakes that sweep up to the bow and the stern.
static void sculpt_hull(Model *m)
{
    static const Surface tarred = {&ramp_wood, FINISH_LEATHER, .tone = -0.2F, .grain = 0.14F,
                                   .grain_size = {22, 1.5F, 4}};
    piece(m, &tarred, ellipsoid(vec(0, 16, 0), vec(160, 34, 38)));
    carve(m, ellipsoid(vec(0, 44, 0), vec(170, 26, 400)));
    for (int strake = 0; strake < 4; strake++) {
        part(m, strake ? &tarred : &prop_verdigris, 0);
        float y = 30 - 7.0F * strake, end = 162 - 6.0F * strake;
        add_curve(m, vec(-end, y, 2), vec(-end + 24, y - 10, 38), vec(0, y - 10, 37), 3.6F, 3.6F);
        twin(m);
        add_curve(m, vec(end, y, 2), vec(end - 24, y - 10, 38), vec(0, y - 10, 37), 3.6F, 3.6F);
    }
    part(m, &tarred, 0);
    add_curve(m, vec(140, 0, 0), vec(172, 16, 0), vec(168, 54, 0), 5, 3);
    piece(m, &tarred, bar(vec(-176, -4, 0), vec(-164, 44, 0), 5, 2));
    add(m, capsule(vec(-164, 44, 0), vec(-128, 54, 0), 2, 1.4F));
}

static void sculpt_rig(Model *m)
{
    static const Surface sail = {&ramp_mask, .tone = -0.04F, .grain = 0.1F,
                                 .grain_size = {5, 40, 9}};
    Vec top = {52, 176, 0};
    piece(m, &surface_wood, capsule(vec(52, 10, 0), top, 3.4F, 1.8F));
    piece(m, &surface_wood, capsule(vec(62, 140, 4), vec(-34, 178, 4), 2, 1.4F));
    piece(m, &surface_wood, capsule(vec(58, 66, 4), vec(-66, 72, 4), 2, 1.4F));
    part(m, &sail, 3);
    for (int cloth = 0; cloth < 9; cloth++) {
        Vec head = {46 - 9.0F * cloth, 142 + 3.6F * cloth, 2},
            foot = {46 - 13.0F * cloth, 74 + 0.6F * cloth, 2};
        add(m, squashed(capsule(head, foot, 7, 9), 0.3F));
    }
    piece(m, &surface_boots, cylinder(top, vec(168, 52, 0), 0.6F));
    piece(m, &surface_boots, cylinder(top, vec(84, 22, 36), 0.6F));
    piece(m, &surface_boots, cylinder(vec(-66, 72, 4), vec(-92, 22, 0), 0.6F));
    piece(m, &building_lamplight, box(vec(177, 44, 6), vec(3.4F, 5, 3.4F), 1.5F));
    piece(m, &prop_iron, cone(vec(177, 48, 6), vec(174, 56, 4), 5.4F, 0.5F));
}

static void sculpt_barge(Model *m)
{
    sculpt_hull(m);
    sculpt_rig(m);
    for (int i = 0; i < 130; i++) {
        float x = 200 * tiled_chance(i, 1) - 80, z = 50 * tiled_chance(i, 2) - 25;
        float y = 36 + 9 * wave(x / 100) - 0.6F * fabsf(z);
        piece(m, i % 7 ? &prop_broken_rock : &prop_copper,
              turned(box(vec(x, y, z), vec(6, 7, 5), 1.5F), 50.0F * i, 31.0F * i, 0));
    }
}

static void sculpt_quay(Model *m)
{
    sculpt_masonry(m, &prop_rock, vec(0, 0, 10), vec(190, 4, 50), 2);
}

static void sculpt_powder_store(Model *m)
{
    sculpt_quay(m);
    piece(m, &building_tiles, box(vec(0, 60, 0), vec(110, 45, 30), 0));
    shade_all(m, -0.3F);
    for (int i = -3; i <= 3; i++) {
        carve(m,
              turned(box(vec(34.0F * i, 118 - 14 * tiled_chance(i + 3, 1), 0), vec(15, 15, 40), 0),
                     0, 0, 25.0F * i));
        paint(m, &prop_molten, box(vec(29.0F * i, 58, 30), vec(6, 15, 4), 4));
    }
    for (int i = -2; i <= 2; i++)
        piece(m, &surface_black,
              bar(vec(42.0F * i, 90, 20),
                  vec(36.0F * i + 12, 124 + 30 * tiled_chance(i + 2, 2), 10), 2, 2));
}

static const Surface river = {&ramp_armour, .tone = -0.2F, .mirror = 0.62F};

const Illustration story_barge = {
    "story/barge",
    HORIZON,
    paint_night,
    .ambient = 0x182444,
    .haze = 0x202C48,
    .haze_from = 800,
    .haze_to = 4200,
    .lights =
        {
            {{170, 50, 1230}, 0xFF8030, 1.6F, 1300, false},
            {{170, 60, 500}, 0xFF9848, 1.5F, 640, false},
            {{640, 150, 630}, 0xFFC870, 1.4F, 170, false},
            {{1500, -500, 900}, 0x80A8E8, 0.34F, 0, false},
        },
    .subjects =
        {
            {{440, 210, 0}, 1.1F, {8, 0, 0}, .sculpt = sculpt_barge},
            {{306, 187, 645}, 0.74F, {60, 0, 0}, .person = &person_soldier},
            {{170, 188, 0}, 0.8F, {16, 0, 0}, .sculpt = sculpt_powder_store},
            {{44, 194, 0}, 0.92F, {30, 0, 0}, .sculpt = sculpt_belfry},
            {{696, 190, 0}, 0.92F, {-28, 0, 0}, .sculpt = sculpt_belfry},
            {{768, 186, 1150}, 1, {-24, 0, 0}, .sculpt = sculpt_house},
            {{646, 180, 1600}, 0.62F, {-30, 0, 0}, .sculpt = sculpt_house},
            {{590, 176, 0}, 0.42F, {-20, 0, 0}, .sculpt = sculpt_belfry},
            {{750, 191, 0}, 0.7F, {-20, 0, 0}, .sculpt = sculpt_quay},
        },
    .floor = {&river, 44, 0.42F},
    .airs =
        {
            {air_smoke, {175, 190, 1500}, {190, 260}, 0x903818, 0.95F, 1.6F},
            {air_glow, {190, 110, 1400}, {400, 200}, 0xFF6818, .amount = 0.9F},
            {air_flames, {172, 142, 1290}, {104, 135}, 0, 1.3F, 0.35F},
            {air_motes, {300, 60, 700}, {300, 130}, 0xFFB040, 0.5F, 0.5F},
            {air_glow, {692, 82, 0}, {36, 36}, 0xFFB050, .amount = 0.7F},
        },
};
