#include "weapons/arms.h"

#include "weapons/ammunition.h"
#include "weapons/gunsmith.h"

static void sculpt_blade(Model *m)
{
    static const Surface blade = {
        &ramp_steel,        .gloss = 0.1F,  .sharpness = 20, .mirror = 0.5F,
        .unshadowed = true, .tone = -0.17F, .grain = 0.05F,  .grain_size = {20, 2, 50}};
    static const Surface edge = {&ramp_steel, .tone = 0.36F, .mirror = 0.5F, .unshadowed = true};
    Shape flat = block(2.5F, -19, 16, 0, 85, 1), belly = ellipsoid(vec(0, 12, -80), vec(3, 31, 88));
    part(m, &blade, 0);
    add(m, flat);
    add(m, belly);
    trim(m, block(5, -22, 16, 0, 200, 0));
    carve(m, ellipsoid(vec(0, 26, -152), vec(40, 19, 52)));
    for (int i = 0; i < 5; i++)
        carve(m, turned(box(vec(0, 17, -24 - 13 * (float)i), vec(6, 4, 4), 0), 0, 35, 0));
    paint(m, &edge, block(6, -24, 20, 10, 200, 0));
    paint(m, &blade, block(6, -9, 20, 0, 80, 0));
    paint(m, &blade, ellipsoid(vec(0, 12, -80), vec(60, 21, 74)));
    shade(m, 0.2F, turned(block(6, -40, 40, 74, 90, 0), 0, 35, 0));
    shade(m, 0.2F, turned(block(6, -40, 40, 96, 100, 0), 0, 35, 0));
    shade(m, -0.28F, capsule(vec(0, 4, -14), vec(0, 5, -100), 4.2F, 3.5F));
}

void sculpt_knife(Model *m)
{
    Space hilt = m->space;
    m->space = space_scaled(hilt, 1.1F);
    sculpt_blade(m);
    m->space = hilt;
    part(m, &surface_brass, 4);
    add(m, block(8, -28, 26, -8, 0, 3.5F));
    add(m, capsule(vec(0, 24, 4), vec(0, 35, -5), 4.5F, 5.5F));
    add(m, capsule(vec(0, -26, 4), vec(0, -37, -5), 4.5F, 5.5F));
    part(m, &prop_walnut, 1);
    add(m, tube(0, -112, -8, 12));
    for (int i = 0; i < 8; i++)
        add(m, turned(ring(vec(0, 0, 14 + 13 * (float)i), 11, 4), 0, 90, 0));
    piece(m, &surface_brass, ellipsoid(vec(0, 0, 118), vec(16, 19, 12)));
}

static void sculpt_pistol_slide(Model *m)
{
    part(m, &prop_gunmetal, 0);
    add(m, block(16, -13, 16, 0, 128, 3));
    carve(m, turned(box(vec(20, 20, -64), vec(10, 10, 80), 0), 0, 0, 45));
    twin(m);
    for (int i = 0; i < 5; i++) {
        carve(m, box(vec(17, -1, -9 - 9 * (float)i), vec(3, 10, 2.2F), 0));
        twin(m);
    }
    carve(m, block(4.5F, -8, 10, -2, 5, 1));
    carve(m, box(vec(5, 16, -76), vec(11, 5, 17), 1));
    shade(m, 0.36F, cylinder(vec(-10.5F, 16, 0), vec(-10.5F, 16, -130), 1.3F));
    shade(m, 0.2F, cylinder(vec(-16, 10, 0), vec(-16, 10, -130), 1));
    shade(m, 0.25F, cylinder(vec(-16, 15.5F, -0.5F), vec(16, 15.5F, -0.5F), 1.8F));
    shade(m, -0.18F, block(3.5F, 14, 18, 20, 130, 0));
    scuff(m, 16.5F, 20, 120, 9);
    piece(m, &surface_brass, block(16.8F, -8, 6, 60, 120, 1));
    for (int i = 0; i < 4; i++) {
        shade(m, -0.35F,
              turned(box(vec(16, -1, -70 - 13.5F * (float)i), vec(3, 3, 3), 0), 0, 45, 0));
        twin(m);
    }
    piece(m, &surface_brass, tube(5, 56, 96, 8.5F));

    piece(m, &prop_iron, block(9.5F, 14, 24, 6, 13, 1.5F));
    carve(m, block(3, 18, 28, 0, 20, 0));
    shade(m, 0.3F, block(12, 23, 25, 5, 8, 0));
}

