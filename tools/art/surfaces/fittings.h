// What triggers put on any wall or door, as overlays: effects/lever, effects/bell, each of those
// thrown, and effects/door-bars.
#pragma once
#include "../order.h"

bool fittings_make(Order *order, Error *error);
