// The pictures under textures/ and skies/.
#pragma once
#include "../order.h"

bool textures_make(Order *order, Error *error);
bool skies_make(Order *order, Error *error);