void sculpt_pistol(Model *m, float cycle)
{
    piece(m, &prop_iron, block(15, -31, -13, -4, 140, 4));
    add(m, block(11, -30, -22, -22, 0, 4));
    piece(m, &prop_gunmetal, box(vec(-16, -20, -44), vec(3, 3.5F, 17), 2));
    add_rivets(m, &surface_brass, vec(14, -21, -10), 4);
    add_rivets(m, &surface_brass, vec(14, -22, -100), 3.5F);
    sculpt_pistol_grip(m, -28);

    sculpt_tube(m, &prop_gunmetal, 2, 40, PISTOL_LENGTH_MM, 11);
    piece(m, &prop_iron, tube(-17, 130, 180, 7));
    for (int i = 0; i < 3; i++)
        piece(m, &prop_iron, tube(2, 136 + 14 * (float)i, 143 + 14 * (float)i, 13.5F));
    sculpt_tube(m, &surface_brass, 2, 184, PISTOL_LENGTH_MM, 14.5F);
    piece(m, &prop_iron, block(2.5F, 14, 26, 188, 203, 1.5F));
    paint(m, &prop_ruby, ball(vec(0, 24, -188), 4));

    Vec spur = vec(0, 6 - 12 * cycle, 12 + 12 * cycle);
    part(m, &surface_brass, 2);
    add(m, bar(vec(0, -18, 3), spur, 3.5F, 4));
    add(m, rounded(cylinder(vec(-5, spur.y, spur.z), vec(5, spur.y, spur.z), 7), 1.5F));
    carve(m, cylinder(vec(-6, spur.y, spur.z), vec(6, spur.y, spur.z), 3));
    for (int i = -1; i <= 1; i++)
        shade(m, -0.3F, box(vec_add(spur, vec(0, 3.4F * (float)i + 2, 6)), vec(6, 0.6F, 5), 0));

    Space frame = m->space;
    m->space = space_moved(frame, vec(0, 0, 30 * cycle));
    sculpt_pistol_slide(m);
    m->space = frame;
}

static void sculpt_cooling_jacket(Model *m)
{
    sculpt_tube(m, &prop_gunmetal, 0, 220, 430, 20);
    for (int row = 0; row < 4; row++)
        for (int i = -2; i <= 2; i++)
            paint(
                m, &surface_black,
                ellipsoid(round_bore(48 * (float)i - 8, 20, 258 + 46 * (float)row), vec(5, 5, 15)));
    sculpt_tube(m, &surface_brass, 0, 424, 440, 22.5F);
    piece(m, &prop_iron, tube(0, 440, MACHINE_GUN_LENGTH_MM, 15));
    piece(m, &prop_iron, block(3, 20, 38, 424, 440, 2));
    paint(m, &prop_ruby, ball(vec(0, 35, -424), 5));
}

static void sculpt_receiver(Model *m, float cycle)
{
    sculpt_tube(m, &prop_gunmetal, 0, -30, 225, 25);
    scuff(m, 25, 30, 200, 16);
    carve(m, capsule(round_bore(-68, 25, 70), round_bore(-68, 25, 180), 5, 5));
    paint(m, &surface_black, capsule(round_bore(-68, 21, 70), round_bore(-68, 21, 180), 4, 4));
    float bolt = 170 - 75 * cycle;
    piece(m, &surface_steel, cylinder(round_bore(-68, 18, bolt), round_bore(-68, 40, bolt), 4));
    add(m, ball(round_bore(-68, 42, bolt), 8.5F));
    sculpt_tube(m, &surface_brass, 0, 212, 228, 27.5F);
    for (int i = 0; i < 4; i++)
        sculpt_tube(m, &prop_iron, 0, -22 + 13 * (float)i, -15 + 13 * (float)i, 28);
    piece(m, &surface_brass, tube(0, -42, -28, 22));

    piece(m, &prop_iron, block(7, 22, 29, 44, 120, 2));
    for (int i = 0; i < 4; i++)
        paint(m, &surface_brass, block(4, 28, 30, 72 + 12 * (float)i, 75 + 12 * (float)i, 0));
    piece(m, &prop_gunmetal, block(11, 24, 40, 44, 51, 2.5F));
    carve(m, turned(block(6, 35, 47, 40, 60, 0), 0, 0, 45));
    shade(m, 0.3F, block(12, 39, 41, 43, 47, 0));
}

void sculpt_machine_gun(Model *m, float cycle)
{
    sculpt_cooling_jacket(m);
    sculpt_receiver(m, cycle);

    part(m, &prop_walnut, 10);
    add(m, block(28, -50, -6, -50, 215, 11));
    add(m, block(23, -46, -10, 200, 360, 13));
    add(m, rounded(bar(vec(0, -28, 40), vec(0, -62, 210), 18, 30), 12));
    piece(m, &surface_brass, block(29.5F, -37, -19, 30, 110, 1.5F));
    add_rivets(m, &prop_iron, vec(28.5F, -28, -40), 3.5F);
    add_rivets(m, &prop_iron, vec(28.5F, -28, -100), 3.5F);
    sculpt_pistol_grip(m, -46);

    sculpt_tube(m, &prop_iron, -88, 140, 188, 60);
    piece(m, &surface_brass, turned(ring(vec(0, -88, -140), 56, 3.5F), 0, 90, 0));
    piece(m, &prop_gunmetal, tube(-88, 134, 194, 30));
    for (int i = 0; i < 16; i++) {
        Vec base = vec_add(vec(0, -88, 0), round_bore(22.5F * ((float)i + cycle / 2), 42, 138));
        sculpt_cartridge(m, base, vec_add(base, vec(0, 0, -45)), 5.5F);
    }
}

