// The mapper's text for where the player stands.
#pragma once
#include "sim/world.h"
#include "ui/font.h"

// The nearest that is on or next to the player's tile, or NULL.
const Placard *placard_near(const Level *level, const World *world);

void placard_draw(const Level *level, const World *world, const Font *font, Image target);
