// The skeleton of the four-legged figures. Poses are written for the dog, and a breed stretches
// them. The trunk's space runs along z, from the tail to the head.
#pragma once
#include "figures/pose.h"

typedef struct {
    Placing trunk;
    Turn head;
    float jaw; // degrees open
    float wag;
    Vec fore[SIDES], hind[SIDES]; // paws, from the trunk's place on the floor, with x outward
    float nearness;               // enlarges the head, as perspective would
    float fallen;
    int drops;
} BeastPose;

typedef struct {
    float scale;
    Vec stretch; // of the places of the trunk and the paws
    float girth; // how much higher than a dog's its spine lies when fallen
    const BeastPose *poses[ACTION_COUNT];
} Breed;

typedef struct {
    Scene *scene;
    BeastPose pose;
    Space whole, trunk;
    Space spine; // the trunk's place within `whole`
} Beast;

extern const BeastPose beast_gallop[WALK_STEPS];

// Poses the scene's frame, and places the camera.
Beast beast_pose(Scene *scene, const Breed *breed);

// `at` is in the trunk's space.
Space beast_head(const Beast *beast, Vec at, float scale);

// `trunk` and `paw` are in the model's current space, and the trunk's x is outward.
typedef void SculptLeg(Model *m, const Space *trunk, Vec paw, bool hind);
void beast_sculpt_legs(const Beast *beast, SculptLeg *sculpt);
