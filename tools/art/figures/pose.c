#include "figures/pose.h"

// clang-format off
const Stance stance_stand = {
    .pelvis = {{0, 47, 0}}, .chest = {0, -2, 0}, .head = {0, 2, 0},
    .feet = {{{10, 5, 2}, {16, 0, 0}}, {{10, 5, -3}, {22, 0, 0}}}};
const Stance stance_brace = {
    .pelvis = {{0, 42, 0}, {-10, 4, 0}}, .chest = {4, 6, 0}, .head = {6, -10, 0}, .knees_out = 0.6F,
    .feet = {{{17, 5, -7}, {40, 0, 0}}, {{15, 5, 8}, {15, 0, 0}}}};
const Stance stance_recoil = {
    .pelvis = {{0, 43, -2}, {-10, 0, 0}}, .chest = {2, -3, -2}, .head = {8, 1, 2}, .knees_out = 0.6F,
    .feet = {{{17, 5, -7}, {40, 0, 0}}, {{15, 5, 8}, {15, 0, 0}}}};
const Stance stance_duel = {
    .pelvis = {{0, 44, 0}, {30, 4, 0}}, .chest = {16, 4, -4}, .head = {-46, -2, 0},
    .feet = {{{13, 5, 12}, {0, 0, 0}}, {{17, 5, -12}, {55, 0, 0}}}};
const Stance stance_lunge = {
    .pelvis = {{1, 40, 4}, {12, 8, 0}}, .chest = {18, 10, 3}, .head = {-30, -18, 0}, .knees_out = 0.4F,
    .feet = {{{15, 8, -14}, {25, 30, 0}}, {{14, 5, 13}, {12, 0, 0}}}};
const Stance stance_twist_right = {
    .pelvis = {{-1, 43, 0}, {-8, 0, 0}}, .chest = {-12, -6, -7}, .head = {20, 6, 5}, .knees_out = 0.6F,
    .feet = {{{16, 5, -4}, {30, 0, 0}}, {{16, 5, 4}, {22, 0, 0}}}};
const Stance stance_twist_left = {
    .pelvis = {{1, 43, 0}, {8, 0, 0}}, .chest = {12, -6, 7}, .head = {-20, 6, -5}, .knees_out = 0.6F,
    .feet = {{{16, 5, -4}, {30, 0, 0}}, {{16, 5, 4}, {22, 0, 0}}}};


