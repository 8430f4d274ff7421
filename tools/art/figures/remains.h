// What a blast does to a figure: it burns away from the chest as it is thrown, and comes down as
// ash, rags and scraps of armour. No body is left, so a player sees that nothing can raise it.
#pragma once
#include "figures/figure.h"

typedef struct {
    const Surface *cloth, *plate;
    const Surface *boot; // NULL if it wore none
} Remains;

// Burns all that has been sculpted so far, but for loose gear (gear.h). It does nothing unless the
// scene's fall is FALL_BLAST.
void leave_remains(Scene *scene, Space chest, Remains remains);
