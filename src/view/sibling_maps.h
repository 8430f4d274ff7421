// What the maps in a folder define for themselves. They share its pictures and sounds, so a file
// that one level has no use for may be another's.
#pragma once
#include "assets/assets.h"

// Starts zeroed, and reads the maps only when it is first asked.
typedef struct {
    Listing words; // the names of kinds that the content lacks, and the files that they or triggers
                   // state
    bool is_read;
} SiblingMaps;

// Whether a name such as "elite-alert" may belong to a kind that `content` lacks.
bool sibling_maps_use(SiblingMaps *maps, const Assets *assets, const Content *content,
                      const char *name);
void sibling_maps_free(SiblingMaps *maps);
