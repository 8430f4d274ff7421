#include "bosses/stances.h"

// clang-format off
#define WIDE_FEET .feet = {{{16, 5, 3}, {22, 0, 0}}, {{16, 5, -3}, {26, 0, 0}}}
#define KNEES_DOWN .feet = {{{12, 8, -20}, {0, 100, 0}}, {{12, 8, -20}, {0, 100, 0}}}

const Stance stance_planted = {
    .pelvis = {{0, 45, 0}}, .chest = {0, 0, 0}, .head = {0, 4, 0}, .knees_out = 0.3F, WIDE_FEET};
const Stance stance_rearing = {
    .pelvis = {{0, 42, 2}}, .chest = {0, -14, 0}, .head = {0, 4, 0}, .knees_out = 0.7F, WIDE_FEET};
const Stance stance_squatting = {
    .pelvis = {{0, 33, 0}}, .chest = {0, -4, 0}, .head = {0, 6, 0}, .knees_out = 1,
    .feet = {{{23, 5, 3}, {35, 0, 0}}, {{23, 5, -3}, {35, 0, 0}}}};
const Stance stance_stooping = {
    .pelvis = {{0, 34, -6}, {0, 12, 0}}, .chest = {0, 18, 0}, .head = {0, -22, 0}, .knees_out = 0.8F,
    .feet = {{{20, 5, 8}, {25, 0, 0}}, {{20, 7, -14}, {30, 25, 0}}}};
const Stance stance_struck_right = {
    .pelvis = {{-1, 42, -2}, {-8, -3, 0}}, .chest = {-10, -10, -7}, .head = {-14, -12, -10},
    .knees_out = 0.5F, WIDE_FEET};
const Stance stance_struck_left = {
    .pelvis = {{1, 40, -2}, {8, 3, 0}}, .chest = {12, 6, 7}, .head = {18, -8, 12},
    .knees_out = 0.5F, WIDE_FEET};
const Stance stance_sagging_right = {
    .pelvis = {{2, 30, 0}}, .chest = {-3, -4, -6}, .head = {-12, 16, -20}, .knees_out = 1, WIDE_FEET};
const Stance stance_sagging_left = {
    .pelvis = {{-2, 29, 0}}, .chest = {3, -4, 6}, .head = {12, 16, 20}, .knees_out = 1, WIDE_FEET};
const Stance stance_kneeling = {
    .pelvis = {{-3, 26, 0}, {8, 4, 0}}, .chest = {0, 10, 3}, .head = {0, 6, 6}, .knees_out = 0.5F,
    .feet = {{{17, 5, 14}, {20, 0, 0}}, {{8, 8, -21}, {0, 100, 0}}}};
const Stance stance_arched = {
    .pelvis = {{0, 26, 2}}, .chest = {0, -14, 0}, .head = {0, -16, 0}, .knees_out = 0.5F, KNEES_DOWN};

// A flat-footed tread, since a boss's long feet would dig into the floor on tiptoe.
static const Stance tread[WALK_STEPS] = {
    {.pelvis = {{-1, 42, 0}, {8, 3, 0}}, .chest = {-15, 3, -3}, .head = {7, -4, 3}, .stride = 1,
     .knees_out = 0.3F, .feet = {{{13, 5, 14}, {16, 0, 0}}, {{12, 8, -15}, {14, 10, 0}}}},
    {.pelvis = {{-3, 45, 0}, {0, 0, -3}}, .chest = {0, 2, 1}, .head = {0, 0, 2},
     .knees_out = 0.3F, .feet = {{{11, 5, 0}, {16, 0, 0}}, {{13, 18, 7}, {16, 8, 0}}}},
    {.pelvis = {{1, 42, 0}, {-8, 3, 0}}, .chest = {15, 3, 3}, .head = {-7, -4, -3}, .stride = -1,
     .knees_out = 0.3F, .feet = {{{12, 8, -15}, {14, 10, 0}}, {{13, 5, 14}, {16, 0, 0}}}},
    {.pelvis = {{3, 45, 0}, {0, 0, 3}}, .chest = {0, 2, -1}, .head = {0, 0, -2},
     .knees_out = 0.3F, .feet = {{{13, 18, 7}, {16, 8, 0}}, {{11, 5, 0}, {16, 0, 0}}}},
};
// clang-format on

const Stance *stance_rising(Picture picture)
{
    static const Stance *const stages[] = {&stance_kneeling, &stance_squatting, &stance_brace};
    assert(picture >= DEATH_5 && picture <= DEATH_7);
    return stages[picture - DEATH_5];
}

Body boss_body(Sitting *sitting, const Build *build, const Stance *stance, const Arms *arms)
{
    if (!stance)
        stance =
            picture_is_walk(sitting->picture) ? &tread[sitting->picture - WALK_1] : &stance_planted;
    // The rig takes any pose as a standing one.
    Scene standing = {.action = ACTION_STAND, .view = sitting->scene.view, .model = sitting->model};
    Body body = body_pose(&standing, build, &(Repertoire){.idle = stance, .carry = arms});
    body.scene = &sitting->scene;
    return body;
}

void boss_body_move(Body *body, Space space)
{
    body->pelvis = space_within(&space, &body->pelvis);
    body->chest = space_within(&space, &body->chest);
    body->head = space_within(&space, &body->head);
    for (Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        Space *bones[] = {&limbs->shoulder, &limbs->upper_arm, &limbs->forearm, &limbs->hand,
                          &limbs->thigh,    &limbs->shin,      &limbs->foot};
        for (int i = 0; i < COUNT_OF(bones); i++)
            *bones[i] = space_within(&space, bones[i]);
    }
}
