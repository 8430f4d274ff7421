// The mark in the middle of the view.
#pragma once
#include "core/fixed.h"
#include "ui/paint.h"

typedef enum {
    CROSSHAIR_NONE = -1,
    CROSSHAIR_CROSS,
    CROSSHAIR_DOT,
    CROSSHAIR_RING,
    CROSSHAIR_CHEVRON,
} Crosshair;

void crosshair_draw(Crosshair style, Point middle, int scale, Image target);
