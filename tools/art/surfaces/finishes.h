// The grain of each kind of surface. All of them wrap.
#pragma once
#include "relief.h"

Finish finish_hewn, finish_craggy, finish_worn, finish_fired, finish_marble, finish_cast;
Finish finish_bedded, finish_glazed, finish_grain_down, finish_grain_across;
Finish finish_adzed, finish_patina, finish_polished, finish_leaded;
Finish finish_brushed, finish_forged, finish_painted, finish_hazard;
