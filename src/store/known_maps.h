// The maps that have been played on this machine, listed in the player's folder. Saves and replays
// hold no paths, so this is how one finds its classic data or its map's own pictures again.
#pragma once
#include "game/shelf.h"

// Call when a game starts.
bool known_maps_add(const char *home, const LevelSet *set, Error *error);

// Opens the likeliest set: one whose level has that hash, and best of all with the origin's name
// too; or else one with just the name. `otherwise` wins a tie, and serves if none is like it at
// all. NULL if not even that can be opened.
LevelSet *known_maps_open(const char *home, const Origin *origin, int level_number, uint64_t hash,
                          const char *otherwise, Error *error);
