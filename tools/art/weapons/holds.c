// How the knife and the three bullet guns are held and moved.
#include "weapons/arms.h"
#include "weapons/hand.h"
#include "weapons/weapon.h"

static void hold_knife(Model *m, const Pose *pose)
{
    (void)pose;
    sculpt_knife(m);
    sculpt_hand(m, &(Grip){.space = space_turned(space_at(vec(0, 0, 27)), 0, -90, 0),
                           .half_width = 13,
                           .half_depth = 14,
                           .wrist = vec(22, -74, 48),
                           .thumb = {{-12, -26, 33}, {-24, -2, 18}, {-29, 2, -9}},
                           .elbow = vec(105, -185, -150)});
}

static void hold_pistol(Model *m, const Pose *pose)
{
    sculpt_pistol(m, pose->cycle);
    Space handle = space_turned(space_at(vec(0, -44, -18)), 0, -14, 0);
    sculpt_hand(m, &(Grip){.space = handle,
                           .half_width = 15,
                           .half_depth = 22,
                           .wrist = vec(18, -36, 66),
                           .thumb = {{-18, -6, 36}, {-31, 3, 3}, {-29, -3, -26}},
                           .elbow = vec(72, -120, -30)});
}

static void hold_machine_gun(Model *m, const Pose *pose)
{
    sculpt_machine_gun(m, pose->cycle);
    sculpt_fore_hand(m, vec(0, -14, -325), 1.15F);
}

static void hold_chaingun(Model *m, const Pose *pose)
{
    sculpt_chaingun(m, pose->cycle);
    Space handle = space_turned(space_at(vec(-94, 12, -190)), 0, 52, 90);
    sculpt_hand(m, &(Grip){.space = space_mirrored(handle),
                           .half_width = 15,
                           .half_depth = 15,
                           .wrist = vec(26, -32, 60),
                           .thumb = {{-8, 0, 38}, {-26, 8, 12}, {-26, 0, -14}},
                           .elbow = vec(-105, -185, -130)});
}

const Weapon weapon_knife = {
    .name = "weapons/knife",
    .sculpt = hold_knife,
    .aim_mm = 685,
    .poses = {{246, 342, 505, .yaw = 2, .pitch = -3, .roll = 38},
              {262, 366, 450, .yaw = -6, .pitch = 8, .roll = 35},
              {276, 264, 570, .yaw = 4, .pitch = 4, .roll = -122},
              {286, 294, 530, .yaw = 6, .pitch = 0, .roll = -125},
              {246, 326, 515, .yaw = 4, .pitch = 0, .roll = 34}},
};

const Weapon weapon_pistol = {
    .name = "weapons/pistol",
    .sculpt = hold_pistol,
    .aim_mm = 800,
    .muzzle_mm = PISTOL_LENGTH_MM,
    .port = {10, 16, -70},
    .flash_jets = 5,
    .poses = {{284, 308, 345, .yaw = 2, .pitch = -4, .roll = 5},
              {276, 297, 350, .yaw = 2, .pitch = -2, .roll = 4},
              {278, 297, 336, .yaw = 2, .roll = 4, .cycle = 0.4F, .flash_radius = 70},
              {282, 298, 326, .yaw = 2, .pitch = 10, .roll = 8, .cycle = 1, .case_flight = 0.5F},
              {282, 301, 338, .yaw = 3, .pitch = 2, .roll = 6, .case_flight = 1}},
};

const Weapon weapon_machine_gun = {
    .name = "weapons/machine-gun",
    .sculpt = hold_machine_gun,
    .aim_mm = 1200,
    .muzzle_mm = MACHINE_GUN_LENGTH_MM,
    .port = {20, 16, -150},
    .flash_jets = 6,
    .poses = {{325, 390, 400, .pitch = -1.4F, .roll = 14},
              {318, 380, 400, .pitch = -0.8F, .roll = 12},
              {320, 383, 388, .pitch = -0.8F, .roll = 12, .flash_radius = 80, .case_flight = 0.35F},
              {325, 390, 374, .pitch = 0.8F, .roll = 14, .cycle = 1, .case_flight = 0.9F},
              {323, 387, 392, .pitch = -0.6F, .roll = 13, .cycle = 0.3F}},
};

const Weapon weapon_chaingun = {
    .name = "weapons/chaingun",
    .sculpt = hold_chaingun,
    .aim_mm = 1350,
    .muzzle_mm = CHAINGUN_LENGTH_MM,
    .port = {50, 45, -150},
    .flash_jets = 8,
    .flash_top = 214,
    .poses = {{240, 490, 350, .pitch = -0.8F, .cycle = 0.5F},
              {238, 478, 350, .cycle = 0.75F},
              {237, 484, 338, .flash_radius = 104, .case_flight = 0.4F},
              {241, 490, 332, .pitch = 0.6F, .cycle = 0.5F, .flash_radius = 88,
               .case_flight = 0.9F},
              {239, 486, 344, .cycle = 0.25F}},
};
