// The rocket launcher: a long tube with a ring sight, and a red warhead that stands out of its
// mouth.
#include "weapons/arms.h"
#include "weapons/gunsmith.h"
#include "weapons/hand.h"
#include "weapons/weapon.h"

enum { LENGTH_MM = 400, TUBE_MM = 42 };

// Its tail is this far ahead of the origin when it is home.
enum { ROCKET_TAIL_MM = 290, ROCKET_MM = 410 };

static void sculpt_loaded_rocket(Model *m, float out_mm)
{
    Vec tail = vec(0, 0, -ROCKET_TAIL_MM - out_mm);
    sculpt_warhead(m, tail, vec_add(tail, vec(0, 0, -ROCKET_MM)), 58);
}

static void sculpt_ring_sight(Model *m)
{
    Vec middle = vec(-84, 46, -210);
    piece(m, &prop_iron, capsule(round_bore(-62, 38, 210), vec(-66, 34, -210), 8, 5));
    piece(m, &surface_brass, turned(ring(middle, 25, 3.8F), 0, 90, 0));
    piece(m, &prop_iron, box(middle, vec(24, 1.3F, 1.3F), 0));
    add(m, box(middle, vec(1.3F, 24, 1.3F), 0));
    piece(m, &prop_ruby, ball(middle, 4.5F));
}

static void sculpt_heat_guard(Model *m)
{
    sculpt_tube(m, &prop_copper, 0, 20, 170, TUBE_MM + 6);
    for (int row = 0; row < 3; row++)
        for (int i = -4; i <= 2; i++)
            paint(m, &surface_black,
                  ellipsoid(round_bore(28 * (float)i, TUBE_MM + 6, 54 + 42 * (float)row),
                            vec(6, 6, 13)));
    for (int i = 0; i < 2; i++) {
        float near = 8 + 160 * (float)i;
        sculpt_tube(m, &prop_iron, 0, near, near + 16, TUBE_MM + 9);
    }
}

void sculpt_rocket_launcher(Model *m, bool loaded)
{
    sculpt_tube(m, &prop_gunmetal, 0, -170, LENGTH_MM, TUBE_MM);
    scuff(m, TUBE_MM, -100, 300, 24);
    piece(m, &prop_iron, cone(vec(0, 0, 150), vec(0, 0, 220), TUBE_MM, TUBE_MM + 18));
    sculpt_heat_guard(m);
    sculpt_tube(m, &prop_yellow_paint, 0, LENGTH_MM - 76, LENGTH_MM + 2, TUBE_MM + 5);
    for (int i = 0; i < 8; i++)
        paint(m, &prop_iron,
              capsule(round_bore(45 * (float)i, TUBE_MM + 5, LENGTH_MM - 80),
                      round_bore(45 * (float)i + 40, TUBE_MM + 5, LENGTH_MM + 4), 9, 9));
    paint(m, &surface_black, tube(0, LENGTH_MM - 4, LENGTH_MM + 9, TUBE_MM - 6));
    sculpt_ring_sight(m);
    sculpt_pistol_grip(m, -TUBE_MM);
    piece(m, &prop_walnut, block(24, -84, -30, 210, 320, 14));
    if (loaded)
        sculpt_loaded_rocket(m, 0);
}

static void hold(Model *m, const Pose *pose)
{
    sculpt_rocket_launcher(m, false);
    if (!pose->empty)
        sculpt_loaded_rocket(m, pose->feed_mm);
    if (pose->feed_mm > 0)
        sculpt_fore_hand(m, vec(0, 0, -ROCKET_TAIL_MM - 170 - pose->feed_mm), 1.3F);
    else
        sculpt_fore_hand(m, vec(-12, -52, -300), 1.3F);
}

const Weapon weapon_rocket_launcher = {
    .name = "weapons/rocket-launcher",
    .sculpt = hold,
    .aim_mm = 1600,
    .muzzle_mm = LENGTH_MM,
    .flash_jets = 11,
    .poses = {{326, 424, 400, .yaw = 1.5F, .pitch = -1.5F, .roll = 6},
              {322, 418, 400, .yaw = 1, .pitch = -1.5F, .roll = 5},
              {320, 416, 380, .pitch = -1, .roll = 5, .flash_radius = 135, .empty = true},
              {320, 434, 350, .pitch = 7, .roll = 9, .empty = true},
              {330, 470, 420, .yaw = 14, .pitch = -1, .roll = 6, .empty = true},
              {340, 490, 440, .yaw = 27, .pitch = 4, .roll = 2, .feed_mm = 140},
              {338, 476, 440, .yaw = 23, .pitch = 4, .roll = 3, .feed_mm = 30},
              {328, 442, 415, .yaw = 8, .pitch = 0, .roll = 5}},
};
