// The maps that have been played on this machine, listed in the player's folder. Saves and replays
// hold no paths, so this is how one finds its classic data or its map's own pictures again.
#pragma once
#include "game/origin.h"

enum { KNOWN_MAPS_MOST = 1100 };

// Call when a game starts.
bool known_maps_add(const char *home, const LevelSet *set, Error *error);

typedef struct {
    const char *paths[KNOWN_MAPS_MOST]; // the latest first
    int count;
    int first_release_from; // the rest are from that release's own list, so some may repeat
    Buffer files[2];
} KnownMaps;

// Without a list nothing is known.
KnownMaps known_maps_read(const char *home);
void known_maps_free(KnownMaps *known);

// Opens the likeliest set: by its place, its content, having a level with that hash, and its name,
// in that order. `otherwise` wins a tie, and serves if none is like it at all. NULL if not even
// that can be opened.
LevelSet *known_maps_open(const char *home, const Origin *origin, int level_number, uint64_t hash,
                          const char *otherwise, Error *error);

bool set_has_level(const LevelSet *set, int number, uint64_t hash);
