// Words on walls, in the game's own font.
#pragma once
#include "relief.h"

typedef struct {
    Point top_middle; // of the capitals
    int scale;
    const Ramp *ramp;
    float tone;
} Lettering;

void sign_write(Relief *relief, const char *text, Lettering lettering);
