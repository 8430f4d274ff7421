// Fireballs and smoke: clouds of puffs that swell, cool and tear apart.
#pragma once
#include "order.h"

bool billows_make(Order *order, Error *error);
