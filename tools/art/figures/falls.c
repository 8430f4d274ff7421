#include "figures/falls.h"

typedef struct {
    Stance stance;
    Arms arms;
    float swivel, look_down;
} Stage;

// clang-format off
static const Stage stages[FALL_COUNT][FALL_STAGES] = {
    // The back arches, the knees go, he pitches, the heels kick up as he lands, and he lies still.
    [FALL_BACK] = {
        {{.pelvis = {{0, 45, 4}, {0, 8, 3}}, .chest = {-8, -26, -7}, .head = {0, -20, -10}, .drops = 24, .fallen = 0.05F,
          .feet = {{{10, 5, 5}, {15, 0, 0}}, {{12, 13, -17}, {15, 55, 0}}}},
         {.hands = {{{15, 12, -6}}, {{17, -12, -10}}}, LIMP, .elbows_out = 1}, .swivel = 172},
        {{.pelvis = {{0, 30, -2}, {0, 16, -4}}, .chest = {8, 6, -6}, .head = {-10, 18, -8}, .drops = 12, .fallen = 0.3F,
          .knees_out = 0.2F, .feet = {{{11, 9, -24}, {10, 85, 0}}, {{13, 6, -4}, {15, 25, 0}}}},
         {.hands = {{{20, -14, 4}}, {{16, 4, 14}}}, LIMP, .elbows_out = 1}, .swivel = 152, .look_down = 4},
        {{.pelvis = {{0, 24, -8}, {0, 54, 0}}, .chest = {6, 6, 0}, .head = {-15, -16, 0}, .drops = 6, .fallen = 0.6F,
          .feet = {{{10, 12, -40}, {10, 125, 0}}, {{12, 8, -36}, {15, 115, 0}}}},
         {.hands = {{{16, 4, 16}}, {{18, -8, 10}}}, LIMP, .elbows_out = 1}, .swivel = 134, .look_down = 9},
        {{.pelvis = {{0, 12, -8}, {0, 94, 0}}, .chest = {0, -2, 0}, .head = {-30, -18, 0}, .drops = 4, .fallen = 0.9F,
          .knees_out = 0.3F, .feet = {{{9, 29, -36}, {10, 190, 0}}, {{14, 19, -45}, {15, 165, 0}}}},
         {.hands = {{{18, 12, 0}}, {{20, -8, 0}}}, LIMP, .elbows_out = 4}, .swivel = 126, .look_down = 14},
        {{.pelvis = {{0, 8, -8}, {0, 90, 0}}, .chest = {0, -1, -5}, .head = {62, -4, 0}, .fallen = 1,
          .knees_out = 4, .feet = {{{8, 7, -51}, {10, 150, 0}}, {{19, 6, -44}, {30, 140, 30}}}},
         {.hands = {{{12, 16, 6}}, {{13, -24, 6}}}, LIMP, .elbows_out = 5}, .swivel = 124, .look_down = 15},
    },
    // Folded round the blow, lifted, laid flat in the air, and dashed down. The last shows no body.
    [FALL_BLAST] = {
        {{.pelvis = {{0, 47, -8}, {10, -6, -4}}, .chest = {0, 12, -5}, .head = {-8, -22, -8}, .knees_out = 0.5F,
          .feet = {{{17, 14, 12}, {25, 20, 0}}, {{18, 8, 6}, {25, 40, 0}}}},
         {.hands = {{{24, 2, 14}}, {{22, 8, 14}}}, LIMP, .elbows_out = 1}},
        {{.pelvis = {{4, 44, -8}, {50, -42, -4}}, .chest = {-18, -2, -4}, .head = {-24, 16, -6}, .knees_out = 0.5F,
          .feet = {{{-18, 20, 22}, {-25, -35, 0}}, {{40, 34, 4}, {65, -50, 0}}}},
         {.hands = {{{22, 12, 10}}, {{14, 14, 20}}}, LIMP, .elbows_out = 1}, .look_down = 3},
        {{.pelvis = {{4, 26, -8}, {66, -92, 0}}, .chest = {-16, 6, 0}, .head = {-35, 10, 0}, .knees_out = 0.4F,
          .feet = {{{-36, 34, 16}, {-55, -80, 0}}, {{36, 48, 0}, {70, -110, 0}}}},
         {.hands = {{{16, 6, 20}}, {{8, 4, 28}}}, LIMP, .elbows_out = 1}, .look_down = 8},
        {{.pelvis = {{4, 8, -2}, {70, -92, 0}}, .chest = {-16, 2, 0}, .head = {-40, 6, 0}, .fallen = 1, .knees_out = 0.4F,
          .feet = {{{-40, 22, 18}, {-55, -70, 0}}, {{38, 30, 2}, {75, -80, 0}}}},
         {.hands = {{{16, -14, 6}}, {{6, -4, 24}}}, LIMP, .elbows_out = 2}, .look_down = 14},
        {{.pelvis = {{0, 10, -8}, {48, -90, 0}}, .fallen = 1}, {LIMP}, .look_down = 16},
    },
};
// clang-format on

Pose fall_pose(const Scene *scene)
{
    const Stage *stage = &stages[scene->fall][scene->stage];
    return (Pose){.stance = &stage->stance, .arms = &stage->arms};
}

void fall_place_camera(Scene *scene)
{
    if (scene->fall == FALL_FRONT)
        return;
    scene->swivel = stages[scene->fall][scene->stage].swivel;
    scene->look_down = stages[scene->fall][scene->stage].look_down;
}
