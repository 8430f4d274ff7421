// What flies from a boss as it dies, and what is left on the floor.
#pragma once
#include "bosses/boss.h"
#include "figures/pose.h"

// Puts the model in a space that is placed on the floor's axes.
void enter(Model *m, Placing placing, float scale);

// Where a thing is that has gone this share of its way. It falls ever faster.
Placing falling(Placing from, Placing to, float share);

// Shards thrown out from a point to about `reach`. By an `age` of 1 all lie on the floor.
void sculpt_shards(Model *m, const Surface *surface, Vec from, float reach, float age, int count);

// A mound of lumps on the floor.
void sculpt_heap(Model *m, const Surface *surface, float radius, float height);

// A ball of fire and smoke, in the current space.
void sculpt_explosion(Sitting *sitting, Vec centre, float radius);

// The flash and sparks of a hit near that point, if the picture is one of pain.
void show_pain(Sitting *sitting, const Ramp *ramp, Vec centre);

// Stars that circle a dazed head, in the current space.
void show_daze(Sitting *sitting, Vec centre, float radius);
