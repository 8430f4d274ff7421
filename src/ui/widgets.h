// The parts that menus are made of: riveted panels, wells, keys and trim.
// `scale` is how many of the target's pixels one of theirs takes.
#pragma once
#include "ui/font.h"

#define IRON_DARK 0xFF07070B
#define IRON 0xFF474C5E
#define IRON_LIGHT 0xFF8A91A6
#define CRIMSON 0x9C1F24

void paint_panel(Image target, Rect rect, int scale);
void paint_bevel(Image target, Rect rect, int scale, uint32_t light, uint32_t dark);

// A dark hollow, for a picture or for typing.
void paint_well(Image target, Rect rect, int scale);
void paint_key(Image target, const Font *font, int scale, Rect rect, const char *name, bool lit);

// A triangle with its base at x, which points left or right.
void paint_arrow(Image target, int x, int middle, int way, int scale, uint32_t colour);

// Strongest in the middle, and fading to nothing at both ends.
void paint_band(Image target, Rect rect, int scale, uint32_t colour);
