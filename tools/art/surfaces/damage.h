// What blasts break and leave, as overlays for any wall: effects/crack and effects/scorch.
#pragma once
#include "../order.h"

bool damage_make(Order *order, Error *error);
