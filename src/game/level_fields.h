// A level as the tables that saves and replays embed, and what makes two levels the same to play.
// A new member of Level needs a row in level_fields.c. If rules read it, zero must mean "as
// before", so that the hashes of existing levels stay as they are.
#pragma once
#include "core/bytes.h"
#include "level/level.h"

// Pictures are named, not included.
void level_pack(Buffer *out, const Level *level);

// On failure there is nothing to free.
bool level_unpack(Level *out, Bytes tables, Error *error);

// Both go by what the rules read, so a new name, light or placard leaves a level the same, and
// so does a new texture of the same material.
uint64_t level_hash(const Level *level);
bool level_plays_like(const Level *a, const Level *b);