// A gait is: right heel down, left knee passing, left heel down, right knee passing. The two
// passing steps differ in height and lean, so that they are not twins when seen from the side.
const Stance stances_march[WALK_STEPS] = {
    {.pelvis = {{-1, 44, 0}, {9, 3, 2}}, .chest = {-16, 5, -4}, .head = {7, -6, 2}, .stride = 1,
     .feet = {{{7, 6, 16}, {8, -18, 0}}, {{8, 10, -18}, {8, 42, 0}}}},
    {.pelvis = {{-2.5F, 47.5F, 0}, {0, 2, -3}}, .chest = {-3, 3, 2}, .head = {3, -4, 1},
     .feet = {{{6, 5, -2}, {8, 0, 0}}, {{8, 18, 5}, {8, 22, 0}}}},
    {.pelvis = {{1, 44, 0}, {-9, 3, -2}}, .chest = {16, 5, 4}, .head = {-7, -6, -2}, .stride = -1,
     .feet = {{{8, 10, -18}, {8, 42, 0}}, {{7, 6, 16}, {8, -18, 0}}}},
    {.pelvis = {{2.5F, 47, 0}, {0, 4, 3}}, .chest = {3, 5, -2}, .head = {-3, -7, -1},
     .feet = {{{8, 18, -6}, {8, 50, 0}}, {{6, 5, 0}, {8, 0, 0}}}},
};
const Stance stances_run[WALK_STEPS] = {
    {.pelvis = {{-1, 43, 0}, {10, 8, 2}}, .chest = {-22, 8, -4}, .head = {12, -13, 2}, .stride = 1,
     .feet = {{{5, 6, 18}, {5, -15, 0}}, {{7, 19, -25}, {5, 75, 0}}}},
    {.pelvis = {{-2, 47, 0}, {0, 6, -3}}, .chest = {0, 7, 2}, .head = {0, -10, 1}, .stride = -0.3F,
     .feet = {{{5, 6, -7}, {5, 12, 0}}, {{7, 23, 7}, {5, 30, 0}}}},
    {.pelvis = {{1, 43, 0}, {-10, 8, -2}}, .chest = {22, 8, 4}, .head = {-12, -13, -2}, .stride = -1,
     .feet = {{{7, 19, -25}, {5, 75, 0}}, {{5, 6, 18}, {5, -15, 0}}}},
    {.pelvis = {{2, 46, 0}, {0, 8, 3}}, .chest = {0, 9, -2}, .head = {0, -13, -1}, .stride = 0.3F,
     .feet = {{{7, 23, -5}, {5, 60, 0}}, {{5, 5, -2}, {5, 0, 0}}}},
};
// Only ever seen from the front, so it rocks from side to side.
const Stance stances_stomp[WALK_STEPS] = {
    {.pelvis = {{-1, 43, 0}, {8, 3, 0}}, .chest = {-15, 4, -3}, .head = {7, -7, 3}, .stride = 1,
     .knees_out = 0.3F, .feet = {{{11, 5, 13}, {14, 0, 0}}, {{9, 11, -15}, {10, 38, 0}}}},
    {.pelvis = {{-3, 47, 0}, {0, 0, -4}}, .chest = {0, 2, 2}, .head = {0, -2, 2},
     .knees_out = 0.3F, .feet = {{{9, 5, 0}, {14, 0, 0}}, {{11, 19, 8}, {14, 12, 0}}}},
    {.pelvis = {{1, 43, 0}, {-8, 3, 0}}, .chest = {15, 4, 3}, .head = {-7, -7, -3}, .stride = -1,
     .knees_out = 0.3F, .feet = {{{9, 11, -15}, {10, 38, 0}}, {{11, 5, 13}, {14, 0, 0}}}},
    {.pelvis = {{3, 47, 0}, {0, 0, 4}}, .chest = {0, 2, -2}, .head = {0, -2, -2},
     .knees_out = 0.3F, .feet = {{{11, 19, 8}, {14, 12, 0}}, {{9, 5, 0}, {14, 0, 0}}}},
};

const Arms arms_port = {
    .hands = {{{-7, -20, 13}, {-65, -27, 0}}}, .two_handed = true, .elbows_out = 0.5F};
const Arms arms_raise_rifle = {
    .hands = {{{-7, -12, 14}, {-32, -16, 0}}}, .two_handed = true, .elbows_out = 1.2F};
