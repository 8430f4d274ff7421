// What a runner cannot see for themselves: their speed and place, the timers of doors, and what is
// still missing for 100%.
#pragma once
#include "ui/hud.h"

enum { OVERLAY_MOST_LINES = 12 };

typedef struct {
    struct {
        Name label, value;
    } lines[OVERLAY_MOST_LINES];
    int count;
} Overlay;

// `stride` is how far the player went in the last step.
Overlay overlay_of(const World *world, Point stride);

// At the right edge, below whatever takes the first `top` of the interface's pixels there.
void overlay_draw(const Overlay *overlay, const Font *font, int top, Image target);
