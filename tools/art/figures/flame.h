// Fire and vapour, as glowing tongues that curl upward.
#pragma once
#include "sculpt/model.h"

// Rises along the current space's y axis. Each quarter added to `phase` is a frame of flicker.
void sculpt_flame(Model *m, const Surface *glow, Vec base, float radius, float height, float phase);

// The streak behind a blow, which swells as it bends toward `pull` and reaches `to`. The points are
// in the outermost space.
void sculpt_streak(Model *m, const Surface *glow, Vec from, Vec pull, Vec to, float radius);

// A ball of puffs: smoke, or with a glowing surface an explosion.
void sculpt_cloud(Model *m, const Surface *surface, Vec centre, float radius, int seed);