static void sculpt_barrels(Model *m, float cycle)
{
    static const float clamps[] = {335, 515};
    piece(m, &surface_black, tube(0, 180, 530, 24));
    for (int i = 0; i < 6; i++) {
        float angle = 60 * ((float)i + cycle);
        piece(m, &prop_gunmetal,
              cylinder(round_bore(angle, 36, 180), round_bore(angle, 36, CHAINGUN_LENGTH_MM), 14));
        polish(m, round_bore(angle, 36, 0), 14);
        paint(m, &surface_black, ball(round_bore(angle, 36, CHAINGUN_LENGTH_MM), 9));
    }
    for (int i = 0; i < COUNT_OF(clamps); i++) {
        sculpt_tube(m, i == 0 ? &prop_copper : &surface_brass, 0, clamps[i], clamps[i] + 22, 53);
        for (int bolt = 0; bolt < 6; bolt++)
            piece(m, &surface_steel,
                  ball(round_bore(60 * ((float)bolt + cycle + 0.5F), 52, clamps[i] + 9), 5));
    }
}

static void sculpt_belt(Model *m, float cycle)
{
    for (int i = 0; i < 11; i++) {
        float angle = 12 * ((float)i - cycle);
        Vec at = vec_add(vec(66, -66, 0), round_bore(angle, 94, 112));
        sculpt_cartridge(m, at, vec_add(at, vec(0, 0, -85)), 8);
        piece(m, &prop_iron,
              cylinder(vec_add(at, vec(0, 0, -18)), vec_add(at, vec(0, 0, -32)), 9.5F));
    }
}

static void sculpt_gauge(Model *m, float cycle)
{
    Space gun = m->space;
    m->space = space_turned(space_moved(gun, vec(0, 73, -66)), 0, -35, 0);
    piece(m, &prop_iron, tube(0, 0, 26, 17));
    paint(m, &prop_wax, tube(0, -2, 1, 15));
    paint(m, &prop_ruby, ball(round_bore(75, 14, 0), 5));
    for (int i = -3; i <= 1; i++)
        paint(m, &surface_black, ball(round_bore(35 * (float)i, 11.5F, 0), 1.2F));
    paint(m, &surface_black,
          capsule(vec(0, 0, 0), round_bore(60 - 130 * cycle, 11, 0), 1.8F, 0.7F));
    piece(m, &surface_brass, turned(ring(vec(0, 0, 0), 17, 2.8F), 0, 90, 0));
    m->space = gun;
}

void sculpt_chaingun(Model *m, float cycle)
{
    sculpt_barrels(m, cycle);
    sculpt_belt(m, cycle);

    sculpt_tube(m, &prop_gunmetal, 0, -20, 200, 58);
    scuff(m, 58, 20, 180, 30);
    for (int i = -4; i <= 4; i++) {
        carve(m, capsule(round_bore(20 * (float)i, 58, 128), round_bore(20 * (float)i, 58, 166),
                         4.5F, 4.5F));
        paint(m, &surface_black,
              capsule(round_bore(20 * (float)i, 54, 128), round_bore(20 * (float)i, 54, 166), 4.5F,
                      4.5F));
    }
    sculpt_tube(m, &prop_red_paint, 0, 180, 206, 61);
    shade(m, -0.16F, tube(0, 170, 210, 70));
    sculpt_tube(m, &surface_brass, 0, 100, 112, 61);
    for (int i = -3; i <= 3; i++)
        piece(m, &surface_brass, ball(round_bore(24 * (float)i, 60, 192), 4.5F));
    sculpt_gauge(m, cycle);
    piece(m, &prop_iron, box(vec(56, 22, -150), vec(14, 17, 48), 4));
    for (int i = 0; i < 4; i++)
        piece(m, &surface_brass, ball(vec(61, 38, -116 - 23 * (float)i), 4));

    piece(m, &prop_iron, cylinder(vec(-50, 12, -190), vec(-78, 12, -190), 19));
    piece(m, &prop_walnut, capsule(vec(-75, 12, -190), vec(-172, 12, -190), 15, 15));
    piece(m, &surface_brass, ellipsoid(vec(-180, 12, -190), vec(9, 19, 19)));
    sculpt_pistol_grip(m, -56);
}
