// Where a replay's player was at each step, to be shown beside a live one and timed against.
// It is played out once and only read afterwards, so it cannot touch the rules.
#pragma once
#include "store/playback.h"

typedef struct {
    Point position;
    int32_t angle;
} GhostPose;

// The two clocks, as each stood at one place.
typedef struct {
    int32_t live_tics, ghost_tics;
} GhostGap;

typedef struct {
    Scorecard card;
    int step_tics;
    GhostPose *poses; // after each step
    int pose_count;
    int matched;  // the pose that the live player was last found at
    GhostGap gap; // at that place
    bool has_gap;
} Ghost;

// Fails for a replay that is out of sync. It is safe to free after a failure.
bool ghost_load(Ghost *out, Bytes file, const LevelSet *set, Error *error);
void ghost_free(Ghost *ghost);

// Both enter each level together. NULL if it never played this one, or has left it by then.
const GhostPose *ghost_pose(const Ghost *ghost, const Leg *live, int32_t run_tics);

// After each live step, to keep `gap` up to date.
void ghost_follow(Ghost *ghost, const Leg *live, Point position);
