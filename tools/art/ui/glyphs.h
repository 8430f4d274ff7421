// The font's letters and accents as they are drawn, '#' for ink. Accented letters are put together
// from these in font.c.
#pragma once
#include "core/base.h"

enum { GLYPH_WIDTH = 12, GLYPH_HEIGHT = 16, GLYPH_CAPITAL_TOP = 3, GLYPH_BASELINE = 13 };

typedef struct {
    uint16_t rows[GLYPH_HEIGHT]; // bit 0 is the leftmost pixel
} Glyph;

// Blank if the character is not one that is drawn. Accents are found under their combining
// characters, U+0300 and on.
Glyph glyph_drawn(uint32_t character);

int glyph_width(const Glyph *glyph);
