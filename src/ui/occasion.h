// The look of the pages that end something. A tally or a victory hangs on a banner in rays of
// light. A death darkens only the top and the foot of the view, and leaves the killer in sight.
// None needs a picture, so they suit any pack.
#pragma once
#include "ui/menu.h"

enum { BANNER_TAIL = 22, MEDALLIONS_HEIGHT = 88 };

// Over the scene, so many seconds after the page came up.
void occasion_draw_behind(Dress dress, double seconds, Image target);

// The cloth fills the rectangle, the last BANNER_TAIL of it in points, and hangs from a pole.
void occasion_draw_banner(Dress dress, Rect rect, int scale, Image target);

// A ring that fills, and turns to gold once it is full.
typedef struct {
    const char *label;
    int percent;    // negative if there was none to find
    char count[32]; // may be empty
    bool is_best;
} Medallion;

void occasion_draw_medallions(const Medallion *medallions, int count, const Font *font, int scale,
                              Rect room, Image target);
