// The skeleton of every two-legged figure. It fits a pose to a build, solves the knees and
// elbows, and gives back a space for each bone to sculpt a costume in.
#pragma once
#include "figures/pose.h"

// A guard's bones. A build stretches them.
enum { THIGH_LENGTH = 22, SHIN_LENGTH = 21, UPPER_ARM_LENGTH = 16, FOREARM_LENGTH = 17 };

typedef struct {
    float scale;      // of the whole figure; the rest is measured before it
    float legs, arms; // lengths, as shares of a guard's
    float hip_x;
    Vec shoulder, head; // from the waist
    float head_scale;
    float girth;    // half the chest's depth: how high the spine lies when fallen
    float hunch;    // degrees
    float swivel;   // degrees that the fallen body is turned, if it is too long for the frame
    float foregrip; // from the right hand to the left, along a two-handed gun
} Build;

// Which pose each frame takes.
typedef struct {
    const Stance *gait; // WALK_STEPS of them
    const Stance *idle; // if not stance_stand
    const Arms *carry;
    Pose attack[4];
    const Pose *death[8];
    const Pose *pain[2]; // if not pose_flinch and pose_wince
} Repertoire;

// In each of these spaces x is outward. A bone runs up its space's y axis, away from the trunk.
typedef struct {
    Space shoulder; // upright like the chest, but shrugging as the arm rises
    Space upper_arm, forearm;
    Space hand; // at the middle of the fist; what it holds points along z
    Space thigh, shin;
    Space foot; // at the ankle, 5 above the sole
    Grip grip;
    bool fires;
} Limbs;

typedef struct {
    Scene *scene;
    const Build *build;
    const Stance *stance;
    Space pelvis; // at the hips
    Space chest;  // at the waist
    Space head;   // at its middle
    Limbs sides[SIDES];
    float thigh, shin, upper_arm, forearm; // lengths
    bool dead;                             // the light has left its eyes
} Body;

// Poses the scene's frame. For a fallen body it also tips the camera.
Body body_pose(Scene *scene, const Build *build, const Repertoire *moves);

// Where a gun is: in that side's hand, or on its way to the floor.
Space body_gun_space(const Body *body, int side);

// Where a hat is: on the head, or tumbling off it. Its brim is `brim_y` up the head's space.
Space body_hat_space(const Body *body, float brim_y);

// The middle joint of two bones that reach from `root` to `end` and bend toward `bend`.
Vec joint_between(Vec root, Vec end, float first_length, float second_length, Vec bend);
