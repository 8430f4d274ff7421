#include "ui/font.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

enum { CELL_WIDTH = 12, CELLS_ACROSS = 16, SPACE_WIDTH = 3, MISSING_GLYPH = 0x7F - FONT_FIRST };

static Image cell_of(const Font *font, int glyph, int width)
{
    return image_window(font->sheet, glyph % CELLS_ACROSS * CELL_WIDTH,
                        glyph / CELLS_ACROSS * FONT_HEIGHT, width, FONT_HEIGHT);
}

static int inked_width(Image cell)
{
    int width = 0;
    for (int y = 0; y < cell.height; y++)
        for (int x = width; x < cell.width; x++)
            width = image_row(cell, y)[x] >> 24 ? x + 1 : width;
    return width ? width : SPACE_WIDTH;
}

bool font_load(Font *out, Assets *assets, Error *error)
{
    int height = FONT_GLYPHS / CELLS_ACROSS * FONT_HEIGHT;
    if (!assets_picture(assets, "ui/font", &out->sheet) ||
        out->sheet.width != CELLS_ACROSS * CELL_WIDTH || out->sheet.height != height) {
        font_free(out);
        return error_set(error, "ui/font.png is missing from the assets, or is not %d x %d",
                         CELLS_ACROSS * CELL_WIDTH, height);
    }
    for (int glyph = 0; glyph < FONT_GLYPHS; glyph++)
        out->widths[glyph] = (uint8_t)inked_width(cell_of(out, glyph, CELL_WIDTH));
    return true;
}

void font_free(Font *font)
{
    image_free(&font->sheet);
}

static int next_glyph(const char **text)
{
    uint32_t glyph = text_next(text) - FONT_FIRST;
    return glyph < FONT_GLYPHS ? (int)glyph : MISSING_GLYPH;
}

int text_width(TextStyle style, const char *text)
{
    int width = 0;
    while (*text)
        width += style.font->widths[next_glyph(&text)] + 1;
    return max_int(width - 1, 0) * style.scale;
}

static void paint_glyphs(Image target, TextStyle style, int x, int y, const char *text)
{
    while (*text) {
        int glyph = next_glyph(&text);
        int width = style.font->widths[glyph];
        paint_image(target, (Rect){x, y, width * style.scale, FONT_HEIGHT * style.scale},
                    cell_of(style.font, glyph, width), style.colour);
        x += (width + 1) * style.scale;
    }
}

int paint_text(Image target, TextStyle style, int x, int y, const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);

    int width = text_width(style, text);
    x -= width * (int)style.align / 2;
    if (style.shadow) {
        TextStyle dark = style;
        int offset = (style.scale + 1) / 2;
        dark.colour = with_alpha(0, (int)(style.colour >> 24) * 7 / 8);
        paint_glyphs(target, dark, x + offset, y + offset, text);
    }
    paint_glyphs(target, style, x, y, text);
    return width;
}

// How many bytes of the first line fit; never less than one character of it.
static int fitting_length(TextStyle style, const char *text, int width)
{
    const char *end = text;
    for (const char *next = text; *next && *next != '\n'; end = next) {
        width -= (style.font->widths[next_glyph(&next)] + 1) * style.scale;
        if (width < -style.scale && end > text)
            break;
    }
    return (int)(end - text);
}

void paint_text_within(Image target, TextStyle style, int x, int y, int width, const char *text)
{
    if (text_width(style, text) <= width)
        paint_text(target, style, x, y, "%s", text);
    else
        paint_text(target, style, x, y, "%.*s...",
                   fitting_length(style, text, width - text_width(style, "...")), text);
}

int paint_paragraph(Image target, TextStyle style, int x, int y, int width, const char *text)
{
    int height = 0;
    for (; *text; height += LINE_HEIGHT * style.scale) {
        int length = fitting_length(style, text, width);
        int to_break = length;
        while (to_break > 0 && !strchr(" \n", text[to_break]))
            to_break--;
        length = to_break ? to_break : length;
        paint_text(target, style, x, y + height, "%.*s", length, text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}

int paragraph_height(TextStyle style, int width, const char *text)
{
    return paint_paragraph((Image){0}, style, 0, 0, width, text);
}
