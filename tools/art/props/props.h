// Pickups, decorations and effects: items/NAME and effects/NAME.
#pragma once
#include "order.h"

bool props_make(Order *order, Error *error);
