// How a level's heights look: the stage's heights, and a picture for every part that the mapper
// left unsaid. Upper storeys are plain wall, so that no door, banner or torch repeats up a tower.
#pragma once
#include "level/level.h"
#include "render/stage.h"

// Each has an entry for every tile, as the Stage's arrays of the same names do.
typedef struct {
    StageFlats *flats;
    StageHeights *heights; // NULL if a flat stage will do
    StageFaces *faces;     // NULL if it will, and no tile has a picture for a face
    int tallest;
} Storeys;

// False if memory runs out. It is safe to free even then.
bool storeys_plan(Storeys *out, const Level *level);
void storeys_free(Storeys *storeys);

// Whether a flat stage will not do: there are heights, or a picture could show over a wall.
bool storeys_are_needed(const Level *level);
