// A level as a text map, which reads back as the same level.
#pragma once
#include "core/bytes.h"
#include "level/level.h"

// Appends to the buffer.
bool text_map_write(Buffer *out, const Level *level, Error *error);
