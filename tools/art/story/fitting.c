// A new mask is hammered to the measure of a ribbon, while the court looks on.
#include "bosses/ancient_face.h"
#include "props/materials.h"
#include "story/buildings.h"
#include "story/illustration.h"
#include "story/mask.h"

static const Surface bench = {&ramp_armour, FINISH_ENAMEL, .tone = 0.1F};
static const Surface ribbon = {&ramp_blood, .tone = -0.2F};

// A curved length of it, marked like a rule.
static void sculpt_ribbon(Model *m, Vec from, Vec pull, Vec to)
{
    enum { MARKS = 22 };
    part(m, &ribbon, 0);
    for (int i = 0; i < MARKS; i++) {
        Vec start = curve_point(from, pull, to, (float)i / MARKS);
        add(m, bar(start, curve_point(from, pull, to, (i + 1.25F) / MARKS), 0.75F, 0.12F));
        paint(
            m, &prop_wax,
            bar(start, curve_point(from, pull, to, (i + 0.2F) / MARKS), i % 3 ? 0.3F : 0.8F, 0.5F));
    }
}

static void sculpt_work(Model *m)
{
    sculpt_loose_mask(m);
    sculpt_ribbon(m, vec(6.4F, 4.4F, 4), vec(0, 3.6F, 14), vec(-6.4F, 4.4F, 4.4F));
    sculpt_ribbon(m, vec(-6.4F, 4.4F, 4.4F), vec(-11, 3, 6), vec(-11, -6, 7));
    sculpt_ribbon(m, vec(-11, -6, 7), vec(-11, -15, 10), vec(-24, -11, 8));
    lathe(m, &prop_silver, (Station[]){{9, -13}, {6, -11.5F}, {2.4F, -10.5F}, {2, 0}, {0, 0}});
    piece(m, &bench, box(vec(0, -15, 0), vec(60, 2, 16), 0.5F));
    add(m, box(vec(0, -34, 0), vec(58, 20, 14), 0));
    paint(m, &ancient_gold, layer(-14.4F, -14));
    for (int i = 0; i < 4; i++) {
        Vec head = {10 + 2.6F * i, -12.3F, 12 - 2.0F * (i % 2)};
        piece(m, &surface_brass, ball(head, 0.8F));
        add(m, cylinder(head, vec_add(head, vec_around(70.0F * i, 2.4F, -0.3F)), 0.35F));
    }
}

static void sculpt_hammer_hand(Model *m)
{
    sculpt_fist(m, &dye_linen, &surface_coat);
    for (int pleat = 0; pleat < 12; pleat++) {
        Vec out = vec_around(30.0F * pleat, 4, 0);
        piece(m, &dye_linen,
              capsule(vec(14, -3.2F, 1), vec(11.5F + 0.4F * out.x, out.x - 2.2F, out.z + 1), 0.8F,
                      1.1F));
    }
    step_into(m, vec(0, 0, 0), 0, 0, -24);
    piece(m, &prop_walnut, capsule(vec(0, -5, 0), vec(0, 13, 0), 0.7F, 0.5F));
    piece(m, &prop_silver, rounded(cylinder(vec(-3.6F, 13, 0), vec(1, 13, 0), 1.3F), 0.3F));
    add(m, cone(vec(1, 13, 0), vec(4.6F, 12.4F, 0), 1.1F, 0.2F));
}

static void sculpt_glass_wall(Model *m)
{
    sculpt_wall(m, &ancient_glass);
}

const Illustration story_fitting = {
    "story/fitting",
    .horizon = 140,
    .ambient = 0x181838,
    .haze = 0x080814,
    .haze_from = 720,
    .haze_to = 1600,
    .lights =
        {
            {{290, -40, 470}, 0xE8FFF8, 1.5F, 470, true},
            {{120, 110, 840}, 0x30E8B0, 0.8F, 460, false},
            {{520, 0, 780}, 0x9070FF, 0.75F, 480, false},
        },
    .subjects =
        {
            {{372, 98, 650}, 8.2F, {10, 3, 0}, .sculpt = sculpt_work},
            {{520, 142, 600}, 6.2F, {0, 0, -10}, .sculpt = sculpt_hammer_hand},
            {{690, 76, 900}, 2.8F, {-28, 8, -4}, PERSON_HEAD_HEIGHT, .figure = &figure_courtier},
            {{232, 80, 1000}, 2.4F, {24, 6, 4}, PERSON_HEAD_HEIGHT, .figure = &figure_courtier},
            {{100, 276, 860}, 2.1F, .prop = "items/cold-fire"},
            {{400, 500, 1150}, 2.05F, .sculpt = sculpt_glass_wall},
        },
    .airs =
        {
            {air_glow, {100, 110, 700}, {230, 200}, 0x20D8A0, .amount = 0.4F},
            {air_flames, {100, 172, 855}, {40, 140}, 0x10B888, .amount = 0.95F},
            {air_glow, {390, 100, 690}, {190, 170}, 0x5848C8, .amount = 0.7F},
            {air_glint, {434, 88, 0}, {30, 30}, 0xFFF0C0, .amount = 1.5F},
            {air_motes, {442, 80, 0}, {50, 46}, 0xFFE090, .amount = 1},
        },
};
