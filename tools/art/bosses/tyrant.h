// What the tyrant's three forms share. He is black, crimson and gold until his mask is off.
#pragma once
#include "bosses/debris.h"
#include "bosses/stances.h"

extern const Surface tyrant_gilt, tyrant_jet, tyrant_lacquer;

// Both are in the current space, which is a head's.
void sculpt_tyrant_head(Model *m, const Surface *eyes);
void sculpt_tyrant_face(Model *m, float gape);

// A plate for a left shoulder, about 8 across, with three spikes.
void sculpt_spiked_pauldron(Model *m, const Surface *plate, float spike_length);

// Each form as it first appears, within the death of the one before.
void sculpt_iron_tyrant_rising(Sitting *sitting);
void sculpt_unmasked_tyrant_rising(Sitting *sitting);
