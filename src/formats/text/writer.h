// A level as a text map, which reads back as the same level.
#pragma once
#include "core/bytes.h"
#include "level/notes.h"

// Appends to the buffer.
bool text_map_write(Buffer *out, const Level *level, Error *error);

// The same, with the keys that its reader left in the notes, which may be NULL.
bool text_map_write_noted(Buffer *out, const Level *level, const LevelNotes *notes, Error *error);
