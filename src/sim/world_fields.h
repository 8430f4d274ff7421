// Every field of a world, listed once for saving, checked loading and hashing.
//
// A new member of World, Player, Actor and the rest needs a row in world_fields.c. Old saves load
// with it as world_create left it, or zero in an actor. Old replays keep their hashes if it stays
// zero under their rules; if not, raise WORLD_EDITION and give the row that `.edition`.
// A member that indexes something whose size depends on the level needs a line in world_check.c.
#pragma once
#include "core/fields.h"
#include "sim/world.h"

enum { WORLD_EDITION = 1, MOST_STORED_COUNT = 1 << 30 };

extern const Layout world_layout, setup_layout, inventory_layout, command_layout;

// The arrays of a world. Only `fixed_count` ones keep the length that they were set up with.
typedef struct {
    Layout layout;
    size_t section_offset;
    bool fixed_count;
} WorldArray;

extern const WorldArray world_arrays[];
extern const int world_array_count;

// Writes how the world differs from `fresh`, the one that was set up from its level.
void world_write(Buffer *out, const World *world, const World *fresh);

// Turns a fresh world into the stored one. Whatever it accepts is safe to step and to draw.
// After a failure the world can only be freed.
bool world_read(World *world, Bytes tables, const Level *level, Error *error);

// The part of that check that ranges cannot express: that the fields agree with each other.
bool world_check(const World *world, const Level *level, Error *error);

// Its cost goes with the things in the level, not its area: of the cells, it covers those that
// something stands in. A difference elsewhere shows once it makes one to the play.
uint32_t world_hash(const World *world, int edition);
