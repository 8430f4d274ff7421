// How one row of a menu is drawn; for menu_paint.c, which lays out the page around them.
#pragma once
#include "ui/menu_paint.h"

// In the menus' own pixels.
enum {
    ROW_HEIGHT = 19,
    ROW_INSET = 12,
    GAP = 8,
    ARROWS_WIDTH = 20, // of a choice
    CAP_HEIGHT = 15,
};

void paint_row(Image target, const Menu *menu, const Font *font, int place);

// Both give the width.
int keycap_width(const Font *font, int scale, const char *name);
int paint_keycap(Image target, const Font *font, int scale, int x, int y, const char *name);
