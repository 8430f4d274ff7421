// The round stone arch that frames cells, niches, windows and the furnace.
#pragma once
#include "relief.h"

typedef struct {
    float radius;
    float spring, sill; // how far down the wall the curve starts, and the opening ends
    const Ramp *stone, *inside;
    Finish *finish; // paints what is seen through the opening
} Arch;

// Centred on the wall. The inside is left at a height of -5.
void arch_draw(Relief *relief, const Arch *arch);
