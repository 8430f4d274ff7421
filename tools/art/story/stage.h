// An illustration's models in their places, and what each pixel sees of them. The eye is at the
// origin, facing -z.
#pragma once
#include "story/illustration.h"

typedef struct {
    const Model *model;
    const Part *part; // NULL for the backdrop and the floor
    float distance;   // along -z; infinite for the backdrop
} Sight;

typedef struct {
    const Illustration *illustration;
    Model *models[STORY_MAX_SUBJECTS];
    int model_count;
    Sight *sights;
} Stage;

Stage stage_new(const Illustration *illustration);
void stage_free(Stage *stage);

// Outside the picture, it gives the nearest pixel inside.
Sight *stage_sight(const Stage *stage, int x, int y);

// The point that is seen at a place.
Vec stage_point(const Stage *stage, Vec place);

// How far away the floor is at a row below the horizon.
float stage_floor_distance(const Stage *stage, float row);
