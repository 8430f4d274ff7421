// By the last furnace, a hand lifts the mask from a dead guard. More masks wait in a crate of
// straw.
#include "figures/wardrobe.h"
#include "props/materials.h"
#include "story/buildings.h"
#include "story/illustration.h"
#include "story/mask.h"
#include "surfaces/tiled.h"

static const Surface sooty = {&ramp_brick, .tone = -0.1F, .grain = 0.12F, .grain_size = {5, 3, 5}};

static const Surface worn_coat = {&ramp_coat, .tone = -0.14F, .grain = 0.07F,
                                  .grain_size = {0.6F, 1.6F, 0.6F}};

// A brass bee, pinned to his coat.
static void wear_bee(const Body *body)
{
    Model *m = body->scene->model;
    wear_guard_pauldrons(body);
    m->space = space_turned(space_moved(body->chest, vec(-4, 21.5F, 7.6F)), 0, -25, -10);
    piece(m, &prop_gold, ellipsoid(vec(0, 0, 0), vec(1, 1.8F, 0.9F)));
    for (int band = 0; band < 3; band++)
        paint(m, &surface_black, layer(0.2F - 0.8F * band, 0.55F - 0.8F * band));
    piece(m, &surface_armour, ball(vec(0, 2, 0), 0.7F));
    piece(m, &prop_china, turned(ellipsoid(vec(1.7F, 0.9F, 0), vec(1.4F, 0.65F, 0.4F)), 0, 0, -20));
    twin(m);
}

static const Person beekeeper = {
    {&hair_brown, .beard = 1.2F, .eyes_shut = true}, &worn_coat, {-6, 2, 10}, .dress = wear_bee};

static void sculpt_lifted_mask(Model *m)
{
    sculpt_loose_mask(m);
    m->space = space_turned(space_mirrored(space_moved(m->space, vec(-6, -5, 5.5F))), 0, 0, 6);
    sculpt_fist(m, &surface_leather, &prop_olive);
}

static void sculpt_crate(Model *m)
{
    for (int plank = 0; plank < 5; plank++)
        piece(m, &prop_planks, box(vec(0, -4 - 8.4F * plank, 0), vec(28, 4, 14), 0.5F));
    piece(m, &prop_staves, box(vec(25, -20, 14), vec(3, 20.5F, 1), 0.4F));
    twin(m);
    for (int i = 0; i < 150; i++) {
        Vec root = {52 * tiled_chance(i, 1) - 26, 0, 30 * tiled_chance(i, 2) - 15};
        Vec tip = vec_around(360 * tiled_chance(i, 3), 7, 7 * tiled_chance(i, 4) - 2);
        piece(m, &prop_wicker, capsule(root, vec_add(root, tip), 0.4F, 0.25F));
    }
    for (int i = 0; i < 5; i++) {
        Space crate = step_into(m, vec(9.0F * i - 18, i % 2 ? 15 : 7, i % 2 ? -12 : 0), -10, -22,
                                9.0F * (i % 3 - 1));
        sculpt_loose_mask(m);
        m->space = crate;
    }
}

static void sculpt_brickwork(Model *m)
{
    sculpt_wall(m, &sooty);
}

static void sculpt_furnace(Model *m)
{
    static const Surface fire = {&ramp_fire, .tone = -0.8F};
    sculpt_archway(m, &sooty, &fire, 60, 110);
    for (int i = -2; i <= 2; i++)
        piece(m, &surface_black, capsule(vec(24.0F * i, 0, 30), vec(24.0F * i, 62, 30), 3.4F, 2));
}

const Illustration story_unmasked = {
    "story/unmasked",
    .horizon = 120,
    .ambient = 0x1C2038,
    .haze = 0x100810,
    .haze_from = 760,
    .haze_to = 1700,
    .lights =
        {
            {{300, -130, 470}, 0xFFC088, 1.3F, 600, true},
            {{110, 130, 880}, 0xFF6820, 1.5F, 620, false},
            {{720, 20, 690}, 0x98B8FF, 0.8F, 420, false},
        },
    .subjects =
        {
            {{455, 98, 700}, 9, {-12, -16, 24}, PERSON_HEAD_HEIGHT, .person = &beekeeper},
            {{268, 84, 600}, 7.6F, {22, -4, -14}, .sculpt = sculpt_lifted_mask},
            {{680, 160, 850}, 3.7F, {-20, 8, 0}, .sculpt = sculpt_crate},
            {{100, 240, 1000}, 1.2F, {14, 0, 0}, .sculpt = sculpt_furnace},
            {{180, 330, 1090}, 1.15F, .sculpt = sculpt_brickwork},
            {{640, 330, 1090}, 1.15F, .sculpt = sculpt_brickwork},
        },
    .airs =
        {
            {air_flames, {100, 240, 985}, {76, 200}, .amount = 1.25F},
            {air_glow, {130, 130, 760}, {330, 240}, 0xFF6018, .amount = 0.5F},
            {air_motes, {200, 70, 720}, {260, 170}, 0xFFC050, .amount = 0.25F},
        },
};
