// The pictures of the example pack, maps/examples/moss-castle.
#pragma once
#include "order.h"

bool toadstool_make(Order *order, Error *error);
bool ruin_make(Order *order, Error *error);
