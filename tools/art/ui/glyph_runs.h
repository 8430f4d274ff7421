// The drawings behind glyphs.h: a list for each script, which ends in an empty run.
#pragma once
#include "glyphs.h"

// Several glyphs side by side, a space between each and the next.
typedef struct {
    const char *characters;
    int top;
    const char *rows[GLYPH_HEIGHT];
} GlyphRun;

extern const GlyphRun latin_runs[], greek_runs[], cyrillic_runs[];
