#include "ui/font.h"

#include <stdarg.h>
#include <string.h>

#include "core/text/text.h"

enum { CELL_WIDTH = 12, SPACE_WIDTH = 3, MISSING_CHARACTER = 0x7F };

static Image cell_of(const Font *font, int glyph, int width)
{
    return image_window(font->sheet, glyph % FONT_CELLS_ACROSS * CELL_WIDTH,
                        glyph / FONT_CELLS_ACROSS * FONT_HEIGHT, width, FONT_HEIGHT);
}

static int inked_width(Image cell)
{
    int width = 0;
    for (int y = 0; y < cell.height; y++)
        for (int x = width; x < cell.width; x++)
            width = image_row(cell, y)[x] >> 24 ? x + 1 : width;
    return width ? width : SPACE_WIDTH;
}

// A map's own sheet may stop after the Latin letters.
bool font_load(Font *out, Assets *assets, Error *error)
{
    const int width = FONT_CELLS_ACROSS * CELL_WIDTH;
    const int least_height = FONT_LATIN_CELLS / FONT_CELLS_ACROSS * FONT_HEIGHT;
    if (!assets_picture(assets, "ui/font", &out->sheet) || out->sheet.width != width ||
        out->sheet.height < least_height) {
        font_free(out);
        return error_set(error,
                         "ui/font.png is missing from the assets, or is not %d wide and at least "
                         "%d high",
                         width, least_height);
    }
    int cells = out->sheet.height / FONT_HEIGHT * FONT_CELLS_ACROSS;
    for (int glyph = 0; glyph < FONT_CELLS; glyph++)
        out->widths[glyph] =
            glyph < cells ? (uint8_t)inked_width(cell_of(out, glyph, CELL_WIDTH)) : 0;
    return true;
}

void font_free(Font *font)
{
    image_free(&font->sheet);
}

static int next_glyph(const Font *font, const char **text)
{
    int glyph = font_cell_of(text_next(text));
    return glyph >= 0 && font->widths[glyph] ? glyph : font_cell_of(MISSING_CHARACTER);
}

int text_width(TextStyle style, const char *text)
{
    int width = 0;
    while (*text)
        width += style.font->widths[next_glyph(style.font, &text)] + 1;
    return max_int(width - 1, 0) * style.scale;
}

static void paint_glyphs(Image target, TextStyle style, int x, int y, const char *text)
{
    while (*text) {
        int glyph = next_glyph(style.font, &text);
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
    text_format_list(text, sizeof text, format, values);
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
        width -= (style.font->widths[next_glyph(style.font, &next)] + 1) * style.scale;
        if (width < -style.scale && end > text)
            break;
    }
    return (int)(end - text);
}

static void paint_cut_short(Image target, TextStyle style, int x, int y, int width,
                            const char *text)
{
    paint_text(target, style, x, y, "%.*s...",
               fitting_length(style, text, width - text_width(style, "...") - style.scale), text);
}

void paint_text_within(Image target, TextStyle style, int x, int y, int width, const char *text)
{
    if (text_width(style, text) <= width)
        paint_text(target, style, x, y, "%s", text);
    else
        paint_cut_short(target, style, x, y, width, text);
}

int text_break_line(TextStyle style, int width, const char *text, const char **rest)
{
    int length = fitting_length(style, text, width);
    int to_break = length;
    while (to_break > 0 && !strchr(" \n", text[to_break]))
        to_break--;
    length = to_break ? to_break : length;
    *rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return length;
}

int paint_paragraph_within(Image target, TextStyle style, int x, int y, int width, int height,
                           const char *text)
{
    int line = LINE_HEIGHT * style.scale;
    int used = 0;
    for (; *text; used += line) {
        const char *rest = NULL;
        int length = text_break_line(style, width, text, &rest);
        if (*rest && used + 2 * line > height) {
            paint_cut_short(target, style, x, y + used, width, text);
            return used + line;
        }
        paint_text(target, style, x, y + used, "%.*s", length, text);
        text = rest;
    }
    return used;
}

int paint_paragraph(Image target, TextStyle style, int x, int y, int width, const char *text)
{
    return paint_paragraph_within(target, style, x, y, width, INT32_MAX, text);
}

int paragraph_height(TextStyle style, int width, const char *text)
{
    return paint_paragraph((Image){0}, style, 0, 0, width, text);
}
