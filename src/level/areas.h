// The areas that carry sound, worked out from the grid: doors and walls part them, and pushwalls
// and grates do not.
#pragma once
#include "level/tile_spec.h"

// `stated` has each tile's STATES_ bits, or is NULL if none states an area. A stated area spreads
// through its room; the other rooms take the numbers after the highest stated, in reading order.
bool areas_work_out(Level *level, const States *stated, Error *error);
