// effects/blast: a fireball that swells, cools into smoke and tears apart.
#pragma once
#include "order.h"

bool blast_make(Order *order, Error *error);
