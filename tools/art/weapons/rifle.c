// The rifle: a long thin barrel in pale wood, under a brass telescope.
#include "weapons/arms.h"
#include "weapons/gunsmith.h"
#include "weapons/hand.h"
#include "weapons/weapon.h"

enum { LENGTH_MM = 720, SCOPE_Y = 52 };

static void sculpt_scope(Model *m)
{
    sculpt_tube(m, &surface_brass, SCOPE_Y, 30, 215, 14);
    sculpt_tube(m, &surface_leather, SCOPE_Y, 140, 190, 15.5F);
    piece(m, &surface_brass, cone(vec(0, SCOPE_Y, -205), vec(0, SCOPE_Y, -240), 14, 23));
    sculpt_tube(m, &prop_iron, SCOPE_Y, 238, 270, 24);
    for (int i = 0; i < 2; i++) {
        float near = 62 + 62 * (float)i;
        sculpt_tube(m, &prop_iron, SCOPE_Y, near, near + 13, 17.5F);
        piece(m, &prop_iron, block(6, 10, SCOPE_Y - 10, near, near + 13, 1));
    }
    piece(m, &surface_steel,
          fluted(cylinder(vec(0, SCOPE_Y, -100), vec(0, SCOPE_Y + 26, -100), 9), 10, 1));
    add(m, cylinder(vec(0, SCOPE_Y, -100), vec(-25, SCOPE_Y, -100), 8));

    sculpt_tube(m, &prop_iron, SCOPE_Y, 4, 36, 20);
    piece(m, &surface_brass, turned(ring(vec(0, SCOPE_Y, -4), 18.5F, 2.8F), 0, 90, 0));
    piece(m, &prop_cold_glass, ellipsoid(vec(0, SCOPE_Y, -4), vec(16.5F, 16.5F, 2.5F)));
    shade(m, -0.35F, ball(vec(4, SCOPE_Y - 4, -2), 16));
    shade(m, 0.5F, ball(vec(-7, SCOPE_Y + 7, -2), 3.5F));
    paint(m, &surface_black, box(vec(0, SCOPE_Y, -2), vec(0.6F, 20, 6), 0));
    paint(m, &surface_black, box(vec(0, SCOPE_Y, -2), vec(20, 0.6F, 6), 0));
}

static void sculpt_action(Model *m, float cycle)
{
    sculpt_tube(m, &prop_gunmetal, 0, -10, 200, 18);
    paint(m, &surface_black, capsule(round_bore(-62, 18, 40), round_bore(-62, 18, 150), 4, 4));
    float bolt = 140 - 90 * cycle;
    piece(m, &surface_steel,
          capsule(round_bore(-62, 14, bolt), round_bore(-76, 46, bolt), 4, 3.5F));
    add(m, ball(round_bore(-76, 50, bolt), 9));
    sculpt_tube(m, &surface_steel, 0, -24 - 34 * cycle, 0, 11);
    piece(m, &prop_iron, block(13, -92, -40, 90, 170, 4));
    piece(m, &prop_iron, turned(ring(vec(0, -54, -36), 19, 3.5F), 0, 0, 90));
}

void sculpt_rifle(Model *m, float cycle)
{
    sculpt_tube(m, &prop_gunmetal, 0, 190, LENGTH_MM, 10.5F);
    sculpt_tube(m, &prop_iron, 0, LENGTH_MM - 50, LENGTH_MM, 14.5F);
    piece(m, &prop_iron, block(3, 10, 30, LENGTH_MM - 40, LENGTH_MM - 22, 1.5F));
    sculpt_action(m, cycle);
    sculpt_scope(m);

    part(m, &prop_maple, 10);
    add(m, block(25, -46, -3, -30, 230, 11));
    add(m, block(20, -38, 1, 200, 540, 13));
    add(m, capsule(vec(0, -26, 30), vec(0, -50, 100), 21, 19));
    add(m, rounded(bar(vec(0, -50, 100), vec(0, -76, 250), 18, 36), 12));
    for (int i = 0; i < 2; i++) {
        float near = 290 + 210 * (float)i;
        piece(m, &surface_brass, block(22.5F, -40, 13, near, near + 18, 8));
    }
    add_rivets(m, &prop_iron, vec(24, -24, -20), 4.5F);
    add_rivets(m, &prop_iron, vec(24, -24, -190), 4.5F);
}

static void hold(Model *m, const Pose *pose)
{
    sculpt_rifle(m, pose->cycle);
    sculpt_fore_hand(m, vec(0, -22, -410), 1.15F);
}

const Weapon weapon_rifle = {
    .name = "weapons/rifle",
    .sculpt = hold,
    .aim_mm = 1600,
    .muzzle_mm = LENGTH_MM,
    .port = {0, 60, -150},
    .case_size = 1.3F,
    .flash_jets = 4,
    .poses = {{322, 392, 390, .pitch = -1.2F, .roll = 12},
              {318, 387, 390, .pitch = -0.8F, .roll = 11},
              {321, 390, 374, .pitch = -0.4F, .roll = 11, .flash_radius = 84},
              {329, 398, 340, .pitch = 4.5F, .roll = 15, .cycle = 1, .case_flight = 0.3F},
              {328, 396, 350, .pitch = 5.5F, .roll = 16, .cycle = 0.8F, .case_flight = 0.6F},
              {326, 395, 368, .pitch = 2.5F, .roll = 15, .cycle = 0.3F, .case_flight = 0.95F},
              {323, 394, 386, .pitch = -0.4F, .roll = 13},
              {322, 394, 393, .pitch = -1.8F, .roll = 12}},
};
