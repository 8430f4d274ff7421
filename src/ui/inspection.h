// The inspect overlay: the state of whatever is under the pointer, in words, and an outline of it.
#pragma once
#include "ui/font.h"
#include "view/aim.h"

enum { INSPECTION_LINES = 14 };

// The first line is its title.
typedef struct {
    char lines[INSPECTION_LINES][NAME_SIZE + 32];
    int count;
} Inspection;

Inspection inspection_of(const World *world, const Level *level, const Pick *pick);

// `pointer` runs from 0 to 1 across and down the target.
void inspection_draw(const World *world, const Level *level, Camera camera, Vec2 pointer,
                     const Font *font, Image target);
