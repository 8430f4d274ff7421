// How the two-legged bosses stand. They use the figures' rig, but plant their feet wider.
#pragma once
#include "bosses/boss.h"
#include "figures/wardrobe.h"

// From the shoulder, with x outward. What it holds points ahead, or straight up at a pitch of -90.
#define HAND(x, y, z, yaw, pitch)                                                                  \
    {                                                                                              \
        {x, y, z},                                                                                 \
        {                                                                                          \
            yaw, pitch, 0                                                                          \
        }                                                                                          \
    }
#define ARMS(right, left)                                                                          \
    &(const Arms)                                                                                  \
    {                                                                                              \
        .hands = {right, left}, .grips = {GRIP_AIM, GRIP_AIM}, .elbows_out = 1.2F, .swing = 4      \
    }
#define BOTH_ARMS(x, y, z, yaw, pitch) ARMS(HAND(x, y, z, yaw, pitch), HAND(x, y, z, yaw, pitch))
#define OPEN_HANDS(right, left)                                                                    \
    &(const Arms)                                                                                  \
    {                                                                                              \
        .hands = {right, left}, .grips = {GRIP_LIMP, GRIP_LIMP}, .elbows_out = 1.2F, .swing = 5    \
    }

extern const Stance stance_planted, stance_rearing, stance_squatting, stance_stooping;
extern const Stance stance_struck_right, stance_struck_left, stance_sagging_right,
    stance_sagging_left;
extern const Stance stance_kneeling, stance_arched;

// From its knees to its feet: a new form, in the three pictures before the last of a death.
const Stance *stance_rising(Picture picture);

// With no stance it stands or walks, as the picture asks.
Body boss_body(Sitting *sitting, const Build *build, const Stance *stance, const Arms *arms);

// Carries the whole skeleton into another space.
void boss_body_move(Body *body, Space space);
