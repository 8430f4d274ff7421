// The guns that figures carry. Each is sculpted where that side's hand holds it, or where it has
// fallen, and flashes if the pose fires it. An aimed gun swells toward its muzzle, because the
// camera has no perspective to do that.
#pragma once
#include "figures/rig.h"

// A ring with a dark bore, at `centre` in the current space, facing along z.
void sculpt_muzzle(Model *m, const Surface *surface, Vec centre, float radius);

// Six barrels from the current space's origin along z. `spin` is in degrees.
void sculpt_barrels(Model *m, float length, float radius, float spin);

// A warhead pointing along the current space's y axis, with its base at `base`.
void sculpt_rocket(Model *m, Vec base, float radius);

void carry_rifle(const Body *body);
void carry_machine_gun(const Body *body);
void carry_pistol(const Body *body, int side, const Surface *metal, float size);

// Strapped to the forearm, so it is never dropped.
void carry_chaingun(const Body *body, int side, const Surface *casing, float size);

// Under the right arm.
void carry_rocket_tube(const Body *body);
