// What the founder's three forms share: a vast smith in copper and verdigris, with a smouldering
// black beard below his mask.
#pragma once
#include "bosses/debris.h"
#include "bosses/stances.h"

extern const Build founder_build;
extern const Surface founder_copper, founder_verdigris, founder_hot_crust;

typedef struct {
    const Surface *goggles;
    const Surface *clad[SIDES]; // metal that has run over that side of him, if any
    bool legless;               // as they are hidden in his car
} FounderLook;

void sculpt_founder(Sitting *sitting, const Body *body, FounderLook look);

// In the current space, which is a head's.
void sculpt_founder_mask(Model *m, const Surface *goggles);

// A full pot, 20 in radius, from y = 0 to 30 of the current space.
void sculpt_founder_pot(Model *m, const Surface *contents);

// Each form as it first appears, within the death of the one before.
void sculpt_pouring_founder_rising(Sitting *sitting);
void sculpt_molten_founder_rising(Sitting *sitting);
