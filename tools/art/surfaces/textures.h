// The pictures under textures/ and skies/.
#pragma once
#include "../order.h"

bool textures_make(Order *order, Error *error);
