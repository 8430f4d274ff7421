// Text in the game's pixel font, at whole multiples of its size so that it stays crisp.
// It has the Latin, Greek and Cyrillic letters of font_sheet.h; anything else shows as a box.
#pragma once
#include "assets/assets.h"
#include "ui/font_sheet.h"
#include "ui/paint.h"

enum { FONT_HEIGHT = 16, LINE_HEIGHT = 15 };

enum {
    INK_BRIGHT = 0xFFFFFF,
    INK_PLAIN = 0xF0EADC,
    INK_SOFT = 0xD0CABE,
    INK_DIM = 0xA8A49C,
    INK_GOLD = 0xF4C850,
    INK_ALARM = 0xFF5840,
};

typedef struct {
    Image sheet;
    uint8_t widths[FONT_CELLS]; // 0 past the end of a short sheet
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    const Font *font;
    int scale;
    uint32_t colour;
    Align align;
    bool shadow;
} TextStyle;

// Opaque, with a shadow.
static inline TextStyle text_style(const Font *font, int scale, uint32_t ink, Align align)
{
    return (TextStyle){font, scale, with_alpha(ink, 255), align, true};
}

bool font_load(Font *out, Assets *assets, Error *error);
void font_free(Font *font);

int text_width(TextStyle style, const char *text);

// `y` is the top of the line. Returns the width.
int paint_text(Image target, TextStyle style, int x, int y, const char *format, ...)
    PRINTF_LIKE(5, 6);

// Ends in dots if it would be wider than `width`.
void paint_text_within(Image target, TextStyle style, int x, int y, int width, const char *text);

// How many bytes make the first line of a paragraph that wide, and where the next starts.
int text_break_line(TextStyle style, int width, const char *text, const char **rest);

// Breaks lines to fit the width, and returns their height.
int paint_paragraph(Image target, TextStyle style, int x, int y, int width, const char *text);
int paragraph_height(TextStyle style, int width, const char *text);

// The same, but it ends in dots where the next line would pass `height`.
int paint_paragraph_within(Image target, TextStyle style, int x, int y, int width, int height,
                           const char *text);