const Arms arms_aim_rifle = {
    .hands = {{{-11, -9, 12}, {-3, 0, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 4};
const Arms arms_fire_rifle = {
    .hands = {{{-11, -11, 10}, {-3, 0, 0}}}, .grips = {GRIP_AIM}, .two_handed = true, .elbows_out = 4};

const Arms arms_twin_carry = {
    .hands = {{{6, -22, 12}, {5, 30, 0}}, {{6, -22, 12}, {5, 30, 0}}}, .elbows_out = 0.7F, .swing = 5};
const Arms arms_twin_aim = {
    .hands = {{{5, -15, 18}, {-4, 0, 0}}, {{5, -15, 16}, {-4, 0, 0}}},
    .grips = {GRIP_AIM, GRIP_AIM}, .elbows_out = 1};
const Arms arms_twin_right = {
    .hands = {{{6, -14, 12}, {-3, -4, 0}}, {{5, -18, 17}, {-4, 1, 0}}},
    .grips = {GRIP_AIM, GRIP_AIM}, .elbows_out = 1};
const Arms arms_twin_left = {
    .hands = {{{5, -17, 19}, {-4, 1, 0}}, {{6, -13, 11}, {-3, -4, 0}}},
    .grips = {GRIP_AIM, GRIP_AIM}, .elbows_out = 1};

const Stance stance_flinch = {
    .pelvis = {{2, 45, -2}, {-10, -5, 2}}, .chest = {-8, -12, -12}, .head = {14, -10, -10}, .drops = 14,
    .knees_out = 0.4F, .feet = {{{12, 5, -5}, {25, 0, 0}}, {{13, 8, 7}, {20, -20, 0}}}};
const Pose pose_flinch = {
    .stance = &stance_flinch,
    .arms = &(const Arms){
        .hands = {{{10, -18, 12}, {50, -55, 0}}, {{21, -10, 10}}}, .grips = {GRIP_CARRY, GRIP_LIMP},
        .elbows_out = 0.4F}};
const Stance stance_wince = {
    .pelvis = {{-3, 42, -4}, {10, 8, 0}}, .chest = {10, 14, 13}, .head = {-24, -16, 10}, .drops = 10,
    .knees_out = 0.2F, .feet = {{{14, 5, 4}, {15, 0, 0}}, {{12, 6, -6}, {30, 15, 0}}}};
const Pose pose_wince = {
    .stance = &stance_wince,
    .arms = &(const Arms){
        .hands = {{{9, -22, 6}, {48, 34, 0}}, {{-11, -12, 14}}}, .grips = {GRIP_CARRY, GRIP_LIMP},
        .elbows_out = 1.5F}};

const Pose pose_flung = {
    .stance = &(const Stance){
        .pelvis = {{3, 45, -3}, {12, -10, -5}}, .chest = {4, -14, -9}, .head = {-10, -14, -8}, .drops = 24,
        .fallen = 0.05F, .knees_out = 0.3F, .feet = {{{7, 5, -4}, {20, 0, 0}}, {{16, 13, 13}, {25, -20, 0}}}},
    .arms = &(const Arms){.hands = {{{12, 8, 12}}, {{16, -8, 16}}}, LIMP, .elbows_out = 1}};
const Pose pose_reel = {
    .stance = &(const Stance){
        .pelvis = {{3, 40, -4}, {35, -8, 0}}, .chest = {12, -16, -6}, .head = {-25, -16, -8}, .drops = 14,
        .fallen = 0.15F, .feet = {{{6, 5, 6}, {-20, 0, 0}}, {{19, 7, -4}, {55, 20, 0}}}},
    .arms = &(const Arms){.hands = {{{16, -16, 4}}, {{9, 8, 20}}}, LIMP, .elbows_out = 1}};
const Pose pose_buckle = {
    .stance = &(const Stance){
        .pelvis = {{0, 28, -6}, {35, -22, 0}}, .chest = {-8, -4, -10}, .head = {-15, 22, -14}, .drops = 9,
        .fallen = 0.3F, .knees_out = 0.3F, .feet = {{{-4, 5, 12}, {-15, 0, 0}}, {{25, 6, 0}, {55, -10, 0}}}},
    .arms = &(const Arms){.hands = {{{14, -17, 6}}, {{-10, -9, 14}}}, LIMP, .elbows_out = 1.2F}};
const Pose pose_topple = {
    .stance = &(const Stance){
        .pelvis = {{4, 12, -3}, {62, -58, 0}}, .chest = {-15, 3, 0}, .head = {-25, -4, 0}, .drops = 6,
        .fallen = 0.7F, .feet = {{{-31, 8, 20}, {-60, -45, 0}}, {{38, 19, 4}, {70, -55, 0}}}},
    .arms = &(const Arms){.hands = {{{14, -16, -4}}, {{6, 4, 26}}}, LIMP, .elbows_out = 1}};
const Pose pose_on_back = {
    .stance = &(const Stance){
        .pelvis = {{7, 8, 0}, {70, -90, 0}}, .chest = {-16, 2, 0}, .head = {-48, 6, 0},
        .fallen = 1, .knees_out = 0.4F, .feet = {{{-42, 5, 22}, {-50, -62, 30}}, {{38, 5, 2}, {80, -25, 0}}}},
    .arms = &(const Arms){.hands = {{{15, -20, 0}}, {{-8, -20, 12}}}, LIMP, .elbows_out = 3}};

// For figures whose horns or guns would stand up from the floor.
const Pose pose_laid_out = {
    .stance = &(const Stance){
        .pelvis = {{7, 6, 0}, {70, -90, 0}}, .chest = {-8, 0, 0}, .head = {-14, 4, 0},
        .fallen = 1, .knees_out = 1.5F, .feet = {{{-42, 5, 20}, {-50, -62, 40}}, {{42, 5, 6}, {80, -45, 0}}}},
    .arms = &(const Arms){.hands = {{{4, -27, -2}}, {{4, -27, -6}}}, LIMP, .elbows_out = 3}};

const Pose pose_stagger = {
    .stance = &(const Stance){
        .pelvis = {{-2, 42, -2}, {-10, -4, 0}}, .chest = {-6, -12, 9}, .head = {12, -16, 8}, .drops = 24,
        .fallen = 0.05F, .knees_out = 0.5F, .feet = {{{14, 9, 9}, {25, -18, 0}}, {{11, 5, -6}, {25, 0, 0}}}},
    .arms = &(const Arms){.hands = {{{12, -14, 18}}, {{8, -24, 10}}}, LIMP, .elbows_out = 1}};
const Pose pose_kneel = {
    .stance = &(const Stance){
        .pelvis = {{-4, 26, 0}, {14, 4, 0}}, .chest = {0, 10, 7}, .head = {-10, 6, 12}, .drops = 10,
        .fallen = 0.3F, .knees_out = 0.4F, .feet = {{{16, 5, 14}, {12, 0, 0}}, {{3, 8, -21}, {0, 100, 0}}}},
    .arms = &(const Arms){.hands = {{{-8, -13, 18}}, {{7, -27, 8}}}, LIMP, .elbows_out = 1.5F}};
const Pose pose_slump = {
    .stance = &(const Stance){
        .pelvis = {{-7, 22, 0}, {28, 10, 0}}, .chest = {0, 18, 6}, .head = {-10, 14, 10}, .drops = 5,
        .fallen = 0.4F, .knees_out = 0.4F, .feet = {{{20, 7, -12}, {-28, 110, 0}}, {{-8, 7, -20}, {28, 110, 0}}}},
    .arms = &(const Arms){.hands = {{{6, -26, 12}}, {{6, -26, 12}}}, LIMP, .elbows_out = 1}};
const Pose pose_pitch = {
    .stance = &(const Stance){
        .pelvis = {{-12, 21, -6}, {55, 52, 0}}, .chest = {-16, 14, 0}, .head = {-25, -16, 0}, .drops = 5,
        .fallen = 0.7F, .feet = {{{43, 9, -15}, {-55, 120, 0}}, {{-30, 8, -28}, {55, 120, 0}}}},
    .arms = &(const Arms){.hands = {{{7, -2, 22}}, {{7, 0, 22}}}, LIMP, .elbows_out = 1}};
const Pose pose_on_face = {
    .stance = &(const Stance){
        .pelvis = {{-9, 8, -4}, {66, 90, 0}}, .chest = {-14, -3, 0}, .head = {-62, -6, 0},
        .fallen = 1, .knees_out = 4, .feet = {{{45, 7, -6}, {-50, 140, 0}}, {{-42, 7, -27}, {66, 140, 0}}}},
    .arms = &(const Arms){.hands = {{{13, -22, 2}}, {{8, 14, 6}}}, LIMP, .elbows_out = 5}};
// clang-format on
