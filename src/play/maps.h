// The maps in use: an open set, and what it is to the player's saves, records and scores.
#pragma once
#include "store/identity.h"

// The bundled maps, within the game's data folder.
#define CAMPAIGN_FOLDER "maps/campaign"
#define RANGE_FILE "maps/range.map"
#define ARENAS_FOLDER "maps/arenas"

typedef enum { MAPS_CUSTOM, MAPS_CAMPAIGN, MAPS_RANGE, MAPS_ARENAS } MapsKind;

typedef struct {
    LevelSet *set;
    MapsKind kind;
    Identity identity;
} Maps;

// `home` is the player's folder and `data` the game's.
Maps maps_of(LevelSet *set, const char *home, const char *data);

// Whether they are a whole set with a pack.txt, which has a title screen of its own.
bool maps_are_a_pack(const Maps *maps);

// The range and the arenas have no lives to lose, no saves and no scores.
static inline bool maps_are_training(const Maps *maps)
{
    return maps->kind == MAPS_RANGE || maps->kind == MAPS_ARENAS;
}

// The pack's title, or else the name of the file or folder.
const char *maps_title(const Maps *maps);

// Whether the path leads to these very maps, however it is spelt.
bool maps_are_at(const Maps *maps, const char *path);

// The maps that a replay was played on: the best match among those played before and those that lie
// beside its `path`, which may be NULL; or else the bundled campaign. NULL on failure.
LevelSet *maps_open_for_replay(Bytes file, const char *path, const char *home, const char *data,
                               Error *error);
