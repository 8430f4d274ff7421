// A status bar of our own, laid out like the 1992 one, for art that brings none.
#pragma once
#include "ui/hud.h"

#define PLAIN_BAR_SURROUND 0xFF14161FU

void plain_bar_draw(const Hud *hud, const World *world, Rect rect, Image target);
