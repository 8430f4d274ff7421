// What the rest of its set decides about one of ECWolf's maps, which its readers need.
#pragma once
#include "formats/classic/profile.h"
#include "formats/ecwolf/mapinfo.h"

typedef struct {
    const MapEntry *entry;
    const ClassicProfile *profile;
    int links[LINK_COUNT]; // as Progression.next
    const int *numbers;    // each level's `levelnum`, from level 1
    int level_count;
    Lacks *lacks;      // may be NULL
    LevelNotes *notes; // likewise
} MapPlan;
