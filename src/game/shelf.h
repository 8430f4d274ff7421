// Where a game's levels come from: the map files that it was started on, or the copies that a save
// or a replay brought with it. Classic levels are never copied, only named by their hash.
#pragma once
#include "level/level_set.h"

// What stored files say of the maps. It holds no path, so it means the same on any machine.
typedef struct {
    Name name; // of the file or folder
    bool classic;
} Origin;

typedef struct {
    bool exists;
    bool held; // the hash is known, and the level must have it
    uint64_t hash;
    Buffer packed; // empty for a classic level
} ShelfSlot;

typedef struct {
    const LevelSet *set; // may be NULL, or be some other set than the origin
    Origin origin;
    bool stocked;
    ShelfSlot slots[LEVEL_SET_MAX_LEVELS + 1]; // by level number
} Shelf;

Origin origin_of(const LevelSet *set);

// With no levels, for a reader to fill; or with the set's. NULL if memory runs out.
Shelf *shelf_create(const LevelSet *set);
Shelf *shelf_of_set(const LevelSet *set);
void shelf_free(Shelf *shelf);

// The first level above `number`, or 0.
int shelf_after(const Shelf *shelf, int number);

// A held level comes from the set if that plays the same, as it then has its own pictures too.
bool shelf_load(Level *out, const Shelf *shelf, int number, Error *error);

bool shelf_hold(Shelf *shelf, int number, const Level *level, Error *error);

// Holds the levels that can be read, from `first` on and then those before, up to a few million
// tiles in all. Only the first call does anything.
void shelf_stock(Shelf *shelf, int first);
