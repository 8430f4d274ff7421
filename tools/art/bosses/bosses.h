// The three great bosses, each in its forms. boss.h explains how one is described.
#pragma once
#include "order.h"

bool bosses_make(Order *order, Error *error);
