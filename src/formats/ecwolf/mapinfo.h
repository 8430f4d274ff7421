// ECWolf's MAPINFO: each level's title, par, song and links, and where episodes start.
#pragma once
#include "formats/ecwolf/lacks.h"
#include "level/notes.h"

enum { MAPINFO_MOST_MAPS = 4096, MAPINFO_MOST_EPISODES = 100, MAPINFO_MOST_ACTIONS = 8 };

typedef enum { LINK_NEXT, LINK_SECRET, LINK_VICTORY, LINK_COUNT } MapLink;

#define MAPINFO_END "EndTitle" // as a link, for any way of ending the episode

// When the last of a class has died.
typedef struct {
    char class_name[32], special[32];
} DeathAction;

// Whatever was not said is empty or 0.
typedef struct {
    Name name, title;
    Name links[LINK_COUNT];
    Name music, floor, ceiling, translator;
    int par_seconds, floor_number, level_number;
    bool has_flat_bonus;
    DeathAction actions[MAPINFO_MOST_ACTIONS];
    int action_count;
} MapEntry;

typedef struct {
    Name map, title;
} EpisodeEntry;

// Starts zeroed.
typedef struct {
    MapEntry defaults;
    MapEntry *maps;
    int map_count;
    EpisodeEntry episodes[MAPINFO_MOST_EPISODES];
    int episode_count;
    bool clears_episodes;
    Name translator; // for all its maps
    int files_read;
} MapInfo;

// How a file that another includes is read. One that is not there leaves the buffer empty.
typedef struct {
    bool (*read)(void *context, const char *path, Buffer *out, Error *error);
    void *context;
} MapInfoFiles;

// Adds to what earlier files said. Errors name the file, line and column.
bool mapinfo_read(MapInfo *info, Bytes file, const char *name, MapInfoFiles files, Lacks *lacks,
                  Error *error);
void mapinfo_free(MapInfo *info);

// NULL if it has no entry.
MapEntry *mapinfo_find(const MapInfo *info, const char *map);
