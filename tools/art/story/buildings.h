// What the story's places are built of. Each stands on y = 0 of the current space.
#pragma once
#include "sculpt/model.h"

extern const Surface building_ashlar, building_tiles, building_lamplight;

// Half-timbered, 90 long and 70 high.
void sculpt_house(Model *m);

// 40 wide and 190 high, with its bell in mid swing.
void sculpt_belfry(Model *m);

// A wall of blocks, 400 wide and 300 high.
void sculpt_wall(Model *m, const Surface *surface);

// A round arch of wedges that faces the viewer, on piers `pier` high, and filled with `opening`.
void sculpt_archway(Model *m, const Surface *stone, const Surface *opening, float radius,
                    float pier);
