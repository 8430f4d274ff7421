// The hot machines of the works: a boiler, and the mould that every mask is copied from.
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"

static const Surface cast_iron = {&ramp_stone, FINISH_LEATHER, .tone = -0.16F, .grain = 0.1F,
                                  .grain_size = {4, 7, 4}};
static const Surface red_hot = {&ramp_fire, .tone = -0.42F, .grain = 0.1F, .grain_size = {5, 5, 5}};
static const Surface white_hot = {&ramp_fire, .grain = 0.2F, .grain_size = {2, 14, 2}};

static const Surface scorched = {&ramp_armour,       FINISH_LEATHER,      .tone = -0.1F,
                                 .cracks = &red_hot, .crack_spacing = 22, .crack_width = 1.6F};

static void sculpt_gauge(Model *m, Vec at, float radius)
{
    piece(m, &prop_china, facing_disc(at, radius, 3));
    paint(m, &prop_red_paint, bar(at, vec_add(at, vec(radius * 0.6F, radius * 0.6F, 0)), 0.9F, 5));
    paint(m, &surface_black, facing_disc(at, 1.6F, 5));
    piece(m, &surface_brass, facing_ring(vec_add(at, vec(0, 0, 2.5F)), radius, 1.8F));
}

static void sculpt_handwheel(Model *m, Vec at, float radius)
{
    piece(m, &prop_red_paint, facing_ring(at, radius, radius * 0.17F));
    for (int i = 0; i < 3; i++)
        add(m, turned(box(at, vec(radius, radius * 0.1F, 1), 0), 0, 0, 60 * (float)i + 15));
    piece(m, &surface_brass, ball(at, radius * 0.28F));
}

static void sculpt_boiler(Model *m)
{
    piece(m, &prop_iron, rounded(upright(0, 60, 50, 46), 2));
    add(m, upright(0, 7, 54, 53));
    piece(m, &prop_verdigris, upright(60, 168, 45, 45));
    piece(m, &prop_copper, ellipsoid(vec(0, 168, 0), vec(45, 32, 45)));
    trim(m, layer(168, 210));
    for (int i = 0; i < 3; i++) {
        float y = 62 + 53 * (float)i;
        piece(m, &prop_copper, rounded(upright(y - 4, y + 4, 47.5F, 47.5F), 1));
        sculpt_studs(m, &surface_brass, 26, (Station){47.5F, y}, 1.7F);
    }
    lathe(m, &prop_iron,
          (Station[]){{17, 194}, {12, 204}, {12, 238}, {18, 248}, {18, 251}, {0, 0}});
    paint(m, &surface_brass, layer(230, 234));
    piece(m, &surface_brass, box(vec(0, 32, 45), vec(23, 18, 6), 4));
    paint(m, &prop_embers, box(vec(0, 32, 50), vec(19, 14, 6), 3));
    for (int i = -2; i <= 2; i++)
        piece(m, &prop_iron, box(vec(7 * (float)i, 32, 51), vec(1.3F, 14, 1), 0));
    sculpt_gauge(m, vec(-12, 142, 45), 12);
    sculpt_gauge(m, vec(17, 136, 43), 7);
    piece(m, &surface_brass, capsule(vec(-22, 76, 42), vec(-22, 102, 42), 4, 4));
    paint(m, &prop_sapphire, layer(79, 94));
    for (int side = -1; side <= 1; side += 2) {
        float x = 60 * (float)side, top = side < 0 ? 130 : 178;
        part(m, &prop_copper, 0);
        add_curve(m, vec(x * 0.6F, top, 0), vec(x, top, 0), vec(x, top - 24, 0), 6, 6);
        add(m, cylinder(vec(x, top - 24, 0), vec(x, 0, 0), 6));
        piece(m, &surface_brass, cylinder(vec(x, top - 34, 0), vec(x, top - 29, 0), 9));
        add(m, cylinder(vec(x, 0, 0), vec(x, 6, 0), 9));
    }
    sculpt_handwheel(m, vec(60, 92, 11), 12);
    sculpt_handwheel(m, vec(12, 89, 49), 11);
    piece(m, &surface_brass, capsule(vec(-28, 188, 10), vec(-28, 212, 10), 2, 4));
}

