// The enemies: every picture under actors/.
#pragma once
#include "order.h"

bool figures_make(Order *order, Error *error);
