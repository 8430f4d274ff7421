// Ice, and the lights that guide a traveller over it.
#include "core/random.h"
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"

static const Ramp ramp_witchfire = {.keys = {0x085868, 0x10B898, 0x78F8D0, 0xFFFFFF},
                                    .glows = true};
static const Surface cold_coals = {&ramp_witchfire, .tone = -0.3F, .grain = 0.4F,
                                   .grain_size = {2, 2, 2}};

static void sculpt_drift(Model *m, float radius)
{
    part(m, &prop_snow, 4);
    for (int i = 0; i < 7; i++)
        add(m, ellipsoid(vec_around(52 * (float)i, radius * 0.6F, 0),
                         vec(radius * 0.45F, 6 + 2 * (float)(i % 3), radius * 0.35F)));
    trim(m, layer(0, 40));
}

static void sculpt_ice_spire(Model *m)
{
    static const struct {
        Vec foot, tip;
        float radius;
    } crystals[] = {
        {{0, 4, 0}, {6, 250, 0}, 27},      {{-16, 6, -4}, {-46, 172, -6}, 18},
        {{18, 6, 0}, {50, 140, 0}, 17},    {{-8, 4, 20}, {-20, 100, 34}, 14},
        {{-28, 8, 12}, {-66, 72, 18}, 11}, {{18, 4, 22}, {32, 62, 36}, 11},
        {{34, 8, 12}, {68, 46, 16}, 9},
    };
    for (int i = 0; i < COUNT_OF(crystals); i++) {
        Vec tip = crystals[i].tip;
        sculpt_prism(m, &prop_ice, crystals[i].foot, tip, crystals[i].radius);
        shade(m, -0.12F, ball(crystals[i].foot, tip.y * 0.4F));
        shade(m, 0.12F, ball(tip, tip.y * 0.35F));
        for (int flaw = 1; flaw < 4; flaw++)
            shade(m, 0.22F,
                  turned(box(vec_mix(crystals[i].foot, tip, 0.22F * (float)flaw), vec(18, 0.7F, 40),
                             0),
                         0, 20, flaw % 2 ? 40 : -55));
    }
    sculpt_drift(m, 54);
}

static void sculpt_icicles(Model *m)
{
    Random random = {12};
    for (int i = 0; i < 21; i++) {
        float x = 48 * sinf(2.4F * (float)i), z = random_real(&random, -8, 8);
        float length = (58 - 0.7F * fabsf(x)) * (i % 3 ? random_real(&random, 0.35F, 0.7F) : 1);
        piece(m, &prop_ice, cone(vec(x, 0, z), vec(x, -length, z), 2.4F + length * 0.06F, 0.4F));
        shade(m, 0.2F, ball(vec(x, -length, z), length * 0.45F));
    }
    part(m, &prop_snow, 3);
    for (int i = -4; i <= 4; i++)
        add(m, ellipsoid(vec(11.5F * (float)i, 0, 6), vec(9, i % 2 ? 4 : 6, 9)));
    trim(m, layer(-20, 0));
}

static void sculpt_cold_fire(Model *m)
{
    lathe(m, &prop_gunmetal,
          (Station[]){{19, 0}, {18, 5}, {8, 10}, {5, 28}, {9, 36}, {22, 46}, {24, 51}, {0, 0}});
    paint(m, &prop_silver, layer(3, 6));
    piece(m, &prop_silver, hoop(51, 23.5F, 2));
    add(m, hoop(24, 6, 2.2F));
    piece(m, &cold_coals, ellipsoid(vec(0, 51, 0), vec(21, 5, 21)));
    for (int i = -3; i <= 3; i++) {
        float angle = 30 * (float)i;
        piece(m, &prop_ice,
              cone(vec_around(angle, 23, 49), vec_around(angle, 23, i % 2 ? 38 : 29), 2.8F, 0.4F));
    }
    part(m, &prop_silver, 0);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        add_curve(m, vec(21 * x, 46, 0), vec(36 * x, 54, 0), vec(28 * x, 74, 0), 3, 0.5F);
    }
}

static void light_cold_fire(const Take *take)
{
    fire_draw_blaze_of(take->canvas, &ramp_witchfire, camera_project(take->camera, vec(0, 52, 0)),
                       20, 62, take->phase);
}

static void sculpt_storm_lantern(Model *m)
{
    sculpt_chain(m, &prop_iron, vec(0, 0, 0), vec(0, -12, 0));
    piece(m, &prop_lamp_glass, ellipsoid(vec(0, -33, 0), vec(12, 15, 12)));
    piece(m, &prop_red_paint, upright(-22, -11, 14, 3));
    add(m, upright(-49, -44, 11, 10));
    add(m, cylinder(vec(9, -46, 8), vec(9, -20, 8), 1));
    twin(m);
    lamp(m, vec(0, -30, 30), 0.3F, 110);
}

static void sculpt_way_bell(Model *m)
{
    piece(m, &prop_staves, box(vec(0, 90, 0), vec(4.6F, 90, 4.6F), 1));
    for (int i = 0; i < 4; i++)
        paint(m, &prop_red_paint, turned(layer(40 + 22 * (float)i, 50 + 22 * (float)i), 0, 0, 25));
    piece(m, &prop_planks, box(vec(0, 168, 3), vec(44, 4, 4), 1));
    piece(m, &prop_staves, bar(vec(2, 146, 0), vec(17, 166, 0), 2, 2));
    twin(m);
    part(m, &prop_snow, 3);
    add(m, capsule(vec(8, 173, 3), vec(41, 172, 3), 4.4F, 3));
    twin(m);
    add(m, ellipsoid(vec(0, 181, 0), vec(7, 5, 7)));
    for (int i = 0; i < 11; i++) {
        Vec at = vec_around(137.5F * (float)i, 8 + 1.1F * (float)i, 26 - 2 * (float)i);
        piece(m, &prop_rock, turned(box(at, vec(8, 5.4F, 7), 3.4F), 40 * (float)i, 0, 0));
    }
    sculpt_drift(m, 32);
    Space pole = step_into(m, vec(-31, 164, 3), 0, 0, 6);
    piece(m, &prop_iron, box(vec(0, 0, 0), vec(2.4F, 7, 5), 1));
    part(m, &prop_gold, 3);
    add(m, capsule(vec(0, -14, 0), vec(0, -24, 0), 8.5F, 10));
    add(m, upright(-37, -27, 17, 10));
    shade(m, -0.25F, layer(-31, -30));
    piece(m, &prop_iron, ball(vec(0, -40, 0), 3.4F));
    piece(m, &prop_wicker, cylinder(vec(0, -42, 0), vec(-6, -92, 0), 1.2F));
    piece(m, &prop_velvet, capsule(vec(-6, -90, 0), vec(-7, -101, 0), 1.8F, 3));
    m->space = space_moved(pole, vec(32, 165, 3));
    sculpt_storm_lantern(m);
}

const Prop glacier_props[] = {
    {"items/ice-spire", sculpt_ice_spire, .pitch = 4, .tiles = 2},
    {"items/icicles", sculpt_icicles, .footing = PROP_HANGS},
    {"items/cold-fire", sculpt_cold_fire, .overlay = light_cold_fire, .frames = 8, .pitch = 10},
    {"items/way-bell", sculpt_way_bell, .pitch = 4, .tiles = 1.5F},
    {0},
};