// Half of the mask, sunk in the latest part and full of hot metal. x is outward from the seam.
static void sculpt_half_face(Model *m)
{
    carve(m, ellipsoid(vec(0, 204, 40), vec(80, 82, 40)));
    carve(m, squashed(rounded(cone(vec(0, 190, 40), vec(0, 76, 40), 78, 50), 14), 0.45F));
    paint(m, &scorched, ellipsoid(vec(0, 190, 40), vec(98, 128, 60)));
    part(m, &red_hot, 12);
    add(m, ellipsoid(vec(0, 204, 20), vec(74, 76, 38)));
    add(m, squashed(rounded(cone(vec(0, 190, 24), vec(0, 82, 24), 70, 45), 14), 0.45F));
    add(m, capsule(vec(0, 212, 54), vec(0, 166, 60), 4, 12));
    add(m, capsule(vec(10, 214, 52), vec(56, 230, 36), 7, 6));
    trim(m, box(vec(100, 180, 0), vec(100, 200, 100), 0));
    shade(m, 0.14F, ellipsoid(vec(0, 252, 50), vec(44, 20, 60)));
    shade(m, 0.14F, turned(ellipsoid(vec(40, 168, 50), vec(20, 10, 60)), 0, 0, -25));
    paint(m, &surface_black, turned(box(vec(37, 203, 40), vec(25, 12, 40), 6), 0, 0, -17));
    paint(m, &white_hot, turned(box(vec(37, 203, 40), vec(12, 4, 40), 0), 0, 0, -17));
    for (int slot = 0; slot < 2; slot++)
        paint(m, &surface_black,
              box(vec(10 + 19 * (float)slot, 120, 40), vec(4.4F, 22 - 3 * (float)slot, 40), 3));
}

static void sculpt_half_mould(Model *m)
{
    piece(m, &cast_iron, box(vec(56, 176, 0), vec(56, 136, 40), 4));
    carve(m, turned(box(vec(122, 322, 0), vec(30, 30, 60), 0), 0, 0, 45));
    sculpt_half_face(m);
    piece(m, &prop_verdigris, box(vec(112, 164, 0), vec(9, 124, 45), 2));
    add(m, box(vec(60, 50, 0), vec(60, 10, 45), 2));
    for (int i = 0; i < 9; i++)
        piece(m, &surface_brass, ball(vec(112, 52 + 28 * (float)i, 45), 4));
    piece(m, &prop_copper, cone(vec(0, 306, 10), vec(0, 342, 10), 18, 44));
    add(m, ring(vec(0, 342, 10), 43, 4));
    trim(m, box(vec(50, 330, 0), vec(50, 50, 80), 0));
    piece(m, &prop_iron, box(vec(158, 150, 0), vec(11, 120, 18), 3));
    add(m, cone(vec(158, 270, 0), vec(158, 290, 0), 14, 2));
    for (int clamp = 0; clamp < 2; clamp++) {
        float y = 100 + 130 * (float)clamp;
        part(m, &surface_steel, 0);
        for (int thread = 0; thread < 5; thread++)
            add(m, turned(ring(vec(124 + 5.4F * (float)thread, y, 0), 8, 2.6F), 0, 0, 80));
        sculpt_gear(m, &prop_copper, vec(158, y, 22), 24, 12, 0);
    }
}

static void sculpt_great_mould(Model *m)
{
    sculpt_masonry(m, &prop_limestone, vec(0, 0, 0), vec(178, 10, 52), 2);
    Space whole = m->space;
    for (int side = 0; side < 2; side++) {
        m->space = space_moved(side ? space_mirrored(whole) : whole, vec(5, 0, 0));
        sculpt_half_mould(m);
    }
    m->space = whole;
    part(m, &white_hot, 4);
    add(m, cylinder(vec(0, 40, 30), vec(0, 344, 30), 3));
    add_curve(m, vec(0, 50, 40), vec(0, 46, 62), vec(2, 4, 58), 4, 3);
    add(m, ellipsoid(vec(0, 2, 60), vec(34, 4, 12)));
    lamp(m, vec(0, 180, 120), 0.3F, 300);
}

static void light_great_mould(const Take *take)
{
    fire_draw_blaze(take->canvas, camera_project(take->camera, vec(0, 346, 40)), 38, 30,
                    take->phase);
}

const Prop works_props[] = {
    {"items/boiler", sculpt_boiler, .pitch = 3, .zoom = 0.98F, .tiles = 2},
    {"items/great-mould", sculpt_great_mould, .overlay = light_great_mould, .frames = 4, .pitch = 1,
     .tiles = 3},
    {0},
};
