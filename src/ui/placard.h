// The mapper's text for where the player stands.
#pragma once
#include "sim/world.h"
#include "ui/hud.h"

// The nearest that is on or next to the player's tile, or NULL.
const Placard *placard_near(const Level *level, const World *world);

// Centred, unless that would take it left of `clear_of`: the edge of the splits, or 0.
void placard_draw(const Level *level, const World *world, const Hud *hud, int clear_of,
                  Image target);
