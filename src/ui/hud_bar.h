// The classic HUD: the view in its surround, over a status bar. The bar is the art's own if it has
// one, and otherwise ours. With the modern HUD the view is all of the target and nothing is drawn.
#pragma once
#include "ui/classic/layout.h"
#include "ui/hud.h"

bool hud_has_bar(const Hud *hud);
ClassicLayout hud_layout(const Hud *hud, Image target);

// Where the view belongs.
Rect hud_view_rect(const Hud *hud, Image target);
Image hud_view(const Hud *hud, Image target);

// All that is not the view. hud_draw does this too.
void hud_draw_surround(const Hud *hud, const World *world, Image target);

// Fills the target with a page of the HUD's classic screens, over their status bar.
void hud_draw_page(const Hud *hud, Canvas *page, const World *world, int score, Image target);
