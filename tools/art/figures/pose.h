// The poses that every two-legged figure shares. They are written for a guard's body, and rig.h
// fits them to any other. In each pair the figure's right comes first, and x, yaw and roll count
// outward, so equal numbers make a symmetrical pose.
#pragma once
#include "figures/figure.h"

enum { RIGHT, LEFT, SIDES };

typedef struct {
    float yaw, pitch, roll;
} Turn;

typedef struct {
    Vec at;
    Turn turn;
} Placing;

// The trunk and legs.
typedef struct {
    Placing pelvis;
    Turn chest, head;    // each relative to the one below
    Placing feet[SIDES]; // the ankles, on the floor's axes
    float knees_out;     // 0 bends them straight ahead and 1 half sideways
    float stride;        // 1 with the right foot forward and -1 with the left; arms swing to it
    float fallen;        // from 0 on its feet to 1 flat on the floor
    int drops;           // of blood flying from the wound
} Stance;

typedef enum {
    GRIP_CARRY, // hands turn with the chest
    GRIP_AIM,   // hands turn on the floor's axes, so that a gun points at the viewer
    GRIP_LIMP,  // hands are open and follow the forearms
} Grip;

typedef struct {
    Placing hands[SIDES]; // from the shoulders, on the chest's axes; a gun points along the front
    Grip grips[SIDES];
    bool two_handed; // the left hand holds the gun that is in the right
    float elbows_out;
    float swing; // how far the hands move with a stride
} Arms;

#define LIMP .grips = {GRIP_LIMP, GRIP_LIMP}
#define HELD .grips = {GRIP_AIM, GRIP_AIM}

typedef struct {
    const Stance *stance;
    const Arms *arms;
    bool fires[SIDES];
} Pose;

extern const Stance stance_stand, stance_brace, stance_recoil, stance_duel, stance_lunge;
extern const Stance stance_twist_right, stance_twist_left, stance_flinch, stance_wince;
extern const Stance stances_march[WALK_STEPS], stances_run[WALK_STEPS], stances_stomp[WALK_STEPS];

extern const Arms arms_port, arms_raise_rifle, arms_aim_rifle, arms_fire_rifle;
extern const Arms arms_twin_carry, arms_twin_aim, arms_twin_right, arms_twin_left;

// Aiming a gun in each hand, then firing one and the other.
#define TWIN_GUN_ATTACK                                                                            \
    {                                                                                              \
        {&stance_brace, &arms_twin_aim, {false, false}},                                           \
            {&stance_recoil, &arms_twin_right, {true, false}},                                     \
        {                                                                                          \
            &stance_brace, &arms_twin_left,                                                        \
            {                                                                                      \
                false, true                                                                        \
            }                                                                                      \
        }                                                                                          \
    }

// Being hit, and two ways to fall: over backward, or to the knees and on to the face.
extern const Pose pose_flinch, pose_wince;
extern const Pose pose_flung, pose_reel, pose_buckle, pose_topple, pose_on_back, pose_laid_out;
extern const Pose pose_stagger, pose_kneel, pose_slump, pose_pitch, pose_on_face;
