// The 1992 screen: 320 x 200 numbers into a palette. Its pages are laid out here in their own
// pixels, and then stretched over part of a frame. Everything is clipped.
#pragma once
#include "assets/classic_screens.h"
#include "ui/paint.h"

enum {
    CLASSIC_BAR_TOP = 160,
    CLASSIC_BAR_HEIGHT = CLASSIC_HEIGHT - CLASSIC_BAR_TOP,
    CLASSIC_SURROUND = 127, // the colour round the view, and behind the tally
};

typedef struct {
    const ClassicScreens *screens;
    uint8_t rows[CLASSIC_HEIGHT][CLASSIC_WIDTH];
} Canvas;

void canvas_fill(Canvas *canvas, Rect rect, uint8_t colour);
void canvas_picture(Canvas *canvas, int x, int y, ClassicPicture picture);

// In the small font. With no canvas to draw on, the second gives what the first would.
int canvas_text(Canvas *canvas, int x, int y, uint8_t colour, Bytes text);
int canvas_text_width(const ClassicScreens *screens, Bytes text);

// Stretches so many rows over the rectangle, which must lie inside the target.
void canvas_show(const Canvas *canvas, int top, int height, const Colour *palette, Rect rect,
                 Image target);

// The largest whole screen that fits, in the middle. `tall` pixels are 1.2 times as high as wide,
// as they were on a 4:3 monitor.
Rect canvas_fit(Rect room, bool tall);

static inline Rect rect_of_image(Image image)
{
    return (Rect){0, 0, image.width, image.height};
}

static inline uint32_t canvas_colour(const ClassicScreens *screens, uint8_t colour)
{
    return with_alpha(screens->palette[colour], 255);
}
