// The order of a set of ECWolf's maps, which comes from its episodes and links, not from names.
// An episode's levels are those that `next` leads through, and then its secret ones.
#pragma once
#include "formats/classic/profile.h"
#include "formats/ecwolf/files.h"

typedef struct {
    int map;  // among the files'
    int slot; // the 1992 level that it stands for, if it is MAP01 to MAP60 with no entry; or 0
    int floor;
    MapEntry entry;
    const ClassicProfile *profile;
    int links[LINK_COUNT]; // as Progression.next
} EcwolfLevel;

typedef struct {
    int first; // a level's number
    Name title;
} EcwolfEpisode;

typedef struct {
    EcwolfLevel *levels; // as many as there are maps
    int *level_numbers;  // each one's `levelnum`
    EcwolfEpisode episodes[MAPINFO_MOST_EPISODES];
    int episode_count;
} EcwolfOrder;

// It needs freeing even after a failure.
bool ecwolf_order_work_out(EcwolfOrder *out, EcwolfFiles *files, Error *error);
void ecwolf_order_free(EcwolfOrder *order);
