// The shotgun: two barrels side by side over a ribbed pump, and spare red shells on its flank.
#include "weapons/arms.h"
#include "weapons/gunsmith.h"
#include "weapons/hand.h"
#include "weapons/weapon.h"

enum { LENGTH_MM = 520, PUMP_MM = 250, PUMP_TRAVEL_MM = 95 };

static void sculpt_twin_barrels(Model *m)
{
    Space gun = m->space;
    for (int side = -1; side <= 1; side += 2) {
        m->space = space_moved(gun, vec(18.5F * (float)side, 0, 0));
        sculpt_tube(m, &prop_gunmetal, 0, 130, LENGTH_MM, 18);
        scuff(m, 18, 150, 420, 8 + side);
        sculpt_tube(m, &surface_brass, 0, LENGTH_MM - 22, LENGTH_MM + 2, 21);
        paint(m, &surface_black, tube(0, LENGTH_MM - 2, LENGTH_MM + 9, 15));
        sculpt_tube(m, &prop_iron, 0, 128, 160, 21);
    }
    m->space = gun;
    piece(m, &prop_iron, block(4.5F, 0, 19, 130, LENGTH_MM - 4, 1));
    piece(m, &prop_ruby, ball(vec(0, 26, 12 - LENGTH_MM), 6));
    piece(m, &surface_steel, tube(-34, 130, LENGTH_MM - 50, 12));
}

static void sculpt_pump(Model *m, float near)
{
    piece(m, &prop_walnut, block(39, -56, -10, near, near + 170, 17));
    for (int i = 0; i < 9; i++) {
        float rib = near + 6 + 18 * (float)i;
        piece(m, &prop_walnut, block(44, -60, -7, rib, rib + 12, 5.5F));
        shade(m, 0.08F, tube(0, 0, LENGTH_MM, 99));
    }
}

static void sculpt_receiver(Model *m, float cycle)
{
    piece(m, &prop_gunmetal, block(35, -52, 20, -10, 132, 13));
    shade(m, 0.3F, cylinder(vec(-31, 17, 10), vec(-31, 17, -140), 3));
    shade(m, -0.25F, block(4, 16, 24, -20, 140, 0));
    paint(m, &surface_black, box(vec(22, 18, -82), vec(11, 12, 34), 3));
    piece(m, &surface_brass, box(vec(22, 13, -82 + 62 * cycle), vec(9.5F, 7.5F, 31), 3));
    piece(m, &surface_brass, block(36.5F, -53, 21.5F, 118, 128, 4));
    for (int side = -1; side <= 1; side += 2) {
        float x = 15 * (float)side;
        piece(m, &surface_brass, capsule(vec(x, 6, 6), vec(x, 27, 14), 6, 3.5F));
        add(m, ellipsoid(vec(x, 30, 20), vec(5.5F, 3.5F, 10)));
    }
    piece(m, &surface_leather, box(vec(-43, -20, -62), vec(13.5F, 13, 52), 5));
    for (int i = 0; i < 4; i++) {
        float z = -24 - 25 * (float)i;
        sculpt_shell(m, vec(-44, 20, z), vec(-44, -48, z), 10.5F);
    }
}

void sculpt_shotgun(Model *m, float cycle)
{
    sculpt_twin_barrels(m);
    sculpt_pump(m, PUMP_MM - PUMP_TRAVEL_MM * cycle);
    sculpt_receiver(m, cycle);
    part(m, &prop_walnut, 12);
    add(m, capsule(vec(0, -20, 10), vec(0, -52, 90), 27, 21));
    add(m, rounded(bar(vec(0, -52, 90), vec(0, -88, 250), 19, 38), 13));
    piece(m, &prop_iron, turned(ring(vec(0, -62, -20), 20, 4), 0, 0, 90));
}

static void hold(Model *m, const Pose *pose)
{
    sculpt_shotgun(m, pose->cycle);
    sculpt_fore_hand(m, vec(-9, -40, PUMP_TRAVEL_MM * pose->cycle - PUMP_MM - 120), 1.3F);
}

const Weapon weapon_shotgun = {
    .name = "weapons/shotgun",
    .sculpt = hold,
    .aim_mm = 1250,
    .muzzle_mm = LENGTH_MM,
    .port = {30, 24, -130},
    .spent = sculpt_shell,
    .case_size = 2.2F,
    .flash_jets = 9,
    .poses = {{300, 396, 400, .pitch = -1.4F, .roll = 8},
              {296, 388, 402, .pitch = -0.8F, .roll = 7},
              {300, 394, 378, .roll = 7, .flash_radius = 125},
              {310, 404, 345, .yaw = 2, .pitch = 10, .roll = 12},
              {308, 412, 385, .yaw = 9, .pitch = 13, .roll = 24, .cycle = 0.45F},
              {308, 418, 385, .yaw = 12, .pitch = 15, .roll = 30, .cycle = 1, .case_flight = 0.45F},
              {304, 408, 402, .yaw = 8, .pitch = 9, .roll = 21, .cycle = 0.3F, .case_flight = 0.9F},
              {301, 400, 404, .yaw = 2, .pitch = 1, .roll = 11}},
};
