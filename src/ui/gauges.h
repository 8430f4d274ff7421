// The foot of the HUD: the face, health, bullet time, ammunition, weapons and keys.
#pragma once
#include "ui/hud.h"

void gauges_draw(const Hud *hud, const World *world, int scale, Image target);

// Only what a status bar has no place for.
void gauges_draw_beyond_bar(const Hud *hud, const World *world, int scale, Image view);
