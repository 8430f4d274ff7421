// On a spring morning, all along a ridge, the soldiers lift the iron from their faces, and find one
// another.
#include "figures/wardrobe.h"
#include "props/materials.h"
#include "story/illustration.h"
#include "story/mask.h"
#include "surfaces/landscape.h"
#include "surfaces/tiled.h"

#include <string.h>

enum { HORIZON = 196, SUN_X = 410, SUN_Y = 108 };

static const Range ranges[] = {
    {{{740, 130}, {600, 74}, {420, 46}, {230, 70}, {60, 120}},
     .slope = 0.8F,
     .roughness = 34,
     .foot = HORIZON,
     .snow_line = 55,
     .haze = 0.3F,
     .mist = 0.55F,
     .seed = 750},
    {{{790, 70}, {20, 52}, {200, 30}, {420, 14}, {610, 44}},
     .slope = 0.3F,
     .roughness = 12,
     .foot = HORIZON + 6,
     .snow_line = 99,
     .haze = 0.2F,
     .mist = 0.25F,
     .tone = 0.1F,
     .seed = 760},
};

static void paint_morning(Canvas *canvas)
{
    static const uint32_t sky[WEATHER_SKY_KEYS] = {0x204880, 0x5878A0, 0xC09888,
                                                   0xE8A060, 0xF0A850, 0xF8C870};
    Weather weather = weather_summit;
    memcpy(weather.sky, sky, sizeof sky);
    weather.orb = (Point){SUN_X, SUN_Y};
    weather.orb_radius = 44;
    weather.haze = 0xE0A878;
    weather.stars = 0;
    weather.cover = -0.04F;
    weather.cloud_flatness = 6;
    landscape_sky(canvas, &weather, HORIZON, 1);
    landscape_range(canvas, &weather, &ranges[0]);
    weather.rock = weather_valley.rock;
    landscape_range(canvas, &weather, &ranges[1]);
}

// In the right hand, and facing the same way as its owner.
static void hold_mask(const Body *body)
{
    Model *m = body->scene->model;
    wear_guard_pauldrons(body);
    m->space = space_moved(space_turned(space_at(body->sides[RIGHT].hand.origin), 0, -8, -14),
                           vec(1, 9, -5));
    sculpt_loose_mask(m);
}

static const Arms arms_aloft = {.hands = {{{13, 28, 5}}, {{7, -30, 3}}}, .elbows_out = 1.5F};
static const Arms arms_lifting = {.hands = {{{8, -6, 20}}, {{4, -30, 4}}}, .elbows_out = 0.6F};
static const Arms arms_embracing = {
    .hands = {{{-9, -9, 24}}, {{-7, -15, 24}}}, LIMP, .elbows_out = 2};
static const Arms arms_waving = {
    .hands = {{{9, -26, 8}}, {{15, 26, 4}}}, .grips = {GRIP_CARRY, GRIP_LIMP}, .elbows_out = 1.5F};

static const Person cheering = {
    {&hair_black, .smile = 0.6F}, &surface_coat, {-8, -16, 0}, &arms_aloft, hold_mask};
static const Person wondering = {
    {&hair_white, .beard = 3}, &surface_coat, {-24, 6, 0}, &arms_lifting, hold_mask};
static const Person waving = {
    {&hair_red, .smile = 0.5F}, &prop_olive, {14, -6, 0}, &arms_waving, hold_mask};
static const Person husband = {
    {&hair_brown, .smile = 0.6F}, &surface_coat, {0, 14, 0}, &arms_embracing, wear_guard_pauldrons};
static const Person wife = {
    {&hair_red, .mane = 14, .smile = 0.6F}, &dye_scarlet, {0, -8, 0}, &arms_embracing, NULL};

// The top of a round hill, with new grass and the first flowers along its brow.
static void sculpt_ridge(Model *m)
{
    static const Surface turf = {&ramp_olive, .tone = -0.12F, .grain = 0.25F,
                                 .grain_size = {2, 5, 4}};
    const float half_width = 760, depth = 300;
    piece(m, &turf, ellipsoid(vec(0, -depth, 0), vec(half_width, depth, 170)));
    for (int i = 0; i < 400; i++) {
        float x = 2.1F * i - 420, share = x / half_width;
        Vec root = {x, depth * (sqrtf(1 - share * share) - 1) - 4, 30 * tiled_chance(i, 1)};
        Vec tip = vec_add(root, vec(8 * tiled_chance(i, 2) - 3, 7 + 10 * tiled_chance(i, 3), 0));
        piece(m, &prop_leaf, capsule(root, tip, 1.4F, 0.3F));
        if (i % 7 == 0)
            piece(m, i % 3 ? &prop_wax : &prop_yellow_paint, ball(tip, 2));
    }
}

const Illustration story_thaw = {
    "story/thaw",
    HORIZON,
    paint_morning,
    .ambient = 0x282848,
    .haze = 0xE0A878,
    .haze_from = 720,
    .haze_to = 3000,
    .lights =
        {
            {{SUN_X, 40, 900}, 0xFFC060, 1.5F, 0, false},
            {{SUN_X, 60, 590}, 0xFFC890, 0.24F, 0, false},
        },
    .subjects =
        {
            {{400, 206, 700}, 1, .sculpt = sculpt_ridge},
            {{390, 210, 700}, 1.56F, {86, 2, 0}, .person = &husband},
            {{430, 210, 700}, 1.44F, {-86, 4, 0}, .person = &wife},
            {{270, 214, 690}, 1.42F, {12, 0, -2}, .person = &cheering},
            {{570, 215, 690}, 1.42F, {-14, 0, 0}, .person = &wondering},
            {{160, 220, 760}, 1.15F, {20, 0, 0}, .person = &waving},
            {{680, 228, 800}, 1.1F, {-20, 0, 3}, .person = &cheering},
            {{84, 234, 860}, 0.95F, {30, 0, 0}, .person = &wondering},
            {{766, 244, 900}, 0.85F, {-30, 0, 0}, .person = &waving},
            {{36, 244, 960}, 0.78F, {10, 0, -3}, .person = &cheering},
            {{332, 203, 660}, 1.7F, {10, -20, -60}, .sculpt = sculpt_loose_mask},
            {{490, 204, 660}, 1.7F, {-10, -20, 40}, .sculpt = sculpt_loose_mask},
        },
    .airs =
        {
            {air_rays, {SUN_X, SUN_Y, 740}, {520, 520}, 0xFFE8B0, .amount = 0.26F},
            {air_glow, {SUN_X, SUN_Y, 0}, {240, 170}, 0xFFC870, .amount = 0.2F},
            {air_motes, {400, 120, 0}, {560, 240}, 0xFFF0E0, .amount = 0.08F},
        },
};
