// Text maps with triggers, made from a seed.
#pragma once
#include "core/bytes.h"
#include "core/random.h"

// Any event and action, on any tile, thing or rectangle, sensible or not. The caller frees it.
Buffer random_scripted_map(Random *random, int longest_side);
