#include "glyphs.h"

#include "glyph_runs.h"

#include "core/text/text.h"

#include <string.h>

static Glyph glyph_in_run(const GlyphRun *run, size_t start)
{
    Glyph glyph = {0};
    for (int row = 0; run->rows[row]; row++) {
        assert(strlen(run->rows[row]) == strlen(run->rows[0]));
        const char *pixels = run->rows[row] + start;
        for (int x = 0; pixels[x] && pixels[x] != ' '; x++)
            glyph.rows[run->top + row] |= (pixels[x] == '#') << x;
    }
    // The game measures from the left of the cell, so no glyph may start with a blank column.
    unsigned columns = 0;
    for (int y = 0; y < GLYPH_HEIGHT; y++)
        columns |= glyph.rows[y];
    for (; columns && !(columns & 1); columns >>= 1)
        for (int y = 0; y < GLYPH_HEIGHT; y++)
            glyph.rows[y] >>= 1;
    return glyph;
}

Glyph glyph_drawn(uint32_t character)
{
    static const GlyphRun *const scripts[] = {latin_runs, greek_runs, cyrillic_runs};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        for (const GlyphRun *run = scripts[i]; run->characters; run++) {
            size_t start = 0;
            for (const char *cursor = run->characters; *cursor;) {
                if (text_next(&cursor) == character)
                    return glyph_in_run(run, start);
                start += strcspn(run->rows[0] + start, " ") + 1;
            }
        }
    }
    return (Glyph){0};
}

int glyph_width(const Glyph *glyph)
{
    int width = 0;
    for (int y = 0; y < GLYPH_HEIGHT; y++)
        while (glyph->rows[y] >> width)
            width++;
    return width;
}
