// Triggers on a floor plan: their switches, bars and floors, and an arrow from each cause to its
// effect.
#pragma once
#include "plan/glyphs.h"

#define INK_TRIGGER 0xFF50E8D8U

// A switch's lever or a barred door's bars; nothing for any other tile.
void glyph_fitting(Image target, const Glyphs *glyphs, Point corner, const Tile *tile);
void glyph_harm(Image target, const Glyphs *glyphs, Point corner, bool off);

// Dims what has been drawn there, and dots its edge.
void glyph_absence(Image target, const Glyphs *glyphs, Point corner);

// One that crosses the square, for a key. With DO_COUNT, it is that from a member of an "all".
void glyph_arrow(Image target, const Glyphs *glyphs, Point corner, TriggerAction action);

// `origin` is where the corner of tile 0,0 lies. False if memory runs out.
bool triggers_draw(Image target, const Glyphs *glyphs, const Font *font, Point origin,
                   int difficulty);
