// The grenade launcher: one short, fat, green barrel with a ladder sight. It breaks open to load.
#include "props/forms.h"
#include "weapons/arms.h"
#include "weapons/gunsmith.h"
#include "weapons/hand.h"
#include "weapons/weapon.h"

enum { LENGTH_MM = 400, BREECH_MM = 90, BORE_MM = 33 };

// Moves the model's space with the barrel, and returns the old one.
static Space swing_barrel(Model *m, float cycle)
{
    Vec hinge = vec(0, -52, -BREECH_MM - 60);
    Space gun = step_into(m, hinge, 0, -42 * cycle, 0);
    m->space = space_moved(m->space, vec_scale(hinge, -1));
    return gun;
}

static void sculpt_ladder_sight(Model *m)
{
    piece(m, &prop_iron, block(17, 38, 52, 196, 226, 3));
    piece(m, &surface_brass, block(15, 48, 104, 206, 212, 2));
    for (int i = 0; i < 3; i++)
        carve(m, block(10, 56 + 16 * (float)i, 68 + 16 * (float)i, 200, 220, 0));
    piece(m, &prop_red_paint, block(19, 66, 74, 202, 215, 2));
}

static void sculpt_barrel(Model *m)
{
    Shape bore = tube(0, BREECH_MM - 20, LENGTH_MM + 20, BORE_MM);
    sculpt_tube(m, &prop_green_paint, 0, BREECH_MM + 4, LENGTH_MM, 43);
    scuff(m, 43, 130, 340, 18);
    paint(m, &prop_yellow_paint, tube(0, 300, 330, 50));
    carve(m, bore);
    paint(m, &surface_black, tube(0, BREECH_MM, LENGTH_MM + 20, BORE_MM + 2));
    sculpt_tube(m, &prop_gunmetal, 0, BREECH_MM, BREECH_MM + 44, 47);
    carve(m, bore);
    paint(m, &surface_black, tube(0, BREECH_MM + 4, LENGTH_MM, BORE_MM + 2));
    sculpt_tube(m, &prop_iron, 0, LENGTH_MM - 34, LENGTH_MM + 2, 49);
    carve(m, bore);
    for (int i = -3; i <= 3; i++)
        piece(m, &surface_brass, ball(round_bore(28 * (float)i, 46, BREECH_MM + 24), 4.5F));
    sculpt_ladder_sight(m);
    piece(m, &prop_walnut, block(37, -72, -18, 160, 340, 18));
}

void sculpt_grenade_launcher(Model *m, float cycle)
{
    Space gun = swing_barrel(m, cycle);
    sculpt_barrel(m);
    m->space = gun;

    part(m, &prop_iron, 8);
    add(m, cone(vec(0, 0, 2 - BREECH_MM), vec(0, -14, -20), 41, 26));
    add(m, block(26, -66, -10, 0, BREECH_MM, 8));
    add(m, block(24, -70, -48, 60, BREECH_MM + 70, 6));
    shade(m, -0.14F, tube(0, -20, BREECH_MM, 99));
    paint(m, &surface_brass, tube(0, BREECH_MM - 14, BREECH_MM - 6, 46));
    for (int i = 0; i < 3; i++)
        shade(m, -0.25F, tube(0, 28 + 14 * (float)i, 32 + 14 * (float)i, 50));
    add_rivets(m, &surface_brass, vec(24, -56, -BREECH_MM - 56), 11);
    Vec thumb_piece = vec(-34 * lesser(cycle * 3, 1), 22, -8);
    piece(m, &surface_steel, capsule(vec(0, 32, -62), thumb_piece, 7, 4));
    add(m, ellipsoid(thumb_piece, vec(10, 5, 12)));

    part(m, &prop_walnut, 12);
    add(m, capsule(vec(0, -26, 0), vec(0, -56, 80), 28, 22));
    add(m, rounded(bar(vec(0, -56, 80), vec(0, -84, 210), 20, 40), 13));
    piece(m, &prop_iron, turned(ring(vec(0, -76, -30), 20, 4), 0, 0, 90));
}

static void hold(Model *m, const Pose *pose)
{
    sculpt_grenade_launcher(m, pose->cycle);
    Space gun = swing_barrel(m, pose->cycle);
    Vec base = vec(0, 0, pose->feed_mm - BREECH_MM - 2);
    if (!pose->empty)
        sculpt_grenade(m, base, vec_add(base, vec(0, 0, -115)), BORE_MM - 3);
    if (pose->feed_mm > 0)
        sculpt_fore_hand(m, vec_add(base, vec(-4, -6, -70)), 1.15F);
    else
        sculpt_fore_hand(m, vec(-8, -48, -300), 1.3F);
    m->space = gun;
}

const Weapon weapon_grenade_launcher = {
    .name = "weapons/grenade-launcher",
    .sculpt = hold,
    .aim_mm = 1150,
    .muzzle_mm = LENGTH_MM,
    .port = {10, 40, -110},
    .case_size = 4,
    .flash_jets = 7,
    .poses = {{304, 402, 420, .pitch = -3, .roll = 12},
              {300, 395, 420, .pitch = -2, .roll = 11},
              {304, 400, 396, .pitch = -1, .roll = 11, .flash_radius = 95},
              {312, 408, 370, .pitch = 9, .roll = 15},
              {296, 392, 440, .yaw = 14, .pitch = 12, .roll = 10, .cycle = 0.9F,
               .case_flight = 0.5F, .empty = true},
              {292, 392, 450, .yaw = 18, .pitch = 14, .roll = 8, .cycle = 1, .feed_mm = 70},
              {296, 394, 445, .yaw = 12, .pitch = 10, .roll = 10, .cycle = 0.7F},
              {302, 398, 425, .yaw = 2, .pitch = 2, .roll = 12}},
};
