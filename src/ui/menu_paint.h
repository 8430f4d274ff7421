// Lays a menu's page out and draws it, at a whole multiple of its size.
#pragma once
#include "ui/menu.h"
#include "ui/widgets.h"

enum {
    MENU_PADDING = 14, // inside a panel
    MENU_KEY_LABEL_WIDTH = 156,
};

// How many of the target's pixels one of the menus' takes.
int menu_scale(Image target);

// Sets the menu's layout too. The prompts name a gamepad's buttons, or else keys.
void menu_draw(Menu *menu, const Font *font, bool for_pad, Image target);

// Of the row in that place of the view; the part of it that holds a value; and a slider's track.
Rect menu_row_rect(const MenuLayout *layout, int place);
Rect menu_control_rect(const MenuLayout *layout, Rect row);
Rect menu_track_rect(const MenuLayout *layout, Rect control);
