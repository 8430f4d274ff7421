// Where a game's levels come from: the map files that it was started on, or the copies that a save
// or a replay brought with it. Classic levels are never copied, only named by their hash.
//
// A level is "held" once its hash, and its copy if it has one, are in the store. From then on it
// plays the same whatever becomes of its file. The game owns its store, but not the set.
#pragma once
#include "game/modifiers.h"
#include "game/origin.h"

typedef struct {
    bool exists;
    bool held; // the hash is known, and the level must have it
    uint64_t hash;
    Buffer packed; // its tables, deflated; empty for a classic level
} StoredLevel;

typedef struct {
    const LevelSet *set; // may be NULL, or be some other set than the origin
    Origin origin;
    Modifiers modifiers;  // for the game to lay over each level; they are set before it is opened
    uint64_t playthrough; // which all saves of this game share; whoever starts it draws one
    bool set_is_origin;   // so it can give the levels that are not held
    bool tried_all;       // level_store_hold_all has been called
    bool overfull;        // and it left some out
    StoredLevel slots[LEVEL_SET_MAX_LEVELS + 1]; // by level number
} LevelStore;

// With no levels, for a reader to fill; or with the set's. NULL if memory runs out.
LevelStore *level_store_create(const LevelSet *set);
LevelStore *level_store_of_set(const LevelSet *set);

// For a reader, once it has filled in the origin.
void level_store_match_set(LevelStore *levels);
void level_store_free(LevelStore *levels);

// The first level above `number`, or 0.
int level_store_after(const LevelStore *levels, int number);

// A held level plays as it was held. The set gives it its looks, which may be newer, if the rules
// could not tell the two apart.
bool level_store_load(Level *out, const LevelStore *levels, int number, Error *error);

// The set's level, if it has that hash. Classic data may have it only as the first release read it.
bool level_load_hashed(Level *out, const LevelSet *set, int number, uint64_t hash, Error *error);

bool level_store_hold(LevelStore *levels, int number, const Level *level, Error *error);

// Whether a save could carry another level.
bool level_store_has_room(const LevelStore *levels);

// Holds the levels that can be read, from `first` on and then those before, up to the limit of
// a save. Only the first call does anything.
void level_store_hold_all(LevelStore *levels, int first);
