// Where the 1992 screen's parts go in a frame of any shape. The status bar stands at the foot, as
// large as it would be on the largest such screen that fits, and the view takes the rest.
#pragma once
#include "ui/classic/canvas.h"

typedef struct {
    Rect bar;
    Rect above; // all of the frame above the bar
    Rect page;  // in the middle of that: the top 160 rows, for a tally
    Rect view;  // inside its surround
    int line;   // how thick one of their pixels is, for the view's outline
} ClassicLayout;

ClassicLayout classic_layout(Image target, bool tall);

// Paints all but the view and the bar.
void classic_layout_surround(const ClassicLayout *layout, uint32_t colour, uint32_t light,
                             Image target);

static inline Image image_part(Image image, Rect rect)
{
    return image_window(image, rect.x, rect.y, rect.width, rect.height);
}
