// The old king on the summit, with the sunrise on his face and his mask on the stones.
#include "bosses/tyrant.h"
#include "figures/tyrant.h"
#include "props/materials.h"
#include "story/illustration.h"
#include "story/mask.h"
#include "surfaces/scenery.h"

enum { HORIZON = 146, SUN_X = 178, SUN_Y = 124 };

static const Surface velvet = {&ramp_scarlet, .tone = -0.14F, .grain = 0.06F,
                               .grain_size = {0.7F, 4, 0.7F}};

static void paint_dawn(Canvas *canvas)
{
    Weather weather = weather_summit;
    weather.orb = (Point){SUN_X, SUN_Y};
    weather.orb_radius = 25;
    weather.cover = -0.06F;
    landscape_sky(canvas, &weather, HORIZON + 10, 1);
    Canvas sea = canvas_new(STORY_WIDTH, SKY_HEIGHT);
    scenery_cloud_sea(&sea, &weather);
    canvas_paste(canvas, &sea, 0, HORIZON + 54 - SKY_HEIGHT);
    canvas_free(&sea);
}

static void wear_regalia(const Body *body)
{
    static const Surface ermine = {&ramp_linen, .tone = -0.2F, .grain = 0.16F,
                                   .grain_size = {0.25F, 0.8F, 0.25F}};
    Model *m = body->scene->model;
    m->space =
        space_scaled(space_turned(space_moved(body->head, vec(0, 2.6F, -0.4F)), 0, -8, 0), 0.66F);
    sculpt_crown(m);
    m->space = body->chest;
    piece(m, &velvet,
          squashed(fluted(cone(vec(0, 14.5F, -1), vec(0, -54, -1), 20, 30), 16, 4), 0.66F));
    part(m, &ermine, 2);
    add(m, squashed(rounded(fluted(cone(vec(0, 27, -1), vec(0, 14, -1), 8, 24), 12, 1), 1), 0.6F));
    add(m, capsule(vec(-14, 21, -0.5F), vec(14, 21, -0.5F), 6.4F, 6.4F));
    for (int tail = 0; tail < 17; tail++) {
        Vec spot = {2.6F * tail - 21, tail % 2 ? 17 : 22, 0};
        paint(m, &surface_black, ellipsoid(spot, vec(0.4F, 1.1F, 30)));
    }
    paint(m, &velvet, squashed(cone(vec(0, 10, 12), vec(0, 28, 8), 2, 4), 3));
}

static const Person king = {
    {&hair_white, .beard = 9, .mane = 9}, &velvet, {-18, -4, 0}, .dress = wear_regalia};

static void sculpt_parapet(Model *m)
{
    static const Surface stone = {&ramp_stone, .tone = -0.05F, .grain = 0.14F,
                                  .grain_size = {3, 2, 3}};
    sculpt_masonry(m, &stone, vec(0, 0, 0), vec(200, 12, 44), 5);
}

const Illustration story_king = {
    "story/king",
    HORIZON,
    paint_dawn,
    .ambient = 0x383868,
    .haze = 0xD4A8B4,
    .haze_from = 900,
    .haze_to = 3000,
    .lights =
        {
            {{-900, -160, 500}, 0xFFC890, 1.05F, 0, true},
            {{SUN_X - 200, 60, 1300}, 0xFFB070, 0.7F, 0, false},
        },
    .subjects =
        {
            {{530, 118, 620}, 6.3F, {-32, 0, 0}, PERSON_HEAD_HEIGHT, .person = &king},
            {{300, 168, 700}, 4.8F, {-22, -20, -38}, .sculpt = sculpt_loose_mask},
            {{400, 196, 760}, 2.2F, .anchor = 120, .sculpt = sculpt_parapet},
        },
    .airs =
        {
            {air_rays, {SUN_X, SUN_Y, 800}, {460, 460}, 0xFFD8A0, .amount = 0.24F},
            {air_glow, {SUN_X, SUN_Y, 0}, {240, 170}, 0xFFC880, .amount = 0.5F},
            {air_motes, {660, 160, 0}, {170, 110}, 0xF8E0E0, .amount = 0.6F, .lean = 0.6F},
        },
};
