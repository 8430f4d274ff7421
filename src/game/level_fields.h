// A level as the tables that saves and replays embed.
// A new member of Level needs a row in level_fields.c. If rules read it, zero must mean "as
// before", so that the hashes of existing levels stay as they are.
#pragma once
#include "core/fields.h"
#include "level/level.h"

extern const Layout level_layout, tile_layout, thing_layout;

// With how its definitions differ from the base. Pictures are named, not included.
void level_pack(Buffer *out, const Level *level);

// The table of definitions alone, as `write` words them.
void level_pack_definitions(Buffer *out, const Content *content,
                            void (*write)(Buffer *, const Content *));

// On failure there is nothing to free.
bool level_unpack(Level *out, Bytes tables, Error *error);
