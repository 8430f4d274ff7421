// The weapon in the player's hands: weapons/NAME, a strip of frames as tall as the view.
#pragma once
#include "order.h"

bool weapons_make(Order *order, Error *error);
