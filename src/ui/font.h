// Text in the game's pixel font, at whole multiples of its size so that it stays crisp.
// It has the Latin letters up to U+017F; anything else shows as a box.
#pragma once
#include "assets/assets.h"
#include "ui/paint.h"

enum { FONT_HEIGHT = 16, FONT_FIRST = 0x20, FONT_GLYPHS = 0x180 - FONT_FIRST };

typedef struct {
    Image sheet;
    uint8_t widths[FONT_GLYPHS];
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    const Font *font;
    int scale;
    uint32_t colour;
    Align align;
    bool shadow;
} TextStyle;

bool font_load(Font *out, Assets *assets, Error *error);
void font_free(Font *font);

int text_width(TextStyle style, const char *text);

// `y` is the top of the line. Returns the width.
int paint_text(Image target, TextStyle style, int x, int y, const char *format, ...)
    PRINTF_LIKE(5, 6);
