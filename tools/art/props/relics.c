// The spear, and what lies about the castle that keeps it.
#include "props/forms.h"
#include "props/prop.h"

static const Ramp ramp_red_light = {.keys = {0x900808, 0xF02010, 0xFF6848, 0xFFD8B0},
                                    .glows = true};
static const Ramp ramp_serpentine = {.keys = {0x061410, 0x1C4838, 0x58987C, 0xD8F4E0}};
static const Surface red_light = {&ramp_red_light, .tone = 0.05F};
static const Surface serpentine = {&ramp_serpentine, FINISH_ENAMEL, .grain = 0.2F,
                                   .grain_size = {3, 9, 3}};

static void sculpt_spear(Model *m)
{
    piece(m, &prop_marble, box(vec(0, 4, 0), vec(17, 4, 13), 1.2F));
    piece(m, &prop_velvet, ellipsoid(vec(0, 9, 0), vec(14, 4, 11)));
    piece(m, &prop_walnut, upright(9, 66, 2.2F, 2));
    for (int band = 0; band < 3; band++)
        piece(m, &prop_gold, hoop(22 + 17 * (float)band, 2.2F, 1.3F));
    piece(m, &prop_gold, upright(62, 71, 2.4F, 3.8F));
    add(m, capsule(vec(0, 68, 0), vec(10, 72, 0), 2.2F, 0.8F));
    twin(m);
    part(m, &prop_silver, 1);
    add(m, squashed(cone(vec(0, 71, 0), vec(0, 82, 0), 3, 8), 0.35F));
    add(m, squashed(cone(vec(0, 82, 0), vec(0, 110, 0), 8, 0.3F), 0.35F));
    paint(m, &prop_gold, layer(79, 86));
    piece(m, &prop_ruby, ball(vec(0, 82.5F, 2.4F), 2.4F));
}

static void sculpt_ammunition_box(Model *m)
{
    piece(m, &prop_green_paint, box(vec(0, 10, 0), vec(21, 10, 11), 1));
    carve(m, box(vec(0, 20, 0), vec(19, 4, 9), 0));
    paint(m, &prop_yellow_paint, box(vec(0, 9, 11), vec(12, 2.4F, 2), 0));
    piece(m, &prop_green_paint, turned(box(vec(0, 28, -14), vec(21, 9, 1), 0.8F), 0, -18, 0));
    for (int i = 0; i < 16; i++) {
        Vec at = vec(4.6F * (float)(i % 8) - 16, 15, i < 8 ? 4.5F : -3);
        piece(m, &surface_brass, cylinder(at, vec_add(at, vec(0, 8, 0)), 1.9F));
        piece(m, &prop_copper,
              cone(vec_add(at, vec(0, 8, 0)), vec_add(at, vec(0, 13, 0)), 1.8F, 0.4F));
    }
}

static void sculpt_truck(Model *m)
{
    for (int side = 0; side < 2; side++) {
        for (int axle = -1; axle <= 1; axle += 2) {
            Vec hub = vec(29, 15, 26 * (float)axle);
            piece(m, &surface_boots, rounded(cylinder(hub, vec_add(hub, vec(11, 0, 0)), 15), 3));
            paint(m, &prop_iron, cylinder(hub, vec_add(hub, vec(13, 0, 0)), 7));
        }
        piece(m, &prop_green_paint, box(vec(33, 33, 27), vec(9, 2.5F, 17), 2));
        piece(m, &surface_steel, facing_disc(vec(28, 42, 40), 6, 3));
        paint(m, &prop_china, ball(vec(28, 42, 44), 4.6F));
        m->space = space_mirrored(m->space);
    }
    piece(m, &prop_olive, box(vec(0, 66, -24), vec(39, 36, 22), 11));
    piece(m, &prop_green_paint, box(vec(0, 57, 6), vec(33, 31, 14), 5));
    paint(m, &surface_black, box(vec(15, 72, 20), vec(13, 9, 4), 2));
    twin(m);
    paint(m, &surface_black, box(vec(0, 72, 6), vec(40, 9, 8), 2));
    piece(m, &prop_green_paint, box(vec(0, 41, 30), vec(20, 16, 15), 4));
    paint(m, &surface_black, box(vec(0, 39, 45), vec(14, 11, 3), 2));
    for (int slat = -3; slat <= 3; slat++)
        paint(m, &surface_steel, box(vec(4 * (float)slat, 39, 45), vec(0.8F, 11, 3), 0));
    piece(m, &prop_iron, box(vec(0, 21, 46), vec(38, 3, 2.5F), 1));
}

static void sculpt_marble_pillar(Model *m)
{
    piece(m, &serpentine, upright(12, 116, 16, 14.5F));
    for (int end = 0; end < 2; end++) {
        piece(m, &prop_marble, box(vec(0, 4, 0), vec(22, 4, 22), 1.2F));
        piece(m, &surface_brass, hoop(11, 17, 3.2F));
        step_into(m, vec(0, 128, 0), 0, 0, 180);
    }
}

static void sculpt_red_lamp(Model *m)
{
    piece(m, &prop_iron, upright(-6, 0, 13, 11));
    piece(m, &red_light, ellipsoid(vec(0, -9, 0), vec(9.5F, 13, 9.5F)));
    trim(m, layer(-30, -5));
    part(m, &prop_iron, 0);
    for (int bar = 0; bar < 6; bar++)
        add_curve(m, vec_around(30 + 60 * (float)bar, 11, -6),
                  vec_around(30 + 60 * (float)bar, 12, -23), vec(0, -24, 0), 0.8F, 0.8F);
}

static void animate_spark(Model *m, float phase)
{
    part(m, &prop_venom, 3);
    add(m, ball(vec(0, 0, 0), 11));
    for (int ray = 0; ray < 8; ray++) {
        float angle = radians(45 * (float)ray + 90 * phase);
        float reach = ray % 2 ? 18 : 27;
        add(m, cone(vec(0, 0, 0), vec(reach * cosf(angle), reach * sinf(angle), 0), 6, 0.4F));
    }
    shade(m, 0.3F, ball(vec(0, 0, 11), 9));
}

const Prop relic_props[] = {
    {"items/spear", sculpt_spear, .pitch = 8, .is_pickup = true},
    {"items/ammunition-box", sculpt_ammunition_box, .yaw = 14, .pitch = 16, .is_pickup = true},
    {"items/truck", sculpt_truck, .yaw = 22, .pitch = 4},
    {"items/marble-pillar", sculpt_marble_pillar, .pitch = 0},
    {"items/red-lamp", sculpt_red_lamp, .footing = PROP_HANGS, .pitch = -12},
    {"effects/spark", .animate = animate_spark, .footing = PROP_FLIES, .frames = 4},
    {0},
};
